/* War encounters a second on one core, and how well the computer plays them. */
#include "wt-test-war.h"
#include "wt-war-odds.h"

#include <time.h>

#define N_MATCHES 40
#define N_RUNS 1000
#define N_BOUTS 10000
#define TARGET 20000

/* By the processor's clock, so that other work on the machine counts for little. */
static double
encounters_a_second (int armies, int runs)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double seconds = 0;
  double rounds = 0;

  for (int match = 0; match < N_MATCHES; match++) {
    g_autoptr (WtCampaign) campaign = wt_test_war_new (
        rand, (WtTestWarRecipe){ .armies = armies, .level = match % WT_MAX_LEVEL + 1 });
    g_autoptr (WtWar) war = wt_war_new (campaign, wt_campaign_encounter (campaign, NULL, NULL));
    WtWarOdds odds;
    clock_t start = clock ();
    wt_war_odds (war, runs, NULL, &odds);
    seconds += (double) (clock () - start) / CLOCKS_PER_SEC;
    rounds += odds.rounds / N_MATCHES;
  }
  double rate = N_MATCHES * runs / seconds;
  g_print ("%2d a side, levels 1 to 20: %6.0f encounters a second, of %.1f rounds\n", armies, rate,
           rounds);
  return rate;
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  double rate = encounters_a_second (4, N_RUNS);

  encounters_a_second (1, N_RUNS);
  encounters_a_second (WT_WAR_MAX_SIDE, N_RUNS / 20);
  g_print ("The target for 4 a side is %d: %s\n", TARGET, rate >= TARGET ? "met" : "missed");
  g_print ("With equal armies, the computer wins %.1f%% against random play\n",
           100 * wt_test_war_contest (rand, wt_test_play_randomly, N_BOUTS / 10));
  g_print ("and %.1f%% against always striking or advancing\n",
           100 * wt_test_war_contest (rand, wt_test_play_naively, N_BOUTS));
  return 0;
}
