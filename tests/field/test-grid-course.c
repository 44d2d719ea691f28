/* The rules that reach beyond one turn, with fixed dice; and the GM's hand in them. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-grid-plan.h"
#include "wt-grid-setup.h"
#include "wt-grid-sight.h"
#include "wt-test-crowd.h"
#include "wt-test-scene.h"

#include <string.h>

#define AT(text) wt_square_parse (text)

static void
assert_events (const WtList *events, const char *expected)
{
  g_autofree char *found = wt_scene_events (events);
  g_assert_cmpstr (found, ==, expected);
}

static void
hold_until (WtCampaign **campaign, int round, const char *commander)
{
  while ((*campaign)->field->round < round || g_strcmp0 ((*campaign)->field->turn, commander) != 0)
    wt_scene_do (campaign, WT_GRID_HOLD, NULL, NULL);
}

static WtCampaign *
before_battle (WtScene scene)
{
  WtCampaign *campaign = wt_scene_new (scene);
  WtGridBattle *battle = campaign->field;

  battle->phase = WT_GRID_PLANNING;
  battle->turn = NULL;
  battle->round = 0;
  for (guint i = 0; i < battle->commanders->len; i++)
    ((WtGridCommander *) wt_list_edit (&battle->commanders, i))->initiative = 0;
  return campaign;
}

static void
test_f1_squares (void)
{
  for (int x = 0; x < WT_MAX_SQUARES; x++)
    g_assert_cmpint (AT (wt_square_label (wt_square (x, x)).text), ==, wt_square (x, x));
  g_assert_cmpstr (wt_square_label (wt_square (27, 139)).text, ==, "AB140");
  g_assert_cmpint (AT ("c12"), ==, wt_square (2, 11));
  const char *const wrong[] = { "", "C", "12", "C0", "C501", "ZZ1", "AAA1", "C1x", "C-1", "C 1" };
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_cmpint (AT (wrong[i]), ==, WT_NO_SQUARE);
  g_assert_cmpint (wt_square_distance (AT ("A1"), AT ("D3")), ==, 3);
  g_assert_cmpint (wt_grid_unit_parse (wt_grid_unit_label (12).text), ==, 12);
}

static void
test_f3_declining (void)
{
  g_autoptr (WtCampaign) campaign = before_battle ((WtScene){ 0 });
  g_autoptr (WtGridAction) end = wt_grid_action_new (WT_GRID_END, NULL);

  end->who = wt_id ("red");
  g_autoptr (WtGridBattle) over = wt_grid_apply (campaign->field, end, 0, NULL, NULL);
  g_assert_cmpint (over->ending, ==, WT_GRID_REASON_DECLINED);
  g_assert_cmpint (wt_grid_loss (over, wt_id ("blue")).lost, ==, 0);
}

static gboolean
sees (const WtCampaign *campaign, const char *viewer, int number)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);
  return wt_grid_unit (view, number) && wt_grid_unit (view, number)->at;
}

static void
test_f3_text_only (void)
{
  g_autoptr (WtCampaign) campaign = before_battle (
      (WtScene){ .units = "1 levy ann E20 north; 2 levy rex E10 south", .ground = "E11#" });
  g_autoptr (WtGridOptions) options = wt_grid_options (campaign->field, NULL, 2);

  for (guint i = 0; i < options->reach->len; i++)
    g_assert_cmpint (g_array_index (options->reach, WtGridReach, i).square, !=, AT ("E11"));
  for (int ended = 0; ended < 2; ended++) {
    g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, "rex");
    g_assert_null (wt_grid_unit (view, 1));
    g_assert_cmpint (wt_grid_cover (view->ground, AT ("E11")), ==, WT_GRID_UNSEEN);
    if (!ended)
      wt_scene_do (&campaign, WT_GRID_END, NULL, "");
  }
}

static void
test_f4_weather (void)
{
  static const struct {
    const char *dice;
    WtGridSky sky;
    WtGridWind wind;
    WtGridDirection toward;
  } rolls[] = {
    { "15 11", WT_GRID_DRY, WT_GRID_CALM, WT_GRID_NOWHERE },
    { "15 12 5", WT_GRID_DRY, WT_GRID_LIGHT_WIND, WT_GRID_NORTH },
    { "1 15 6", WT_GRID_DRY, WT_GRID_LIGHT_WIND, WT_GRID_WEST },
    { "1 16 10", WT_GRID_DRY, WT_GRID_STRONG_WIND, WT_GRID_WEST },
    { "16 8 11", WT_GRID_RAIN, WT_GRID_LIGHT_WIND, WT_GRID_EAST },
    { "16 11 15", WT_GRID_RAIN, WT_GRID_LIGHT_WIND, WT_GRID_EAST },
    { "16 12 16", WT_GRID_RAIN, WT_GRID_STRONG_WIND, WT_GRID_SOUTH },
    { "16 7", WT_GRID_RAIN, WT_GRID_CALM, WT_GRID_NOWHERE },
  };
  g_autoptr (WtCampaign) campaign = before_battle ((WtScene){ 0 });

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (WtCampaign) next =
        wt_scene_act (campaign, WT_GRID_ROLL_WEATHER, NULL, rolls[i].dice);
    g_assert_cmpint (next->field->weather->sky, ==, rolls[i].sky);
    g_assert_cmpint (next->field->weather->wind, ==, rolls[i].wind);
    g_assert_cmpint (next->field->weather->toward, ==, rolls[i].toward);
  }
  campaign->field->wintry = TRUE;
  wt_scene_do (&campaign, WT_GRID_ROLL_WEATHER, NULL, "20 1");
  g_assert_cmpint (campaign->field->weather->sky, ==, WT_GRID_SNOW);
}

static void
assert_range (const WtCampaign *campaign, int dx, int dy, int most, int close)
{
  WtGridRange range = wt_grid_range (campaign->field, wt_id ("longbowmen"), dx, dy);
  g_assert_cmpint (range.most, ==, most);
  g_assert_cmpint (range.close, ==, close);
}

static void
test_e1_ranges (void)
{
  g_autoptr (WtCampaign) calm = before_battle ((WtScene){ 0 });
  g_autoptr (WtCampaign) rain = wt_scene_act (calm, WT_GRID_ROLL_WEATHER, NULL, "17 9 12");
  g_autoptr (WtCampaign) gale = wt_scene_act (calm, WT_GRID_ROLL_WEATHER, NULL, "1 16 1");

  assert_range (rain, -1, 0, 8, 2);
  assert_range (rain, 1, 0, 11, 6);
  assert_range (rain, 0, -1, 9, 3);
  assert_range (gale, 0, -1, 14, 9);
  assert_range (gale, 4, 5, 10, 3);
  assert_range (gale, 5, 5, 11, 4);
}

static void
test_f5_deployment (void)
{
  g_autoptr (WtCampaign) campaign = before_battle (
      (WtScene){ .units = "1 levy ann E20 north; 2 levy rex E10 south", .more = "<weather/>" });

  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  g_assert_cmpstr (campaign->field->deploying, ==, "blue");
  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  g_assert_cmpstr (campaign->field->deploying, ==, "red");
  g_autoptr (WtGridBattle) first = wt_grid_view (campaign->field, "ann");
  g_autoptr (WtGridBattle) second = wt_grid_view (campaign->field, "rex");
  g_assert_null (wt_grid_unit (first, 2));
  g_assert_nonnull (wt_grid_unit (second, 1));
  g_assert_null (wt_grid_unit (second, 91));
  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "3 4");
  g_assert_cmpstr (campaign->field->turn, ==, "rex");
}

static void
test_f5_yet_to_come (void)
{
  g_autoptr (WtCampaign) campaign = before_battle (
      (WtScene){ .units = "1 levy cy E20 north; 2 levy rex E10 south",
                 .more = "<weather/><army id='late' side='blue' home='south' arrival='3'/>"
                         "<commander id='cy' army='late'/>" });

  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  g_assert_false (sees (campaign, "cy", 2));
  g_assert_false (sees (campaign, "blue", 2));
  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  g_assert_true (sees (campaign, "cy", 2));
  g_assert_false (sees (campaign, "rex", 1));
}

static WtGridCover
cover_for (const WtCampaign *campaign, const char *viewer, const char *square)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);
  return wt_grid_cover (view->ground, AT (square));
}

/* Red's zone is rows 1 to 11, and Rex's own unit stands far off in the east. */
static void
test_f5_zone (void)
{
  g_autoptr (WtCampaign) campaign = before_battle (
      (WtScene){ .units = "1 levy ann B38 north; 2 levy ann D30 north; 3 levy cy B2 south",
                 .ground = "B3f B4w C20~ D30f",
                 .more = "<weather/><commander id='cy' army='red' rank='2'/>" });
  g_autoptr (WtGridUnit) unit = wt_record_copy (wt_grid_unit (campaign->field, 3));

  unit->at = WT_NO_SQUARE;
  wt_scene_do (&campaign, WT_GRID_EDIT, unit, "");
  for (int step = 0; step < 2; step++) {
    g_assert_cmpint (cover_for (campaign, "cy", "B4"), ==, WT_GRID_UNSEEN);
    wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  }
  g_assert_cmpint (cover_for (campaign, "cy", "B2"), ==, WT_GRID_OPEN);
  g_assert_cmpint (cover_for (campaign, "cy", "B4"), ==, WT_GRID_WETLAND);
  g_assert_cmpint (cover_for (campaign, "cy", "C20"), ==, WT_GRID_RIVER);
  g_assert_true (sees (campaign, "cy", 1) && sees (campaign, "red", 1));
  g_assert_false (sees (campaign, "cy", 2));
  g_assert_false (sees (campaign, "rex", 1));

  g_autoptr (WtGridUnit) placed = wt_record_copy (unit);
  placed->at = AT ("B2");
  wt_scene_do (&campaign, WT_GRID_EDIT, placed, "");
  g_assert_false (sees (campaign, "cy", 1));
  g_assert_cmpint (cover_for (campaign, "cy", "B4"), ==, WT_GRID_UNSEEN);
}

