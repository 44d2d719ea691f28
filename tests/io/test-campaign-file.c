#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-test-crowd.h"
#include "wt-test-folder.h"
#include "wt-xsd.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <libxml/xmlschemas.h>
#include <string.h>

#define MAP "<map><province id='ford' name='Stone Ford'/></map>\n"
#define FORCE(inside) "<force id='a' province='ford'>" inside "</force>"
#define UNIT(id) "<unit id='" id "' type='militia'/>"
#define ARMY FORCE ("<file>" UNIT ("u") "</file>")
#define SIDE "<faction id='red'/><commander id='ann' faction='red'/>"
#define WAR(inside) "<campaign>\n" inside "</campaign>"

static const char *const bad_files[][2] = {
  { "", "f:1: the file is empty*" },
  { "{\"type\": \"FeatureCollection\"}", "f:1: not well-formed XML*begins with <campaign>" },
  { "<svg/>", "f:1: this is not a campaign*<svg>*" },
  { "<campaign shiny='1' format='2'/>", "f:1: *format 2, from a newer Wartable*" },
  { "<campaign system='kingdum'/>", "f:1: 'system' cannot be 'kingdum'*" },
  { "\n<!DOCTYPE campaign [<!ENTITY e 'x'>]><campaign name='&e;'/>", "f:2: *no DOCTYPE*" },
  { "<campaign name='&e;'/>", "f:1: not well-formed*&amp;*" },
  { "<campaign name='a & b'/>", "f:1: not well-formed*&amp;*" },
  { "<campaign\nname='\xE6'/>", "f:2: *UTF-8*" },
  { "<campaign xmlns='urn:x'/>", "f:1: *no XML namespace*" },
  { WAR ("<history><chapter><before/><after chapter='2'/></chapter></history>"),
    "f:1: 'chapter' is 1, but the history already has chapter 1; make it 2*" },
  { WAR ("<map>\n"), "f:3: not well-formed*close each element*" },
  { WAR ("<map>\n<province id='ford'/>\n<province id='wood'\nborders='forde'/></map>"),
    "f:4: no province 'forde'; did you mean 'ford'?" },
  { WAR (MAP "<faction id='red' depot='stone ford'/>"),
    "f:3: no province 'stone ford'; did you mean 'ford'?" },
  { WAR (MAP "<faction id='red' depot='xanadu'/>"), "f:3: no province 'xanadu'; add one*'depot'" },
  { WAR ("<map><province id='a'\n terain='hills'\n/></map>"),
    "f:3: <province> has no attribute 'terain'; did you mean 'terrain'?" },
  { WAR ("<map><province id='a' terrain='forrest'/></map>"),
    "f:2: 'terrain' cannot be 'forrest'; did you mean 'forest'?" },
  { WAR ("<map><province id='a' terrain='lava'/></map>"), "f:2: *choose from plains, hills*" },
  { WAR ("<map><provence id='a'/></map>"),
    "f:2: <map> cannot hold <provence>; did you mean 'province'?" },
  { WAR ("<province id='a'/>"),
    "f:2: <campaign> cannot hold <province>; it belongs directly in <map>" },
  { WAR ("<map><faction id='a'/></map>"),
    "f:2: <map> cannot hold <faction>; it belongs directly in <campaign>" },
  { WAR ("<map size='3'/>"), "f:2: <map> has no attribute 'size'; remove it" },
  { WAR ("<map>\nford\n\n</map>"), "f:3: stray text 'ford' in <map>*" },
  { WAR ("<map><province/></map>"), "f:2: <province> has no 'id'; add one" },
  { WAR ("<picture format='png' width='1' height='1'><piece base64=''/></picture>"),
    "f:2: <piece> has no 'base64'; add one" },
  { WAR ("<map><province id='Stone Ford'/></map>"), "f:2: id=\"Stone Ford\" is not an id*" },
  { WAR ("<map><province id='a' borders='a'/></map>"), "f:2: province 'a' borders itself*" },
  { WAR ("<map><province id='a' walls='two'/></map>"),
    "f:2: 'walls' cannot be 'two'; write a whole number*" },
  { WAR ("<map><province id='a' walls='1,000'/></map>"), "f:2: 'walls' cannot be '1,000'*" },
  { WAR ("<map><province id='a' walls='-1'/></map>"),
    "f:2: 'walls' is -1; it must be from 0 to 999" },
  { WAR ("<map><province id='a' shape='POLYGON((0 0,1 nan,1 1))'/></map>"),
    "f:2: the shape should have a number at its character 16*" },
  { WAR ("<map><province id='a' shape='POLYGON((0 0,1 1,0 0))'/></map>"),
    "f:2: *at least three corners*" },
  { WAR ("<map><province id='a' shape='POLYGON((0 0,1 1e999,1 0))'/></map>"),
    "f:2: *no larger than*" },
  { WAR ("<map><province id='a'><post/>\n<post/></province></map>"),
    "f:3: *as well as the one on line 2*" },
  { WAR (MAP "<map><province id='ford'/></map>"), "f:3: a second <province> 'ford'*line 2" },
  { WAR ("<faction id='red' colour='red'/>"), "f:2: 'colour' cannot be 'red'*#2a5db0" },
  { WAR ("<faction id='red'/><commander id='ann' faction='red' morale='6'/>"),
    "f:2: 'morale' is 6; it must be from 0 to 5" },
  { WAR (MAP FORCE ("")), "f:3: <force> has no <file>*" },
  { WAR (MAP FORCE ("<file>" UNIT ("u") UNIT ("v") "\n" UNIT ("w") "</file>")),
    "f:4: <file> has too many <unit>; the limit is 2" },
  { WAR (MAP FORCE ("<file>" UNIT ("u") "\n" UNIT ("u") "</file>")),
    "f:4: a second <unit> 'u'*line 3" },
  { WAR (MAP FORCE ("<file><unit id='u' type='archer'/></file>")),
    "f:3: no unit type 'archer'; did you mean 'archers'?" },
  { WAR (MAP SIDE ARMY "<orders commander='ann'>\n<rally force='aa'/></orders>"),
    "f:4: no force 'aa'; did you mean 'a'?" },
  { WAR (MAP SIDE ARMY "<orders commander='ann'><forced-march/></orders>"),
    "f:3: <forced-march> is empty; it needs one of <deploy>, <attack>, <support>" },
  { WAR (MAP SIDE "<orders commander='ann'/>\n<orders commander='ann'><hold/></orders>"),
    "f:*: a second <orders> 'ann'*" },
  { WAR (MAP ARMY
         "<faction id='red'/><commander id='ann' faction='red'><located force='a'/></commander>"),
    "f:3: <located> needs either*" },
  { WAR ("<gone kind='force'/>"), "f:2: <gone> belongs only in a past chapter*" },
  { WAR ("<history><chapter><before/></chapter></history>"), "f:2: <chapter> has no <after>*" },
};

