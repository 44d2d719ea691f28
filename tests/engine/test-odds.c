#include "wt-forecast.h"
#include "wt-test-crowd.h"
#include "wt-test-duel.h"
#include "wt-theater.h"

#include <math.h>

#define N_BATTLES 1500

static void
assert_near (double seen, double chance, double error)
{
  double deviation = sqrt (MAX (chance * (1 - chance), 0.002) / N_BATTLES);
  g_assert_cmpfloat_with_epsilon (seen, chance, 4.5 * deviation + 2 * error);
}

static void
compare_with_real_battles (WtCampaign *duel, const WtMatch *match, const WtOdds *odds)
{
  double results[WT_N_RESULTS] = { 0 };
  double breaks[40] = { 0 };
  double destroyed[40] = { 0 };

  for (duel->seed = 0; duel->seed < N_BATTLES; duel->seed++) {
    g_autoptr (WtBattle) battle =
        wt_theater_battle (duel, match->forces[0], match->forces[1], match->ambush, NULL);
    results[battle->result] += 1.0 / N_BATTLES;
    for (guint i = 0; i < battle->fighters->len; i++) {
      WtFate fate = ((const WtFighter *) wt_list_get (battle->fighters, i))->fate;
      breaks[i] += (fate != WT_FATE_FIGHTING) / (double) N_BATTLES;
      destroyed[i] += (fate == WT_FATE_DESTROYED) / (double) N_BATTLES;
    }
  }
  for (WtResult result = 0; result < WT_N_RESULTS; result++)
    assert_near (results[result], odds->results[result], odds->error);
  for (int side = 0, place = 0; side < 2; side++) {
    for (int i = 0; i < odds->n_units[side]; i++, place++) {
      assert_near (breaks[place], odds->units[side][i].breaks, odds->error);
      assert_near (destroyed[place], odds->units[side][i].destroyed, odds->losses_error);
    }
  }
}

static void
test_odds_match_resolutions (void)
{
  for (guint seed = 0; seed < 24; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    int units = seed % 8 == 7 ? 12 : 1 + (int) seed % 6;
    g_autoptr (WtCampaign) duel =
        wt_test_duel_new (rand, units, units - (units > 1 && seed % 4 == 1));
    WtMatch match = wt_test_duel_match (duel);
    match.ambush = seed % 5 == 0;
    g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);

    g_assert_cmpint (odds->exact, ==, units <= WT_EXACT_UNITS);
    g_assert_cmpfloat (odds->error, <=, odds->exact ? 0 : 0.010001);
    g_assert_cmpfloat_with_epsilon (
        odds->results[0] + odds->results[1] + odds->results[2] + odds->results[3], 1, 1e-9);
    compare_with_real_battles (duel, &match, odds);
  }
}

/* Returns: (transfer full): lopsided, weakened forces behind many walls, under house rules. */
static WtCampaign *
odd_duel_new (GRand *rand)
{
  int attackers = g_rand_int_range (rand, 1, WT_EXACT_UNITS + 1);
  WtCampaign *duel = wt_test_duel_new (rand, attackers, g_rand_int_range (rand, 1, 5));
  WtRules *rules = wt_record_edit (&duel->rules);
  WtProvince *province = wt_list_edit (&duel->provinces, 0);

  rules->chaos_step = g_rand_int_range (rand, 0, 4);
  rules->chaos_poor = g_rand_int_range (rand, 2, 13);
  rules->chaos_good = g_rand_int_range (rand, 2, 13);
  rules->wall_fortitude = g_rand_int_range (rand, 1, 12);
  rules->ambush_multiplier = g_rand_int_range (rand, 1, 4);
  province->walls = g_rand_boolean (rand) ? g_rand_int_range (rand, 1, 20) : 0;
  for (guint i = 0; i < 2; i++) {
    WtForce *force = wt_list_edit (&duel->forces, i);
    force->hunger = g_rand_boolean (rand) ? g_rand_int_range (rand, 1, 6) : 0;
    force->status |= g_rand_int_range (rand, 0, 4) == 0 ? WT_STATUS_FATIGUED : 0;
  }
  return duel;
}

