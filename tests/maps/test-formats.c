/* The importers of Azgaar's exports, TripleA's maps and bitmaps. */
#include "wt-command.h"
#include "wt-error.h"
#include "wt-picture-file.h"
#include "wt-temper.h"
#include "wt-test-import.h"
#include "wt-test-maps.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#define GAME(doctype, more)                                                                        \
  "<?xml version='1.0'?>\n<!DOCTYPE game SYSTEM 'game.dtd'" doctype ">\n<game><map>"               \
  "<territory name='Isle'/><territory name='Main'/><territory name='Far'/>"                        \
  "<territory name='Sound' water='true'/><connection t1='Isle' t2='Sound'/>"                       \
  "<connection t1='Sound' t2='Isle'/><connection t1='Main' t2='Far'/>" more "</map>"               \
  "<playerList><player name='Red_Hand'/></playerList><attatchmentList>"                            \
  "<attatchment name='territoryAttatchment' attatchTo='Main'><option name='capital' value='x'/>"   \
  "<option name='territoryEffect' value='hills'/></attatchment></attatchmentList><initialize>"     \
  "<ownerInitialize><territoryOwner territory='Main' owner='Red_Hand'/></ownerInitialize>"         \
  "<unitInitialize><unitPlacement unitType='cavalry' territory='Main' quantity='3' "               \
  "owner='Red_Hand'/></unitInitialize></initialize></game>"

static void
assert_resolves (const Result *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) next =
      wt_campaign_apply (result->campaign, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (wt_list_len (next->forces), ==, wt_list_len (result->campaign->forces));
}

static void
test_azgaar (void)
{
  const char *path = wt_test_file ("world");
  wt_test_write_azgaar (path, 20, 10);
  g_auto (Result) result = import_path (path);
  const WtProvince *first = province (&result, "shire-1");
  const WtForce *fleet = wt_campaign_force (result.campaign, "fleet");
  guint mountains = 0;

  g_assert_cmpint (first->terrain, ==, WT_TERRAIN_FOREST);
  g_assert_true (wt_ids_contain (first->borders, wt_id ("shire-3")));
  g_assert_false (wt_ids_contain (first->borders, wt_id ("shire-4")));
  g_assert_cmpint (((const WtSettlement *) wt_list_get (first->settlements, 0))->population, ==,
                   12);
  g_assert_cmpint (first->walls, ==, 1);
  g_assert_cmpstr (fleet->name, ==, "Fleet (Twin)");
  g_assert_true (first->owner != province (&result, "shire-3")->owner);
  g_assert_cmpint (wt_campaign_faction (result.campaign, first->owner)->colour, ==,
                   wt_temper_colour (0x336699));
  g_assert_cmpint (wt_force_size (wt_campaign_force (result.campaign, "guard")), ==, 4);
  g_assert_cmpint (province (&result, fleet->province)->terrain, ==, WT_TERRAIN_WATER);
  WT_FOREACH (WtProvince, each, result.campaign->provinces)
    mountains += each->terrain == WT_TERRAIN_MOUNTAINS;
  g_assert_true (mountains >= 2 && mountains <= 4);
  assert_resolves (&result);
}

static const char *
write_triplea (const char *game)
{
  const char *folder = wt_test_file ("");

  write_file (folder, "map/games/a.xml", game);
  write_file (folder, "map/games/game.dtd", "<!BROKEN");
  write_file (folder, "map/map.properties", "color.Red_Hand = aa0000\n");
  write_file (
      folder, "map/polygons.txt",
      "Isle < (40,40) (60,40) (60,60) (40,60) >\r\nSound < (0,0) (99,0) (99,99) (0,99) >\r\n"
      "Main < (101,0) (200,0) (200,99) (101,99) >\r\nLost < (0,0) (5,0) (5,5) >\r\n");
  return folder;
}

