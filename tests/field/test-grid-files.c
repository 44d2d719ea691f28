/* Faults in a battle's file are told with their line. */
#include "wt-campaign-file.h"
#include "wt-test-scene.h"

#include <string.h>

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
  g_test_add_func ("/field/files/bad-files", test_bad_files);
  return g_test_run ();
}
