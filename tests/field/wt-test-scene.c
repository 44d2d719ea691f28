#include "wt-test-scene.h"

#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-grid-setup.h"
#include "wt-test-crowd.h"
#include "wt-validate.h"
#include "wt-xml-value.h"

#include <string.h>

/* Appends an @element for each clause, whose first words are the values of @attributes. */
static void
add_elements (GString *xml, const char *element, const char *clauses, const char *attributes)
{
  g_auto (GStrv) names = g_strsplit (attributes, " ", -1);
  g_auto (GStrv) parts = g_strsplit (clauses ? clauses : "", ";", -1);
  guint count = g_strv_length (names);

  for (char **part = parts; *part; part++) {
    g_auto (GStrv) words = g_strsplit (g_strstrip (*part), " ", (int) count + 1);
    g_string_append_printf (xml, "<%s", element);
    for (guint i = 0; i < count; i++)
      g_string_append_printf (xml, " %s='%s'", names[i], words[i]);
    g_string_append_printf (xml, " %s/>\n", words[count] ? words[count] : "");
  }
}

static void
paint (WtGridGround *ground, const char *strokes)
{
  g_auto (GStrv) words = g_strsplit (strokes ? strokes : "", " ", -1);

  for (char **word = words; *word; word++) {
    char *height = strchr (*word, '^');
    char *mark = height ? height : *word + strlen (*word) - 1;
    WtGridCover cover = (WtGridCover) *mark;
    *mark = '\0';
    if (height)
      wt_grid_ground_set_height (ground, wt_square_parse (*word), height[1] - '0');
    else
      wt_grid_ground_set_cover (ground, wt_square_parse (*word), cover);
  }
}

WtCampaign *
wt_scene_new (WtScene scene)
{
  const char *columns = "number type commander at facing";
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_printf (xml,
                   "<campaign system='field'><field-battle phase='fighting' round='1' turn='ann'>"
                   "<side id='blue'/><side id='red'/><ground columns='40' rows='40'/>"
                   "<army id='blue' side='blue' home='south'/>"
                   "<army id='red' side='red' home='north' arrival='2'/>"
                   "<commander id='ann' army='blue' personal='91' battle='%d' initiative='20'/>"
                   "<commander id='bob' army='blue' rank='2' initiative='5'/>"
                   "<commander id='rex' army='red' personal='92' initiative='2'/>%s",
                   scene.battle, scene.more ? scene.more : "");
  add_elements (xml, "unit", scene.units, columns);
  if (!strstr (xml->str, "number='91'"))
    add_elements (xml, "unit", "91 men-at-arms ann AN40 north", columns);
  if (!strstr (xml->str, "number='92'"))
    add_elements (xml, "unit", "92 men-at-arms rex AN1 south", columns);
  add_elements (xml, "order", scene.orders, "unit do");
  g_string_append (xml, "</field-battle></campaign>");

  WtCampaign *campaign = wt_test_parse (xml->str);
  paint (wt_record_edit (&campaign->field->ground), scene.ground);
  return campaign;
}

WtList *
wt_scene_orders (const char *orders)
{
  g_autoptr (WtCampaign) campaign = wt_scene_new ((WtScene){ .orders = orders });
  return wt_list_ref (campaign->field->orders);
}

static guint
count_rolls (const WtList *events)
{
  guint count = 0;
  WT_FOREACH (WtGridEvent, event, events)
    count += wt_list_len (event->rolls);
  return count;
}

static guint
count_all_rolls (const WtGridBattle *battle)
{
  guint count = count_rolls (battle->events);
  WT_FOREACH (WtGridTurn, turn, battle->turns)
    count += count_rolls (turn->events);
  return count;
}

static WtCampaign *
apply (const WtCampaign *campaign, const WtGridAction *action, const char *dice)
{
  g_auto (GStrv) words = g_strsplit (dice ? dice : "", " ", -1);
  g_autofree int *faces = g_new0 (int, g_strv_length (words) + 1);
  WtDiceScript script = { faces, g_strv_length (words), 0 };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < script.len; i++)
    faces[i] = (int) g_ascii_strtoll (words[i], NULL, 10);
  WtCampaign *next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = action, .dice = &script },
      &error);
  g_assert_no_error (error);
  if (dice)
    g_assert_cmpuint (count_all_rolls (next->field) - count_all_rolls (campaign->field), ==,
                      script.len);
  return next;
}

WtCampaign *
wt_scene_act (const WtCampaign *campaign, WtGridActionKind kind, gconstpointer record,
              const char *dice)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, record);
  return apply (campaign, action, dice);
}