static void
test_triplea (void)
{
  const char *folder = write_triplea (GAME ("", ""));
  const char *second =
      write_file (folder, "map/games/b.xml", GAME ("", "<connection t1='Main' t2='Sound'/>"));
  g_auto (Result) result = import_path (folder);
  g_auto (Result) chosen = import_with (folder, WT_IMPORT_GAME, "b");
  g_auto (Result) given = import_path (second);

  assert_borders (&result, "sound", "isle");
  assert_borders (&chosen, "sound", "isle main");
  assert_borders (&given, "sound", "isle main");
  g_assert_cmpuint (province (&given, "sound")->shape->n_rings, ==, 2);
  g_assert_cmpint (province (&result, "main")->terrain, ==, WT_TERRAIN_HILLS);
  g_assert_null (province (&result, "far")->shape);
  g_assert_cmpint (wt_campaign_faction (result.campaign, "red-hand")->colour, ==,
                   wt_temper_colour (0xaa0000));
  g_assert_cmpint (wt_force_size (wt_campaign_force (result.campaign, "army-of-main")), ==, 3);
  assert_holds (result.notes, "left out: Lost.");
  assert_resolves (&result);
}

/* A Mac may save one file with its accents decomposed, and not the others. */
static void
test_triplea_accents (void)
{
  const char *folder = write_triplea (
      "<game><map><territory name='\u00c5s'/></map><playerList><player name='\u00d6st'/>"
      "<player name='West'/></playerList><ownerInitialize>"
      "<territoryOwner territory='A\u030as' owner='\u00d6st'/></ownerInitialize></game>");

  write_file (folder, "map/polygons.txt", "A\u030as < (0,0) (9,0) (9,9) (0,9) >");
  write_file (folder, "map/map.properties", "color.O\u0308st=\"00bb11\"\ncolor.West=red\n");
  g_auto (Result) result = import_path (folder);

  g_assert_nonnull (province (&result, "as")->shape);
  g_assert_cmpint (wt_campaign_faction (result.campaign, "ost")->colour, ==,
                   wt_temper_colour (0x00bb11));
  assert_holds (result.notes, "left out: color.West=red.");
}

static void
test_triplea_variables (void)
{
  const char *folder = wt_test_file ("");

  write_file (folder, "download/map/polygons.txt", "HighPass < (0,0) (9,0) (9,9) (0,9) >");
  write_file (
      folder, "download/map/games/a.xml",
      "<game><variableList><variable name='First'><element name='HighPass'/></variable>"
      "<variable name='Wild'><element name='$First$'/><element name='McCoy_Wood'/></variable>"
      "<variable name='Kind'><element name='Mountain'/><element name='Forest'/></variable>"
      "</variableList><map><territory name='HighPass'/><territory name='McCoy_Wood'/></map>"
      "<attachmentList><attachment foreach='$Wild$:$Kind$' name='territoryAttachment' "
      "attachTo='@Wild@'><option name='territoryEffect' value='River'/>"
      "<option name='territoryEffect' value='@Kind@'/><option name='territoryEffect' value='Lake'/>"
      "</attachment></attachmentList></game>");
  g_auto (Result) result = import_path (folder);

  g_assert_cmpint (province (&result, "high-pass")->terrain, ==, WT_TERRAIN_MOUNTAINS);
  g_assert_nonnull (province (&result, "high-pass")->shape);
  g_assert_cmpint (province (&result, "mccoy-wood")->terrain, ==, WT_TERRAIN_FOREST);
}

static void
test_triplea_endless_variables (void)
{
  g_autoptr (GString) game = g_string_new ("<game><variableList>");

  for (int i = 0; i < 40; i++)
    g_string_append (game,
                     "<variable name='A'><element name='$A$'/><element name='$A$'/></variable>");
  g_string_append (game, "</variableList></game>");
  g_auto (Result) result = import_path (write_triplea (game->str));
  g_assert_error (result.error, WT_ERROR, WT_ERROR_LIMIT);
}

