#include "wt-error.h"
#include "wt-test-import.h"

#include <gio/gio.h>
#include <string.h>

#define TRIANGLE "{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[1,0],[1,1],[0,0]]]}"
#define FEATURE(properties, geometry)                                                              \
  "{\"type\":\"Feature\",\"properties\":" properties ",\"geometry\":" geometry "}"
#define COLLECTION(features) "{\"type\":\"FeatureCollection\",\"features\":[" features "]}"
#define STRIP(west, east)                                                                          \
  "{\"type\":\"Polygon\",\"coordinates\":[[[" west ",0],[" east ",0],[" east ",40],[" west ",40]]" \
  "]}"
#define BAND(name, west, east) FEATURE ("{\"name\":\"" name "\"}", STRIP (west, east))

static Result
import_file (const char *name)
{
  Result result =
      import_path (g_test_get_filename (G_TEST_DIST, "tests", "maps", "geojson", name, NULL));
  g_assert_no_error (result.error);
  return result;
}

/* @size: what the file is then stretched to, or 0. */
static Result
import_text (const char *text, goffset size)
{
  const char *path = write_file (wt_test_file (""), "the.map", text);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (file, NULL, NULL);

  g_assert_true (size == 0 || g_seekable_truncate (G_SEEKABLE (stream), size, NULL, NULL));
  return import_path (path);
}

static void
test_corners (void)
{
  g_auto (Result) result = import_file ("four-corners.geojson");
  assert_borders (&result, "northwest", "northeast southwest");
  assert_borders (&result, "northeast", "northwest southeast");
}

static void
test_projection (void)
{
  g_auto (Result) result = import_file ("four-corners.geojson");
  WtBox north = province (&result, "northwest")->shape->bounds;
  WtBox south = province (&result, "southwest")->shape->bounds;
  g_assert_cmpfloat (north.y1, ==, south.y0);
  /* At 60° north, a degree of longitude is half as long as one of latitude. */
  g_assert_cmpfloat_with_epsilon ((north.x1 - north.x0) / (north.y1 - north.y0), 0.5, 0.001);

  g_auto (Result) flat = import_file ("loose.geojson");
  WtBox square = province (&flat, "middle")->shape->bounds;
  g_assert_cmpfloat_with_epsilon (square.x1 - square.x0, square.y1 - square.y0, 0.02);
  assert_holds (flat.notes, "flat map");
}

static void
test_properties (void)
{
  g_auto (Result) result = import_file ("four-corners.geojson");
  g_assert_cmpstr (result.campaign->name, ==, "four-corners");
  g_assert_cmpuint (wt_list_len (result.campaign->factions), ==, 2);
  g_assert_cmpstr (province (&result, "northeast")->owner, ==, "the-crown");
  g_assert_null (province (&result, "southeast")->owner);
  g_assert_cmpstr (
      wt_campaign_faction (result.campaign, province (&result, "southwest")->owner)->name, ==,
      "Æbelø <b>&\"");
  g_assert_cmpint (province (&result, "northwest")->terrain, ==, WT_TERRAIN_HILLS);
  g_assert_cmpint (province (&result, "northeast")->terrain, ==, WT_TERRAIN_FOREST);
  g_assert_cmpint (province (&result, "southeast")->terrain, ==, WT_TERRAIN_WATER);
  assert_holds (result.notes, "became plains: lava.");
  assert_holds (result.notes, "“NAME”");
}

static void
test_telling_name (void)
{
  g_auto (Result) result = import_text (
      COLLECTION (FEATURE ("{\"name\":\"Shire\",\"CTY_NM\":\"A\"}", STRIP ("0", "1")) "," FEATURE (
          "{\"name\":\"Shire\",\"CTY_NM\":\"B\"}",
          STRIP ("1", "2")) "," FEATURE ("{\"name\":\"Shire\",\"CTY_NM\":\"C\"}",
                                         STRIP ("2", "3"))),
      0);
  g_assert_cmpstr (province (&result, "b")->name, ==, "B");
}

