/* Where on the page each province should lie. */
#pragma once

#include "wt-graph.h"

/* Puts neighbours about 1 apart, and each part of the map that borders no other off by itself.
 * Each @seed gives another arrangement. @ironing: rounds of wt_iron().
 * Returns: (transfer full): a point for each province. */
WtPoint *wt_embed (const WtGraph *graph, guint32 seed, guint ironing);