void
wt_scene_do (WtCampaign **campaign, WtGridActionKind kind, gconstpointer record, const char *dice)
{
  wt_record_take (campaign, wt_scene_act (*campaign, kind, record, dice));
}

void
wt_scene_play (WtCampaign **campaign, const char *orders, const char *dice)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);

  action->records = wt_scene_orders (orders);
  wt_record_take (campaign, apply (*campaign, action, dice));
}

WtCampaign *
wt_scene_generated (int columns, int rows, WtTerrain terrain, int battailes, int units,
                    guint64 seed)
{
  WtCampaign *campaign = wt_campaign_new (wt_built_in_rules ());
  g_autoptr (GError) error = NULL;

  campaign->system = WT_SYSTEM_FIELD;
  campaign->seed = seed;
  campaign->field = wt_grid_battle_generate (wt_built_in_grid_rules (), columns, rows, terrain,
                                             battailes, units, seed);
  wt_campaign_settle (campaign, NULL, &error);
  g_assert_no_error (error);
  wt_scene_do (&campaign, WT_GRID_BEGIN, NULL, NULL);
  return campaign;
}

char *
wt_scene_events (const WtList *events)
{
  GString *text = g_string_new (NULL);

  WT_FOREACH (WtGridEvent, event, events) {
    g_string_append_printf (text, "%s%s", text->len ? " " : "",
                            wt_grid_event_words.words[event->kind]);
    if (event->reason)
      g_string_append_printf (text, ":%s", wt_grid_reason_words.words[event->reason]);
  }
  return g_string_free (text, FALSE);
}

const WtGridTurn *
wt_scene_last_turn (const WtGridBattle *battle)
{
  return wt_list_get (battle->turns, wt_list_len (battle->turns) - 1);
}

static void
assert_fact (const WtGridUnit *unit, const char *fact)
{
  g_autofree char *name = g_strndup (fact, strcspn (fact, "="));
  g_autoptr (GString) found = g_string_new (NULL);
  g_autofree char *expected = g_strdup_printf ("%d %s", unit->number, fact);

  g_string_printf (found, "%d %s=", unit->number, name);
  WT_FOREACH_FIELD (field, &wt_grid_unit_record_type)
    if (g_str_equal (field->name, name) &&
        (field->kind != WT_FIELD_ID || !wt_xml_value_is_default (field, unit)))
      wt_xml_value_write (field, unit, found);
  g_assert_cmpstr (found->str, ==, expected);
}

void
wt_scene_assert_units (const WtGridBattle *battle, const char *facts)
{
  g_auto (GStrv) clauses = g_strsplit (facts, ";", -1);

  for (char **clause = clauses; *clause; clause++) {
    g_auto (GStrv) words = g_strsplit (g_strstrip (*clause), " ", -1);
    const WtGridUnit *unit = wt_grid_unit (battle, wt_grid_unit_parse (words[0]));
    g_assert_nonnull (unit);
    for (char **fact = words + 1; *fact; fact++)
      assert_fact (unit, *fact);
  }
}

void
wt_scene_assert_drawn_numbers (const WtGridBattle *battle)
{
  const WtGridUnit *last = wt_list_get (battle->units, battle->units->len - 1);

  WT_FOREACH (WtGridUnit, unit, battle->units)
    g_assert_cmpint (unit->number % 2, ==,
                     wt_grid_side_of (battle, unit) != battle->sides->items[0]);
  g_assert_cmpint (last->number, >, 2 * (gint64) battle->units->len);
  g_assert_cmpint (last->number, <=, 99);
}

void
wt_scene_assert_events (const WtList *events, const char *expected)
{
  g_autofree char *found = wt_scene_events (events);
  g_assert_cmpstr (found, ==, expected);
}

void
wt_scene_hold_until (WtCampaign **campaign, int round, const char *commander)
{
  while ((*campaign)->field->round < round || g_strcmp0 ((*campaign)->field->turn, commander) != 0)
    wt_scene_do (campaign, WT_GRID_HOLD, NULL, NULL);
}

WtCampaign *
wt_scene_planning (WtScene scene)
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

gboolean
wt_scene_sees (const WtCampaign *campaign, const char *viewer, int number)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);
  return wt_grid_unit (view, number) && wt_grid_unit (view, number)->at;
}

WtGridCover
wt_scene_cover_for (const WtCampaign *campaign, const char *viewer, const char *square)
{
  g_autoptr (WtGridBattle) view = wt_grid_view (campaign->field, viewer);
  return wt_grid_cover (view->ground, wt_square_parse (square));
}