static void
test_bad_files (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (bad_files); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (wt_campaign_parse (bad_files[i][0], strlen (bad_files[i][0]), "f", &error));
    if (!g_pattern_match_simple (bad_files[i][1], error->message) || strchr (error->message, '\n'))
      g_test_fail_printf ("%s\ngave: %s", bad_files[i][0], error->message);
  }
}

static void
test_far_lines (void)
{
  g_autofree char *gap = g_strnfill (70000, '\n');
  g_autofree char *xml = g_strconcat ("<campaign>", gap, "<oops/></campaign>", NULL);
  g_autoptr (GError) error = NULL;
  g_assert_null (wt_campaign_parse (xml, strlen (xml), "f", &error));
  g_assert_true (g_str_has_prefix (error->message, "f:70001: "));
}

static void
test_deep_nesting (void)
{
  g_autoptr (GString) xml = g_string_new ("<campaign>");
  g_autoptr (GError) error = NULL;
  for (int i = 0; i < 1000; i++)
    g_string_append (xml, "<history><chapter><before>");
  g_assert_null (wt_campaign_parse (xml->str, xml->len, "f", &error));
  g_assert_nonnull (strstr (error->message, "nested more than 32 deep"));
}

static void
test_as_people_type (void)
{
  g_autoptr (WtCampaign) clean = wt_test_parse (
      "<campaign season='winter'><map><province id='a' terrain='hills' borders='b c' walls='2'/>"
      "<province id='b' borders='a'/><province id='c'><post "
      "feeds='true'/></province></map></campaign>");
  g_autoptr (WtCampaign) typed = wt_test_parse (
      "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- mine -->\r\n<campaign season='Winter' "
      "xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
      "xsi:noNamespaceSchemaLocation='wartable.xsd'>\r\n"
      "<map><province id='c' name='' owner=''><post feeds='TRUE'></post></province><?note "
      "x?></map>\r\n\r\n"
      "<map><province id=' a ' terrain='HILLS' borders='c, b,\r\n b' walls=' +02 '/><province "
      "id='b'/></map></campaign>");
  g_assert_true (wt_record_equal (clean, typed));
}

static void
test_text_stays_text (void)
{
  const char *name = "<b>&amp;&#38;\"Æ'\t\r\n שלום ]]> ";
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  campaign->name = wt_id (name);
  campaign->seed = G_MAXUINT64;
  g_autofree char *xml = wt_test_to_xml (campaign);
  g_autoptr (WtCampaign) loaded = wt_test_parse (xml);
  g_assert_cmpstr (loaded->name, ==, name);
  g_assert_cmpuint (loaded->seed, ==, G_MAXUINT64);
}

