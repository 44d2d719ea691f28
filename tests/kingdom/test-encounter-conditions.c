/* K81-K106: conditions, the battlefield and the aftermath. The players' kingdom is of level 5, with
 * Warfare +10 and Defense +8 against a Control DC of 20. */
#include "wt-deed.h"
#include "wt-encounter-log.h"
#include "wt-test-bout.h"
#include "wt-views.h"
#include "wt-war-tokens.h"

static const WtKingdom *
kingdom (void)
{
  return wt_campaign_kingdom (wt_bout_campaign (), "us");
}

static gboolean
is_gone (const char *army)
{
  return !wt_realms_army (wt_bout_campaign ()->realms, army);
}

static void
test_timed_and_lasting_values (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 tactics='focused-devotion'; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("taunt x", WT_CRITICAL_SUCCESS);
  wt_bout_do ("melee x: 10 10");
  assert_lasting ("x", SHAKEN, 1);
  wt_bout_skip_to ("x");
  assert_sum ("rally a", "+13/25");
  wt_bout_skip_to ("x");
  assert_sum ("rally a", "+14/25");
}

static void
test_concealed (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 gear='additional-weapon'; x infantry 5");
  wt_bout_set ("x", WT_WAR_SET_CONCEALED, TRUE);
  assert_sum ("shoot x", "+13/22");
  assert_sum ("advance x", "+9/19");
  wt_bout_skip_to ("x");
  assert_sum ("advance a", "+11/19");
}

static void
test_defeated_and_destroyed (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 gear='additional-weapon'; x infantry 5 damage='3'; y infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_get ("melee x", WT_CRITICAL_SUCCESS);
  assert_hp ("x", 0);
  g_assert_false (wt_bout_engaged ("a", "x"));
  wt_bout_refused ("advance x", "K83");
  wt_bout_get ("shoot x", WT_SUCCESS);
  assert_waits ("survival x");
  wt_bout_do ("roll: 16");
  assert_state ("x", IS_DESTROYED, FALSE);
  wt_bout_do ("end-turn");
  assert_waits ("action y");
  wt_bout_skip_to ("a");
  wt_bout_get ("shoot x", WT_SUCCESS);
  wt_bout_do ("roll: 15");
  assert_state ("x", IS_DESTROYED, TRUE);
  wt_bout_refused ("shoot x", "K62");
  wt_bout_do ("stalemate");
  g_assert_true (is_gone ("x"));
}

static void
test_fortified (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 gear='additional-weapon'; x infantry 5 "
                                     "garrison='held'; y infantry 5 garrison='held'");
  assert_sum ("shoot x", "+15/26");
  wt_bout_get ("advance x", WT_SUCCESS);
  g_assert_false (wt_bout_engaged ("a", "x"));
  wt_bout_skip_to ("x");
  assert_sum ("rally a", "+19/25");
  wt_bout_get ("guard a", WT_FAILURE);
  g_assert_cmpint (wt_bout_army ("x")->fortified, ==, FALSE);
  wt_bout_skip_to ("y");
  wt_bout_do ("retreat");
  g_assert_cmpint (wt_bout_army ("y")->fortified, ==, FALSE);
}

static void
test_mired_and_pinned (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 mired='3'; x infantry 5");
  assert_sum ("advance x", "+6/19");
  wt_bout_set ("a", WT_WAR_SET_MIRED, 4);
  wt_bout_refused ("advance x", "K92");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("melee x", "+15/22");
  wt_bout_skip_to ("x");
  assert_sum ("melee a", "+15/20");
  assert_sum ("guard a", "+9/19");
}

static void
test_routed (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; b infantry 5; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("a", WT_WAR_SET_ROUTED, TRUE);
  assert_options ("disengage x, rally x");
  wt_bout_refused ("melee x", "K93");
  wt_bout_refused ("end-turn", "K93");
  assert_sum ("rally x", "+13/25");
  wt_bout_get ("rally x", WT_SUCCESS);
  assert_options ("end-turn");
  wt_bout_skip_to ("a");
  assert_options ("disengage x");
  wt_bout_get ("disengage x", WT_SUCCESS);
  wt_bout_skip_to ("a");
  assert_options ("retreat");
  wt_bout_do ("stalemate");
  assert_lasting ("a", SHAKEN, 1);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 shaken='4'; b infantry 5; x cavalry 5");
  assert_state ("a", IS_ROUTED, TRUE);
  wt_bout_get ("rally x", WT_CRITICAL_SUCCESS);
  assert_state ("a", IS_ROUTED, FALSE);
  assert_lasting ("a", SHAKEN, 2);
  assert_options ("advance x, guard x, end-turn");
}

