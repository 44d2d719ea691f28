/* What the odds and the adviser share. */
#pragma once

#include "wt-lineup.h"
#include "wt-odds.h"

/* wt-muster.c. Returns: (transfer full) */
WtLineup *wt_match_line_up (const WtMatch *match);

typedef struct {
  double results[WT_N_RESULTS];
  double *breaks; /* (nullable): one for each unit, zero at the start */
} WtChances;

/* wt-exact.c: pushes probability through every state of the battle.
 * Returns: FALSE where it has more than @most states, or was stopped. */
gboolean wt_lineup_reckon (WtLineup *lineup, guint most, WtChances *chances, WtStopFlag stop);

/* wt-odds.c. Returns: (transfer full) (nullable): as wt_theater_odds(), less the units' ids. */
WtOdds *wt_lineup_odds (WtLineup *lineup, WtOddsEffort effort, WtStopFlag stop);