static void
test_loose_borders (void)
{
  g_auto (Result) result = import_file ("loose.geojson");
  assert_borders (&result, "middle", "gap overlap tee");
  assert_holds (result.notes, "2 provinces border no other, so no force can march there until you "
                              "connect them in Edit Map: Corner, Strait.");
}

static void
test_sliver (void)
{
  g_auto (Result) result = import_file ("sliver.geojson");
  assert_borders (&result, "west", "sliver");
  assert_borders (&result, "east", "sliver");
}

static void
test_enclaves (void)
{
  g_auto (Result) result = import_file ("enclaves.geojson");
  assert_borders (&result, "ring", "hole under");
  assert_borders (&result, "under", "over ring");
  g_assert_cmpuint (province (&result, "under")->shape->n_rings, ==, 2);
  assert_holds (result.notes, "cut around them: Under.");
  assert_holds (result.notes, "left out: Outline.");
}

static void
test_date_line (void)
{
  g_auto (Result) result = import_file ("date-line.geojson");
  assert_borders (&result, "split", "across east west");
  assert_borders (&result, "across", "east split west");
  g_assert_cmpuint (province (&result, "split")->shape->n_rings, ==, 1);
  g_assert_cmpfloat (province (&result, "west")->shape->bounds.x1, <,
                     province (&result, "east")->shape->bounds.x0);
}

static void
test_round_the_globe (void)
{
  g_auto (Result) result =
      import_text (COLLECTION (BAND ("a", "-180", "-90") "," BAND ("b", "-90", "0") "," BAND (
                       "c", "0", "90") "," BAND ("d", "90", "180")),
                   0);
  assert_borders (&result, "a", "b d");
  assert_borders (&result, "c", "b d");
}

static void
test_chosen_properties (void)
{
  const char *path = write_file (
      wt_test_file (""), "map.json",
      FEATURE ("{\"name\":\"A\",\"alias\":\"B\\udc28 \\ud83d\\udc28\",\"owner\":\"C\"}", TRIANGLE));
  g_auto (Result) renamed = import_with (path, WT_IMPORT_NAME, "ALIAS");
  g_auto (Result) unowned = import_with (path, WT_IMPORT_OWNER, "");
  g_auto (Result) wrong = import_with (path, WT_IMPORT_TERRAIN, "soil");

  g_assert_no_error (renamed.error);
  g_assert_cmpstr (((const WtProvince *) wt_list_get (renamed.campaign->provinces, 0))->name, ==,
                   "B\357\277\275 🐨");
  g_assert_null (province (&unowned, "a")->owner);
  assert_holds (wrong.error->message,
                "no “soil” to choose; choose one of these: alias, name, owner");
}

static void
test_untidy (void)
{
  g_auto (Result) result = import_file ("untidy.geojson");
  g_assert_cmpuint (wt_list_len (result.campaign->provinces), ==, 6);
  assert_borders (&result, "twin-2", "province-3 twin");
  assert_borders (&result, "12", "province-3 province-5");
  g_assert_cmpstr (province (&result, "bow-tie")->name, ==, "Bow tie");
  g_assert_cmpuint (province (&result, "bow-tie")->shape->n_rings, ==, 2);
  assert_holds (result.notes, "3 features are points, lines or have no shape");
  assert_holds (result.notes, "mended: Bow tie.");
  assert_holds (result.notes, "left out: Flat.");
  assert_holds (result.notes, "stay apart: Twin.");
  assert_holds (result.notes, "numbers: Province 3, Province 5.");
}

