/* Fighting a theater battle on the field. The two systems meet only in the model: the theater gives
 * a WtBattle, which says who stood in the line, and takes back a WtRuling. */
#pragma once

#include "wt-grid-battle.h"

/* The battle of @event, drawn up on ground like its province's; or as it was left, if it has been
 * fought. The campaign's present one goes among its `others`. Put it in the campaign with
 * WT_COMMAND_PUT, and the chapter waits until WT_GRID_RETURN.
 * @chapter: a run of @campaign's pending chapter. @event: one of its WT_EVENT_BATTLE.
 * Returns: (transfer full) (nullable): NULL if the chapter is waiting for another. */
WtGridBattle *wt_grid_battle_for (const WtCampaign *campaign, const WtChapter *chapter,
                                  const WtEvent *event, const WtGridRules *built_in,
                                  GError **error);

/* What calling off @battle leaves: the last of its `others`, with the rest of them.
 * Returns: (transfer full) (nullable) */
WtGridBattle *wt_grid_battle_before (const WtGridBattle *battle);

/* @battle: (nullable). Returns: whether it stands for the battle of @event. */
gboolean wt_grid_stands_for (const WtGridBattle *battle, const WtEvent *event);

/* @battle: one with an origin. Returns: (transfer full): its winner and losses as they now stand.
 */
WtRuling *wt_grid_result (const WtGridBattle *battle);
