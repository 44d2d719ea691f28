/* The rules that reach beyond one turn: facing, reloading, messengers and victory. */
#include "wt-test-scene.h"

#define AT(text) wt_square_parse (text)

static void
test_f11_engaged (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){
      .units = "1 levy ann E10 north engaged='north'; 2 levy rex E9 east engaged='south'" });

  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  g_assert_cmpstr (campaign->field->turn, ==, "rex");
  wt_scene_assert_units (campaign->field, "2 facing=east");
}

static void
test_f11_facing (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new (
      (WtScene){ .units = "1 levy ann H9 north; 2 levy ann B10 north; 3 levy rex E10 north;"
                          "4 levy rex H13 west; 5 levy rex G9 north state='shattered';"
                          "6 levy ann R10 north; 7 levy rex R13 west; 8 levy rex T11 south",
                 .ground = "R10f" });

  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  /* Of two at 3 the lower; too far; broken; unable to see; and 63 degrees is nearest west by north.
   */
  wt_scene_assert_units (campaign->field, "3 facing=east; 4 facing=west; 5 facing=north;"
                                          "7 facing=west; 8 facing=north-west");
  g_assert_cmpint (wt_grid_bearing (AT ("A1"), AT ("F3")), ==, WT_GRID_EAST);
  g_assert_cmpint (wt_grid_bearing (AT ("A1"), AT ("H4")), ==, WT_GRID_SOUTH_EAST);
}

static void
test_f29_reloading (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_scene_new ((WtScene){ .units = "1 gunners ann E20 north; 2 levy rex E5 south" });

  for (int round = 1; round <= 3; round++) {
    wt_scene_hold_until (&campaign, round, "ann");
    wt_scene_play (&campaign, "1 shoot target='2'", round == 2 ? "" : "2 2");
  }
  wt_scene_assert_units (campaign->field, "2 men=296");
}

static void
test_f35_messengers (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
      (WtScene){ .units = "1 levy bob K40 north; 2 levy cy AE40 north",
                 .more = "<weather/><commander id='cy' army='blue' rank='3'/>" });

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "15 10 20 1");
  wt_scene_hold_until (&campaign, 1, "ann");
  wt_scene_play (&campaign,
                 "0 message recipient='bob' text='Far'; 0 message recipient='cy' text='Near';"
                 "0 message recipient='rex' text='Foe'",
                 "");
  wt_scene_assert_events (wt_scene_last_turn (campaign->field)->events,
                          "message-sent message-sent refused:no-recipient");
  wt_scene_hold_until (&campaign, 2, "cy");
  wt_scene_assert_events (campaign->field->events, "message-arrived");
  wt_scene_hold_until (&campaign, 2, "bob");
  g_autoptr (WtGridBattle) waiting = wt_grid_view (campaign->field, "bob");
  g_assert_null (waiting->messages);
  wt_scene_hold_until (&campaign, 3, "bob");
  g_assert_cmpstr (((const WtGridEvent *) wt_list_get (campaign->field->events, 0))->text, ==,
                   "Far");
}

static void
test_f35_same_round (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
      (WtScene){ .units = "1 levy bob AE40 north; 2 levy cy AD40 north",
                 .more = "<weather/><commander id='cy' army='blue' rank='3'/>" });

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "20 15 10 1");
  wt_scene_play (&campaign,
                 "0 message recipient='bob' text='9'; 0 message recipient='cy' text='10'", "");
  wt_scene_assert_events (campaign->field->events, "message-arrived");
  wt_scene_hold_until (&campaign, 1, "cy");
  wt_scene_assert_events (campaign->field->events, "");
  wt_scene_hold_until (&campaign, 2, "cy");
  wt_scene_assert_events (campaign->field->events, "message-arrived");
}

/* Ann's 1 + 5 still goes before Bob's 4, and his message never reaches her. */
static void
test_f36_fallen (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
      (WtScene){ .units = "91 gunners ann E40 north state='routed'; 1 levy ann F38 north;"
                          "2 levy bob G38 north",
                 .more = "<weather/>",
                 .battle = 5 });

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "1 4 2");
  g_assert_cmpstr (campaign->field->turn, ==, "ann");
  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  wt_scene_play (&campaign, "0 message recipient='ann' text='Hold'", "");
  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  g_assert_cmpstr (campaign->field->turn, ==, "ann");
  wt_scene_assert_events (campaign->field->events, "");
}

