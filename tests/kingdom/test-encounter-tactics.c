/* What each tactic does in battle (K14, K15, K33, K37-K57), and the tactical actions (K70-K80). */
#include "wt-test-bout.h"

static void
test_overrun (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a cavalry 5; x infantry 5; y cavalry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a y", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("melee x", "+16/22");
  assert_sum ("melee y", "+15/22");
  wt_bout_do_ruled ("guard x: 4", (WtWarRuling){ .area = TRUE });
  assert_marked ("a", GUARDED, "x", FALSE);
  wt_bout_do ("guard x: 4");
  assert_marked ("a", GUARDED, "x", TRUE);
}

static void
test_engines_of_war (void)
{
  wt_bout_start ((WtBoutSetup){ .encounter = "fortification='stone-wall'" },
                 "a siege 7; b infantry 7 gear='additional-weapon'; x infantry 7");
  assert_sum ("shoot x", "+18/25");
  assert_sum ("shoot fort", "+18/20");
  wt_bout_set ("b x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_refused ("shoot x", "K15");
  wt_bout_skip_to ("b");
  wt_bout_refused ("shoot fort", "K101");
}

static void
test_potions (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='1' potions='2'; x infantry 5");
  wt_bout_do ("guard x");
  assert_options ("drink-potion, decline");
  wt_bout_do ("decline: 5");
  assert_hp ("a", 3);
  wt_bout_do ("advance x");
  wt_bout_do ("drink-potion: 5");
  assert_hp ("a", 4);
  g_assert_cmpint (wt_bout_army ("a")->potions, ==, 1);
  wt_bout_do ("guard x: 5");
  assert_waits ("action x");
}

static void
test_ambush (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a skirmisher 8 tactics='ambush'; x infantry 8; y infantry 8 "
                                     "garrison='held'; b skirmisher 8 tactics='ambush'");
  assert_options ("ambush x, decline");
  wt_bout_do ("ambush x");
  assert_waits ("action a");
  g_assert_true (wt_bout_engaged ("a", "x"));
  assert_sum ("melee x", "+22/27");
  wt_bout_get ("melee x", WT_FAILURE);
  assert_sum ("melee x", "+15/27");

  wt_bout_start ((WtBoutSetup){ 0 }, "a skirmisher 8 tactics='ambush'; x infantry 8");
  wt_bout_do ("ambush x");
  wt_bout_skip_to ("a");
  assert_sum ("melee x", "+20/27");
}

static void
test_bloodied_but_unbroken (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 10 tactics='bloodied-but-unbroken'; x infantry 10");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("melee x", "+23/30");
  wt_bout_set ("a", WT_WAR_SET_HP, 2);
  assert_sum ("melee x", "+25/30");
  assert_sum ("guard x", "+18/26");
  assert_sum ("rally x", "+24/32");
  wt_bout_skip_to ("x");
  assert_sum ("melee a", "+23/32");
  assert_sum ("guard a", "+16/28");
  assert_sum ("rally a", "+22/34");
}

static void
test_cavalry_experts (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a cavalry 6 tactics='cavalry-experts'; x skirmisher 6");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("melee x", "+19/22");
}

static void
test_defensive_tactics (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 9 tactics='defensive-tactics'; x infantry 9");
  assert_sum ("guard x", "+17/25");
  assert_sum ("advance x", "+15/25");
}

static void
test_explosive_shot (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a siege 11 tactics='explosive-shot'; w infantry 11; x "
                                     "infantry 11; y infantry 11; z infantry 11");
  wt_bout_set ("z", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_get ("shoot w", WT_CRITICAL_SUCCESS);
  assert_hp ("w", 2);
  assert_options ("splash x, splash y");
  wt_bout_refused ("splash z", "K42");
  wt_bout_do ("splash y");
  assert_hp ("y", 3);
  wt_bout_get ("shoot z", WT_CRITICAL_SUCCESS);
  assert_hp ("z", 2);
  assert_waits ("action a");
}