static void
test_shaken (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5 shaken='2'; y infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_do ("melee x: 10 11");
  assert_lasting ("x", SHAKEN, 2);
  wt_bout_do ("melee x: 15 10");
  assert_lasting ("x", SHAKEN, 3);
  wt_bout_do ("melee x: 19 10");
  assert_lasting ("x", SHAKEN, 4);
  assert_state ("x", IS_ROUTED, TRUE);
}

static void
test_shaken_while_defeated (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a siege 7; x infantry 7 damage='4' shaken='3'; "
                                     "y infantry 7 tactics='field-triage'");
  wt_bout_get ("shoot x", WT_SUCCESS);
  wt_bout_do ("roll: 16");
  assert_waits ("nerve x");
  wt_bout_do ("roll: 10");
  assert_lasting ("x", SHAKEN, 4);
  assert_state ("x", IS_ROUTED, FALSE);
  wt_bout_skip_to ("y");
  wt_bout_get ("battlefield-medicine x", WT_CRITICAL_SUCCESS);
  assert_state ("x", IS_ROUTED, TRUE);

  wt_bout_start ((WtBoutSetup){ 0 }, "a siege 7; x infantry 7 damage='4' shaken='4'; "
                                     "y infantry 7 damage='4' shaken='1'; z infantry 7");
  wt_bout_set ("x", WT_WAR_SET_HP, 1);
  assert_state ("x", IS_ROUTED, TRUE);
  wt_bout_get ("shoot y", WT_SUCCESS);
  wt_bout_do ("roll: 15");
  assert_waits ("action a");
}

static void
test_weary (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 weary='2'; x infantry 5");
  assert_sum ("advance x", "+7/19");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_skip_to ("x");
  assert_sum ("melee a", "+15/20");
  assert_sum ("guard a", "+9/19");
}

static void
test_darkness_and_heavy_fog (void)
{
  wt_bout_muster ((WtBoutSetup){ .encounter = "light='darkness'" }, "a infantry 5; x infantry 5");
  wt_bout_do ("start");
  assert_sum ("roll", "+8/0");

  wt_bout_start ((WtBoutSetup){ .encounter = "weather='heavy-fog'" },
                 "a infantry 5 gear='additional-weapon'; x infantry 5");
  assert_sum ("advance x", "+11/19");
  assert_sum ("shoot x", "+13/22");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_refused ("shoot x", "K96");
}

static void
test_dim_light_and_rain (void)
{
  wt_bout_muster ((WtBoutSetup){ .encounter = "weather='rain'" }, "a infantry 5; x infantry 5");
  wt_bout_do ("start");
  assert_sum ("roll", "+10/0");

  wt_bout_start ((WtBoutSetup){ .encounter = "light='dim'" },
                 "a infantry 5 gear='additional-weapon'; x infantry 5");
  assert_sum ("advance x", "+10/19");
  assert_sum ("shoot x", "+15/22");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+8/22");
  wt_bout_skip_to ("x");
  assert_sum ("advance a", "+11/19");
}

static void
test_difficult_terrain (void)
{
  wt_bout_start ((WtBoutSetup){ .encounter = "difficult-terrain='true'" },
                 "a infantry 5 weary='1'; x infantry 5");
  assert_sum ("advance x", "+7/19");
}

