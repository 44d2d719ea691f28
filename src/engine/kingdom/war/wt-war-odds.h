/* An encounter's chances, from the computer's playing both sides many times. */
#pragma once

#include "wt-war.h"

/* Enough for ±1%, 19 times in 20. */
#define WT_WAR_ODDS_RUNS 10000

typedef struct {
  WtId army;
  WtWarCamp camp;
  /* As the fighting stops; one that is defeated is not counted as routed. */
  double defeated, routed, hp_lost;
  double destroyed; /* once the aftermath is done */
} WtWarArmyOdds;

typedef struct {
  int runs;
  double results[WT_N_WAR_RESULTS];
  double error; /* the widest half-width of their 95% intervals */
  double rounds;
  int n_armies;
  WtWarArmyOdds armies[WT_WAR_MAX_ARMIES];
} WtWarOdds;

/* Plays on from @war as it stands, with other dice than the campaign's, so that the odds give away
 * nothing of the real ones. The same @war gives the same odds. Safe on any thread.
 * @cancelled: (nullable): read atomically now and then. Returns: FALSE once it is not 0. */
gboolean wt_war_odds (const WtWar *war, int runs, const int *cancelled, WtWarOdds *odds);
