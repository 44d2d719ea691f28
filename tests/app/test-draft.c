/* Resolving as a draft, the Chronicle, and work that outlives a kill. */
#include "wt-autosave.h"
#include "wt-campaign-file.h"
#include "wt-draft-changes.h"
#include "wt-driver.h"
#include "wt-page-preview.h"
#include "wt-test-crowd.h"
#include "wt-test-folder.h"

static char *
bytes_of (WtDocument *document)
{
  return wt_test_to_xml (wt_document_get_campaign (document));
}

static void
assert_bytes (WtDocument *document, const char *expected)
{
  g_autofree char *now = bytes_of (document);
  g_assert_cmpstr (now, ==, expected);
}

static void
resolve (WtDocument *document)
{
  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_document_is_drafted (document) && !wt_document_is_present (document));
}

static void
publish (WtDocument *document)
{
  int chapter = wt_document_get_campaign (document)->chapter;
  wt_driver_click ("Publish Chapter");
  WT_WAIT_UNTIL (wt_document_get_campaign (document)->chapter > chapter);
}

static const WtEvent *
first_battle (const WtChapter *chapter)
{
  WT_FOREACH (WtEvent, event, chapter->events)
    if (event->battle)
      return event;
  g_assert_not_reached ();
}

static void
remove_force (WtDocument *document, const char *name)
{
  wt_driver_press ("alt+Home");
  wt_driver_press ("ctrl+f");
  wt_driver_press ("ctrl+a");
  wt_driver_type (name);
  wt_driver_press ("Return");
  wt_driver_click ("win.delete");
  if (ADW_IS_MESSAGE_DIALOG (wt_driver_top ()))
    wt_driver_click ("Delete");
  wt_driver_await_main ();
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
}

static void
test_timeline (void)
{
  WtDocument *document = wt_driver_start_sample ();
  guint forces = wt_document_get_campaign (document)->forces->len;

  resolve (document);
  g_assert_cmpint (wt_document_get_campaign (document)->chapter, ==, 1);
  g_assert_cmpint (wt_document_get_shown (document)->chapter, ==, 2);
  g_assert_false (wt_document_is_editable (document));

  wt_driver_click ("step-2");
  g_assert_cmpint (wt_stage_phase (wt_step_stage (wt_document_get_when (document).step)), ==, 1);
  g_assert_cmpuint (wt_document_get_shown (document)->forces->len, ==, forces);
  wt_driver_press ("alt+Right");
  g_assert_cmpint (wt_stage_phase (wt_step_stage (wt_document_get_when (document).step)), ==, 2);
  g_assert_nonnull (wt_document_get_plan (document));

  wt_driver_pick ("view-as", "maud");
  g_assert_cmpint (wt_document_get_when (document).step, ==, WT_STEP_RESULT);
  g_assert_null (wt_document_get_draft (document));
  wt_driver_click ("view_as_gm");

  wt_driver_click ("step-6");
  wt_driver_press ("F5");
  WT_WAIT_UNTIL (wt_document_get_when (document).step == WT_STEP_RESULT);
  wt_driver_click ("Change the Orders");
  g_assert_true (wt_document_is_editable (document));
  wt_driver_press ("ctrl+shift+BackSpace");
  g_assert_null (wt_document_get_draft (document));
  wt_driver_await ("resolve");
  wt_driver_abandon ();
}

static void
test_rerun_lists_changes (void)
{
  WtDocument *document = wt_driver_start_sample ();

  resolve (document);
  g_autoptr (WtChapter) first = wt_record_ref (wt_document_get_draft (document));
  g_assert_null (wt_document_get_rerun (document));
  remove_force (document, "barefoot choir");
  wt_driver_press ("ctrl+h");
  WT_WAIT_UNTIL (wt_driver_shows ("Before: The Barefoot Choir marched"));
  g_assert_false (wt_driver_shows ("Battle of"));
  g_assert_true (
      wt_record_equal (first_battle (first), first_battle (wt_document_get_draft (document))));

  remove_force (document, "longships");
  wt_driver_press ("ctrl+h");
  wt_driver_await ("overall-changes");
  g_assert_false (wt_driver_shows ("Before: The Barefoot Choir marched"));
  wt_driver_click ("overall-changes");
  g_assert_true (wt_document_get_overall_rerun (document)->earlier == first);
  g_assert_cmpuint (wt_list_len (wt_document_get_overall_rerun (document)->dropped), >,
                    wt_list_len (wt_document_get_rerun (document)->dropped));
  wt_driver_abandon ();
}

