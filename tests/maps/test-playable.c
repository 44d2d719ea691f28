/* What every import is given so that a war can be played on it: names, colours, depots, forces. */
#include "wt-campaign-file.h"
#include "wt-command.h"
#include "wt-temper.h"
#include "wt-test-crowd.h"
#include "wt-test-import.h"
#include "wt-test-maps.h"
#include "wt-theater.h"

#include <string.h>

/* A row of squares with these @properties, in which an empty text is a gap. */
static const char *
write_row (const char *const *properties)
{
  g_autoptr (GString) text = g_string_new ("{\"type\":\"FeatureCollection\",\"features\":[");

  for (int i = 0; properties[i]; i++)
    if (*properties[i])
      g_string_append_printf (text,
                              "%s{\"type\":\"Feature\",\"properties\":%s,\"geometry\":{\"type\":"
                              "\"Polygon\",\"coordinates\":[[[%d,0],[%d,0],[%d,1],[%d,1]]]}}",
                              i ? "," : "", properties[i], i, i + 1, i + 1, i);
  g_string_append (text, "]}");
  g_strdelimit (text->str, "'", '"');
  return write_file (wt_test_file (""), "row.json", text->str);
}

static void
test_azgaar_names (void)
{
  const char *path = wt_test_file ("world");
  wt_test_write_azgaar (path, 40, 30);
  g_auto (Result) result = import_path (path);
  g_auto (Result) numbered = import_with (path, WT_IMPORT_UNNAMED, WT_CHOICE_NUMBER);
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  guint of_the_culture = 0;
  guint of_the_shore = 0;

  WT_FOREACH (WtProvince, each, result.campaign->provinces) {
    g_assert_true (g_hash_table_add (names, (gpointer) each->name));
    g_assert_true (strstr (each->name, "Shire") || !strpbrk (each->name, "0123456789"));
    of_the_culture += strstr (each->name, "Zirak") || strstr (each->name, "Kibil");
    of_the_shore += each->terrain == WT_TERRAIN_WATER && strstr (each->name, "Shire");
  }
  g_assert_cmpuint (of_the_culture, ==, 2);
  g_assert_cmpuint (of_the_shore, >, 0);
  g_assert_cmpstr (province (&numbered, "province-25")->name, ==, "Province 25");
}

static void
test_missing_names (void)
{
  g_auto (Result) none = import_path (write_row ((const char *[]){ "{}", "{}", NULL }));
  g_auto (Result) some = import_path (write_row ((const char *[]){ "{'name':'A'}", "{}", NULL }));

  g_assert_null (strpbrk (province (&none, "province-2")->name, "0123456789"));
  g_assert_cmpstr (province (&some, "province-2")->name, ==, "Province 2");
}

static void
test_ids_in_any_script (void)
{
  static const char *const ids[] = { "нижний-новгород", "北海道",        "ελλάδα",
                                     "मध्य-प्रदेश",        "aeroe-strasse", "province" };
  g_auto (Result) result = import_path (write_row (
      (const char *[]){ "{'name':'Нижний Новгород'}", "{'name':'北海道。'}", "{'name':'Ελλάδα'}",
                        "{'name':'मध्य प्रदेश'}", "{'name':'Ærø Straße'}", "{'name':'★'}", NULL }));
  g_autoptr (GBytes) saved = wt_campaign_to_bytes (result.campaign);
  g_autoptr (WtCampaign) again =
      wt_campaign_parse (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), "saved", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpstr (wt_campaign_province (again, wt_id (ids[i]))->id, ==, ids[i]);
}

static int
channel (int rgb, int index)
{
  return rgb >> (8 * index) & 0xff;
}

static void
test_colours (void)
{
  for (int primary = 0; primary < 3; primary++) {
    int tempered = wt_temper_colour (0xff << (8 * primary));
    for (int other = (primary + 1) % 3; other != primary; other = (other + 1) % 3) {
      g_assert_cmpint (channel (tempered, primary) - channel (tempered, other), >, 40);
      g_assert_cmpint (channel (tempered, primary) - channel (tempered, other), <, 130);
    }
  }
  for (int grey = 0, last = 0x10; grey <= 0xff; grey += 0x11) {
    int tempered = wt_temper_colour (grey * 0x010101);
    g_assert_cmpint (ABS (channel (tempered, 0) - channel (tempered, 2)), <=, 1);
    g_assert_cmpint (channel (tempered, 1), >, last);
    last = channel (tempered, 1);
    g_assert_cmpint (last, <, 0xd8);
  }
}

static void
test_nobody_starves (void)
{
  const char *path = write_file (
      wt_test_file (""), "game.xml",
      "<game><map><territory name='Seat'/><territory name='March'/><territory name='Edge'/>"
      "<territory name='Isle'/><connection t1='Seat' t2='March'/><connection t1='Edge' t2='March'/>"
      "</map><attachmentList><attachment name='territoryAttachment' attachTo='Seat'>"
      "<option name='capital' value='Red'/></attachment></attachmentList><ownerInitialize>"
      "<territoryOwner territory='Seat' owner='Red'/><territoryOwner territory='March' "
      "owner='Red'/>"
      "<territoryOwner territory='Edge' owner='Red'/><territoryOwner territory='Isle' owner='Red'/>"
      "</ownerInitialize><unitInitialize>"
      "<unitPlacement unitType='foot' territory='Edge' quantity='40' owner='Red'/>"
      "<unitPlacement unitType='foot' territory='Isle' quantity='2' owner='Red'/>"
      "</unitInitialize></game>");
  g_auto (Result) result = import_path (path);

  g_assert_cmpstr (wt_campaign_faction (result.campaign, "red")->depot, ==, "seat");
  g_assert_false (result.campaign->rules->neutral_refuge);
  assert_holds (result.notes, "lives off the land: Army of Isle.");
  for (int chapter = 1; chapter <= 9; chapter++) {
    wt_record_take (&result.campaign, wt_test_resolve (result.campaign));
    g_assert_cmpint (wt_campaign_force (result.campaign, "army-of-edge")->hunger, ==, chapter > 8);
    g_assert_cmpint (wt_campaign_force (result.campaign, "army-of-isle")->hunger, ==, 0);
  }
}