static void
test_triplea_errors (void)
{
  static const char *const cases[][3] = {
    { "map/games/a.xml", GAME (" [<!ENTITY e SYSTEM 'game.dtd'>]", "&e;"),
      "a.xml:2: the game declares an entity" },
    { "map/games/a.xml", GAME ("", "\n<connection t1='Mian' t2='Far'/>"),
      "a.xml:4: there is no territory “Mian”" },
    { "map/games/a.xml", GAME ("", "\n\n</open>"), "a.xml:5: broken XML" },
    { "map/polygons.txt", "\nIsle < (1,2) (3",
      "polygons.txt:2: this is not a territory's outline" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *folder = write_triplea (GAME ("", ""));
    write_file (folder, cases[i][0], cases[i][1]);
    g_auto (Result) result = import_path (folder);
    g_assert_error (result.error, WT_ERROR, WT_ERROR_INVALID);
    assert_holds (result.error->message, cases[i][2]);
  }
}

/* Each letter of @rows is a block of @zoom pixels, whose red is its code.
 * With @lines, a black line parts the blocks. */
static const char *
write_picture (const char *folder, const char *rows, int zoom, gboolean lines)
{
  int columns = (int) strcspn (rows, " ");
  int count = ((int) strlen (rows) + 1) / (columns + 1);
  g_autoptr (GdkPixbuf) picture =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, columns * zoom, count * zoom);
  const char *path = write_file (folder, "provinces.bmp", "");

  gdk_pixbuf_fill (picture, 0);
  for (int y = 0; y < count * zoom; y++)
    for (int x = 0; x < columns * zoom; x++)
      if (!lines || (x % zoom > 0 && y % zoom > 0))
        gdk_pixbuf_get_pixels (picture)[y * gdk_pixbuf_get_rowstride (picture) + 3 * x] =
            (guchar) rows[y / zoom * (columns + 1) + x / zoom];
  g_assert_true (gdk_pixbuf_save (picture, path, "bmp", NULL, NULL));
  return path;
}

static void
test_bitmap_table (void)
{
  const char *folder = wt_test_file ("");
  const char *path = write_picture (folder, "AAABZ ACABZ AAADB", 8, FALSE);

  write_file (
      folder, "Definition.csv",
      "province;red;green;blue;x;x\r\n0;0;0;0;x;x\r\n# a "
      "comment\r\n1;65;0;0;\"A;a\";x\r\n2;66;0;0;K\366ln;x\r\n"
      "3;67;0;0;C;x\r\n7;68;0;0;sea;true;ocean;0\r\n8;300;0;0;Bad;x\r\n9;1;1;1;Absent;x\r\n");
  write_file (folder, "default.map", "lakes = RANGE { 3 4 } # 1\n#lakes = LIST { 1 }");
  write_file (folder, "adjacencies.csv", "From;To;Type;Through\n3;7;sea;1\n-1;-1;;\n2;3;sea;1\n");
  write_file (folder, "00_province_terrain.txt", "1 = wetlands\n3 = hills\n");
  g_auto (Result) result = import_with (folder, WT_IMPORT_ENCODING, "windows-1252");
  g_auto (Result) kept = import_with (path, WT_IMPORT_UNLISTED, WT_UNLISTED_KEEP);

  assert_borders (&result, "c", "a-a province-7");
  g_assert_cmpuint (wt_list_len (result.campaign->provinces), ==, 4);
  g_assert_cmpuint (wt_list_len (kept.campaign->provinces), ==, 5);
  g_assert_cmpint (province (&result, "a-a")->terrain, ==, WT_TERRAIN_SWAMP);
  g_assert_cmpint (province (&result, "c")->terrain, ==, WT_TERRAIN_WATER);
  g_assert_cmpint (province (&result, "province-7")->terrain, ==, WT_TERRAIN_WATER);
  g_assert_true (province (&result, "a-a")->shape->rings[1].hole);
  assert_holds (result.notes, "left out: line 8.");
  assert_holds (result.notes, "left out: Absent.");
  assert_holds (kept.notes, "1 name is not UTF-8");
  g_assert_null (strstr (result.notes, "mended"));
}