/* Returns: the number of the last. */
static int
enlist (WtGridBattle *battle, const char *commander, int count, guint64 seed)
{
  int number = 0;

  for (int i = 0; i < count; i++) {
    WtGridUnit *unit =
        wt_grid_enlist (battle, wt_id ("levy"), wt_id (commander), wt_dice_key (seed));
    number = unit->number;
    g_assert_null (wt_grid_unit (battle, number));
    g_assert_true (number >= 1 && number <= (i < 40 ? 99 : i < 400 ? 999 : WT_GRID_MAX_NUMBER));
    wt_grid_units_put (&battle->units, unit);
  }
  return number;
}

static void
test_f2_numbers (void)
{
  g_autoptr (WtCampaign) campaign = before_battle ((WtScene){ 0 });
  g_autoptr (GHashTable) tenths = g_hash_table_new (NULL, NULL);

  wt_list_take (&campaign->field->units, NULL);
  for (int seed = 0; seed < 500; seed++) {
    g_autoptr (WtGridBattle) alone = wt_record_copy (campaign->field);
    g_autoptr (WtGridBattle) opposed = wt_record_copy (campaign->field);
    enlist (opposed, "ann", seed ? seed % 60 : WT_GRID_MAX_UNITS - 10, seed);
    enlist (opposed, "rex", 10, seed);
    g_hash_table_add (tenths, GINT_TO_POINTER (enlist (alone, "rex", 10, seed)));
    g_autoptr (WtList) his = wt_grid_battaile (opposed, wt_id ("rex"));
    g_assert_true (wt_list_equal (his, alone->units));
  }
  /* A side's tenth unit may have any of its numbers. */
  g_assert_cmpuint (g_hash_table_size (tenths), ==, 50);
}

