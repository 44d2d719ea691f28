/* What a commander cannot know changes no byte of their handout, in any format; what they can
 * see does. "-m thorough" tries many more campaigns. */
#include "wt-test-handout.h"
#include "wt-test-secrets.h"

/* Returns: (transfer full): a digest of the names and bytes of all of the files. */
static char *
digest (const WtCampaign *campaign, WtId viewer, WtHandoutFormat format, guint seed)
{
  const WtHandoutExport export = {
    { seed % WT_N_PAPERS, .landscape = seed % 4 == 3, .grey = seed % 2 == 1 },
    format,
    WT_LEAST_DPI,
    .path = "out",
  };
  g_autoptr (WtList) views = wt_test_views (campaign, viewer);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = wt_handouts_make (views, &export, &error);

  g_assert_no_error (error);
  return wt_test_digest (files);
}

/* What others ordered and thought in the chapter reported is as secret as the present. */
static void
change_the_past (WtCampaign *campaign, WtId viewer)
{
  WtChapter *chapter = wt_list_edit (&campaign->history, campaign->history->len - 1);
  WtCampaign *before = wt_record_edit (&chapter->before);

  before->seed++;
  for (guint i = wt_list_len (before->orders); i-- > 0;)
    if (wt_record_id (wt_list_get (before->orders, i)) != viewer)
      wt_list_remove (&before->orders, i);
  for (guint i = 0; i < wt_list_len (before->forces); i++)
    ((WtForce *) wt_list_edit (&before->forces, i))->notes.secret = wt_id ("A feint");
  for (guint i = wt_list_len (chapter->events); i-- > 0;)
    if (!wt_ids_contain (((const WtEvent *) wt_list_get (chapter->events, i))->known_to, viewer))
      wt_list_remove (&chapter->events, i);
}

/* Returns: whether the viewer has the kind of thing that @which changes. */
static gboolean
change_the_seen (WtCampaign *campaign, const WtView *view, guint which)
{
  WT_FOREACH (WtForce, seen, which < 2 ? view->campaign->forces : NULL) {
    if ((seen->known == WT_KNOWN_WHOLLY) != (which == 0))
      continue;
    WtUnit *unit = wt_record_new (&wt_unit_type);
    unit->id = wt_id ("recruit");
    unit->type = wt_id ("militia");
    wt_files_append (&((WtForce *) wt_list_edit_id (&campaign->forces, seen->id))->files, unit,
                     NULL);
    return TRUE;
  }
  if (which == 2)
    wt_ids_add (&((WtStory *) wt_list_edit (&campaign->stories, 0))->commanders, view->commander);
  return which == 2;
}

static void
test_format (gconstpointer data)
{
  WtHandoutFormat format = GPOINTER_TO_INT (data);
  guint n_seeds = (format < WT_FORMAT_TEXT ? 6 : 40) * (g_test_thorough () ? 10 : 1);
  guint n_seen = 0;

  for (guint seed = 0; seed < n_seeds; seed++) {
    g_autoptr (WtCampaign) truth =
        seed == 0 ? wt_test_sample_after () : wt_test_crowd_after (seed, 1 + (int) seed % 3);
    WtId viewer = wt_record_id (wt_list_get (truth->commanders, seed % truth->commanders->len));
    g_autoptr (WtView) view = wt_theater_view (truth, viewer, NULL);
    g_autoptr (WtCampaign) other = wt_record_copy (truth);

    g_test_message ("seed %u", seed);
    wt_test_change_secrets (other, view);
    change_the_past (other, viewer);
    g_autofree char *told = digest (truth, viewer, format, seed);
    g_autofree char *told_otherwise = digest (other, viewer, format, seed);
    g_assert_cmpstr (told, ==, told_otherwise);

    if (!change_the_seen (other, view, seed % 3))
      continue;
    g_autofree char *told_of_a_change = digest (other, viewer, format, seed);
    g_assert_cmpstr (told, !=, told_of_a_change);
    n_seen++;
  }
  g_assert_cmpuint (n_seen, >=, n_seeds / 2);
}

/* Else the test above could pass by changing nothing. */
static void
test_gm_sees_secrets (void)
{
  g_autoptr (WtCampaign) truth = wt_test_sample_after ();
  g_autoptr (WtView) view = wt_theater_view (truth, "maud", NULL);
  g_autoptr (WtCampaign) other = wt_record_copy (truth);

  wt_test_change_secrets (other, view);
  g_autoptr (WtView) whole = wt_theater_view (other, NULL, NULL);
  g_autofree char *text = wt_report_text (whole, WT_MARKUP_PLAIN);
  const char *const secrets[] = { "A trap", "Doomed", "Wights", "7 coin", "They suspect nothing." };
  for (gsize i = 0; i < G_N_ELEMENTS (secrets); i++)
    g_assert_nonnull (strstr (text, secrets[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (WtHandoutFormat format = 0; format < WT_N_FORMATS; format++) {
    g_autofree char *path = g_strconcat ("/secrecy/", wt_handout_format_extension (format), NULL);
    g_test_add_data_func (path, GINT_TO_POINTER (format), test_format);
  }
  g_test_add_func ("/secrecy/gm", test_gm_sees_secrets);
  return g_test_run ();
}
