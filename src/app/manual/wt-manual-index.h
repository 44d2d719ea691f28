/* The manual's sidebar: its pages, with the passages of the open one, or what a search has found.
 * A row activates "manual.turn" with the numbers of a page and a passage. */
#pragma once

#include <adwaita.h>

#include "wt-manual-text.h"

#define WT_TYPE_MANUAL_INDEX (wt_manual_index_get_type ())
G_DECLARE_FINAL_TYPE (WtManualIndex, wt_manual_index, WT, MANUAL_INDEX, AdwBin)

void wt_manual_index_select (WtManualIndex *self, WtManualPlace place);
/* Scrolls to the selected row, which must have been laid out. */
void wt_manual_index_reveal (WtManualIndex *self);
/* Lists the matches for @text, or the pages again if it is NULL.
 * Returns: the best match, or nowhere. */
WtManualPlace wt_manual_index_search (WtManualIndex *self, const char *text);