static void
test_flaming_shot (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a siege 9 tactics='flaming-shot'; x infantry 9");
  wt_bout_get ("shoot x", WT_SUCCESS);
  assert_waits ("flame x");
  assert_sum ("roll", "+15/31");
  wt_bout_get ("roll", WT_FAILURE);
  assert_hp ("x", 2);
  wt_bout_get ("shoot x", WT_SUCCESS);
  assert_sum ("roll", "+15/31");
  wt_bout_get ("roll", WT_SUCCESS);
  assert_hp ("x", 1);
  wt_bout_get ("shoot x", WT_FAILURE);
  assert_waits ("action x");
}

static void
test_focused_devotion (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 17 tactics='focused-devotion'; x infantry 17");
  assert_sum ("rally x", "+35/42");
  assert_sum ("taunt x", "+32/42");
}

static void
test_hold_the_line (void)
{
  wt_bout_start (
      (WtBoutSetup){ 0 },
      "a infantry 4 tactics='hold-the-line toughened-soldiers' damage='2'; x infantry 4");
  assert_hp ("a", 3);
  wt_bout_skip_to ("a");
  wt_bout_set ("a", WT_WAR_SET_HP, 2);
  wt_bout_skip_to ("x");
  wt_bout_do ("end-turn");
  assert_sum ("roll", "+15/24");
}

static void
test_increased_ammunition (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a siege 7 tactics='increased-ammunition'; x infantry 7");
  wt_bout_set ("a", WT_WAR_SET_SHOTS, 2);
  g_assert_cmpint (wt_bout_army ("a")->shots_spent, ==, 5);
  wt_bout_get ("shoot x", WT_FAILURE);
  wt_bout_get ("shoot x", WT_FAILURE);
  wt_bout_refused ("shoot x", "K11");
}

static void
test_keen_eyed (void)
{
  wt_bout_muster ((WtBoutSetup){ .attackers = "gambit='2'" },
                  "a infantry 5 tactics='keen-eyed'; x infantry 5");
  wt_bout_do ("start");
  assert_sum ("roll", "+16/0");
}

static void
test_keep_up_the_pressure (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 tactics='keep-up-the-pressure'; x infantry 5; y infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a y", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("melee x", WT_FAILURE);
  assert_sum ("melee x", "+11/22");
  assert_sum ("melee y", "+10/22");
  wt_bout_get ("melee x", WT_FAILURE);
  assert_sum ("melee x", "+7/22");
  wt_bout_skip_to ("a");
  wt_bout_get ("melee x", WT_FAILURE);
  wt_bout_get ("melee y", WT_FAILURE);
  assert_sum ("melee x", "+5/22");
}

static void
test_merciless (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5 tactics='merciless'");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("disengage x", "+9/21");
  assert_sum ("guard x", "+9/19");
}

static void
test_opening_salvo (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a siege 8 tactics='opening-salvo'; x cavalry 8 tactics='opening-salvo'");
  assert_options ("opening-salvo, decline");
  wt_bout_do ("opening-salvo");
  assert_state ("a", IS_DISTANT, TRUE);
  assert_waits ("action a");
}

static void
test_reckless_flankers (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a cavalry 5 tactics='reckless-flankers'; x cavalry 5");
  wt_bout_get ("advance x", WT_SUCCESS);
  assert_options ("reckless, decline");
  wt_bout_do ("reckless");
  assert_sum ("melee x", "+16/22");
  wt_bout_skip_to ("x");
  assert_sum ("melee a", "+15/20");
  wt_bout_get ("disengage a", WT_SUCCESS);
  assert_state ("a", IS_RECKLESS, FALSE);
}

static void
test_sharpshooter (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 tactics='sharpshooter' gear='additional-weapon'; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("shoot x", "+16/22");
  assert_sum ("melee x", "+13/22");
}

