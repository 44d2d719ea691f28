/* The manual's text: that every page is in it, and that every link and picture leads somewhere. */
#include "wt-help-topics.h"
#include "wt-manual-search.h"
#include "wt-rule-text.h"

/* Returns: how many pages there are under @folder, which is a path within docs/. */
static guint
check_listed (const char *folder)
{
  g_autoptr (GDir) dir =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "docs", folder, NULL), 0, NULL);
  guint count = 0;

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_path ("/", folder, name, NULL);
    gboolean page = g_str_has_suffix (name, ".md");
    if (page && !wt_manual_find (NULL, path).page)
      g_test_fail_printf ("docs/README.md has no line for %s", path);
    count += page ? 1 : check_listed (path);
  }
  return count;
}

static void
test_pages (void)
{
  g_assert_cmpuint (check_listed (""), ==, wt_manual_pages ()->len);
}

static void
complain (const WtManualPage *page, const char *address)
{
  g_test_message ("%s: %s leads nowhere", page->path, address);
  g_test_fail ();
}

static guint
check_links (const WtManualPage *page, const char *markup)
{
  g_auto (GStrv) pieces = g_regex_split_simple ("<a href=\"([^\"]*)\">", markup, 0, 0);
  guint count = g_strv_length (pieces);

  for (guint i = 1; i < count; i += 2)
    if (!wt_rule_text_follow (page, pieces[i]).page)
      complain (page, pieces[i]);
  return count / 2;
}

static guint
check_block (const WtManualPage *page, const WtBlock *block)
{
  g_autofree char *picture = block->picture ? wt_manual_resource (page, block->picture) : NULL;
  guint count = 0;

  if (picture && !g_resources_get_info (picture, 0, NULL, NULL, NULL))
    complain (page, block->picture);
  for (guint i = 0; i < block->texts->len; i++)
    count += check_links (page, block->texts->pdata[i]);
  return count;
}

static void
test_links (void)
{
  const GPtrArray *pages = wt_manual_pages ();
  guint count = 0;

  for (guint i = 0; i < pages->len; i++)
    for (int j = 0; j < (int) wt_manual_passages (pages->pdata[i])->len; j++) {
      const WtPassage *passage = wt_manual_passage ((WtManualPlace){ pages->pdata[i], j });
      for (guint k = 0; k < passage->blocks->len; k++)
        count += check_block (pages->pdata[i], passage->blocks->pdata[k]);
    }
  g_assert_cmpuint (count, >, 100);
}

static void
test_addresses (void)
{
  const WtManualPage *rules = wt_rule_text_page (WT_SYSTEM_THEATER);

  g_assert_cmpstr (wt_manual_passage (wt_manual_find (rules, "../guide.md#3-publish"))->title, ==,
                   "3. Publish");
  g_assert_cmpstr (wt_manual_passage (wt_manual_find (rules, "#T23"))->title, ==, "Meeting");
  g_assert_null (wt_manual_find (rules, "guide.md").page);
  g_assert_null (wt_manual_find (NULL, "guide.md#no-such-heading").page);
  g_assert_null (wt_manual_find (NULL, "../README.md").page);
  for (const WtHelpTopic *topic = wt_help_topics; topic->type; topic++)
    if (!wt_manual_find (NULL, topic->address).page)
      g_test_fail_printf ("the help for %s leads nowhere", topic->type);
}

static const WtPassage *
best_match (const char *text)
{
  g_autoptr (GArray) found = wt_manual_search (text, NULL);
  return found->len > 0 ? wt_manual_passage (g_array_index (found, WtManualPlace, 0)) : NULL;
}

static void
test_search (void)
{
  g_assert_cmpstr (best_match ("t2")->id, ==, "T2");
  g_assert_cmpstr (best_match ("K47")->title, ==, "Hold the Line");
  g_assert_cmpstr (best_match ("WRONG  something")->title, ==, "If something goes wrong");
  g_assert_null (best_match ("charnel zeppelin"));
  g_assert_null (best_match (""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/manual/pages", test_pages);
  g_test_add_func ("/manual/links", test_links);
  g_test_add_func ("/manual/addresses", test_addresses);
  g_test_add_func ("/manual/search", test_search);
  return g_test_run ();
}