static void
test_shapes (void)
{
  g_autoptr (WtShape) shape = wt_shape_parse ("multipolygon (((0 0, 10.25 0, 10 -1e1, 0 0), (1 1,2 "
                                              "1,2 2)), ((.5 5,6 5,6 0.1234567890123456789)))",
                                              NULL);
  g_assert_cmpuint (shape->n_rings, ==, 3);
  g_assert_cmpuint (shape->n_points, ==, 9);
  g_assert_true (shape->rings[1].hole && !shape->rings[2].hole);
  g_assert_cmpfloat (shape->bounds.x1, ==, 10.25);
  g_assert_cmpfloat (shape->bounds.y0, ==, -10);
  g_assert_cmpfloat (shape->points[6].x, ==, 0.5);
  g_assert_cmpfloat_with_epsilon (shape->points[8].y, 0.1234567890123456789, 1e-16);
}

static void
test_schema (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "data", "wartable.xsd", NULL);
  g_autofree char *expected = wt_xsd_write ();
  g_autofree char *shipped = NULL;
  g_assert_true (g_file_get_contents (path, &shipped, NULL, NULL));
  if (strcmp (shipped, expected) != 0)
    g_test_fail_printf ("Run: build/wartable-cli schema >data/wartable.xsd");

  xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt (path);
  xmlSchema *schema = xmlSchemaParse (parser);
  xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt (schema);
  g_assert_nonnull (schema);
  g_assert_cmpint (xmlSchemaValidateFile (validator,
                                          g_test_get_filename (G_TEST_DIST, "data", "samples",
                                                               "theater.wartable", NULL),
                                          0),
                   ==, 0);
  for (guint seed = 0; seed <= 10; seed++) {
    g_autoptr (WtCampaign) campaign = wt_test_crowd_after (seed, 3);
    g_autofree char *xml = seed < 10
                               ? wt_test_to_xml (campaign)
                               : g_strdup (WAR ("<map><province id='a' terrain='lava'/></map>"));
    xmlDoc *document = xmlReadMemory (xml, (int) strlen (xml), NULL, NULL, 0);
    g_assert_cmpint (xmlSchemaValidateDoc (validator, document) == 0, ==, seed < 10);
    xmlFreeDoc (document);
  }
  xmlSchemaFreeValidCtxt (validator);
  xmlSchemaFree (schema);
  xmlSchemaFreeParserCtxt (parser);
}

static void
test_history_stands_apart (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_crowd_after (1, 2);
  g_autofree char *xml = wt_test_to_xml (campaign);
  g_autoptr (GString) edited = g_string_new (xml);

  g_assert_cmpuint (
      g_string_replace (edited, "<province id=\"p0\"", "<province id=\"p0\" name=\"New\"", 1), ==,
      1);
  g_autoptr (WtCampaign) loaded = wt_test_parse (edited->str);
  g_assert_cmpstr (wt_campaign_province (loaded, "p0")->name, ==, "New");
  g_assert_true (
      wt_record_equal (wt_campaign_last_chapter (loaded), wt_campaign_last_chapter (campaign)));
  g_assert_cmpuint (g_string_replace (edited, "POLYGON", "", 0), ==, campaign->provinces->len);
}

static void
test_save (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_crowd_after (2, 1);
  const char *path = wt_test_file ("war.wartable");
  const char *link = wt_test_file ("link.wartable");
  g_autofree char *astray = g_build_filename (path, "war.wartable", NULL);
  g_autoptr (GFile) link_file = g_file_new_for_path (link);
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  g_assert_false (wt_campaign_save (campaign, astray, &error));
  g_assert_error (error, WT_ERROR, WT_ERROR_IO);
  g_assert_true (g_str_has_prefix (error->message, path));

  g_assert_true (g_file_set_contents_full (path, "old", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_true (g_file_make_symbolic_link (link_file, path, NULL, NULL));
  g_assert_true (wt_campaign_save (campaign, link, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  g_autoptr (WtCampaign) loaded = wt_campaign_load (path, NULL);
  g_assert_true (wt_record_equal (loaded, campaign));

  /* A file that a group shares stays shared, whatever the umask. */
  g_assert_no_errno (g_chmod (path, 0666));
  g_assert_true (wt_campaign_save (campaign, path, NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0666);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/bad-files", test_bad_files);
  g_test_add_func ("/file/far-lines", test_far_lines);
  g_test_add_func ("/file/deep-nesting", test_deep_nesting);
  g_test_add_func ("/file/as-people-type", test_as_people_type);
  g_test_add_func ("/file/text-stays-text", test_text_stays_text);
  g_test_add_func ("/file/shapes", test_shapes);
  g_test_add_func ("/file/schema", test_schema);
  g_test_add_func ("/file/history-stands-apart", test_history_stands_apart);
  g_test_add_func ("/file/save", test_save);
  return g_test_run ();
}