static void
test_all_out_assault (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 tactics='merciless'; x infantry 5; y infantry 5 knacks='fearless'");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a y", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("all-out-assault y", WT_CRITICAL_SUCCESS);
  assert_hp ("y", 1);
  assert_sum ("melee x", "+11/22");
  assert_sum ("melee y", "+10/22");
  wt_bout_set ("y", WT_WAR_SET_HP, 4);
  wt_bout_skip_to ("a");
  wt_bout_get ("all-out-assault y", WT_SUCCESS);
  assert_hp ("y", 2);
  assert_sum ("melee x", "+10/22");
  wt_bout_skip_to ("a");
  wt_bout_get ("all-out-assault y", WT_FAILURE);
  assert_hp ("y", 1);
  wt_bout_skip_to ("a");
  wt_bout_get ("all-out-assault y", WT_CRITICAL_FAILURE);
  assert_hp ("y", 1);
  wt_bout_skip_to ("x");
  assert_sum ("melee a", "+15/20");
  wt_bout_skip_to ("a");
  assert_marked ("a", OUTFLANKED, "x", FALSE);
}

static void
test_battlefield_medicine (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 6 tactics='field-triage'; b infantry 6 damage='4'; c infantry 6 "
                 "damage='1'; d infantry 6; x infantry 6");
  wt_bout_refused ("battlefield-medicine d", "K71");
  wt_bout_refused ("battlefield-medicine x", "K71");
  assert_sum ("battlefield-medicine b", "+14/25");
  wt_bout_get ("battlefield-medicine c", WT_CRITICAL_FAILURE);
  assert_lasting ("c", WEARY, 1);
  wt_bout_skip_to ("a");
  wt_bout_refused ("battlefield-medicine c", "K71");
  wt_bout_set ("d", WT_WAR_SET_HP, 2);
  wt_bout_get ("battlefield-medicine d", WT_SUCCESS);
  assert_hp ("d", 3);
  wt_bout_skip_to ("a");
  wt_bout_get ("battlefield-medicine b", WT_CRITICAL_SUCCESS);
  assert_hp ("b", 2);
  assert_waits ("action b");
}

static void
test_counterattack (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5; x infantry 5 tactics='flexible-tactics'; b infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_do ("guard x");
  assert_waits ("counterattack x");
  wt_bout_do ("decline: 5");
  assert_hp ("a", 4);
  wt_bout_do ("guard x");
  assert_sum ("counterattack a", "+15/22");
  wt_bout_get ("counterattack a", WT_CRITICAL_SUCCESS);
  assert_hp ("a", 3);
  assert_lasting ("a", SHAKEN, 1);
  assert_waits ("check a");
  wt_bout_get ("roll", WT_FAILURE);
  wt_bout_do ("guard x: 5");
  assert_waits ("action x");
  wt_bout_get ("melee a", WT_FAILURE);
  wt_bout_get ("melee a", WT_FAILURE);
  wt_bout_skip_to ("b");
  wt_bout_set ("b x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("b", WT_WAR_SET_HP, 1);
  wt_bout_do ("disengage x");
  assert_sum ("counterattack b", "+15/22");
  wt_bout_get ("counterattack b", WT_SUCCESS);
  assert_hp ("b", 0);
  assert_waits ("action a");
}

static void
test_covering_fire (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 tactics='sharpshooter' gear='additional-weapon'; x infantry 5 "
                 "tactics='flexible-tactics' knacks='fearless'");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("covering-fire x", WT_FAILURE);
  assert_hp ("x", 3);
  assert_marked ("x", SUPPRESSED, "a", FALSE);
  g_assert_cmpint (wt_bout_army ("a")->shots_spent, ==, 1);
  wt_bout_skip_to ("a");
  wt_bout_get ("covering-fire x", WT_CRITICAL_SUCCESS);
  assert_hp ("x", 1);
  wt_bout_do ("guard x: 5");
  assert_waits ("action x");
  wt_bout_skip_to ("a");
  wt_bout_do ("guard x");
  assert_waits ("counterattack x");
}