static void
test_f37_routed_count (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_scene_new ((WtScene){ .units = "1 levy ann E9 north men='200' state='routed';"
                                        "2 levy ann G9 north men='280' state='shattered'" });
  WtGridLoss loss = wt_grid_loss (campaign->field, wt_id ("blue"));

  g_assert_cmpint (loss.men, ==, 750);
  g_assert_cmpint (loss.lost, ==, 320);
}

static void
test_f37_f38_victory (void)
{
  /* With the commanders' own 150, each side has 1,000 men. */
  static const struct {
    int blue_lost, red_lost;
    const char *rules;
    int rounds;
    WtGridReason ending;
    const char *winner;
  } ends[] = {
    { 250, 600, "", 1, WT_GRID_REASON_DECISIVE, "blue" },
    { 251, 600, "", 10, WT_GRID_REASON_QUIET, "blue" },
    { 599, 0, "", 10, WT_GRID_REASON_QUIET, "red" },
    { 800, 799, "", 1, WT_GRID_REASON_COLLAPSE, "red" },
    { 800, 800, "", 1, WT_GRID_REASON_COLLAPSE, NULL },
    { 0, 1, "<rules><victory round-limit='3'/></rules>", 3, WT_GRID_REASON_ROUND_LIMIT, "blue" },
    { 0, 300, "<rules><victory enemy-loss='30'/></rules>", 1, WT_GRID_REASON_DECISIVE, "blue" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++) {
    g_autofree char *units = g_strdup_printf (
        "1 levy ann E30 north full='850' men='%d'; 2 levy rex E5 south full='850' men='%d'",
        850 - ends[i].blue_lost, 850 - ends[i].red_lost);
    g_autoptr (WtCampaign) campaign =
        wt_scene_new ((WtScene){ .units = units, .more = ends[i].rules });
    while (campaign->field->turn)
      wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
    g_assert_cmpstr (wt_scene_last_turn (campaign->field)->commander, ==, "rex");
    g_assert_cmpint (campaign->field->round, ==, ends[i].rounds);
    g_assert_cmpint (campaign->field->ending, ==, ends[i].ending);
    g_assert_cmpstr (campaign->field->winner, ==, ends[i].winner);
  }
}

static void
test_f38_new_loss (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_scene_new ((WtScene){ .units = "1 gunners ann E20 north; 2 levy rex E5 south" });

  wt_scene_hold_until (&campaign, 4, "ann");
  wt_scene_play (&campaign, "1 shoot target='2'", "2 2");
  while (campaign->field->turn)
    wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  g_assert_cmpint (campaign->field->round, ==, 14);
}

static void
test_f39_condition (void)
{
  static const struct {
    const char *units, *orders, *dice, *after;
  } blows[] = {
    /* E2, with a margin of 3 less 2. */
    { "1 spearmen ann E10 north combat='-2'; 2 spearmen rex E9 south", "1 attack target='2'",
      "9 6 7", "2 men=236" },
    { "1 longbowmen ann E10 north combat='1'; 2 levy rex E5 south", "1 shoot target='2'", "5 7",
      "2 men=286" },
    /* At 50%, 12 would hold. */
    { "1 longbowmen ann E10 north; 2 spearmen rex E5 south men='126' morale='-2'",
      "1 shoot target='2'", "4 1 12", "2 state=shattered" },
    /* 13 would not save it, and 12 would rout it. */
    { "1 spearmen ann AM39 north state='shattered' morale='1'; 91 men-at-arms ann AN39 north",
      "1 save", "13", "1 state=steady" },
    { "1 spearmen ann E10 north state='shattered' morale='1'", "1 hold", "12",
      "1 state=shattered" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (blows); i++) {
    g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .units = blows[i].units });
    wt_scene_play (&campaign, blows[i].orders, blows[i].dice);
    wt_scene_assert_units (campaign->field, blows[i].after);
  }
  for (WtGridCause cause = 0; cause < WT_GRID_N_CAUSES; cause++)
    g_assert_nonnull (wt_grid_cause_rule (cause));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/course/f11/engaged", test_f11_engaged);
  g_test_add_func ("/field/course/f11", test_f11_facing);
  g_test_add_func ("/field/course/f29", test_f29_reloading);
  g_test_add_func ("/field/course/f35", test_f35_messengers);
  g_test_add_func ("/field/course/f35/same-round", test_f35_same_round);
  g_test_add_func ("/field/course/f36/fallen", test_f36_fallen);
  g_test_add_func ("/field/course/f37/routed-count", test_f37_routed_count);
  g_test_add_func ("/field/course/f37-f38", test_f37_f38_victory);
  g_test_add_func ("/field/course/f38/new-loss", test_f38_new_loss);
  g_test_add_func ("/field/course/f39/condition", test_f39_condition);
  return g_test_run ();
}