static void
test_wind (void)
{
  wt_bout_start ((WtBoutSetup){ .encounter = "wind='strong'" },
                 "a infantry 5 gear='additional-weapon'; x infantry 5");
  assert_sum ("shoot x", "+14/22");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+4/22");

  wt_bout_start ((WtBoutSetup){ .encounter = "wind='windstorm'" },
                 "a infantry 5 gear='additional-weapon'; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  assert_sum ("shoot x", "+13/22");
  assert_sum ("melee x", "+15/22");
}

static void
test_darkvision_and_low_light_vision (void)
{
  wt_bout_start (
      (WtBoutSetup){ .encounter = "light='darkness'" },
      "a siege 7 tactics='darkvision'; b siege 7 tactics='low-light-vision'; x infantry 7");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+13/25");
  assert_sum ("guard x", "+12/22");
  wt_bout_skip_to ("b");
  wt_bout_refused ("shoot x", "K96");

  wt_bout_start ((WtBoutSetup){ .encounter = "light='dim'" },
                 "a siege 7 tactics='low-light-vision'; x infantry 7");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+13/25");
  assert_sum ("guard x", "+12/22");

  wt_bout_start ((WtBoutSetup){ .encounter = "light='darkness' weather='light-fog'" },
                 "a siege 7 tactics='darkvision'; x infantry 7");
  wt_bout_set ("x", WT_WAR_SET_DISTANT, TRUE);
  assert_sum ("shoot x", "+11/25");
  assert_sum ("guard x", "+13/22");
}

static void
test_fortifications (void)
{
  wt_bout_start ((WtBoutSetup){ .encounter = "fortification='stone-wall'" },
                 "a siege 7; x infantry 7 garrison='held'; y infantry 7 garrison='held'; z "
                 "infantry 7 garrison='held'");
  g_assert_cmpint (wt_bout_army ("z")->fortified, ==, FALSE);
  wt_bout_get ("shoot fort", WT_CRITICAL_SUCCESS);
  g_assert_cmpint (wt_bout_war ()->fort_hp, ==, 1);
  g_assert_cmpint (wt_bout_army ("x")->fortified, ==, TRUE);
  wt_bout_get ("shoot fort", WT_SUCCESS);
  g_assert_cmpint (wt_bout_war ()->fort_hp, ==, 0);
  g_assert_cmpint (wt_bout_army ("x")->fortified, ==, FALSE);
  assert_lasting ("y", SHAKEN, 1);
  assert_lasting ("z", SHAKEN, 0);
  wt_bout_refused ("shoot fort", "K101");
  g_assert_cmpint (wt_hexes_get (wt_bout_campaign ()->realms->hexes, wt_id ("moor"))->fort_damage,
                   ==, 3);
}

static void
test_victory (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5 damage='1'; b infantry 5 damage='4'; x infantry 5");
  wt_bout_set ("x", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  assert_waits ("aftermath attackers");
  assert_sum ("roll", "+10/20");
  wt_bout_get ("roll", WT_CRITICAL_SUCCESS);
  assert_hp ("a", 4);
  assert_hp ("b", 1);
  g_assert_cmpint (kingdom ()->triumphs, ==, 1);
  g_assert_cmpint (wt_bout_war ()->phase, ==, WT_WAR_OVER);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='1'; x infantry 5");
  wt_bout_set ("x", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_SUCCESS);
  assert_hp ("a", 4);
  g_assert_cmpint (kingdom ()->triumphs, ==, 0);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='1'; x infantry 5");
  wt_bout_set ("x", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_FAILURE);
  assert_hp ("a", 3);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='1'; b infantry 5; x infantry 5");
  wt_bout_set ("b", WT_WAR_SET_HP, 3);
  wt_bout_set ("x", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_CRITICAL_FAILURE);
  assert_waits ("toll b");
  assert_options ("shaken, weary");
  wt_bout_do ("weary");
  assert_lasting ("b", WEARY, 1);
  g_assert_cmpint (wt_bout_war ()->phase, ==, WT_WAR_OVER);
}

static void
test_loss (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; b infantry 5 damage='4'; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  assert_sum ("roll", "+8/20");
  wt_bout_get ("roll", WT_CRITICAL_SUCCESS);
  assert_options ("heal a, heal b");
  wt_bout_do ("heal b");
  assert_hp ("a", 1);
  assert_hp ("b", 2);
  g_assert_cmpint (kingdom ()->unrest, ==, 0);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='1'; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_ROUTED, TRUE);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_SUCCESS);
  assert_hp ("a", 4);
  g_assert_cmpint (kingdom ()->unrest, ==, 1);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5 damage='1'; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_ROUTED, TRUE);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_FAILURE);
  assert_hp ("a", 3);
  g_assert_cmpint (kingdom ()->unrest, ==, 1);

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_ROUTED, TRUE);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_CRITICAL_FAILURE);
  wt_bout_do ("shaken");
  assert_lasting ("a", SHAKEN, 3);
  assert_waits ("unrest attackers");
  wt_bout_do ("roll: 3");
  g_assert_cmpint (kingdom ()->unrest, ==, 3);
}