/* Every cell of K65, K70, K72 and K73, from a critical failure up. */
static void
test_damage_by_degree (void)
{
  static const struct {
    const char *order;
    int damage[WT_N_DEGREES];
  } strikes[] = {
    { "melee x", { 0, 0, 1, 2 } },           { "shoot x", { 0, 0, 1, 2 } },
    { "all-out-assault x", { 0, 1, 2, 3 } }, { "covering-fire x", { 0, 1, 1, 2 } },
    { "counterattack x", { 0, 0, 1, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (strikes); i++)
    for (WtDegree degree = 0; degree < WT_N_DEGREES; degree++) {
      gboolean reacts = g_str_has_prefix (strikes[i].order, "counterattack");
      gboolean covers = g_str_has_prefix (strikes[i].order, "covering-fire");
      wt_bout_start ((WtBoutSetup){ 0 },
                     "a infantry 5 free-tactics='merciless sharpshooter flexible-tactics' "
                     "gear='additional-weapon'; x infantry 5");
      wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
      if (reacts) {
        wt_bout_skip_to ("x");
        wt_bout_do ("guard a");
      }
      wt_bout_get (strikes[i].order, degree);
      assert_hp ("x", 4 - strikes[i].damage[degree]);
      assert_lasting ("x", SHAKEN, reacts && degree == WT_CRITICAL_SUCCESS);
      assert_marked ("x", SUPPRESSED, "a", covers && degree >= WT_SUCCESS);
    }
}

static void
test_defensive_stance (void)
{
  wt_bout_start (
      (WtBoutSetup){ 0 },
      "x cavalry 5 tactics='reckless-flankers'; y cavalry 5 tactics='reckless-flankers'; a "
      "infantry 5 tactics='defensive-tactics'; b infantry 5");
  wt_bout_get ("outflank b", WT_SUCCESS);
  wt_bout_skip_to ("y");
  wt_bout_get ("outflank b", WT_SUCCESS);
  wt_bout_skip_to ("a");
  wt_bout_refused ("defensive-stance x", "K74");
  wt_bout_get ("defensive-stance x b", WT_SUCCESS);
  assert_marked ("b", OUTFLANKED, "x", TRUE);
  wt_bout_set ("a", WT_WAR_SET_ACTIONS, 3);
  wt_bout_get ("defensive-stance y b", WT_SUCCESS);
  assert_marked ("b", OUTFLANKED, "x", FALSE);
  wt_bout_set ("b", WT_WAR_SET_OUTFLANKED, TRUE);
  wt_bout_set ("a", WT_WAR_SET_ACTIONS, 3);
  wt_bout_get ("defensive-stance x b", WT_CRITICAL_FAILURE);
  assert_marked ("a", OUTFLANKED, "x", TRUE);
  assert_marked ("a", OUTFLANKED, "y", FALSE);
  wt_bout_set ("a", WT_WAR_SET_ACTIONS, 3);
  wt_bout_get ("defensive-stance x b", WT_CRITICAL_SUCCESS);
  assert_marked ("b", OUTFLANKED, "x", FALSE);
}

static void
test_dirty_fighting (void)
{
  wt_bout_start (
      (WtBoutSetup){ 0 },
      "a skirmisher 5 tactics='flexible-tactics' gear='additional-weapon'; x infantry 5 weary='1'");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_refused ("dirty-fighting x", "K75");
  wt_bout_set ("x", WT_WAR_SET_OUTFLANKED, TRUE);
  wt_bout_get ("dirty-fighting x", WT_CRITICAL_SUCCESS);
  assert_hp ("x", 4);
  assert_brief ("x", WEARY, 2);
  assert_sum ("dirty-shot x", "+10/20");
  wt_bout_get ("dirty-shot x", WT_CRITICAL_FAILURE);
  assert_brief ("x", WEARY, 1);
  assert_lasting ("x", WEARY, 0);
  wt_bout_skip_to ("a");
  assert_brief ("x", WEARY, 0);
  wt_bout_get ("dirty-fighting x", WT_FAILURE);
  assert_brief ("x", WEARY, 0);
  wt_bout_get ("dirty-fighting x", WT_SUCCESS);
  assert_brief ("x", WEARY, 1);
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_refused ("dirty-shot x", "K75");
}

static void
test_false_retreat (void)
{
  wt_bout_start (
      (WtBoutSetup){ 0 },
      "a infantry 5 tactics='flexible-tactics'; x infantry 5 tactics='flexible-tactics'");
  wt_bout_get ("rally x", WT_FAILURE);
  assert_waits ("action a");
  wt_bout_skip_to ("a");
  wt_bout_get ("rally x", WT_SUCCESS);
  assert_options ("false-retreat x, decline");
  wt_bout_get ("false-retreat x", WT_SUCCESS);
  assert_marked ("x", OUTFLANKED, "a", TRUE);
  wt_bout_skip_to ("x");
  assert_marked ("x", OUTFLANKED, "a", FALSE);
  wt_bout_skip_to ("a");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("rally x", WT_SUCCESS);
  wt_bout_get ("false-retreat x", WT_CRITICAL_SUCCESS);
  wt_bout_do ("guard x: 5");
  assert_waits ("action x");
  assert_marked ("x", OUTFLANKED, "a", TRUE);
  wt_bout_skip_to ("a");
  assert_marked ("x", OUTFLANKED, "a", FALSE);
  assert_marked ("x", DISORDERED, "a", FALSE);
  wt_bout_get ("rally x", WT_SUCCESS);
  wt_bout_get ("false-retreat x", WT_CRITICAL_FAILURE);
  assert_marked ("a", OUTFLANKED, "x", TRUE);

  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 tactics='flexible-tactics' damage='2'; x infantry 5");
  wt_bout_skip_to ("x");
  wt_bout_do ("end-turn: 10");
  assert_waits ("false-retreat a");
}

static void
test_feint (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 tactics='flexible-tactics' "
                                     "gear='additional-weapon'; x infantry 5; y infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a y", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("feint x", WT_SUCCESS);
  assert_sum ("shoot x", "+15/22");
  assert_sum ("melee x", "+15/20");
  wt_bout_get ("melee x", WT_FAILURE);
  assert_sum ("melee x", "+10/22");
  wt_bout_skip_to ("a");
  wt_bout_get ("feint x", WT_CRITICAL_SUCCESS);
  wt_bout_get ("melee x", WT_FAILURE);
  assert_sum ("shoot x", "+10/20");
  wt_bout_skip_to ("x");
  assert_marked ("x", OUTFLANKED, "a", FALSE);
  wt_bout_skip_to ("a");
  wt_bout_get ("feint x", WT_CRITICAL_FAILURE);
  wt_bout_skip_to ("a");
  assert_marked ("a", OUTFLANKED, "x", TRUE);
  assert_marked ("a", OUTFLANKED, "y", FALSE);
  wt_bout_skip_to ("x");
  assert_marked ("a", OUTFLANKED, "x", FALSE);
}

static void
test_outflank (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a cavalry 5 tactics='reckless-flankers'; x infantry 5; y infantry 5");
  wt_bout_set ("y", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_refused ("outflank y", "K78");
  wt_bout_get ("outflank x", WT_CRITICAL_SUCCESS);
  assert_options ("engage x, decline");
  wt_bout_do ("decline");
  g_assert_false (wt_bout_engaged ("a", "x"));
  assert_marked ("x", OUTFLANKED, "a", TRUE);
  wt_bout_skip_to ("a");
  assert_marked ("x", OUTFLANKED, "a", FALSE);
  wt_bout_get ("outflank x", WT_CRITICAL_FAILURE);
  assert_marked ("a", OUTFLANKED, "x", TRUE);
  wt_bout_skip_to ("a");
  wt_bout_get ("outflank x", WT_SUCCESS);
  g_assert_true (wt_bout_engaged ("a", "x"));
  assert_sum ("melee x", "+16/20");
  wt_bout_skip_to ("a");
  wt_bout_refused ("outflank x", "K78");
}

static void
test_overwhelming_bombardment (void)
{
  wt_bout_start ((WtBoutSetup){ .encounter = "fortification='castle'" },
                 "a siege 11 tactics='explosive-shot'; x infantry 11 garrison='held'; y infantry "
                 "11 garrison='held'; z infantry 11");
  wt_bout_refused ("overwhelming-bombardment x", "K101");
  wt_bout_get ("overwhelming-bombardment fort", WT_CRITICAL_SUCCESS);
  g_assert_cmpint (wt_bout_war ()->fort_hp, ==, 6);
  g_assert_cmpint (wt_bout_army ("a")->shots_spent, ==, 2);
  assert_options ("splash x, splash y, decline");
  wt_bout_do ("splash x");
  assert_options ("splash y, decline");
  wt_bout_do ("splash y");
  assert_hp ("x", 3);
  assert_hp ("y", 3);
  wt_bout_skip_to ("a");
  wt_bout_get ("overwhelming-bombardment fort", WT_SUCCESS);
  assert_options ("splash fort, splash x, splash y");
  wt_bout_do ("splash fort");
  g_assert_cmpint (wt_bout_war ()->fort_hp, ==, 4);
  wt_bout_skip_to ("a");
  wt_bout_refused ("overwhelming-bombardment fort", "K11");
  wt_bout_set ("a", WT_WAR_SET_SHOTS, 5);
  wt_bout_get ("overwhelming-bombardment fort", WT_FAILURE);
  g_assert_cmpint (wt_bout_war ()->fort_hp, ==, 3);
  wt_bout_skip_to ("a");
  wt_bout_get ("overwhelming-bombardment fort", WT_CRITICAL_FAILURE);
  g_assert_cmpint (wt_bout_war ()->fort_hp, ==, 3);
  assert_marked ("a", OUTFLANKED, "x", TRUE);
}

static void
test_taunt (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 tactics='focused-devotion'; x infantry 5 shaken='1'");
  wt_bout_get ("taunt x", WT_SUCCESS);
  assert_brief ("x", SHAKEN, 1);
  wt_bout_get ("taunt x", WT_CRITICAL_SUCCESS);
  assert_brief ("x", SHAKEN, 2);
  wt_bout_get ("taunt x", WT_CRITICAL_FAILURE);
  assert_brief ("x", SHAKEN, 1);
  assert_lasting ("x", SHAKEN, 0);
  wt_bout_skip_to ("a");
  assert_brief ("x", SHAKEN, 0);
}

int
main (int argc, char **argv)
{
  static const WtBoutTest tests[] = {
    { "/encounter/K14-overrun", test_overrun },
    { "/encounter/K15-engines-of-war", test_engines_of_war },
    { "/encounter/K33-potions", test_potions },
    { "/encounter/K37-ambush", test_ambush },
    { "/encounter/K38-bloodied-but-unbroken", test_bloodied_but_unbroken },
    { "/encounter/K39-cavalry-experts", test_cavalry_experts },
    { "/encounter/K41-defensive-tactics", test_defensive_tactics },
    { "/encounter/K42-explosive-shot", test_explosive_shot },
    { "/encounter/K44-flaming-shot", test_flaming_shot },
    { "/encounter/K46-focused-devotion", test_focused_devotion },
    { "/encounter/K47-hold-the-line", test_hold_the_line },
    { "/encounter/K48-increased-ammunition", test_increased_ammunition },
    { "/encounter/K49-keen-eyed", test_keen_eyed },
    { "/encounter/K50-keep-up-the-pressure", test_keep_up_the_pressure },
    { "/encounter/K53-merciless", test_merciless },
    { "/encounter/K54-opening-salvo", test_opening_salvo },
    { "/encounter/K55-reckless-flankers", test_reckless_flankers },
    { "/encounter/K56-sharpshooter", test_sharpshooter },
    { "/encounter/K70-all-out-assault", test_all_out_assault },
    { "/encounter/K71-battlefield-medicine", test_battlefield_medicine },
    { "/encounter/K72-counterattack", test_counterattack },
    { "/encounter/K73-covering-fire", test_covering_fire },
    { "/encounter/K73-damage-by-degree", test_damage_by_degree },
    { "/encounter/K74-defensive-stance", test_defensive_stance },
    { "/encounter/K75-dirty-fighting", test_dirty_fighting },
    { "/encounter/K76-false-retreat", test_false_retreat },
    { "/encounter/K77-feint", test_feint },
    { "/encounter/K78-outflank", test_outflank },
    { "/encounter/K79-overwhelming-bombardment", test_overwhelming_bombardment },
    { "/encounter/K80-taunt", test_taunt },
    { 0 },
  };
  return wt_bout_run_tests (argc, argv, tests);
}
