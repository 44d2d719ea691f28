#include "wt-command.h"
#include "wt-report.h"
#include "wt-test-handout.h"

#include <md4c.h>

static char *
text_for (const WtCampaign *campaign, const char *viewer, WtMarkup markup)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, viewer, NULL);
  return wt_report_text (view, markup);
}

static guint
count (const char *text, const char *part)
{
  guint found = 0;
  for (const char *at = text; (at = strstr (at, part)); at++)
    found++;
  return found;
}

static void
test_slips (void)
{
  g_autoptr (WtCampaign) sample = wt_test_sample_after ();
  g_autofree char *rogalian = text_for (sample, "maud", WT_MARKUP_PLAIN);
  g_autofree char *shariqyn = text_for (sample, "idris", WT_MARKUP_PLAIN);
  g_autofree char *faction = text_for (sample, "crown", WT_MARKUP_PLAIN);
  g_autofree char *gm = text_for (sample, NULL, WT_MARKUP_PLAIN);

  g_assert_nonnull (strstr (rogalian, "5 slots\n- Phase 1:\n"));
  g_assert_nonnull (strstr (rogalian, "- Phase 5:\n- Free: (any Reorganize"));
  g_assert_nonnull (strstr (shariqyn, "4 slots\n- Phase 2:\n"));
  g_assert_null (strstr (shariqyn, "any Reorganize"));
  g_assert_cmpuint (count (faction, "== Orders of "), ==, 2);
  g_assert_cmpuint (count (gm, "== Orders of "), ==, 0);
}

static WtCampaign *
groping_war (void)
{
  return wt_test_parse (
      "<campaign><map><province id='p' borders='q' walls='1' works='2' owner='red'/>"
      "<province id='q' borders='r'/><province id='r' terrain='forest'/></map>"
      "<faction id='red'><stock good='weapons' amount='1'/></faction><faction id='blue'/>"
      "<commander id='ann' faction='red' morale='5'/><commander id='bo' faction='blue'/>"
      "<force id='own' commander='ann' province='p'><file><unit id='u1' type='archers'/></file>"
      "</force><force id='secret-dragons' commander='bo' province='r'>"
      "<file><unit id='u2' type='archers'/></file></force>"
      "<orders commander='ann'><attack force='own' target='secret-dragons'/>"
      "<forced-march><support force='own' target='secret-dragons'/></forced-march>"
      "<rally force='secret-dragons'/><reorganize force='own' with='secret-dragons'>"
      "<force id='own'><file><unit id='u1'/></file></force></reorganize></orders></campaign>");
}

static WtCampaign *
resolve (const WtCampaign *campaign)
{
  return wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, NULL);
}

static void
test_no_id_of_a_hidden_force (void)
{
  g_autoptr (WtCampaign) before = groping_war ();
  g_autoptr (WtCampaign) after = resolve (before);
  const WtCampaign *campaigns[] = { before, after };

  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++) {
    g_autoptr (WtView) view = wt_theater_view (campaigns[i], "ann", NULL);
    g_autofree char *text = wt_report_text (view, WT_MARKUP_PLAIN);
    g_assert_nonnull (strstr (text, "Attack a force out of sight"));
    g_assert_null (strstr (text, "dragons"));
    WT_FOREACH (WtEvent, event, view->report ? view->report->events : NULL)
      g_assert_true (event->force != wt_id ("secret-dragons") &&
                     event->other != wt_id ("secret-dragons"));
  }
}

static void
test_taken_id_is_not_told (void)
{
  g_autoptr (WtCampaign) campaign = groping_war ();
  WtOrder *order = wt_list_edit (&((WtOrders *) wt_list_edit (&campaign->orders, 0))->list, 3);
  WtLayout *layout = wt_list_edit (&order->layouts, 0);

  wt_ids_take (&order->with, NULL);
  layout->id = wt_id ("secret-dragons");
  layout->name = wt_id ("The Bows");
  g_autoptr (WtCampaign) after = resolve (campaign);
  g_autofree char *gm = text_for (after, NULL, WT_MARKUP_PLAIN);
  g_autofree char *player = text_for (after, "ann", WT_MARKUP_PLAIN);
  g_assert_nonnull (strstr (gm, "Another force has the id"));
  g_assert_null (strstr (player, "Another force"));
  g_assert_null (strstr (player, "dragons"));
}

static void
test_plain_words (void)
{
  g_autoptr (WtCampaign) campaign = groping_war ();
  g_autoptr (WtCampaign) sample = wt_test_sample_after ();
  g_autofree char *gm = text_for (campaign, NULL, WT_MARKUP_PLAIN);
  g_autofree char *maud = text_for (sample, "maud", WT_MARKUP_PLAIN);

  g_assert_nonnull (strstr (gm, "1 wall, 2 field works"));
  g_assert_nonnull (strstr (gm, "In stock: 1 weapon."));
  g_assert_nonnull (strstr (maud, "Western Levy: Spearmen ×3, Militia ×2, Men-at-Arms, Archers."));
  g_assert_false (g_regex_match_simple ("\\bu\\d+\\b", maud, 0, 0));
}

