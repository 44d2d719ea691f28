/* Typed orders on the grid. Run with --verbose for each file's score. */
#include "wt-grid-text.h"
#include "wt-test-post.h"

#include <string.h>

static void
test_lines (gconstpointer name)
{
  g_autoptr (WtCampaign) campaign = wt_test_stoneford ();
  g_autofree char *path = wt_test_post_path (name);
  g_autofree char *text = NULL;
  guint right = 0;
  guint asked = 0;
  guint misread = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (char **line = lines + 1; **line; line++) {
    g_auto (GStrv) halves = g_strsplit (*line, " => ", 2);
    g_autoptr (WtGridReading) reading = wt_test_read (campaign, halves[0]);
    g_autofree char *read = wt_test_reading_text (reading);
    if (g_str_equal (read, halves[1])) {
      right++;
      continue;
    }
    const char *problem =
        wt_grid_reading_len (reading) ? wt_grid_reading_line (reading, 0)->problem : NULL;
    *(strchr (read, '?') ? &asked : &misread) += 1;
    g_test_message ("%s, but read as: %s %s", *line, read, problem ? problem : "");
  }
  g_test_message ("%u right, %u asked about needlessly, %u misread", right, asked, misread);
  g_assert_cmpuint (right, >, 0);
  g_assert_cmpuint (asked + misread, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/grid-reader/lines/first", "lines-first.txt", test_lines);
  g_test_add_data_func ("/grid-reader/lines/fresh", "lines-fresh.txt", test_lines);
  return g_test_run ();
}