static void
test_bitmap_scenery (void)
{
  const char *folder = wt_test_file ("");

  write_picture (folder, "SSSSS SAZBS SSSSS", 20, FALSE);
  /* More commas than semicolons, and none of them a separator. */
  write_file (folder, "definition.csv", "1;65;0;0;A,a,a,a,a,a,a,a,a,a,a\n2;66;0;0;B\n");
  g_auto (Result) result = import_path (folder);
  g_auto (Result) kept = import_with (folder, WT_IMPORT_UNLISTED, WT_UNLISTED_KEEP);
  WtBox b = province (&result, "b")->shape->bounds;
  WtBox box = wt_picture_box (result.campaign->picture);
  g_autoptr (GdkPixbuf) pixels = wt_picture_decode (result.campaign->picture, NULL);
  const guint8 *row =
      gdk_pixbuf_read_pixels (pixels) + (gsize) 30 * gdk_pixbuf_get_rowstride (pixels);

  g_assert_cmpuint (wt_list_len (result.campaign->provinces), ==, 2);
  g_assert_cmpfloat_with_epsilon ((b.x0 - box.x0) / (box.x1 - box.x0), 0.6, 0.01);
  g_assert_cmpint (row[30], <, row[150]);
  g_assert_cmpint (row[150], <, row[90]);
  g_assert_null (kept.campaign->picture);
}

static void
test_bitmap_column_order (void)
{
  static const char *const tables[] = {
    "name,B,G,R,terrain,id\nKo\u0308ln,0,0,65,hills,1\nlake,0,0,66,,2\nFar,0,0,67,,3\n",
    "province;id;r;g;b;terrain\nKöln;1;65;0;0;hills\nlake;2;66;0;0;\nFar;3;67;0;0;\n",
    ("r\tg\tb\tid\tname\towner\tterrain\n65\t0\t0\t1\tKöln\t\thills\n66\t0\t0\t2\tlake\t\t\n"
     "67\t0\t0\t3\tFar\t\t\n"),
  };
  static const char *const links[G_N_ELEMENTS (tables)] = {
    "Type,To,From\nsea,3,1\nsea,-1,-1\nsea,x,y\n",
    "1;3;sea\n",
    "Through\tFrom\tTo\n2\t1\t3\n",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    const char *folder = wt_test_file ("");
    write_picture (folder, "ABC", 8, FALSE);
    write_file (folder, "definition.csv", tables[i]);
    write_file (folder, "adjacencies.csv", links[i]);
    g_auto (Result) result = import_path (folder);

    g_assert_cmpstr (province (&result, "koln")->name, ==, "K\u00f6ln");
    g_assert_cmpint (province (&result, "koln")->terrain, ==, WT_TERRAIN_HILLS);
    assert_borders (&result, "koln", "far lake");
    g_assert_null (strstr (result.notes, "adjacencies.csv"));
  }
}

static void
test_bitmap_broken_extras (void)
{
  const char *folder = wt_test_file ("");

  write_picture (folder, "ABC", 8, FALSE);
  write_file (folder, "definition.csv", "3;67;0;0;C\n1;65;0;0;A\n2;66;0;0;B\n");
  write_file (folder, "adjacencies.csv", "From;To\n;;\n1;33\n");
  write_file (folder, "00_province_terrain.txt", "default = plains\n1 hills\n\n9 = hills\n");
  const char *zones = write_file (folder, "default.map",
                                  "lakes = RANGE { 3\n9 }\nlakes = LIST { 7 }\nlakes = LIST { 1");
  g_auto (Result) result = import_path (folder);

  g_assert_cmpint (province (&result, "b")->terrain, ==, WT_TERRAIN_PLAINS);
  g_assert_cmpint (province (&result, "c")->terrain, ==, WT_TERRAIN_WATER);
  assert_holds (result.notes,
                "“adjacencies.csv” is broken, or has an id that the table lacks: line 3.");
  assert_holds (result.notes, "lines 2, 4.");
  assert_holds (result.notes, "lines 3, 4.");

  g_assert_true (g_file_set_contents (zones, "\377\376l\0", 4, NULL));
  g_auto (Result) wide = import_path (folder);
  assert_holds (wide.error->message, "default.map: this is UTF-16");
}

static void
test_bitmap_cut_short (void)
{
  const char *paths[] = { write_picture (wt_test_file (""), "AB CD", 20, FALSE),
                          wt_test_file ("patches.png") };

  wt_test_write_patchwork (paths[1], 150, 150, 50);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true (g_file_get_contents (paths[i], &bytes, &size, NULL));
    g_assert_true (g_file_set_contents (paths[i], bytes, (gssize) size * 2 / 3, NULL));
    g_auto (Result) result = import_path (paths[i]);
    g_assert_error (result.error, WT_ERROR, WT_ERROR_INVALID);
    assert_holds (result.error->message, "the picture cannot be read");
  }
}

