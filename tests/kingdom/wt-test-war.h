/* Random encounters in which every tactic meets every other, and players to set against the
 * computer. */
#pragma once

#include "wt-encounter-actions.h"

typedef struct {
  int armies;       /* a side; 0 for any number */
  int level;        /* 0 for any */
  gboolean lawless; /* wounded, afflicted, fortified and overtrained, in any weather */
  gboolean mirror;  /* the defenders are the same as the attackers */
} WtTestWarRecipe;

/* Returns: (transfer full): a campaign with one encounter, yet to start. */
WtCampaign *wt_test_war_new (GRand *rand, WtTestWarRecipe recipe);

typedef WtWarMove (*WtTestPlayer) (const WtWar *war, const WtWarTask *task, GRand *rand);

/* Any legal move. */
WtWarMove wt_test_play_randomly (const WtWar *war, const WtWarTask *task, GRand *rand);
/* Strikes the first enemy that it can, or else Advances, and takes whatever else it is offered. */
WtWarMove wt_test_play_naively (const WtWar *war, const WtWarTask *task, GRand *rand);

/* Returns: the computer's share of @bouts mirrored encounters against @rival; a draw is a half. */
double wt_test_war_contest (GRand *rand, WtTestPlayer rival, int bouts);