static void
test_f2_generated_numbers (void)
{
  g_autoptr (WtCampaign) generated = wt_scene_generated (40, 30, WT_TERRAIN_PLAINS, 2, 6, 1);
  g_autoptr (WtCampaign) sample = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data/samples/field.wartable", NULL), NULL);

  wt_scene_assert_drawn_numbers (generated->field);
  wt_scene_assert_drawn_numbers (sample->field);
}

static gboolean
has_fault (const WtCampaign *campaign, WtGridFaultKind kind)
{
  g_autoptr (GArray) faults = wt_grid_faults (campaign->field);
  for (guint i = 0; i < faults->len; i++)
    if (g_array_index (faults, WtGridFault, i).kind == kind)
      return TRUE;
  return FALSE;
}

static void
test_f6_f7_faults (void)
{
  static const struct {
    const char *units, *more;
    WtGridFaultKind kind;
    gboolean found;
  } lines[] = {
    { "1 levy bob A9 north; 2 levy bob E9 north; 3 levy bob C11 north", "", WT_GRID_FAULT_UNCHAINED,
      FALSE },
    { "1 levy bob A9 north; 2 levy bob D9 north", "", WT_GRID_FAULT_UNCHAINED, TRUE },
    { "1 levy bob AM39 north; 2 levy bob AM37 north; 3 levy ann AM38 north", "",
      WT_GRID_FAULT_MIXED, TRUE },
    { "1 levy ann AM40 north retinue='bob'", "", WT_GRID_FAULT_RETINUE, TRUE },
    { "1 levy ann AM40 north retinue='cy'", "<commander id='cy' army='blue' lends='true'/>",
      WT_GRID_FAULT_RETINUE, FALSE },
    { "1 levy cy A9 north", "<commander id='cy' army='blue' unfit='true'/>", WT_GRID_FAULT_UNFIT,
      TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (WtCampaign) campaign =
        before_battle ((WtScene){ .units = lines[i].units, .more = lines[i].more });
    g_assert_cmpint (has_fault (campaign, lines[i].kind), ==, lines[i].found);
  }

  g_autoptr (WtCampaign) crowded = before_battle ((WtScene){ 0 });
  for (int i = 0; i <= WT_GRID_MAX_BATTAILE; i++)
    wt_list_append (&crowded->field->units,
                    wt_grid_unit_new (crowded->field, wt_id ("levy"), wt_id ("bob")));
  wt_scene_do (&crowded, WT_GRID_AUTO_DEPLOY, NULL, "");
  g_assert_true (has_fault (crowded, WT_GRID_FAULT_UNDEPLOYED));
  g_assert_false (has_fault (crowded, WT_GRID_FAULT_TOO_MANY));
  ((WtGridUnit *) wt_list_edit (&crowded->field->units, crowded->field->units->len - 1))->at =
      AT ("A1");
  g_assert_true (has_fault (crowded, WT_GRID_FAULT_TOO_MANY));
}

static void
test_f8_chief (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .units = "1 levy bob E20 north" });
  g_autoptr (WtGridArmy) army = wt_record_copy (wt_grid_army (campaign->field, "blue"));

  g_assert_cmpstr (wt_grid_chief (campaign->field, army->id)->id, ==, "ann");
  army->chief = wt_id ("bob");
  wt_scene_do (&campaign, WT_GRID_EDIT, army, "");
  wt_scene_play (&campaign, "0 concede", "");
  assert_events (wt_scene_last_turn (campaign->field)->events, "refused:not-chief");
  wt_scene_play (&campaign, "0 concede", "");
  g_assert_cmpstr (campaign->field->winner, ==, "red");
}

