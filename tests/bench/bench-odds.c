/* Battles a second, odds, advice and the forecast. Usage: bench-odds SAMPLE [SEED] */
#include "wt-bench.h"
#include "wt-campaign-file.h"
#include "wt-chances.h"
#include "wt-forecast.h"
#include "wt-test-duel.h"
#include "wt-test-world.h"

#define N_MATCHES 9
#define N_BATTLES 5000

static void
fight (gconstpointer match)
{
  g_autoptr (WtLineup) lineup = wt_match_line_up (match);
  for (int i = 0; i < N_BATTLES; i++)
    wt_kernel_pursue (&lineup->kernel, wt_lineup_try (lineup, i));
}

static void
reckon_odds (gconstpointer match)
{
  wt_odds_free (wt_theater_odds (match, WT_ODDS_BEST, NULL));
}

static void
glance (gconstpointer match)
{
  wt_odds_free (wt_theater_odds (match, WT_ODDS_QUICK, NULL));
}

static void
advise (gconstpointer match)
{
  wt_advice_free (wt_theater_advise (match, WT_SIDE_ATTACKER, NULL));
}

static void
forecast (gconstpointer campaign)
{
  wt_forecast_free (wt_theater_forecast (campaign, WT_FORECAST_RUNS, NULL, NULL));
}

/* Gives the mean and the longest time, over several random matches. */
static double
time_matches (WtBenchJob job, int units, int count, guint seed, double *longest)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  double sum = 0;

  *longest = 0;
  for (int i = 0; i < count; i++) {
    g_autoptr (WtCampaign) campaign = wt_test_duel_new (rand, units, units);
    WtMatch match = wt_test_duel_match (campaign);
    double ms = wt_bench_ms (job, &match);
    sum += ms;
    *longest = MAX (*longest, ms);
  }
  return sum / count;
}

int
main (int argc, char **argv)
{
  guint seed = argc > 2 ? (guint) g_ascii_strtoull (argv[2], NULL, 10) : 1;
  g_autoptr (WtCampaign) sample = wt_campaign_load (argc > 1 ? argv[1] : "", NULL);
  g_autoptr (WtCampaign) usual = wt_test_world_new (300, 40, seed);
  const int sizes[] = { 3, 6, 10, 30 };
  double longest;

  g_assert_nonnull (sample);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    double battles = N_BATTLES * 1000 / time_matches (fight, sizes[i], N_MATCHES, seed, &longest);
    double mean = time_matches (glance, sizes[i], N_MATCHES, seed, &longest);
    g_print ("%2d v %2d: %8.0f battles a second on one core; odds in %.1f ms, at most %.1f\n",
             sizes[i], sizes[i], battles, mean, longest);
    if (sizes[i] == WT_EXACT_UNITS) {
      mean = time_matches (reckon_odds, sizes[i], N_MATCHES, seed, &longest);
      g_print ("         exact odds in %.1f ms, at most %.1f\n", mean, longest);
    }
  }
  for (int units = 4; units <= 10; units += 2) {
    g_print ("%2d v %2d: advice in %.0f ms\n", units, units,
             time_matches (advise, units, 1, seed, &longest));
  }
  g_print ("forecast: the sample in %.0f ms; 300 provinces and 40 forces in %.0f ms\n",
           wt_bench_ms (forecast, sample), wt_bench_ms (forecast, usual));
  return 0;
}
