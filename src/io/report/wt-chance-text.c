#include "wt-chance-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ROUNDING 1e-12

char *
wt_chance_text (double chance)
{
  int percent = (int) lround (100 * chance);

  if (percent == 0 && chance > ROUNDING)
    return g_strdup (_ ("<1%"));
  if (percent == 100 && chance < 1 - ROUNDING)
    return g_strdup (_ (">99%"));
  return g_strdup_printf (_ ("%d%%"), percent);
}

char *
wt_error_text (double error)
{
  return error > 0 ? g_strdup_printf (_ ("±%d%%"), MAX (1, (int) lround (100 * error)))
                   : g_strdup (_ ("Exact"));
}

static char *
share_text (int count, int of)
{
  return wt_chance_text ((double) count / of);
}

static char *
battle_text (WtNames *names, const WtLikelyBattle *battle, int runs)
{
  g_autofree char *chance = share_text (battle->runs, runs);
  g_autofree char *attacker = share_text (battle->results[WT_RESULT_ATTACKER], battle->runs);
  g_autofree char *defender = share_text (battle->results[WT_RESULT_DEFENDER], battle->runs);
  gboolean decided =
      battle->results[WT_RESULT_ATTACKER] + battle->results[WT_RESULT_DEFENDER] == battle->runs;

  return g_strdup_printf (decided ? _ ("%s: %s against %s, in %s of runs. The attacker wins %s of "
                                       "those, and the defender %s.")
                                  : _ ("%s: %s against %s, in %s of runs. The attacker wins %s of "
                                       "those, the defender %s, and nobody the rest."),
                          wt_names_province (names, battle->province),
                          wt_names_force (names, battle->attacker),
                          wt_names_force (names, battle->defender), chance, attacker, defender);
}

char *
wt_likely_result_text (WtNames *names, const WtLikelyBattle *battle, WtResult result)
{
  if (result == WT_RESULT_DRAW || result == WT_RESULT_STALEMATE)
    return g_strdup (result == WT_RESULT_DRAW ? C_ ("result", "Draw") : C_ ("result", "Stalemate"));
  return g_strdup_printf (
      _ ("Victory to %s"),
      wt_names_force (names, result == WT_RESULT_ATTACKER ? battle->attacker : battle->defender));
}

static char *
owner_text (WtNames *names, const WtLikelyOwner *owner, int runs)
{
  g_autofree char *chance = share_text (owner->runs, runs);
  const char *province = wt_names_province (names, owner->province);

  return owner->faction
             ? g_strdup_printf (_ ("%s: held by %s in %s of runs."), province,
                                wt_names_faction (names, owner->faction), chance)
             : g_strdup_printf (_ ("%s: held by nobody in %s of runs."), province, chance);
}

static char *
hardship_text (WtNames *names, const WtLikelyHardship *hardship, int runs)
{
  g_autofree char *hungry = share_text (hardship->hungry, runs);
  g_autofree char *gone = share_text (hardship->gone, runs);
  const char *force = wt_names_force (names, hardship->force);

  if (hardship->gone == 0)
    return g_strdup_printf (_ ("%s: hungry in %s of runs."), force, hungry);
  return hardship->hungry == 0 ? g_strdup_printf (_ ("%s: gone in %s of runs."), force, gone)
                               : g_strdup_printf (_ ("%s: hungry in %s of runs, and gone in %s."),
                                                  force, hungry, gone);
}

const GArray *
wt_forecast_part (const WtForecast *forecast, WtForecastPart part)
{
  const GArray *parts[WT_N_FORECAST_PARTS] = { forecast->battles, forecast->owners,
                                               forecast->hardships };
  return parts[part];
}

const char *
wt_forecast_part_label (WtForecastPart part)
{
  static const char *const labels[WT_N_FORECAST_PARTS] = { N_ ("Battles"),
                                                           N_ ("Provinces That May Change Hands"),
                                                           N_ ("Hunger and Losses") };
  return _ (labels[part]);
}

char *
wt_forecast_text (WtNames *names, const WtForecast *forecast, WtForecastPart part, guint index)
{
  if (part == WT_FORECAST_BATTLES)
    return battle_text (names, &g_array_index (forecast->battles, WtLikelyBattle, index),
                        forecast->runs);
  if (part == WT_FORECAST_OWNERS)
    return owner_text (names, &g_array_index (forecast->owners, WtLikelyOwner, index),
                       forecast->runs);
  return hardship_text (names, &g_array_index (forecast->hardships, WtLikelyHardship, index),
                        forecast->runs);
}