static void
test_wiped_out (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; b infantry 5 damage='4'; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_SUCCESS);
  wt_bout_do ("heal b");
  assert_hp ("b", 1);
  g_assert_true (is_gone ("a"));

  wt_bout_start ((WtBoutSetup){ 0 }, "a infantry 5; b infantry 5 damage='4'; x infantry 5");
  wt_bout_set ("a", WT_WAR_SET_DISTANT, TRUE);
  wt_bout_set ("a", WT_WAR_SET_ROUTED, TRUE);
  wt_bout_do ("continue");
  wt_bout_get ("roll", WT_FAILURE);
  assert_hp ("b", 0);
  assert_state ("a", IS_DISTANT, FALSE);
}

/* Whoever looks, it keeps its place, and shows only what was seen of it. */
static void
test_fallen_stay_on_the_board (void)
{
  static const char *const viewers[] = { NULL, "us", "them" };

  wt_bout_start ((WtBoutSetup){ 0 },
                 "a cavalry 5 name='Lances' damage='3'; b infantry 5 damage='4'; x infantry 5");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_skip_to ("x");
  wt_bout_get ("melee a", WT_SUCCESS);
  wt_bout_get ("roll", WT_SUCCESS);
  wt_bout_do ("heal b");
  g_assert_true (is_gone ("a"));
  for (gsize i = 0; i < G_N_ELEMENTS (viewers); i++) {
    g_autoptr (WtView) view = wt_campaign_view (wt_bout_campaign (), viewers[i], NULL);
    g_autoptr (GArray) tokens =
        wt_war_tokens_new (view->campaign, wt_list_get (view->campaign->realms->encounters, 0));
    const WtWarToken *first = &g_array_index (tokens, WtWarToken, 0);
    g_autofree char *text = wt_war_token_text (tokens, first);
    g_assert_cmpuint (tokens->len, ==, 3);
    g_assert_cmpstr (text, ==, "Lances · 1 HP lost · Destroyed");
    g_assert_true (first->defeated && first->army_class == WT_CAVALRY);
  }
}

