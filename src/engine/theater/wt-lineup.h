/* Two lines drawn up, in memory of their own, to be fought as often as wanted. */
#pragma once

#include "wt-kernel.h"

/* A unit's place in a formation, which lists them from the top, front before back. */
typedef struct {
  int unit; /* among its side's */
  gboolean back;
} WtRank;

typedef struct {
  WtKernel kernel;
  gboolean ambush;
  int n_units[2];      /* by WtSide */
  WtKernelUnit *units; /* the attacker's, then the defender's */
  WtRank *ranks;       /* likewise: the formations that wt_lineup_reset() draws up */
} WtLineup;

/* Returns: (transfer full): one whose units and ranks are yet to be filled in. */
WtLineup *wt_lineup_new (const WtRules *rules, const int n_units[2], int n_walls);
/* Returns: (transfer full): one that records nothing. */
WtLineup *wt_lineup_copy (const WtLineup *lineup);
void wt_lineup_free (WtLineup *lineup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtLineup, wt_lineup_free)

static inline int
wt_lineup_size (const WtLineup *lineup)
{
  return lineup->n_units[WT_SIDE_ATTACKER] + lineup->n_units[WT_SIDE_DEFENDER];
}

/* Returns: where @side begins in `units` and in `ranks`. */
static inline int
wt_lineup_first (const WtLineup *lineup, WtSide side)
{
  return side == WT_SIDE_ATTACKER ? 0 : lineup->n_units[WT_SIDE_ATTACKER];
}

/* B1: stands everybody in their places, unhurt. */
void wt_lineup_reset (WtLineup *lineup);

/* Resets, and fights to the end but for the pursuit, on dice of @stream's that no campaign uses. */
WtResult wt_lineup_try (WtLineup *lineup, guint64 stream);