static void
test_single_shapes (void)
{
  static const char *const texts[] = {
    TRIANGLE,
    "\357\273\277\r\n" FEATURE ("null", TRIANGLE),
    "{\"type\":\"GeometryCollection\",\"geometries\":[" TRIANGLE "]}",
  };
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (Result) result = import_text (texts[i], 0);
    g_assert_no_error (result.error);
    g_assert_cmpuint (province (&result, "province-1")->shape->n_points, ==, 3);
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " \n", ".map: the file is empty" },
    { "{\n\"type\": \"Feature\",\n}", ".map:3: broken JSON" },
    { "{\n\"type\": \"Feature\"", ".map:2: the file ends too soon" },
    { TRIANGLE "\n" TRIANGLE, ".map:2: more follows" },
    { "{\"name\": \"K\366ln\"}", ".map:1: the text is not UTF-8" },
    { "\377\376{", "UTF-16" },
    { "[1, 2]", "JSON but not GeoJSON" },
    { "{\"type\": \"Topology\"}", "TopoJSON" },
    { "1.9|File can be loaded in azgaar.github.io", "Azgaar" },
    { COLLECTION (FEATURE ("{\"height\":1,\"biome\":1,\"neighbors\":[]}",
                           "{\"coordinates\":[[[null,null]]]}")),
      "null or missing coordinates" },
    { "{\"pack\":{\"states\":[]}}", "choose Export, then JSON, Full" },
    { "\377\330\377\340", "JPEG" },
    { "\211PNG\r\n", "the picture cannot be read" },
    { "<campaign format=\"1\"/>", "already a Wartable campaign" },
    { "PK\3\4", "archive" },
    { "name,x,y", "not a map" },
    { COLLECTION (""), "no polygons" },
    { "{\"type\":\"Point\",\"coordinates\":[0,0]}", "no polygons" },
    { "{\"type\":\"Polygon\",\"coordinates\":[]}", "encloses any ground" },
    { "{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[1,1],[2,2]]]}", "encloses any ground" },
    { "{\"type\":\"Polygon\",\"coordinates\":[[0,0],[1,0],[1,1]]}", "wrongly nested" },
    { "{\"type\":\"Polygon\",\"coordinates\":[[[1e300,0]]]}", "larger than" },
    { COLLECTION (TRIANGLE "," FEATURE ("{\"Name\":\"Fen\"}",
                                        "{\"type\":\"Polygon\",\"coordinates\":[[[0,null]]]}")),
      ".map: feature 2 (Fen): a corner is not a pair of numbers" },
    { FEATURE ("{}", "{\"type\":\"Circle\"}"), "feature 1: its geometry's \"type\"" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Result) result = import_text (cases[i][0], 0);
    g_assert_error (result.error, WT_ERROR, WT_ERROR_INVALID);
    g_assert_null (strchr (result.error->message, '\n'));
    assert_holds (result.error->message, cases[i][1]);
  }
}

static void
test_size_limit (void)
{
  g_auto (Result) result = import_text (TRIANGLE, (WT_MAX_IMPORT_MIB << 20) + 1);
  g_assert_error (result.error, WT_ERROR, WT_ERROR_LIMIT);
}

static void
test_repeated_feature (void)
{
  g_auto (Result) result = import_text (
      COLLECTION (BAND ("A", "0", "1") "," BAND ("Twin", "0", "1") "," BAND ("B", "1", "2")), 0);

  assert_borders (&result, "a", "b");
  assert_borders (&result, "b", "a");
  assert_holds (result.notes, "left out: Twin.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/corners", test_corners);
  g_test_add_func ("/import/projection", test_projection);
  g_test_add_func ("/import/properties", test_properties);
  g_test_add_func ("/import/telling-name", test_telling_name);
  g_test_add_func ("/import/loose-borders", test_loose_borders);
  g_test_add_func ("/import/sliver", test_sliver);
  g_test_add_func ("/import/enclaves", test_enclaves);
  g_test_add_func ("/import/date-line", test_date_line);
  g_test_add_func ("/import/round-the-globe", test_round_the_globe);
  g_test_add_func ("/import/chosen-properties", test_chosen_properties);
  g_test_add_func ("/import/untidy", test_untidy);
  g_test_add_func ("/import/single-shapes", test_single_shapes);
  g_test_add_func ("/import/refusals", test_refusals);
  g_test_add_func ("/import/size-limit", test_size_limit);
  g_test_add_func ("/import/repeated-feature", test_repeated_feature);
  return g_test_run ();
}