static void
test_f9_initiative (void)
{
  static const char *const rolls[][2] = { { "3 20 7", "bob rex ann " },
                                          { "8 10 10", "ann bob rex " },
                                          { "1 10 11", "rex bob ann " } };
  g_autoptr (WtCampaign) campaign = before_battle (
      (WtScene){ .units = "1 levy bob E20 north", .more = "<weather/>", .battle = 2 });

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++) {
    g_autoptr (WtCampaign) begun = wt_scene_act (campaign, WT_GRID_BEGIN, NULL, rolls[i][0]);
    g_autoptr (GString) order = g_string_new (NULL);
    g_assert_cmpint (wt_grid_commander (begun->field, "bob")->personal, ==, 1);
    while (begun->field->round == 1) {
      g_string_append_printf (order, "%s ", begun->field->turn);
      wt_scene_do (&begun, WT_GRID_HOLD, NULL, "");
    }
    g_assert_cmpstr (order->str, ==, rolls[i][1]);
  }
}

static void
test_f9_latecomer (void)
{
  g_autoptr (WtCampaign) campaign =
      before_battle ((WtScene){ .units = "2 spearmen rex E9 south", .more = "<weather/>" });
  g_autoptr (WtGridUnit) unit =
      wt_grid_unit_new (campaign->field, wt_id ("spearmen"), wt_id ("bob"));
  g_autoptr (WtGridAction) rewind = wt_grid_action_new (WT_GRID_REWIND, NULL);

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "10 5");
  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  unit->at = AT ("E10");
  wt_scene_do (&campaign, WT_GRID_EDIT, unit, "");
  wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "11");
  g_assert_cmpstr (campaign->field->turn, ==, "bob");
  wt_scene_play (&campaign, "93 attack target='2'", "9 6 7");
  wt_scene_assert_units (campaign->field, "93 men=236");

  /* Going back to before it came gives it back its men. */
  rewind->index = 1;
  g_autoptr (WtGridBattle) then = wt_grid_apply (campaign->field, rewind, 0, NULL, NULL);
  wt_scene_assert_units (then, "93 men=250 fought-in=0; 2 men=250");
  g_assert_false (wt_grid_on_field (wt_grid_unit (then, 93)));
}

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
    hold_until (&campaign, round, "ann");
    wt_scene_play (&campaign, "1 shoot target='2'", round == 2 ? "" : "2 2");
  }
  wt_scene_assert_units (campaign->field, "2 men=296");
}

