/* The chances of a battle, and the formation that makes the most of them. Neither reads nor
 * disturbs the campaign's dice. Every call is safe on any thread, and gives the same answer each
 * time. */
#pragma once

#include "wt-campaign.h"
#include "wt-parallel.h"

/* One battle where the defender stands, with no supporters or blunder. The forces need not be the
 * campaign's own, but each must have files, and their ids must differ. Given a player's view, it
 * knows only what they do. */
typedef struct {
  const WtCampaign *campaign;
  const WtForce *forces[2]; /* by WtSide */
  gboolean ambush;
} WtMatch;

#define WT_N_RESULTS 4
/* Up to this many units a side, the odds are exact. */
#define WT_EXACT_UNITS 6

typedef struct {
  WtId id;
  double breaks;    /* it flees, and may or may not survive that */
  double destroyed; /* pursuit included */
} WtUnitOdds;

typedef struct {
  double results[WT_N_RESULTS]; /* by WtResult */
  gboolean exact;               /* the results, and each unit's `breaks` */
  double error;                 /* half of the 95% interval of those; 0 where exact */

  int n_units[2];       /* by WtSide */
  WtUnitOdds *units[2]; /* from the top, front before back */
  double *losses[2];    /* the chance that 0, 1, … n_units of them are Destroyed */
  double losses_error;  /* likewise, of `destroyed` and `losses` */
} WtOdds;

typedef enum {
  WT_ODDS_QUICK, /* exact only where that is as quick as sampling */
  WT_ODDS_BEST,  /* exact up to WT_EXACT_UNITS a side, which a long battle makes slow */
} WtOddsEffort;

/* Returns: (transfer full) (nullable): NULL if it was stopped. */
WtOdds *wt_theater_odds (const WtMatch *match, WtOddsEffort effort, WtStopFlag stop);
void wt_odds_free (WtOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtOdds, wt_odds_free)

typedef struct {
  WtList *files;        /* WtFile: the force's own units, rearranged */
  double before, after; /* its chance to win, taken on dice that the search did not use */
  double error;         /* as in WtOdds */
  gboolean proven;      /* every formation that could be the best was reckoned exactly */
} WtAdvice;

/* Finds the best formation for @side, on every core. It is the one given unless another is better.
 * Returns: (transfer full) (nullable): NULL if it was stopped. */
WtAdvice *wt_theater_advise (const WtMatch *match, WtSide side, WtStopFlag stop);
void wt_advice_free (WtAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtAdvice, wt_advice_free)
