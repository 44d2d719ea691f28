/* A field battle, turn by turn, as the GM or any commander knew it. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_GRID_REPLAY (wt_grid_replay_get_type ())
G_DECLARE_FINAL_TYPE (WtGridReplay, wt_grid_replay, WT, GRID_REPLAY, WtPanel)

/* Shows it beside @parent, the main window, for whoever is looking at @document.
 * @past: (nullable): for the GM, a campaign whose battle is shown in place of the document's. */
void wt_grid_replay_present (GtkWindow *parent, WtDocument *document, const WtCampaign *past);