static void
test_f32_table (void)
{
  static const char *const rows[] = {
    "levy 300 -1 0 -1 3",
    "spearmen 250 0 1 0 3 wall",
    "pikemen 200 1 1 1 3 ring wall",
    "billmen 200 1 1 1 4 wedge",
    "men-at-arms 150 3 4 3 3 wall wedge",
    "longbowmen 200 0 0 1 4 bow stakes",
    "handgunners 100 -1 1 0 3 handgun",
    "gunners 40 -2 0 0 1 cannon",
    "light-horse 120 1 1 0 8 mounted",
    "knights 100 4 4 3 6 mounted wedge",
    NULL,
  };
  const WtList *types = wt_built_in_grid_rules ()->unit_types;

  g_assert_cmpuint (types->len, ==, G_N_ELEMENTS (rows) - 1);
  WT_FOREACH (WtGridUnitType, type, types) {
    g_autoptr (GString) row = g_string_new (type->id);
    g_string_append_printf (row, " %d %d %d %d %d", type->men, type->melee, type->armour,
                            type->morale, type->move);
    WT_FOREACH_ID (trait, type->traits)
      g_string_append_printf (row, " %s", trait);
    if (!g_strv_contains (rows, row->str))
      g_test_fail_printf ("“%s” is not in F32", row->str);
  }
}

static void
test_f33_sight (void)
{
  static const struct {
    const char *ground, *to;
    gboolean seen;
  } lines[] = {
    { NULL, "AE1", TRUE },         { NULL, "AF1", FALSE },  { "C1f", "E1", FALSE },
    { "E1f A1f", "E1", TRUE },     { "C1^1", "E1", FALSE }, { "C1^1 E1^1", "E1", TRUE },
    { "C1^2 A1^1", "E1", FALSE },  { "B2f", "C2", FALSE },  { "B1f", "C2", TRUE },
    { "C1w B1~ D1#", "E1", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .ground = lines[i].ground });
    g_assert_cmpint (wt_grid_sees_square (campaign->field, AT ("A1"), AT (lines[i].to)), ==,
                     lines[i].seen);
  }
  g_autoptr (WtCampaign) rain = wt_scene_new ((WtScene){ .more = "<weather sky='rain'/>" });
  g_assert_true (wt_grid_sees_square (rain->field, AT ("A1"), AT ("P1")));
  g_assert_false (wt_grid_sees_square (rain->field, AT ("A1"), AT ("Q1")));
}

static void
test_f33_forest (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new (
      (WtScene){ .units = "1 longbowmen ann E13 north; 2 levy rex E10 south; 3 levy ann G12 north",
                 .ground = "E13f G12f" });

  g_assert_false (sees (campaign, "rex", 1));
  g_assert_true (sees (campaign, "rex", 3));
  wt_scene_play (&campaign, "1 shoot target='2'", "1 1");
  g_assert_true (sees (campaign, "rex", 1));
  hold_until (&campaign, 2, "rex");
  g_assert_true (sees (campaign, "rex", 1));
  hold_until (&campaign, 3, "ann");
  g_assert_false (sees (campaign, "rex", 1));
}

static void
test_f34_view (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new (
      (WtScene){ .units = "1 levy ann E20 north men='224'; 2 spearmen rex E10 west men='224' "
                          "formation='wall' name='Guard';"
                          "3 levy bob G20 north men='225'; 4 levy ann AN8 north state='routed'" });
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, "ann");

  wt_scene_assert_units (view,
                         "1 men=224; 2 men=200 facing=west formation=wall commander=; 3 men=250");
  g_assert_null (wt_grid_unit (view, 2)->name);
  g_assert_null (wt_grid_unit (view, 92));
  g_assert_null (wt_grid_commander (view, "rex"));
  g_assert_cmpint (wt_grid_cover (view->ground, AT ("AN1")), ==, WT_GRID_UNSEEN);
  g_assert_null (wt_grid_view (campaign->field, "nobody"));
}