static void
test_experience (void)
{
  wt_bout_start ((WtBoutSetup){ 0 },
                 "a infantry 5; w infantry 1; x infantry 5; y infantry 10; z infantry 6");
  wt_bout_set ("w", WT_WAR_SET_HP, 0);
  wt_bout_set ("x", WT_WAR_SET_ROUTED, TRUE);
  wt_bout_set ("y", WT_WAR_SET_HP, 0);
  wt_bout_set ("a", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  g_assert_cmpint (kingdom ()->xp, ==, 210);
  g_assert_cmpint (wt_bout_war ()->hosts[WT_WAR_ATTACKERS].spoils, ==, 10);
}

/* Each cell of the table, for a kingdom of level 6, and one beyond each end. */
static void
test_experience_table (void)
{
  static const int xp[] = { 0, 10, 15, 20, 30, 40, 60, 80, 120, 160, 160 };

  for (int level = 1; level <= (int) G_N_ELEMENTS (xp); level++) {
    g_autofree char *armies = g_strdup_printf ("a infantry 5; x infantry %d", level);
    g_autoptr (WtDeed) growth = wt_deed_new (WT_DEED_LEVEL, NULL);
    wt_bout_muster ((WtBoutSetup){ 0 }, armies);
    wt_bout_apply (growth);
    wt_bout_do ("start: 10 10");
    wt_bout_set ("x", WT_WAR_SET_HP, 0);
    wt_bout_do ("continue");
    g_assert_cmpint (kingdom ()->xp, ==, xp[level - 1]);
  }
}

static void
test_player_characters (void)
{
  wt_bout_start ((WtBoutSetup){ .attackers = "duel='true'" },
                 "a infantry 5 damage='1' heroes='Ysolde'; x infantry 5");
  assert_sum ("rally x", "+16/25");
  wt_bout_set ("x", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  assert_options ("duel-won, duel-lost, decline");
  wt_bout_do ("duel-won: 9");
  assert_hp ("a", 4);

  wt_bout_start ((WtBoutSetup){ .attackers = "duel='true'" },
                 "a infantry 5 damage='1'; x infantry 5");
  wt_bout_set ("x", WT_WAR_SET_HP, 0);
  wt_bout_do ("continue");
  wt_bout_do ("duel-lost: 10");
  assert_hp ("a", 3);
  g_assert_cmpint (wt_bout_war ()->result, ==, WT_WAR_ATTACKERS_WON);
}

static void
test_great_magic (void)
{
  wt_bout_start ((WtBoutSetup){ .attackers = "great-magic='2'" },
                 "a infantry 5; x infantry 1; y infantry 5");
  assert_sum ("advance y", "+11/19");
  wt_bout_refused ("great-magic x", "K106");
  g_autoptr (WtWarOrder) order = wt_record_new (&wt_war_order_type);
  order->verb = WT_WAR_SMITE;
  order->target = wt_id ("x");
  order->party_level = 6;
  wt_bout_apply (order);
  assert_hp ("x", 0);
  wt_bout_do ("stalemate");
  g_assert_cmpint (kingdom ()->xp, ==, 0);
}

static void
test_unseen_until_the_start (void)
{
  wt_bout_muster ((WtBoutSetup){ 0 }, "a infantry 5; x infantry 5 exposure='hidden'");
  wt_bout_set ("a x", WT_WAR_SET_ENGAGED, TRUE);
  wt_bout_set ("x", WT_WAR_SET_OUTFLANKED, TRUE);
  g_autoptr (WtView) view = wt_campaign_view (wt_bout_campaign (), "us", NULL);
  g_assert_null (view->campaign->realms->log);
  g_assert_null (view->campaign->realms->encounters);
}

static int
rulings_told_to (const char *viewer)
{
  g_autoptr (WtView) view = wt_campaign_view (wt_bout_campaign (), viewer, NULL);
  int count = 0;

  WT_FOREACH (WtLogEntry, entry, view->campaign->realms->log)
    count += wt_log_kind (entry) == WT_ENCOUNTER_LOG_RULED;
  return count;
}

static void
test_unseen_rulings (void)
{
  wt_bout_start ((WtBoutSetup){ 0 }, "x infantry 5; a infantry 5");
  wt_bout_do_ruled ("guard a: 20", (WtWarRuling){ .verdict = 1 + WT_FAILURE });
  g_assert_cmpint (rulings_told_to (NULL), ==, 1);
  g_assert_cmpint (rulings_told_to ("them"), ==, 1);
  g_assert_cmpint (rulings_told_to ("us"), ==, 0);
}

int
main (int argc, char **argv)
{
  static const WtBoutTest tests[] = {
    { "/encounter/K81-timed-and-lasting-values", test_timed_and_lasting_values },
    { "/encounter/K82-concealed", test_concealed },
    { "/encounter/K83-defeated-and-destroyed", test_defeated_and_destroyed },
    { "/encounter/K88-fortified", test_fortified },
    { "/encounter/K90-mired-and-pinned", test_mired_and_pinned },
    { "/encounter/K93-routed", test_routed },
    { "/encounter/K94-shaken", test_shaken },
    { "/encounter/K94-shaken-while-defeated", test_shaken_while_defeated },
    { "/encounter/K95-weary", test_weary },
    { "/encounter/K96-darkness-and-heavy-fog", test_darkness_and_heavy_fog },
    { "/encounter/K97-dim-light-and-rain", test_dim_light_and_rain },
    { "/encounter/K98-difficult-terrain", test_difficult_terrain },
    { "/encounter/K99-wind", test_wind },
    { "/encounter/K100-darkvision-and-low-light-vision", test_darkvision_and_low_light_vision },
    { "/encounter/K101-fortifications", test_fortifications },
    { "/encounter/K102-victory", test_victory },
    { "/encounter/K102-loss", test_loss },
    { "/encounter/K103-wiped-out", test_wiped_out },
    { "/encounter/K103-fallen-stay-on-the-board", test_fallen_stay_on_the_board },
    { "/encounter/K104-experience", test_experience },
    { "/encounter/K104-experience-table", test_experience_table },
    { "/encounter/K105-player-characters", test_player_characters },
    { "/encounter/K106-great-magic", test_great_magic },
    { "/encounter/K107-unseen-until-the-start", test_unseen_until_the_start },
    { "/encounter/K107-unseen-rulings", test_unseen_rulings },
    { 0 },
  };
  return wt_bout_run_tests (argc, argv, tests);
}
