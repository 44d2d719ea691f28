/* K58-K69, and the rulebook's examples. Level 5 infantry has Scouting +12, AC 22, Maneuver +9,
 * Morale +15 and Strikes of +15. */
#include "wt-test-bout.h"

static void
test_worked_strikes (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a cavalry 3; x infantry 3");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("melee x", "+13/19");
  wt_bout_do ("melee x: 16");
  assert_hp ("x", 2);
  assert_sum ("melee x", "+8/19");
  wt_bout_do ("melee x: 10");
  assert_hp ("x", 2);
  assert_sum ("melee x", "+3/19");
  wt_bout_do ("melee x: 20");
  assert_hp ("x", 0);
}

static void
test_worked_armor_class (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 gear='additional-weapon'; x infantry 5 "
                                     "gear='magic-armor-1' garrison='held' weary='1'");
  wt_bout_set ("x", WT_WAR_SET_OUTFLANKED, TRUE);
  assert_sum ("shoot x", "+15/25");
}

static void
test_the_gm_rules_on_a_roll (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_do_ruled ("melee x: 5", (WtWarRuling){ .bonus = 2 });
  assert_hp ("x", 3);
  wt_bout_do_ruled ("melee x: 1", (WtWarRuling){ .verdict = 1 + WT_CRITICAL_SUCCESS });
  assert_hp ("x", 1);
  wt_bout_set ("a", WT_WAR_SET_MODIFIER, -3);
  assert_sum ("melee x", "+2/22");
}

static void
test_shots (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a siege 7; x infantry 7");
  wt_bout_do ("shoot x: 2");
  wt_bout_do ("shoot x: 2");
  wt_bout_do ("shoot x: 2");
  wt_bout_skip_to ("a");
  wt_bout_do ("shoot x: 2");
  wt_bout_do ("shoot x: 2");
  wt_bout_refused ("shoot x", "K11");
  wt_bout_do ("stalemate");
  g_assert_cmpint (wt_bout_army ("a")->shots_spent, ==, 0);
}