/* Returns: (transfer full): the first blow of the battle, as @viewer is told it. */
static WtGridEvent *
blow_for (const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);

  WT_FOREACH (WtGridEvent, event, view->events)
    if (event->other)
      return wt_record_ref (event);
  g_assert_not_reached ();
}

static void
test_f34_losses (void)
{
  static const struct {
    const char *units, *order, *dice;
    int loss, told;
  } blows[] = {
    { "1 spearmen ann E10 north; 2 spearmen rex E9 south", "1 attack target='2'", "9 6 7", 42, 42 },
    { "1 spearmen ann E10 north; 2 spearmen rex E9 south men='37'", "1 attack target='2'", "9 6 7",
      37, WT_UNTOLD },
    { "1 longbowmen ann E10 north; 2 levy rex E5 south", "1 shoot target='2'", "6 7", 14, 14 },
    { "1 longbowmen ann E10 north; 2 levy rex E5 south men='9'", "1 shoot target='2'", "6 7", 9,
      WT_UNTOLD },
  };

  for (guint i = 0; i < G_N_ELEMENTS (blows); i++) {
    g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .units = blows[i].units });
    wt_scene_play (&campaign, blows[i].order, blows[i].dice);
    g_autoptr (WtGridEvent) hers = blow_for (campaign, "ann");
    g_autoptr (WtGridEvent) his = blow_for (campaign, "rex");
    g_assert_cmpint (hers->other_loss, ==, blows[i].told);
    g_assert_cmpint (hers->other_men, ==, WT_UNTOLD);
    g_assert_cmpint (his->other_loss, ==, blows[i].loss);
    g_assert_cmpint (his->men, ==, WT_UNTOLD);
  }
}

static void
test_f35_messengers (void)
{
  g_autoptr (WtCampaign) campaign =
      before_battle ((WtScene){ .units = "1 levy bob K40 north; 2 levy cy AE40 north",
                                .more = "<weather/><commander id='cy' army='blue' rank='3'/>" });

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "15 10 20 1");
  hold_until (&campaign, 1, "ann");
  wt_scene_play (&campaign,
                 "0 message recipient='bob' text='Far'; 0 message recipient='cy' text='Near';"
                 "0 message recipient='rex' text='Foe'",
                 "");
  assert_events (wt_scene_last_turn (campaign->field)->events,
                 "message-sent message-sent refused:no-recipient");
  hold_until (&campaign, 2, "cy");
  assert_events (campaign->field->events, "message-arrived");
  hold_until (&campaign, 2, "bob");
  g_autoptr (WtGridBattle) waiting = wt_grid_view (campaign->field, "bob");
  g_assert_null (waiting->messages);
  hold_until (&campaign, 3, "bob");
  g_assert_cmpstr (((const WtGridEvent *) wt_list_get (campaign->field->events, 0))->text, ==,
                   "Far");
}

static void
test_f35_same_round (void)
{
  g_autoptr (WtCampaign) campaign =
      before_battle ((WtScene){ .units = "1 levy bob AE40 north; 2 levy cy AD40 north",
                                .more = "<weather/><commander id='cy' army='blue' rank='3'/>" });

  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, "20 15 10 1");
  wt_scene_play (&campaign,
                 "0 message recipient='bob' text='9'; 0 message recipient='cy' text='10'", "");
  assert_events (campaign->field->events, "message-arrived");
  hold_until (&campaign, 1, "cy");
  assert_events (campaign->field->events, "");
  hold_until (&campaign, 2, "cy");
  assert_events (campaign->field->events, "message-arrived");
}