static const char *
write_shapes (const char *first, const char *second)
{
  g_autofree char *text = g_strdup_printf (
      "{'type':'GeometryCollection','geometries':[{'type':'Polygon','coordinates':[[%s]]},"
      "{'type':'Polygon','coordinates':[[%s]]}]}",
      first, second);
  return write_file (wt_test_file (""), "shapes.json", g_strdelimit (text, "'", '"'));
}

/* Files that came by way of TopoJSON step from 180 to -180 within a ring. */
static void
test_island_on_the_date_line (void)
{
  static const char mainland[] = "[0,-20],[9,-20],[9,20],[0,20]";
  static const char *const islands[] = {
    "[178,0],[180,1],[-180,1],[-179,4],[-179,-4],[-180,-1],[180,-1]",
    "[178,0],[180,4],[-180,4],[-179,-4]",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (islands); i++) {
    g_auto (Result) result = import_path (write_shapes (islands[i], mainland));
    WtBox box = province (&result, "province-1")->shape->bounds;
    g_assert_cmpfloat_with_epsilon ((box.x1 - box.x0) / (box.y1 - box.y0), 3.0 / 8, 0.01);
    assert_borders (&result, "province-1", "");
  }
  g_auto (Result) band =
      import_path (write_shapes ("[-180,20],[180,20],[180,30],[-180,30]", mainland));
  assert_borders (&band, "province-1", "province-2");
}

static void
test_y_downward (void)
{
  const char *path = write_shapes ("[0,0],[500,0],[500,200]", "[0,300],[500,300],[500,500]");
  g_auto (Result) up = import_path (path);
  g_auto (Result) down = import_with (path, WT_IMPORT_Y, WT_CHOICE_DOWN);

  g_assert_cmpfloat (province (&up, "province-2")->shape->bounds.y0, ==, 0);
  g_assert_cmpfloat (province (&down, "province-1")->shape->bounds.y0, ==, 0);
}

static void
test_refuge (void)
{
  g_auto (Result) result = import_path (write_row ((const char *[]){ "{}", "{}", NULL }));

  g_assert_true (result.campaign->rules->neutral_refuge);
  g_assert_false (wt_built_in_rules ()->neutral_refuge);
}

static void
test_made_up_war (void)
{
  static const char *const rows[][12] = {
    { "{}", "{}", "{}", "{}", "{}", "{}", "{}", "{}", "", "{'name':'Isle'}" },
    { "{'owner':'A'}", "{'owner':'A'}", "{'owner':'A'}", "{'owner':'B'}", "{'owner':'B'}", "{}", "",
      "{'name':'Isle','owner':'C'}" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Result) bare = import_path (write_row (rows[i]));
    g_auto (Result) war = import_with (write_row (rows[i]), WT_IMPORT_WAR, WT_CHOICE_INVENT);
    g_autoptr (WtCampaign) next = wt_test_resolve (war.campaign);
    guint battles = 0;

    g_assert_cmpuint (wt_list_len (bare.campaign->forces), ==, 0);
    g_assert_true (province (&war, "isle")->owner == province (&bare, "isle")->owner);
    WT_FOREACH (WtChapter, chapter, next->history)
      WT_FOREACH (WtEvent, event, chapter->events)
        battles += event->kind == WT_EVENT_BATTLE;
    g_assert_cmpuint (battles, >, 0);
  }
}

static void
test_no_room_for_war (void)
{
  static const char *const rows[][5] = {
    { "{}" },
    { "{'terrain':'sea'}", "{'terrain':'sea'}" },
    { "{}", "{}", "", "{'owner':'A'}" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_auto (Result) war = import_with (write_row (rows[i]), WT_IMPORT_WAR, WT_CHOICE_INVENT);
    g_autoptr (WtCampaign) next = wt_test_resolve (war.campaign);
    g_assert_cmpuint (wt_list_len (next->forces), ==, i == 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playable/azgaar-names", test_azgaar_names);
  g_test_add_func ("/playable/missing-names", test_missing_names);
  g_test_add_func ("/playable/ids-in-any-script", test_ids_in_any_script);
  g_test_add_func ("/playable/colours", test_colours);
  g_test_add_func ("/playable/nobody-starves", test_nobody_starves);
  g_test_add_func ("/playable/island-on-the-date-line", test_island_on_the_date_line);
  g_test_add_func ("/playable/y-downward", test_y_downward);
  g_test_add_func ("/playable/refuge", test_refuge);
  g_test_add_func ("/playable/made-up-war", test_made_up_war);
  g_test_add_func ("/playable/no-room-for-war", test_no_room_for_war);
  return g_test_run ();
}
