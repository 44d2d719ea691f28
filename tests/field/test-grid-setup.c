/* Before the battle: squares, numbers, weather, deployment and initiative (F1-F9). */
#include "wt-campaign-file.h"
#include "wt-grid-plan.h"
#include "wt-grid-setup.h"
#include "wt-test-scene.h"

#define AT(text) wt_square_parse (text)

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
  g_autoptr (WtCampaign) campaign = wt_scene_planning ((WtScene){ 0 });
  g_autoptr (WtGridAction) end = wt_grid_action_new (WT_GRID_END, NULL);

  end->who = wt_id ("red");
  g_autoptr (WtGridBattle) over = wt_grid_apply (campaign->field, end, 0, NULL, NULL);
  g_assert_cmpint (over->ending, ==, WT_GRID_REASON_DECLINED);
  g_assert_cmpint (wt_grid_loss (over, wt_id ("blue")).lost, ==, 0);
}

static void
test_f3_text_only (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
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
  g_autoptr (WtCampaign) campaign = wt_scene_planning ((WtScene){ 0 });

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
  g_autoptr (WtCampaign) calm = wt_scene_planning ((WtScene){ 0 });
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
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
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
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
      (WtScene){ .units = "1 levy cy E20 north; 2 levy rex E10 south",
                 .more = "<weather/><army id='late' side='blue' home='south' arrival='3'/>"
                         "<commander id='cy' army='late'/>" });

  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  g_assert_false (wt_scene_sees (campaign, "cy", 2));
  g_assert_false (wt_scene_sees (campaign, "blue", 2));
  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  g_assert_true (wt_scene_sees (campaign, "cy", 2));
  g_assert_false (wt_scene_sees (campaign, "rex", 1));
}

/* Red's zone is rows 1 to 11, and Rex's own unit stands far off in the east. */
static void
test_f5_zone (void)
{
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
      (WtScene){ .units = "1 levy ann B38 north; 2 levy ann D30 north; 3 levy cy B2 south",
                 .ground = "B3f B4w C20~ D30f",
                 .more = "<weather/><commander id='cy' army='red' rank='2'/>" });
  g_autoptr (WtGridUnit) unit = wt_record_copy (wt_grid_unit (campaign->field, 3));

  unit->at = WT_NO_SQUARE;
  wt_scene_do (&campaign, WT_GRID_EDIT, unit, "");
  for (int step = 0; step < 2; step++) {
    g_assert_cmpint (wt_scene_cover_for (campaign, "cy", "B4"), ==, WT_GRID_UNSEEN);
    wt_scene_do (&campaign, WT_GRID_ADVANCE, NULL, "");
  }
  g_assert_cmpint (wt_scene_cover_for (campaign, "cy", "B2"), ==, WT_GRID_OPEN);
  g_assert_cmpint (wt_scene_cover_for (campaign, "cy", "B4"), ==, WT_GRID_WETLAND);
  g_assert_cmpint (wt_scene_cover_for (campaign, "cy", "C20"), ==, WT_GRID_RIVER);
  g_assert_true (wt_scene_sees (campaign, "cy", 1) && wt_scene_sees (campaign, "red", 1));
  g_assert_false (wt_scene_sees (campaign, "cy", 2));
  g_assert_false (wt_scene_sees (campaign, "rex", 1));

  g_autoptr (WtGridUnit) placed = wt_record_copy (unit);
  placed->at = AT ("B2");
  wt_scene_do (&campaign, WT_GRID_EDIT, placed, "");
  g_assert_false (wt_scene_sees (campaign, "cy", 1));
  g_assert_cmpint (wt_scene_cover_for (campaign, "cy", "B4"), ==, WT_GRID_UNSEEN);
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
  g_autoptr (WtCampaign) campaign = wt_scene_planning ((WtScene){ 0 });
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
        wt_scene_planning ((WtScene){ .units = lines[i].units, .more = lines[i].more });
    g_assert_cmpint (has_fault (campaign, lines[i].kind), ==, lines[i].found);
  }

  g_autoptr (WtCampaign) crowded = wt_scene_planning ((WtScene){ 0 });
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
  wt_scene_assert_events (wt_scene_last_turn (campaign->field)->events, "refused:not-chief");
  wt_scene_play (&campaign, "0 concede", "");
  g_assert_cmpstr (campaign->field->winner, ==, "red");
}

static void
test_f9_initiative (void)
{
  static const char *const rolls[][2] = { { "3 20 7", "bob rex ann " },
                                          { "8 10 10", "ann bob rex " },
                                          { "1 10 11", "rex bob ann " } };
  g_autoptr (WtCampaign) campaign = wt_scene_planning (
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
      wt_scene_planning ((WtScene){ .units = "2 spearmen rex E9 south", .more = "<weather/>" });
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/setup/f1", test_f1_squares);
  g_test_add_func ("/field/setup/f3", test_f3_declining);
  g_test_add_func ("/field/setup/f3/text-only", test_f3_text_only);
  g_test_add_func ("/field/setup/f4", test_f4_weather);
  g_test_add_func ("/field/setup/e1", test_e1_ranges);
  g_test_add_func ("/field/setup/f5", test_f5_deployment);
  g_test_add_func ("/field/setup/f5/yet-to-come", test_f5_yet_to_come);
  g_test_add_func ("/field/setup/f5/zone", test_f5_zone);
  g_test_add_func ("/field/setup/f2/numbers", test_f2_numbers);
  g_test_add_func ("/field/setup/f2/generated-numbers", test_f2_generated_numbers);
  g_test_add_func ("/field/setup/f6-f7", test_f6_f7_faults);
  g_test_add_func ("/field/setup/f8", test_f8_chief);
  g_test_add_func ("/field/setup/f9", test_f9_initiative);
  g_test_add_func ("/field/setup/f9/latecomer", test_f9_latecomer);
  g_test_add_func ("/field/setup/f32/table", test_f32_table);
  return g_test_run ();
}
