/* K1-K6, the dice, and the log. */
#include "wt-army-actions.h"
#include "wt-error.h"
#include "wt-log-text.h"
#include "wt-roll-text.h"
#include "wt-test-armies.h"

#include <string.h>

static void
test_degrees (void)
{
  static const struct {
    int die, modifier, dc;
    WtDegree degree;
  } cases[] = {
    { 10, 15, 15, WT_CRITICAL_SUCCESS },
    { 10, 14, 15, WT_SUCCESS },
    { 10, 5, 15, WT_SUCCESS },
    { 10, 4, 15, WT_FAILURE },
    { 10, -4, 15, WT_FAILURE },
    { 10, -5, 15, WT_CRITICAL_FAILURE },
    { 20, 0, 30, WT_FAILURE },
    { 20, 0, 29, WT_SUCCESS },
    { 20, 30, 10, WT_CRITICAL_SUCCESS },
    { 1, 30, 10, WT_SUCCESS },
    { 1, 9, 10, WT_FAILURE },
    { 1, 8, 10, WT_CRITICAL_FAILURE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (wt_degree (cases[i].die, cases[i].modifier, cases[i].dc), ==, cases[i].degree);
}

/* The die's own step is taken, and held within the four degrees, before any other. */
static void
test_shift_follows_the_die (void)
{
  WtRoller roller = { .script = &(WtDiceScript){ (const int[]){ 1 }, 1, 0 } };
  g_assert_cmpint (wt_roller_check (&roller, &(WtSum){ 0 }, &(WtSum){ .untyped = 30 }, 1, NULL), ==,
                   WT_FAILURE);
}

static void
test_odds_are_exact (void)
{
  for (int dc = -30; dc <= 60; dc++) {
    for (int shift = -2; shift <= 2; shift++) {
      WtDegreeOdds counted = { { 0 } };
      WtDegreeOdds odds = wt_degree_odds (7, dc, shift);
      for (int die = 1; die <= 20; die++)
        counted.faces[wt_degree_shift (wt_degree (die, 7, dc), shift)]++;
      g_assert_cmpmem (&odds, sizeof odds, &counted, sizeof counted);
    }
  }
}

static void
test_stacking (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int trial = 0; trial < 2000; trial++) {
    g_auto (WtSum) sum = { .explain = TRUE };
    int best[WT_N_BONUS_TYPES] = { 0 };
    int worst[WT_N_BONUS_TYPES] = { 0 };
    int expected = 0;
    for (int i = g_rand_int_range (rand, 0, 12); i > 0; i--) {
      WtBonusType type = g_rand_int_range (rand, 0, WT_N_BONUS_TYPES);
      int value = g_rand_int_range (rand, -4, 5);
      wt_sum_add (&sum, WT_CAUSE_GM, type, value);
      expected += type == WT_UNTYPED ? value : 0;
      best[type] = MAX (best[type], value);
      worst[type] = MIN (worst[type], value);
    }
    for (WtBonusType type = WT_CIRCUMSTANCE; type <= WT_ITEM; type++)
      expected += best[type] + worst[type];
    g_assert_cmpint (wt_sum_value (&sum), ==, expected);
    g_assert_cmpint (wt_summands_total (sum.summands), ==, expected);
  }
}

static void
test_dc (void)
{
  g_autoptr (WtProfile) army = wt_test_profile ("type='infantry' level='5' shaken='2'");

  g_assert_cmpint (wt_profile_value (army, WT_STAT_MORALE, WT_IF_CHECK), ==, 13);
  g_assert_cmpint (wt_profile_value (army, WT_STAT_MORALE, WT_IF_DC), ==, 25);
  g_assert_cmpint (wt_profile_value (army, WT_STAT_SCOUTING, WT_IF_DC), ==, 22);
}

static void
test_flat (void)
{
  WtRoller roller = { .script = &(WtDiceScript){ (const int[]){ 11, 10, 20 }, 3, 0 } };

  g_assert_true (wt_roller_flat (&roller, 11, NULL));
  g_assert_false (wt_roller_flat (&roller, 11, NULL));
  g_assert_false (wt_roller_flat (&roller, 21, NULL));
  g_assert_cmpint (wt_flat_odds (11), ==, 10);
}

/* The rulebook's second example. */
static void
test_three_strikes (void)
{
  static const char *const told[] = {
    "16 + 13 = 29 against DC 19: Critical success",
    "10 + 8 = 18 against DC 19: Failure",
    "20 + 3 = 23 against DC 19: Critical success",
  };
  g_autoptr (WtProfile) cavalry = wt_test_profile ("type='cavalry' level='3'");
  g_autoptr (WtProfile) infantry = wt_test_profile ("type='infantry' level='3'");
  WtRoller roller = { .script = &(WtDiceScript){ (const int[]){ 16, 10, 20 }, 3, 0 } };

  for (int earlier = 0; earlier < 3; earlier++) {
    g_autoptr (WtRoll) roll = NULL;
    WtSum attack = { 0 };
    WtSum ac = { 0 };
    wt_profile_add (cavalry, WT_STAT_MELEE,
                    &(WtStance){ WT_IF_CHECK, .against = WT_BIT (WT_INFANTRY) }, &attack);
    wt_sum_add_multiple_attack (&attack, earlier, FALSE);
    wt_profile_add (infantry, WT_STAT_AC, &(WtStance){ 0 }, &ac);
    wt_roller_check (&roller, &attack, &ac, 0, &roll);
    g_autofree char *text = wt_roll_text (roll);
    g_assert_cmpstr (text, ==, told[earlier]);
  }
}

static void
test_pressure (void)
{
  for (int earlier = 0; earlier < 4; earlier++) {
    WtSum sum = { 0 };
    wt_sum_add_multiple_attack (&sum, earlier, TRUE);
    g_assert_cmpint (wt_sum_value (&sum), ==, ((const int[]){ 0, -4, -8, -8 })[earlier]);
  }
}

/* Typing one die leaves each later keyed one as it would have fallen. */
static void
test_typed_dice (void)
{
  WtRoller plain = { .key = 9 };
  WtRoller typed = { .key = 9, .script = &(WtDiceScript){ (const int[]){ 0, 3 }, 2, 0 } };
  int seen[21] = { 0 };

  for (int i = 0; i < 2000; i++) {
    int face = wt_roller_die (&plain, 20, NULL);
    g_assert_cmpint (wt_roller_die (&typed, 20, NULL), ==, i == 1 ? 3 : face);
    seen[face]++;
  }
  for (int face = 1; face <= 20; face++)
    g_assert_true (seen[face] > 60 && seen[face] < 140);
}

static WtArmyCheck *
check_new (const char *army)
{
  WtArmyCheck *check = wt_record_new (&wt_army_check_type);
  check->army = wt_id (army);
  check->stat = WT_STAT_MANEUVER;
  check->dc = 20;
  return check;
}

#define RIDERS "<army id='a' name='Riders' faction='us' type='cavalry' level='3'/>"

static void
test_gm_modifier (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (RIDERS);
  g_autoptr (WtArmyCheck) check = check_new ("a");
  WtBonus *bonus = wt_list_add_new (&check->bonuses, &wt_bonus_type);

  bonus->value = 2;
  bonus->type = WT_ITEM;
  bonus->name = wt_id ("Stables");
  check->when = WT_IF_AREA_OR_MENTAL;
  g_autoptr (WtCampaign) next = wt_test_command (
      campaign, (WtCommand){ WT_COMMAND_KINGDOM, check,
                             .dice = &(WtDiceScript){ (const int[]){ 7 }, 1, 0 } });
  const WtLogEntry *entry = wt_list_get (next->realms->log, 0);
  g_autofree char *text = wt_log_text (next, entry);
  g_autofree char *sum = wt_summands_text (entry->roll->summands);
  g_assert_cmpstr (text, ==, "Riders makes a Maneuver check.");
  g_assert_cmpstr (sum, ==, "12 (By level) − 1 (Overrun) + 2 (Stables)");
  g_assert_cmpint (entry->roll->degree, ==, WT_SUCCESS);
  g_assert_true (entry->roll->typed);
  g_assert_null (campaign->realms->log);

  g_autofree char *saved = wt_test_to_xml (next);
  g_autoptr (WtCampaign) again = wt_test_parse (saved);
  g_assert_true (wt_record_equal (again, next));
}

static void
assert_refused (const WtArmyCheck *check, int die, const char *words)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (RIDERS);
  g_autoptr (GError) error = NULL;
  WtCommand command = { WT_COMMAND_KINGDOM, check, .dice = &(WtDiceScript){ &die, 1, 0 } };

  g_assert_null (wt_campaign_apply (campaign, &command, &error));
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_refusals (void)
{
  g_autoptr (WtArmyCheck) check = check_new ("a");
  g_autoptr (WtArmyCheck) stray = check_new ("Riders");

  assert_refused (check, 21, "a d20 cannot show 21");
  assert_refused (stray, 5, "did you mean 'a'");
  check->stat = WT_STAT_AC;
  assert_refused (check, 5, "(K1)");
  check->dc = 1000;
  assert_refused (check, 5, "'dc' is 1000");
}

/* The same check falls the same way after an undo, and a second one has dice of its own. */
static void
test_keyed (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (RIDERS);
  g_autoptr (WtArmyCheck) check = check_new ("a");
  WtCommand command = { WT_COMMAND_KINGDOM, .record = check };
  guint faces = 0;

  for (int i = 0; i < 12; i++) {
    g_autoptr (WtCampaign) once = wt_test_command (campaign, command);
    wt_record_take (&campaign, wt_test_command (campaign, command));
    g_assert_true (wt_record_equal (once, campaign));
    faces |= WT_BIT (((const WtLogEntry *) wt_list_get (once->realms->log, i))->roll->die);
  }
  g_assert_cmpint (g_bit_nth_lsf (faces, -1), <, g_bit_nth_msf (faces, -1));
}

/* A file may hold any kind of entry with none of its figures. */
static void
test_bare_entries_have_words (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms ("");

  for (WtLogPart part = 0; part < WT_N_LOG_PARTS; part++) {
    for (int kind = 0; kind < wt_log_entry_types[part].fields[0].words->len; kind++) {
      g_autoptr (WtLogEntry) entry = wt_log_entry_new (WT_LOG_FIRST ((int) part) + kind);
      static const int figures[] = { 0, 1, 77, -5, G_MAXINT, -G_MAXINT };
      for (gsize i = 0; i < G_N_ELEMENTS (figures); i++) {
        entry->amount = entry->limit = figures[i];
        entry->thing = i % 2 ? wt_id ("nonsense") : NULL;
        g_autofree char *text = wt_log_text (campaign, entry);
        g_assert_null (strstr (text, "(null)"));
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/checks/K1-degrees", test_degrees);
  g_test_add_func ("/checks/K1-shift-follows-the-die", test_shift_follows_the_die);
  g_test_add_func ("/checks/K1-odds-are-exact", test_odds_are_exact);
  g_test_add_func ("/checks/K2-stacking", test_stacking);
  g_test_add_func ("/checks/K3-dc", test_dc);
  g_test_add_func ("/checks/K4-gm-modifier", test_gm_modifier);
  g_test_add_func ("/checks/K5-flat", test_flat);
  g_test_add_func ("/checks/K6-three-strikes", test_three_strikes);
  g_test_add_func ("/checks/K50-pressure", test_pressure);
  g_test_add_func ("/checks/typed-dice", test_typed_dice);
  g_test_add_func ("/checks/keyed", test_keyed);
  g_test_add_func ("/checks/refusals", test_refusals);
  g_test_add_func ("/checks/bare-entries-have-words", test_bare_entries_have_words);
  return g_test_run ();
}
