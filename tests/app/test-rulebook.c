/* The rulebook's text: that it is all there, and that every link to it leads somewhere. */
#include "wt-rule-text.h"
#include "wt-test-crowd.h"
#include "wt-theater.h"

static void
assert_found (const char *rule)
{
  if (rule && !g_str_equal (rule, "GM") && wt_rule_text_find (rule) < 0)
    g_error ("the rulebook has no %s", rule);
}

/* Returns: how many ids the first group of @pattern matched in @text. */
static guint
assert_all_found (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), count++) {
    g_autofree char *rule = g_match_info_fetch (match, 1);
    assert_found (rule);
  }
  return count;
}

/* Returns: how many rule ids the sources under @path have as string literals. */
static guint
check_sources (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autofree char *text = NULL;
  guint count = 0;

  if (!folder && g_file_get_contents (path, &text, NULL, NULL))
    return assert_all_found ("\"([TBK][0-9]+)\"", text);
  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder));) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    count += check_sources (child);
  }
  return count;
}

/* The sources hold even those that only a rare chapter would bring out. */
static void
test_ids_in_sources (void)
{
  g_assert_cmpuint (check_sources (g_test_get_filename (G_TEST_DIST, "src", NULL)), >, 100);
}

static void
test_ids_in_events (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int i = 0; i < 20; i++) {
    g_autoptr (WtCampaign) crowd = wt_test_crowd_new (rand);
    g_autoptr (WtCampaign) ordered = wt_test_crowd_give_orders (crowd, rand);
    g_autoptr (WtChapter) chapter = wt_theater_resolve (ordered, NULL);
    WT_FOREACH (WtEvent, event, chapter->events) {
      g_assert_nonnull (event->rule);
      assert_found (event->rule);
    }
  }
  g_assert_cmpint (wt_rule_text_find ("GM"), <, 0);
}

static void
test_links (gconstpointer system)
{
  const GPtrArray *passages = wt_rule_text_get (GPOINTER_TO_INT (system));
  guint count = 0;

  for (guint i = 0; i < passages->len; i++) {
    const WtPassage *passage = passages->pdata[i];
    g_assert_cmpstr (passage->title, !=, "");
    for (guint j = 0; j < passage->blocks->len; j++) {
      const WtBlock *block = passage->blocks->pdata[j];
      for (guint k = 0; k < block->texts->len; k++)
        count += assert_all_found ("<a href=\"([^\"]*)\">\\1</a>", block->texts->pdata[k]);
    }
  }
  g_assert_cmpuint (count, >, 20);
}

static const WtPassage *
passage_of (const char *rule)
{
  assert_found (rule);
  return wt_rule_text_get (wt_rule_text_system (rule))->pdata[wt_rule_text_find (rule)];
}

static const WtBlock *
block_of (const char *rule, guint index)
{
  g_assert_cmpuint (passage_of (rule)->blocks->len, >, index);
  return passage_of (rule)->blocks->pdata[index];
}

static void
test_shape (void)
{
  const WtBlock *terrain = block_of ("T3", 1);

  g_assert_cmpstr (passage_of ("T23")->title, ==, "Meeting");
  g_assert_cmpstr (passage_of ("T31")->title, ==, "Cultures");
  g_assert_true (g_str_has_prefix (block_of ("B3", 0)->texts->pdata[0], "Advantage goes to"));
  g_assert_cmpint (block_of ("T23", 3)->number, ==, 3);
  g_assert_cmpint (block_of ("T23", 4)->kind, ==, WT_BLOCK_PARAGRAPH);
  g_assert_cmpint (terrain->kind, ==, WT_BLOCK_TABLE);
  g_assert_cmpuint (terrain->texts->len, ==,
                    (gsize) terrain->n_columns * (1 + WT_N_TERRAINS + WT_N_SEASONS));
  g_assert_cmpstr (terrain->texts->pdata[terrain->n_columns], ==, "plains");
}

static void
test_kingdom (void)
{
  for (int i = 1; i <= 107; i++) {
    g_autofree char *rule = g_strdup_printf ("K%d", i);
    g_assert_cmpuint (passage_of (rule)->blocks->len, >, 0);
  }
  g_assert_cmpstr (passage_of ("K47")->title, ==, "Hold the Line");
  g_assert_cmpint (block_of ("K47", 0)->kind, ==, WT_BLOCK_FACTS);
  g_assert_cmpstr (block_of ("K47", 0)->texts->pdata[3], ==, "all");
  g_assert_cmpint (block_of ("K12", 1)->kind, ==, WT_BLOCK_TABLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rulebook/ids-in-sources", test_ids_in_sources);
  g_test_add_func ("/rulebook/ids-in-events", test_ids_in_events);
  g_test_add_data_func ("/rulebook/links", GINT_TO_POINTER (WT_SYSTEM_THEATER), test_links);
  g_test_add_data_func ("/rulebook/links-kingdom", GINT_TO_POINTER (WT_SYSTEM_KINGDOM), test_links);
  g_test_add_func ("/rulebook/kingdom", test_kingdom);
  g_test_add_func ("/rulebook/shape", test_shape);
  return g_test_run ();
}
