/* Simple commanders, to measure the computer against and to try the rules with. */
#pragma once

#include "wt-grid.h"

/* Each returns (transfer full): WtGridOrder for the pending turn. */
/* Every unit shoots or attacks the nearest enemy if it can, and otherwise marches at him. */
WtList *wt_test_naive_orders (const WtGridBattle *battle);
/* Anything at all, most of it illegal. */
WtList *wt_test_wild_orders (const WtGridBattle *battle, GRand *rand);

/* Plays @battle out, with @side naive and the other the computer's. Returns: (transfer full) */
WtGridBattle *wt_test_match (const WtGridBattle *battle, const char *side, guint64 seed);