static void
test_positions (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 gear='additional-weapon'; x infantry 5");
  wt_bout_refused ("melee x", "K58");
  assert_sum ("shoot x", "+15/22");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+10/22");
  wt_bout_set ("a", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+10/22");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, FALSE);
  assert_sum ("shoot x", "+10/22");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("shoot x", "+15/22");
  assert_sum ("melee x", "+15/22");

  wt_bout_start (
      (WtBoutSetup){ 0 },
      "a infantry 5; b infantry 5; c infantry 5; d infantry 5; e infantry 5; x infantry 5");
  wt_bout_set ("b x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("c x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("d x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("e x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("advance x", WT_SUCCESS);
  g_assert_false (wt_bout_engaged ("a", "x"));
}

static void
test_initiative (void)
{
  wt_bout_muster ((WtBoutSetup){ .attackers = "gambit='2'" },
                  "a infantry 5; b infantry 5; x infantry 5; y infantry 5");
  wt_bout_refused ("advance x", "K59");
  wt_bout_do ("start");
  assert_sum ("roll", "+14/0");
  wt_bout_do ("roll: 8 8 10 11");
  assert_waits ("action y");
  wt_bout_do ("end-turn");
  assert_waits ("action x");
  wt_bout_do ("end-turn");
  assert_waits ("action a");
  wt_bout_do ("end-turn");
  assert_waits ("action b");
}

static void
test_three_actions (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5");
  assert_options ("advance x, guard x, rally x, retreat, end-turn");
  wt_bout_get ("guard x", WT_FAILURE);
  wt_bout_refused ("retreat", "K60");
  wt_bout_get ("guard x", WT_FAILURE);
  wt_bout_refused ("rally x", "K60");
  wt_bout_get ("guard x", WT_FAILURE);
  assert_waits ("action x");
  wt_bout_do ("end-turn");
  g_assert_cmpint (wt_bout_war ()->round, ==, 2);
  g_assert_cmpint (wt_bout_war ()->actions, ==, 3);
}

static void
test_rout_checks (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 damage='2'; b infantry 5 damage='2'; c infantry 5 damage='2'; d "
                 "infantry 5 damage='2'; e infantry 5 damage='1'; x cavalry 5; y infantry 5");
  wt_bout_skip_to ("y");
  wt_bout_do ("end-turn");
  assert_waits ("rout a");
  assert_sum ("roll", "+15/25");
  wt_bout_do ("roll: 20 10 9 1");
  assert_state ("a", IS_RESOLUTE, TRUE);
  assert_lasting ("b", SHAKEN, 0);
  assert_lasting ("c", SHAKEN, 1);
  assert_state ("d", IS_ROUTED, TRUE);
  assert_waits ("action a");
  wt_bout_skip_to ("d");
  wt_bout_do ("retreat");
  wt_bout_skip_to ("y");
  wt_bout_set ("y", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  assert_waits ("rout b");
  assert_sum ("roll", "+15/19");
  wt_bout_do ("roll: 10");
  assert_waits ("rout c");
  wt_bout_do ("roll: 10");
  g_assert_cmpint (wt_bout_war ()->round, ==, 3);
}

static void
test_the_end (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='2'; x infantry 5 damage='2'");
  wt_bout_skip_to ("x");
  wt_bout_do ("end-turn: 1");
  assert_waits ("rout x");
  wt_bout_do ("roll: 1");
  g_assert_cmpint (wt_bout_war ()->result, ==, WT_WAR_DRAWN);
  g_assert_cmpint (wt_bout_war ()->phase, ==, WT_WAR_OVER);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5");
  wt_bout_do ("stalemate");
  g_assert_cmpint (wt_bout_war ()->result, ==, WT_WAR_STALEMATED);
  g_assert_cmpint (wt_bout_war ()->phase, ==, WT_WAR_OVER);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5 garrison='held'");
  wt_bout_do ("auto");
  g_assert_cmpint (wt_bout_war ()->result, ==, WT_WAR_STALEMATED);
  g_assert_cmpint (wt_bout_war ()->round, ==, WT_WAR_QUIET_ROUNDS);

  wt_bout_muster ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5 damage='4'");
  wt_bout_refused ("start", "K62");
}

static void
test_tactical_actions_need_tactic_and_type (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a cavalry 5 tactics='defensive-tactics'; b infantry 5; x infantry 5");
  wt_bout_set ("b", WT_WAR_SET_OUTFLANKED, TRUE);
  wt_bout_refused ("defensive-stance x b", "K63");
  wt_bout_refused ("taunt x", "K63");
  wt_bout_refused ("guard b", "K67");
  wt_bout_refused ("counterattack x", "K60");
}

static void
test_advance (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5; y infantry 5");
  assert_sum ("advance x", "+9/19");
  wt_bout_get ("advance x", WT_CRITICAL_FAILURE);
  assert_brief ("a", MIRED, 1);
  assert_sum ("advance x", "+8/19");
  wt_bout_get ("advance x", WT_FAILURE);
  g_assert_false (wt_bout_engaged ("a", "x"));
  wt_bout_get ("advance x", WT_SUCCESS);
  g_assert_true (wt_bout_engaged ("a", "x"));
  wt_bout_skip_to ("y");
  assert_brief ("a", MIRED, 1);
  wt_bout_skip_to ("a");
  assert_brief ("a", MIRED, 0);
  wt_bout_refused ("advance x", "K64");
  wt_bout_set ("y", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_get ("advance y", WT_SUCCESS);
  assert_state ("y", IS_DISTANT, FALSE);
  g_assert_false (wt_bout_engaged ("a", "y"));
  wt_bout_set ("y", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_get ("advance y", WT_CRITICAL_SUCCESS);
  assert_state ("y", IS_DISTANT, FALSE);
  g_assert_true (wt_bout_engaged ("a", "y"));

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_get ("advance x", WT_SUCCESS);
  assert_state ("a", IS_DISTANT, FALSE);
  g_assert_false (wt_bout_engaged ("a", "x"));
}

static void
test_battle (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_refused ("shoot x", "K9");
  wt_bout_do ("melee x: 17");
  assert_hp ("x", 2);
  wt_bout_do ("melee x: 12");
  assert_hp ("x", 1);
  wt_bout_do ("melee x: 16");
  assert_hp ("x", 1);
}

static void
test_disengage (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5; y infantry 5; z infantry 5");
  wt_bout_refused ("disengage x", "K58");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a y", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a z", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("disengage y", WT_FAILURE);
  g_assert_cmpint (wt_bout_war ()->actions, ==, 1);
  assert_options ("disengage x, disengage z");
  wt_bout_get ("disengage z", WT_SUCCESS);
  assert_waits ("check a");
  wt_bout_get ("roll", WT_FAILURE);
  g_assert_true (wt_bout_engaged ("a", "x"));
  g_assert_true (wt_bout_engaged ("a", "y"));
  g_assert_false (wt_bout_engaged ("a", "z"));
  wt_bout_skip_to ("a");
  wt_bout_set ("a z", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("disengage x", WT_CRITICAL_FAILURE);
  assert_waits ("action a");
  g_assert_true (wt_bout_engaged ("a", "x"));
  wt_bout_skip_to ("a");
  wt_bout_get ("disengage x", WT_FAILURE);
  wt_bout_get ("disengage y", WT_CRITICAL_SUCCESS);
  g_assert_true (wt_bout_engaged ("a", "x"));
  g_assert_false (wt_bout_engaged ("a", "y"));
  g_assert_false (wt_bout_engaged ("a", "z"));
}

static void
test_guard (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5; y infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a y", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("guard x", WT_SUCCESS);
  wt_bout_skip_to ("x");
  assert_sum ("melee a", "+15/24");
  wt_bout_skip_to ("y");
  assert_sum ("melee a", "+15/22");
  wt_bout_skip_to ("a");
  assert_marked ("a", GUARDED, "x", FALSE);
  wt_bout_get ("guard x", WT_CRITICAL_SUCCESS);
  wt_bout_skip_to ("y");
  assert_sum ("melee a", "+15/24");
  wt_bout_skip_to ("a");
  wt_bout_get ("guard x", WT_CRITICAL_FAILURE);
  wt_bout_get ("guard x", WT_CRITICAL_FAILURE);
  wt_bout_skip_to ("a");
  assert_lasting ("a", MIRED, 1);
}

static void
test_rally (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 shaken='2'; x infantry 5");
  assert_sum ("rally x", "+13/25");
  wt_bout_get ("rally x", WT_CRITICAL_FAILURE);
  assert_lasting ("a", SHAKEN, 3);
  wt_bout_skip_to ("a");
  wt_bout_get ("rally x", WT_FAILURE);
  assert_lasting ("a", SHAKEN, 3);
  wt_bout_skip_to ("a");
  wt_bout_get ("rally x", WT_SUCCESS);
  assert_lasting ("a", SHAKEN, 2);
  wt_bout_skip_to ("a");
  wt_bout_get ("rally x", WT_CRITICAL_SUCCESS);
  assert_lasting ("a", SHAKEN, 0);
}

static void
test_retreat (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; b infantry 5; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_refused ("retreat", "K69");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, FALSE);
  wt_bout_do ("retreat");
  assert_state ("a", IS_DISTANT, TRUE);
  assert_state ("a", IS_ROUTED, FALSE);
  wt_bout_skip_to ("a");
  wt_bout_do ("retreat");
  assert_state ("a", IS_FLED, TRUE);
  assert_state ("a", IS_ROUTED, TRUE);
  wt_bout_skip_to ("x");
  wt_bout_refused ("advance a", "K62");
  wt_bout_do ("end-turn");
  assert_waits ("action b");
}

int
main (int argc, char **argv)
{
  static const WtBoutTest tests[] = {
    { "/encounter/K6-worked-strikes", test_worked_strikes },
    { "/encounter/K2-worked-armor-class", test_worked_armor_class },
    { "/encounter/K4-the-gm-rules-on-a-roll", test_the_gm_rules_on_a_roll },
    { "/encounter/K11-shots", test_shots },
    { "/encounter/K58-positions", test_positions },
    { "/encounter/K59-initiative", test_initiative },
    { "/encounter/K60-three-actions", test_three_actions },
    { "/encounter/K61-rout-checks", test_rout_checks },
    { "/encounter/K62-the-end", test_the_end },
    { "/encounter/K63-tactical-actions-need-tactic-and-type",
      test_tactical_actions_need_tactic_and_type },
    { "/encounter/K64-advance", test_advance },
    { "/encounter/K65-battle", test_battle },
    { "/encounter/K66-disengage", test_disengage },
    { "/encounter/K67-guard", test_guard },
    { "/encounter/K68-rally", test_rally },
    { "/encounter/K69-retreat", test_retreat },
    { 0 },
  };
  return wt_bout_run_tests (argc, argv, tests);
}