static void
test_bitmap_lines (void)
{
  g_auto (Result) result = import_path (write_picture (wt_test_file (""), "ABC DEF", 20, TRUE));

  assert_borders (&result, "province-2", "province-1 province-3 province-5");
  g_assert_cmpuint (wt_list_len (result.campaign->provinces), ==, 6);
}

static void
test_bitmap_outlines_only (void)
{
  g_auto (Result) result = import_path (write_picture (wt_test_file (""), "AAA AAA", 40, TRUE));

  g_assert_null (result.campaign);
  assert_holds (result.error->message, "Begin on a Picture");
}

static gboolean
has_point (const WtShape *shape, WtPoint point)
{
  for (guint i = 0; i < shape->n_points; i++)
    if (shape->points[i].x == point.x && shape->points[i].y == point.y)
      return TRUE;
  return FALSE;
}

static void
test_bitmap_outlines (void)
{
  const char *path = wt_test_file ("patches.png");
  wt_test_write_patchwork (path, 150, 150, 50);
  g_auto (Result) result = import_path (path);
  const WtProvince *middle = province (&result, "province-5");

  g_assert_cmpuint (wt_list_len (result.campaign->provinces), ==, 9);
  g_assert_cmpuint (middle->shape->n_points, <, 70);
  for (guint i = 0; i < middle->shape->n_points; i++) {
    gboolean shared = FALSE;
    WT_FOREACH_ID (id, middle->borders)
      shared |= has_point (province (&result, id)->shape, middle->shape->points[i]);
    g_assert_true (shared);
  }
}

/* The file holds no pixels, so only its header can have been read. */
static void
test_bitmap_limit (void)
{
  static const guint8 header[64] = {
    'B', 'M', [10] = 54, [14] = 40, [19] = 0x20, [23] = 0x20, [26] = 1, [28] = 24
  };
  const char *path = wt_test_file ("huge.bmp");

  g_assert_true (g_file_set_contents (path, (const char *) header, sizeof header, NULL));
  g_auto (Result) result = import_path (path);
  g_assert_error (result.error, WT_ERROR, WT_ERROR_LIMIT);
  assert_holds (result.error->message, "8192 by 8192");
}

static void
test_cancel (void)
{
  const char *paths[] = { wt_test_file ("world"), write_triplea (GAME ("", "")),
                          write_picture (wt_test_file (""), "AB", 4, FALSE) };

  wt_test_write_azgaar (paths[0], 20, 10);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_autoptr (WtImport) import = wt_import_new ();
    g_autoptr (GError) error = NULL;
    g_assert_true (wt_import_recognise (paths[i]));
    g_cancellable_cancel (import->cancellable);
    g_assert_null (wt_import_run (import, paths[i], &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
  g_assert_false (wt_import_recognise (write_file (wt_test_file (""), "war.json", "<campaign/>")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/azgaar", test_azgaar);
  g_test_add_func ("/formats/triplea", test_triplea);
  g_test_add_func ("/formats/triplea-errors", test_triplea_errors);
  g_test_add_func ("/formats/triplea-variables", test_triplea_variables);
  g_test_add_func ("/formats/triplea-endless-variables", test_triplea_endless_variables);
  g_test_add_func ("/formats/bitmap-scenery", test_bitmap_scenery);
  g_test_add_func ("/formats/bitmap-table", test_bitmap_table);
  g_test_add_func ("/formats/triplea-accents", test_triplea_accents);
  g_test_add_func ("/formats/bitmap-column-order", test_bitmap_column_order);
  g_test_add_func ("/formats/bitmap-broken-extras", test_bitmap_broken_extras);
  g_test_add_func ("/formats/bitmap-cut-short", test_bitmap_cut_short);
  g_test_add_func ("/formats/bitmap-lines", test_bitmap_lines);
  g_test_add_func ("/formats/bitmap-outlines", test_bitmap_outlines);
  g_test_add_func ("/formats/bitmap-outlines-only", test_bitmap_outlines_only);
  g_test_add_func ("/formats/bitmap-limit", test_bitmap_limit);
  g_test_add_func ("/formats/cancel", test_cancel);
  return g_test_run ();
}