static void
test_odd_battles (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 400 : 24); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WtCampaign) duel = odd_duel_new (rand);
    WtMatch match = wt_test_duel_match (duel);
    match.ambush = seed % 3 == 0;
    g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);

    g_assert_true (odds->exact);
    g_assert_cmpfloat_with_epsilon (
        odds->results[0] + odds->results[1] + odds->results[2] + odds->results[3], 1, 1e-9);
    compare_with_real_battles (duel, &match, odds);
  }
}

/* Each breaks the other on a Chaos of +1 or more, which is 10 rolls in 36. The round is fought
 * again until one does, so the attacker wins 10 × 26 times in 36² − 26². */
static void
test_odds_by_hand (void)
{
  g_autoptr (WtCampaign) duel = wt_test_parse (
      "<campaign><rules><unit-type id='t' fortitude='1'/></rules><map><province id='p'/></map>"
      "<force id='a' province='p'><file><unit id='a' type='t'/></file></force>"
      "<force id='b' province='p'><file><unit id='b' type='t'/></file></force></campaign>");
  WtMatch match = wt_test_duel_match (duel);
  g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);
  const gint stopped = TRUE;

  g_assert_cmpfloat_with_epsilon (odds->results[WT_RESULT_ATTACKER], 260.0 / 620, 1e-12);
  g_assert_cmpfloat_with_epsilon (odds->results[WT_RESULT_DRAW], 100.0 / 620, 1e-12);
  g_assert_cmpfloat_with_epsilon (odds->units[WT_SIDE_ATTACKER][0].breaks, 360.0 / 620, 1e-12);
  g_assert_null (wt_theater_odds (&match, WT_ODDS_BEST, &stopped));
}

static double
chance_with (WtMatch match, WtSide side, const WtList *files)
{
  g_autoptr (WtForce) force = wt_record_copy (match.forces[side]);
  wt_list_take (&force->files, wt_list_ref (files));
  match.forces[side] = force;
  g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);
  return odds->results[side];
}

static double
best_by_brute_force (const WtMatch *match, WtSide side, const WtList *files, const WtList *left)
{
  double best = left ? 0 : chance_with (*match, side, files);

  for (guint i = 0; i < 2 * wt_list_len (left); i++) {
    const WtFile *last = files ? wt_list_get (files, files->len - 1) : NULL;
    if (i % 2 && (!last || last->units->len == 2))
      continue;
    g_autoptr (WtList) longer = wt_list_ref (files);
    g_autoptr (WtList) rest = wt_list_ref (left);
    WtFile *file =
        i % 2 ? wt_list_edit (&longer, longer->len - 1) : wt_list_add_new (&longer, &wt_file_type);
    wt_list_append (&file->units, wt_record_ref (wt_list_get (left, i / 2)));
    wt_list_remove (&rest, i / 2);
    double chance = best_by_brute_force (match, side, longer, rest);
    best = MAX (best, chance);
  }
  return best;
}

static WtList *
sorted_units (const WtList *files)
{
  WtList *units = NULL;
  WT_FOREACH_UNIT (unit, files)
    wt_list_append (&units, wt_record_ref (unit));
  wt_list_sort (&units);
  return units;
}

/* Returns: (transfer full): one that either side may win. */
static WtCampaign *
close_duel_new (GRand *rand, int units)
{
  for (;;) {
    g_autoptr (WtCampaign) duel = wt_test_duel_new (rand, units, units);
    WtMatch match = wt_test_duel_match (duel);
    g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_QUICK, NULL);
    if (MIN (odds->results[WT_RESULT_ATTACKER], odds->results[WT_RESULT_DEFENDER]) > 0.1)
      return g_steal_pointer (&duel);
  }
}

