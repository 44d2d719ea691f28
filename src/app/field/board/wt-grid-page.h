/* The Field page: setting a battle up, and playing it. */
#pragma once

#include "wt-grid-board.h"
#include "wt-panel.h"

#define WT_TYPE_GRID_PAGE (wt_grid_page_get_type ())
G_DECLARE_FINAL_TYPE (WtGridPage, wt_grid_page, WT, GRID_PAGE, WtPanel)

/* @number: a unit, or 0 for none. */
void wt_grid_page_select (WtGridPage *self, int number);

/* The next thing to do in @battle, for the primary button: "win.field-next" does it.
 * Returns: (nullable): its label, with a mnemonic. */
const char *wt_grid_next_label (const WtGridBattle *battle);