/* Ann's 1 + 5 still goes before Bob's 4, and his message never reaches her. */
static void
test_f36_fallen (void)
{
  g_autoptr (WtCampaign) campaign = before_battle (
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
  assert_events (campaign->field->events, "");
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

  hold_until (&campaign, 4, "ann");
  wt_scene_play (&campaign, "1 shoot target='2'", "2 2");
  while (campaign->field->turn)
    wt_scene_do (&campaign, WT_GRID_HOLD, NULL, "");
  g_assert_cmpint (campaign->field->round, ==, 14);
}

static const WtGridEvent *
find_event (const WtCampaign *campaign, WtGridEventKind kind, int unit)
{
  WT_FOREACH (WtGridEvent, event, wt_scene_last_turn (campaign->field)->events)
    if (event->kind == kind && event->unit == unit)
      return event;
  g_assert_not_reached ();
}

static void
test_keyed_dice (void)
{
  g_autoptr (WtCampaign) one =
      wt_scene_new ((WtScene){ .units = "1 spearmen ann E10 north; 2 spearmen rex E9 south; 3 levy "
                                        "ann K10 north; 4 levy rex K9 south" });
  g_autoptr (WtCampaign) two = wt_record_ref (one);
  g_autoptr (WtCampaign) ruled = wt_record_ref (one);

  wt_scene_play (&one, "1 attack target='2'", NULL);
  wt_scene_play (&two, "3 attack target='4'; 1 attack target='2'", NULL);
  const WtList *rolls = find_event (one, WT_GRID_EVENT_MELEE, 1)->rolls;
  g_assert_true (wt_list_equal (rolls, find_event (two, WT_GRID_EVENT_MELEE, 1)->rolls));

  g_autoptr (WtGridRoll) die = wt_record_copy (wt_list_get (rolls, 1));
  die->face = die->face % 10 + 1;
  wt_scene_do (&ruled, WT_GRID_EDIT, die, "");
  wt_scene_play (&ruled, "1 attack target='2'", NULL);
  const WtList *again = find_event (ruled, WT_GRID_EVENT_MELEE, 1)->rolls;
  die->ruled = TRUE;
  g_assert_true (wt_record_equal (wt_list_get (again, 0), wt_list_get (rolls, 0)));
  g_assert_true (wt_record_equal (wt_list_get (again, 1), die));
  g_assert_null (ruled->field->dice);
}

static void
test_rehearsal (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){
      .units = "1 knights ann E12 north formation='cavalry-wedge'; 2 levy rex E9 south;"
               "3 levy ann K10 north; 4 levy rex K7 south",
      .orders =
          "1 attack target='2'; 3 move to='K7'; 3 turn heading='east'; 91 turn heading='west'",
      .ground = "K7f",
      .battle = 1 });
  g_autoptr (WtGridRehearsal) rehearsal =
      wt_grid_rehearse (campaign->field, campaign->field->orders);
  const WtGridStep *steps = rehearsal->steps;

  g_assert_cmpint (rehearsal->used, ==, 2);
  g_assert_cmpint (rehearsal->allowed, ==, 4);
  g_assert_cmpint (steps[0].chance, ==, 50);
  g_assert_cmpint (steps[0].bonus - steps[0].enemy_bonus, ==, 9);
  g_assert_cmpint (steps[0].wins, ==, 99);
  /* The Levy in the forest are not given away. */
  g_assert_cmpint (steps[1].to, ==, AT ("K7"));
  g_assert_cmpint (steps[1].halt, ==, WT_GRID_REASON_NONE);
  g_assert_cmpint (steps[2].chance, ==, 60);
  g_assert_true (steps[3].free);
}

static void
test_dragging (void)
{
  g_autoptr (WtCampaign) campaign =
      wt_scene_new ((WtScene){ .units = "1 spearmen ann E10 north; 2 levy rex H10 south" });
  g_autoptr (WtGridOptions) options = wt_grid_options (campaign->field, NULL, 1);

  for (guint i = 0; i < options->reach->len; i++) {
    const WtGridReach *reach = &g_array_index (options->reach, WtGridReach, i);
    g_autoptr (WtList) orders = wt_grid_orders_for (campaign->field, NULL, 1, reach->square);
    g_autoptr (WtGridRehearsal) rehearsal = wt_grid_rehearse (campaign->field, orders);
    g_assert_cmpuint (rehearsal->n_refused, ==, 0);
    g_assert_cmpint (rehearsal->used, ==, reach->rolls);
    if (reach->kind == WT_GRID_REACH_MOVE)
      g_assert_cmpint (wt_grid_unit (rehearsal->after, 1)->at, ==, reach->square);
    else
      g_assert_cmpint (reach->square, ==, AT ("H10"));
  }
  /* Every square within 3, but its own. */
  g_assert_cmpuint (options->reach->len, ==, 48);
  g_assert_null (wt_grid_orders_for (campaign->field, NULL, 1, AT ("E6")));
}