/* Every order has its fate, and every blow its cell. */
static void
test_complete (void)
{
  for (guint seed = 1; seed <= 20; seed++) {
    g_autoptr (WtCampaign) campaign = wt_test_crowd_after (seed, 1);
    g_autofree char *text = text_for (campaign, NULL, WT_MARKUP_PLAIN);
    const WtChapter *chapter = wt_campaign_last_chapter (campaign);
    guint orders = 0;
    guint blows = 0;
    WT_FOREACH (WtOrders, given, chapter->before->orders)
      orders += wt_list_len (given->list);
    WT_FOREACH (WtEvent, event, chapter->events)
      WT_FOREACH (WtRound, round, event->battle ? event->battle->rounds : NULL)
        blows += wt_list_len (round->strikes);
    g_assert_cmpuint (count (text, " Obeyed.") + count (text, " Refused. "), ==, orders);
    g_assert_cmpuint (count (text, " on A") + count (text, " on D") + count (text, " on wall"), ==,
                      blows);
  }
}

static int
check_block (MD_BLOCKTYPE type, void *detail, void *words)
{
  g_assert_true (type == MD_BLOCK_DOC || type == MD_BLOCK_H || type == MD_BLOCK_P ||
                 type == MD_BLOCK_UL || type == MD_BLOCK_LI);
  return 0;
}

static int
check_span (MD_SPANTYPE type, void *detail, void *words)
{
  g_assert_cmpint (type, ==, MD_SPAN_STRONG);
  return 0;
}

static int
collect (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *words)
{
  g_assert_cmpint (type, ==, MD_TEXT_NORMAL);
  g_string_append_len (words, text, size);
  return 0;
}

static void
test_names (void)
{
  static const char *const names[] = { WT_TEST_AWKWARD_NAME, "1. `x` ~~y~~", "- a | b", "# _x_ \\",
                                       "[x](y) &amp;" };
  const MD_PARSER parser = { 0,
                             MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH,
                             check_block,
                             check_block,
                             check_span,
                             check_span,
                             .text = collect };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (WtCampaign) campaign = wt_test_all_named (names[i]);
    g_autofree char *plain = text_for (campaign, "a", WT_MARKUP_PLAIN);
    g_autofree char *markdown = text_for (campaign, "a", WT_MARKUP_MARKDOWN);
    g_autofree char *bbcode = text_for (campaign, "a", WT_MARKUP_BBCODE);
    g_autoptr (GString) words = g_string_new (NULL);

    g_assert_cmpint (md_parse (markdown, strlen (markdown), &parser, words), ==, 0);
    g_autofree char *name = wt_report_clean (names[i]);
    g_assert_cmpuint (count (plain, name), >, 20);
    g_assert_cmpuint (count (words->str, name), ==, count (plain, name));
    g_assert_false (g_regex_match_simple ("\\[(?!/?[biu]\\]|\u200b)", bbcode, 0, 0));
  }
}

static void
test_clean (void)
{
  static const char *const cases[][2] = {
    { " a\nb\033[2J\u2028c ", "a b [2J c" },
    { "\u202eab\u2067c", "abc" }, /* NOLINT(misc-misleading-bidirectional): what is tested */
    { "אב גד, 3 units", "\u200eאב גד\u200e, 3 units" },
    { "אב 3", "\u200eאב\u200e 3" },
    { "אב\u200e 3", "\u200eאב\u200e 3" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *clean = wt_report_clean (cases[i][0]);
    g_assert_cmpstr (clean, ==, cases[i][1]);
  }
}

static void
keep_letters (GString *letters, const char *text)
{
  for (const char *at = text; *at; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_c (letters, *at);
}

static void
check_pieces (const WtView *view, WtMarkup markup, guint limit)
{
  g_auto (GStrv) pieces = wt_report_pieces (view, markup, limit);
  g_autofree char *whole = wt_report_text (view, markup);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (GString) sent = g_string_new (NULL);

  for (char **piece = pieces; *piece; piece++) {
    glong length;
    g_free (g_utf8_to_utf16 (*piece, -1, NULL, &length, NULL));
    g_assert_cmpint (length, <=, limit);
    g_assert_cmpint (strstr (*piece, "GM ONLY") != NULL, ==, view->faction == NULL);
    g_assert_cmpuint (count (*piece, "[b]"), ==, count (*piece, "[/b]"));
    keep_letters (sent, strstr (*piece, "\n\n"));
  }
  keep_letters (expected, whole);
  if (markup != WT_MARKUP_BBCODE)
    g_assert_cmpstr (sent->str, ==, expected->str);
}

static void
test_pieces (void)
{
  g_autoptr (GString) name = g_string_new (NULL);
  for (int i = 0; i < 60; i++)
    g_string_append (name, "🐉*[x");
  g_autoptr (WtCampaign) sample = wt_test_sample_after ();
  g_autoptr (WtCampaign) wordy = wt_test_all_named (name->str);
  g_autoptr (WtList) views = wt_test_views (sample, NULL);

  wt_list_append (&views, wt_theater_view (sample, "aldric", NULL));
  wt_list_append (&views, wt_theater_view (wordy, "a", NULL));
  WT_FOREACH (WtView, view, views) {
    for (WtMarkup markup = WT_MARKUP_PLAIN; markup <= WT_MARKUP_BBCODE; markup++) {
      check_pieces (view, markup, WT_CHAT_LIMIT);
      check_pieces (view, markup, WT_LEAST_CHAT_LIMIT);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/slips", test_slips);
  g_test_add_func ("/text/no-id-of-a-hidden-force", test_no_id_of_a_hidden_force);
  g_test_add_func ("/text/taken-id-is-not-told", test_taken_id_is_not_told);
  g_test_add_func ("/text/plain-words", test_plain_words);
  g_test_add_func ("/text/complete", test_complete);
  g_test_add_func ("/text/names", test_names);
  g_test_add_func ("/text/clean", test_clean);
  g_test_add_func ("/text/pieces", test_pieces);
  return g_test_run ();
}
