#include "wt-chances.h"

#include <math.h>

/* Enough for ±1% whatever the chance; and where only the losses are sampled, for ±2%. */
#define SAMPLES 9604
#define LOSS_SAMPLES 2401
/* A small battle passes this only with Fortitudes in the hundreds. */
#define MOST_STATES 4000000
/* A larger one is tried for about as long as sampling it would take. */
#define TRIAL_UNITS 16
#define TRIAL_STATES 4000

static double
error_of (int samples)
{
  return 1.96 * sqrt (0.25 / samples);
}

static void
tally (WtOdds *odds, const WtLineup *lineup, double weight)
{
  const WtKernelUnit *unit = lineup->units;

  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    int lost = 0;
    for (WtUnitOdds *its = odds->units[side], *end = its + odds->n_units[side]; its < end;
         its++, unit++) {
      WtFate fate = wt_kernel_fate (unit);
      its->breaks += weight * (fate != WT_FATE_FIGHTING);
      its->destroyed += weight * (fate == WT_FATE_DESTROYED);
      lost += fate == WT_FATE_DESTROYED;
    }
    odds->losses[side][lost] += weight;
  }
}

static gboolean
sample (WtOdds *odds, WtLineup *lineup, int samples, WtStopFlag stop)
{
  int results[WT_N_RESULTS] = { 0 };

  for (int i = 0; i < samples; i++) {
    if (wt_is_stopped (stop))
      return FALSE;
    WtResult result = wt_lineup_try (lineup, i);
    wt_kernel_pursue (&lineup->kernel, result);
    results[result]++;
    tally (odds, lineup, 1.0 / samples);
  }
  for (WtResult result = 0; result < WT_N_RESULTS; result++)
    odds->results[result] = (double) results[result] / samples;
  odds->error = odds->losses_error = error_of (samples);
  return TRUE;
}

static void
adopt_exact (WtOdds *odds, const WtChances *chances)
{
  const double *breaks = chances->breaks;

  for (WtResult result = 0; result < WT_N_RESULTS; result++)
    odds->results[result] = MIN (chances->results[result], 1);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    for (WtUnitOdds *its = odds->units[side]; its < odds->units[side] + odds->n_units[side];
         its++, breaks++) {
      its->breaks = MIN (*breaks, 1);
      its->destroyed = MIN (its->destroyed, its->breaks);
    }
  }
  odds->exact = TRUE;
  odds->error = 0;
}

/* Whether a unit is Destroyed hangs on where and how hurt every other has fled, which is too many
 * states to list in the time. So the losses are always sampled. */
WtOdds *
wt_lineup_odds (WtLineup *lineup, WtOddsEffort effort, WtStopFlag stop)
{
  g_autoptr (WtOdds) odds = g_new0 (WtOdds, 1);
  g_autofree double *breaks = g_new0 (double, wt_lineup_size (lineup) + 1);
  WtChances chances = { .breaks = breaks };
  gboolean small =
      effort == WT_ODDS_BEST && MAX (lineup->n_units[0], lineup->n_units[1]) <= WT_EXACT_UNITS;
  gboolean exact = (small || wt_lineup_size (lineup) <= TRIAL_UNITS) &&
                   wt_lineup_reckon (lineup, small ? MOST_STATES : TRIAL_STATES, &chances, stop);

  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    odds->n_units[side] = lineup->n_units[side];
    odds->units[side] = g_new0 (WtUnitOdds, lineup->n_units[side] + 1);
    odds->losses[side] = g_new0 (double, lineup->n_units[side] + 1);
  }
  if (!sample (odds, lineup, exact ? LOSS_SAMPLES : SAMPLES, stop))
    return NULL;
  if (exact)
    adopt_exact (odds, &chances);
  return g_steal_pointer (&odds);
}

WtOdds *
wt_theater_odds (const WtMatch *match, WtOddsEffort effort, WtStopFlag stop)
{
  g_autoptr (WtLineup) lineup = wt_match_line_up (match);
  WtOdds *odds = wt_lineup_odds (lineup, effort, stop);

  for (WtSide side = WT_SIDE_ATTACKER; odds && side <= WT_SIDE_DEFENDER; side++) {
    WtUnitOdds *its = odds->units[side];
    WT_FOREACH_UNIT (unit, match->forces[side]->files)
      its++->id = unit->id;
  }
  return odds;
}

void
wt_odds_free (WtOdds *odds)
{
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    g_free (odds->units[side]);
    g_free (odds->losses[side]);
  }
  g_free (odds);
}