static void
test_overrule_a_result (void)
{
  WtDocument *document = wt_driver_start_sample ();

  resolve (document);
  wt_driver_click ("battles");
  wt_driver_click ("overrule");
  wt_driver_click ("A draw");
  wt_driver_fill ("note", "The river rose");
  wt_driver_click ("give-ruling");
  wt_driver_await_main ();
  WT_WAIT_UNTIL (wt_driver_shows ("Note: The river rose"));
  g_assert_cmpint (first_battle (wt_document_get_draft (document))->battle->result, ==,
                   WT_RESULT_DRAW);
  g_assert_cmpint (wt_document_get_when (document).step, ==, WT_STEP_RESULT);

  remove_force (document, "barefoot choir");
  g_assert_true (first_battle (wt_document_get_draft (document))->battle->overruled);
  wt_driver_abandon ();
}

static void
test_undo_across_publishing (void)
{
  WtDocument *document = wt_driver_start_sample ();
  g_autofree char *start = bytes_of (document);
  g_autofree char *end = NULL;

  for (int twice = 0; twice < 2; twice++) {
    resolve (document);
    publish (document);
    if (end)
      assert_bytes (document, end);
    else
      end = bytes_of (document);
    wt_driver_press ("ctrl+z");
    wt_driver_press ("ctrl+z");
    assert_bytes (document, start);
  }
  wt_driver_press ("ctrl+shift+z");
  wt_driver_press ("ctrl+shift+z");
  assert_bytes (document, end);
  wt_driver_abandon ();
}

static guint
count_readers (void)
{
  const WtEdition *edition =
      wt_page_preview_get_edition (WT_PAGE_PREVIEW (wt_driver_await ("preview")));

  return edition ? wt_edition_leaf (edition, wt_edition_n_pages (edition) - 1).part + 1 : 0;
}

static void
test_chronicle (void)
{
  WtDocument *document = wt_driver_start_sample ();

  for (int i = 0; i < 2; i++) {
    resolve (document);
    publish (document);
  }
  wt_driver_press ("alt+3");
  wt_driver_press ("ctrl+f");
  wt_driver_type ("t23 AMBUSHED");
  wt_driver_await ("1 Line Found");
  g_assert_true (wt_driver_shows ("The Mist Walkers ambushed"));

  wt_document_set_viewer (
      document, wt_record_id (wt_list_get (wt_document_get_campaign (document)->factions, 0)));
  wt_driver_click ("Chapter 1 · Summer");
  g_assert_false (wt_driver_shows ("Rewind"));
  wt_document_set_viewer (document, NULL);
  wt_driver_click ("Chapter 1 · Summer");
  wt_driver_click ("Rewind to Here");
  wt_driver_await ("Every report is still as it was published.");
  g_assert_null (wt_document_get_campaign (document)->history);
  remove_force (document, "longships");
  wt_driver_press ("ctrl+h");
  WT_WAIT_UNTIL (wt_driver_shows ("Reports that differ from those published:"));
  guint n_stale = wt_ids_len (wt_document_get_rerun (document)->stale_reports);
  g_assert_cmpuint (n_stale, <, wt_document_get_campaign (document)->commanders->len);
  g_assert_true (wt_driver_shows ("Sigrún"));
  publish (document);
  wt_driver_await ("Reports to Reissue");
  wt_driver_click ("Close");
  wt_driver_await_main ();

  wt_driver_press ("alt+4");
  WT_WAIT_UNTIL (wt_driver_shows ("Reports to reissue:") && wt_driver_shows ("Sigrún"));
  wt_driver_pick ("whose", "reissue");
  WT_WAIT_UNTIL (count_readers () == n_stale);
  wt_document_set_viewer (document, wt_id ("maud"));
  WT_WAIT_UNTIL (!wt_driver_shows ("Reports to reissue:"));
  wt_driver_abandon ();
}

static void
test_rewind_asks (void)
{
  WtDocument *document = wt_driver_start_sample ();

  resolve (document);
  publish (document);
  const WtCommand removal = { .kind = WT_COMMAND_REMOVE,
                              .record =
                                  wt_list_get (wt_document_get_campaign (document)->forces, 0) };
  g_assert_true (wt_document_apply (document, &removal, 1, NULL));
  wt_driver_press ("alt+3");
  wt_driver_click ("Rewind to Here");
  wt_driver_click ("Cancel");
  wt_driver_await_main ();
  g_assert_cmpint (wt_document_get_campaign (document)->chapter, ==, 2);
  wt_driver_click ("Rewind to Here");
  wt_driver_click ("Rewind");
  wt_driver_await_main ();
  WT_WAIT_UNTIL (wt_document_get_campaign (document)->chapter == 1);
  wt_driver_abandon ();
}

