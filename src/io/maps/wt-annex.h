/* Fitting shapeless provinces onto a map whose other provinces have shapes. */
#pragma once

#include "wt-graph.h"
#include "wt-outline.h"

/* The given shapes may be at any scale, so what is fitted to them is hardly rounded. */
#define WT_ANNEX_DECIMALS 6

/* Draws each shapeless province in free ground beside its neighbours, or as near as there is any.
 * @outlines: by province; empty for those to be drawn, and NULL for the rest. */
void wt_annex (const WtGraph *graph, WtOutline *const *outlines);