static void
test_bad_files (void)
{
  static const char *const edits[][3] = {
    { "at=\"X9\"", "at=\"W9\"", "are both at W9" },
    { "at=\"W9\"", "at=\"W99\"", "off a field that ends at AZ36" },
    { "at=\"W9\"", "at=\"9W\"", "write a square like C12" },
    { "at=\"W9\"", "at=\"A20\"", "impassable" },
    { "type=\"pikemen\"", "type=\"pikeman\"", "did you mean 'pikemen'" },
    { "number=\"4\"", "number=\"2\"", "already a unit 2" },
    { "commander=\"corvin\" at", "commander=\"corwin\" at", "did you mean 'corvin'" },
    { "men=\"250\"", "men=\"251\"", "more men than" },
    { "home=\"north\"", "home=\"north-east\"", "'home' is an edge" },
    { "chief=\"maud\"", "chief=\"osric\"", "not in" },
    { "personal=\"59\"", "personal=\"10\"", "not in his battaile" },
    { "<commander id=\"tancred\"",
      "<commander id=\"league\" army=\"regency\"/><commander id=\"tancred\"",
      "already a <side> 'league'" },
    { "toward=\"east\"", "", "blows toward an edge" },
    { "turn=\"maud\"", "", "'turn' names a commander" },
    { "~~.....ff", "~~..x..ff", "square 43 of this <row>" },
    { "~~.....ff", "~~....ff", "the length of this <row> is 51" },
    { "rows=\"36\"", "rows=\"37\"", "the count of <row> in <cover> is 36" },
  };
  g_autofree char *sample = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "data/samples/field.wartable", NULL), &sample, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GString) xml = g_string_new (sample);
    g_autoptr (GError) error = NULL;
    int line = 1;
    for (const char *at = sample; at < strstr (sample, edits[i][0]); at++)
      line += *at == '\n';
    g_assert_cmpuint (g_string_replace (xml, edits[i][0], edits[i][1], 1), ==, 1);
    g_assert_null (wt_campaign_parse (xml->str, xml->len, "f", &error));
    g_autofree char *pattern = g_strdup_printf ("f:%d: *%s*", line, edits[i][2]);
    if (!g_pattern_match_simple (pattern, error->message))
      g_test_fail_printf ("“%s” is not like “%s”", error->message, pattern);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/course/f1", test_f1_squares);
  g_test_add_func ("/field/course/f2/numbers", test_f2_numbers);
  g_test_add_func ("/field/course/f2/generated-numbers", test_f2_generated_numbers);
  g_test_add_func ("/field/course/f3", test_f3_declining);
  g_test_add_func ("/field/course/f3/text-only", test_f3_text_only);
  g_test_add_func ("/field/course/f4", test_f4_weather);
  g_test_add_func ("/field/course/e1", test_e1_ranges);
  g_test_add_func ("/field/course/f5", test_f5_deployment);
  g_test_add_func ("/field/course/f5/yet-to-come", test_f5_yet_to_come);
  g_test_add_func ("/field/course/f5/zone", test_f5_zone);
  g_test_add_func ("/field/course/f6-f7", test_f6_f7_faults);
  g_test_add_func ("/field/course/f8", test_f8_chief);
  g_test_add_func ("/field/course/f9", test_f9_initiative);
  g_test_add_func ("/field/course/f9/latecomer", test_f9_latecomer);
  g_test_add_func ("/field/course/f11/engaged", test_f11_engaged);
  g_test_add_func ("/field/course/f11", test_f11_facing);
  g_test_add_func ("/field/course/f29", test_f29_reloading);
  g_test_add_func ("/field/course/f32/table", test_f32_table);
  g_test_add_func ("/field/course/f33/lines", test_f33_sight);
  g_test_add_func ("/field/course/f33/forest", test_f33_forest);
  g_test_add_func ("/field/course/f34", test_f34_view);
  g_test_add_func ("/field/course/f34/losses", test_f34_losses);
  g_test_add_func ("/field/course/f35", test_f35_messengers);
  g_test_add_func ("/field/course/f35/same-round", test_f35_same_round);
  g_test_add_func ("/field/course/f36/fallen", test_f36_fallen);
  g_test_add_func ("/field/course/f37/routed-count", test_f37_routed_count);
  g_test_add_func ("/field/course/f37-f38", test_f37_f38_victory);
  g_test_add_func ("/field/course/f38/new-loss", test_f38_new_loss);
  g_test_add_func ("/field/course/keyed-dice", test_keyed_dice);
  g_test_add_func ("/field/course/rehearsal", test_rehearsal);
  g_test_add_func ("/field/course/dragging", test_dragging);
  g_test_add_func ("/field/course/bad-files", test_bad_files);
  return g_test_run ();
}