static void
test_chores (void)
{
  const char *path = wt_test_file ("moor.wartable");
  WtDocument *document = wt_driver_start ();

  g_file_set_contents (path,
                       "<campaign chapter='9'><map><province id='moor'><charnel dead='2' "
                       "since='1'/></province></map></campaign>",
                       -1, NULL);
  wt_document_load (document, WT_SOURCE_FILE, path);
  wt_driver_click ("To Do (1)");
  wt_driver_click ("tick");
  wt_driver_await ("To Do");
  g_assert_nonnull (wt_document_get_campaign (document)->ticked);
  wt_driver_click ("tick");
  wt_driver_click ("Raise the Dead");
  wt_driver_await ("Nothing to Do");
  g_assert_cmpint (wt_force_size (wt_list_get (wt_document_get_campaign (document)->forces, 0)), ==,
                   2);
  wt_driver_abandon ();
}

static gboolean
has_a_copy (void)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "wartable", "recovery", NULL);
  g_autoptr (GDir) folders = g_dir_open (root, 0, NULL);
  const char *name = folders ? g_dir_read_name (folders) : NULL;
  g_autofree char *folder = name ? g_build_filename (root, name, NULL) : NULL;
  g_autoptr (GDir) files = folder ? g_dir_open (folder, 0, NULL) : NULL;

  while (files && (name = g_dir_read_name (files)))
    if (g_str_has_suffix (name, ".wartable"))
      return TRUE;
  return FALSE;
}

/* Has the real program begin a draft of @path, and kills it once it has kept a copy. */
static void
work_and_be_killed (const char *path)
{
  g_autoptr (GSubprocess) program =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL,
                        g_test_get_filename (G_TEST_BUILT, "wartable", NULL), path, NULL);

  /* The keys do nothing until the program listens, and nothing more once it has a draft. */
  for (gint64 deadline = wt_test_deadline (); !has_a_copy ();
       wt_test_turn (deadline, "a copy is kept")) {
    g_autoptr (GSubprocess) keys = g_subprocess_new (
        G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "xdotool", "search", "--onlyvisible", "--name",
        "Salt Crown", "windowfocus", "key", "--window", "0", "--delay", "50", "ctrl+Return", NULL);
    g_subprocess_wait (keys, NULL, NULL);
  }
  g_assert_null (wt_recovery_find ()); /* it is still that program's */
  g_subprocess_force_exit (program);
  g_subprocess_wait (program, NULL, NULL);
}

static WtDocument *
start_and_be_offered_recovery (void)
{
  WtDocument *document = wt_driver_start ();
  wt_window_present_when_loaded (WT_WINDOW (wt_driver_top ()));
  wt_driver_await ("Recover Unsaved Changes?");
  return document;
}

static void
test_killed_and_recovered (void)
{
  const char *path = wt_test_file ("war.wartable");
  g_autoptr (WtCampaign) sample = wt_campaign_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "theater.wartable", NULL), NULL);

  g_assert_true (wt_campaign_save (sample, path, NULL));
  work_and_be_killed (path);
  start_and_be_offered_recovery ();
  wt_driver_click ("Not Now");
  wt_driver_await_main ();
  wt_driver_abandon ();

  WtDocument *document = start_and_be_offered_recovery ();
  wt_driver_press ("Return");
  wt_driver_await_main ();
  wt_driver_await ("publish");
  g_assert_true (wt_document_is_modified (document));
  g_assert_cmpstr (wt_document_get_path (document), ==, path);
  g_autoptr (WtCampaign) untouched = wt_campaign_load (path, NULL);
  g_assert_true (wt_record_equal (untouched, sample));
  g_assert_true (has_a_copy ());

  wt_driver_press ("ctrl+s");
  wt_driver_await ("Campaign saved");
  g_autoptr (WtCampaign) saved = wt_campaign_load (path, NULL);
  g_assert_true (saved->draft);
  WT_WAIT_UNTIL (!has_a_copy ());
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/draft/timeline", test_timeline);
  g_test_add_func ("/draft/rerun-lists-changes", test_rerun_lists_changes);
  g_test_add_func ("/draft/overrule-a-result", test_overrule_a_result);
  g_test_add_func ("/draft/undo-across-publishing", test_undo_across_publishing);
  g_test_add_func ("/draft/chronicle", test_chronicle);
  g_test_add_func ("/draft/rewind-asks", test_rewind_asks);
  g_test_add_func ("/draft/chores", test_chores);
  g_test_add_func ("/draft/killed-and-recovered", test_killed_and_recovered);
  return g_test_run ();
}
