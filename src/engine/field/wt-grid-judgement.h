/* What the computer thinks things are worth, in men. Private to src/engine/field. */
#pragma once

#include "wt-grid-steps.h"

typedef struct WtGridJudge WtGridJudge;

/* @board: a rehearsing one, which must outlive the judge. Returns: (transfer full) */
WtGridJudge *wt_grid_judge_new (WtGridBoard *board);
void wt_grid_judge_free (WtGridJudge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridJudge, wt_grid_judge_free)

/* Call once an order has changed the board for good. */
void wt_grid_judge_afresh (WtGridJudge *judge);

/* How much further @piece is from the fight than one next to it. */
int wt_grid_judge_distance (const WtGridJudge *judge, const WtGridPiece *piece);
double wt_grid_unit_worth (const WtGridPiece *piece);
/* Of ending the turn as @piece now stands. */
double wt_grid_stand_worth (WtGridJudge *judge, const WtGridPiece *piece);
/* Of a legal attack, shot or withdrawal, and of standing where that leaves the unit. */
double wt_grid_deed_worth (WtGridJudge *judge, const WtGridIntent *intent);