static void
test_advice (void)
{
  static const int sizes[] = { 1, 2, 3, 3, 4, 8 };

  for (guint seed = 0; seed < G_N_ELEMENTS (sizes); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WtCampaign) duel = close_duel_new (rand, sizes[seed]);
    WtMatch match = wt_test_duel_match (duel);
    WtSide side = seed % 2;
    g_autoptr (WtAdvice) advice = wt_theater_advise (&match, side, NULL);
    g_autoptr (WtList) units = sorted_units (match.forces[side]->files);
    g_autoptr (WtList) advised_units = sorted_units (advice->files);

    g_assert_true (wt_list_equal (units, advised_units));
    g_assert_cmpfloat (advice->before, ==, chance_with (match, side, match.forces[side]->files));
    g_assert_cmpfloat (advice->after, ==, chance_with (match, side, advice->files));
    g_assert_cmpint (advice->proven, ==, sizes[seed] <= 4);
    g_assert_true (advice->after > advice->before ||
                   wt_list_equal (advice->files, match.forces[side]->files));
    if (advice->proven)
      g_assert_cmpfloat_with_epsilon (advice->after,
                                      best_by_brute_force (&match, side, NULL, units), 1e-8);
    else
      g_assert_cmpfloat (advice->after, >, advice->before + 0.05);
  }
}

static const char war[] =
    "<campaign><map><province id='p' owner='red' borders='q'/><province id='q' owner='blue' "
    "borders='r'/><province id='r' owner='blue'/></map>"
    "<faction id='red' depot='p'/><faction id='blue'/><commander id='ann' faction='red' "
    "morale='5'/><commander id='bob' faction='blue' morale='5'/>"
    "<force id='a' commander='ann' province='p'><file><unit id='a1' "
    "type='spearmen'/></file><file><unit id='a2' type='spearmen'/></file></force>"
    "<force id='b' commander='bob' province='q'><file><unit id='b1' "
    "type='spearmen'/></file><file><unit id='b2' type='spearmen'/></file></force>"
    "<orders commander='ann'><attack force='a' target='b'/></orders></campaign>";

static void
test_forecast (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (war);
  WtMatch match = wt_test_duel_match (campaign);
  g_autoptr (WtOdds) odds = wt_theater_odds (&match, WT_ODDS_BEST, NULL);
  gint done = 0;
  g_autoptr (WtForecast) forecast = wt_theater_forecast (campaign, N_BATTLES, &done, NULL);
  const WtLikelyBattle *battle = &g_array_index (forecast->battles, WtLikelyBattle, 0);
  const WtLikelyOwner *taker = &g_array_index (forecast->owners, WtLikelyOwner, 1);
  const WtLikelyHardship *hardship = &g_array_index (forecast->hardships, WtLikelyHardship, 0);

  g_assert_cmpint (done, ==, N_BATTLES);
  g_assert_true (forecast->battles->len == 1 && battle->runs == N_BATTLES);
  assert_near ((double) battle->results[WT_RESULT_ATTACKER] / N_BATTLES,
               odds->results[WT_RESULT_ATTACKER], 0);
  g_assert_cmpuint (forecast->owners->len, ==, 2);
  g_assert_cmpstr (taker->faction, ==, "red");
  g_assert_cmpint (taker->runs, ==, battle->results[WT_RESULT_ATTACKER]);
  g_assert_cmpint (taker[-1].runs + taker->runs, ==, N_BATTLES);
  g_assert_cmpint (hardship->hungry + hardship->gone, ==, N_BATTLES);

  /* Neither the seed nor a roll of the GM's shows in it. */
  WtRuling *ruling = wt_list_add_new (&campaign->rulings, &wt_ruling_types[WT_RULING_ROLL]);
  *ruling = (WtRuling){ ruling->record, WT_STAGE_PHASE_0 + 1, wt_id ("a"),
                        wt_id ("b"),    .round = 1,           .total = 12 };
  campaign->seed = 99;
  g_autoptr (WtForecast) again = wt_theater_forecast (campaign, N_BATTLES, NULL, NULL);
  g_assert_cmpint (g_array_index (again->battles, WtLikelyBattle, 0).results[0], ==,
                   battle->results[0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/match-resolutions", test_odds_match_resolutions);
  g_test_add_func ("/odds/odd-battles", test_odd_battles);
  g_test_add_func ("/odds/by-hand", test_odds_by_hand);
  g_test_add_func ("/odds/advice", test_advice);
  g_test_add_func ("/odds/forecast", test_forecast);
  return g_test_run ();
}
