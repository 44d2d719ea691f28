#include "wt-campaign-file.h"
#include "wt-document.h"
#include "wt-recent.h"
#include "wt-test-folder.h"
#include "wt-test-wait.h"
#include "wt-theater.h"

typedef struct {
  WtDocument *document;
  int failures;
} Fixture;

static void
count_failure (Fixture *fixture)
{
  fixture->failures++;
}

static void
load (WtDocument *document, WtSource source, const char *path)
{
  wt_document_load (document, source, path);
  WT_WAIT_UNTIL (!wt_document_is_busy (document));
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->document = wt_document_new ();
  g_signal_connect_swapped (fixture->document, "failed", G_CALLBACK (count_failure), fixture);
  load (fixture->document, WT_SOURCE_SAMPLE, NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->document), (gpointer *) &fixture->document);
  g_object_unref (fixture->document);
  WT_WAIT_UNTIL (!fixture->document);
}

static void
keep_result (GObject *document, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static gboolean
save (WtDocument *document, const char *path, gboolean overwrite, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  wt_document_save_async (document, path, overwrite, keep_result, &result);
  WT_WAIT_UNTIL (result);
  return wt_document_save_finish (document, result, error);
}

static const WtForce *
first_force (WtDocument *document)
{
  return wt_list_get (wt_document_get_campaign (document)->forces, 0);
}

static gboolean
rename_force (WtDocument *document, const char *name)
{
  g_autoptr (WtForce) force = wt_record_copy (first_force (document));

  force->name = wt_id (name);
  return wt_document_change (document, WT_COMMAND_PUT, force);
}

static void
test_undo_across_resolve (Fixture *fixture, gconstpointer unused)
{
  WtDocument *document = fixture->document;
  const WtCampaign *start = wt_document_get_campaign (document);

  g_assert_null (wt_document_get_path (document));
  g_assert_false (wt_document_is_modified (document));
  g_assert_true (rename_force (document, "One"));
  g_assert_true (rename_force (document, "One")); /* no step of its own */
  wt_document_publish (document);
  g_assert_false (rename_force (document, "Lost"));
  WT_WAIT_UNTIL (!wt_document_is_busy (document));
  const WtCampaign *end = wt_document_get_campaign (document);
  g_assert_cmpint (end->chapter, ==, start->chapter + 1);
  g_assert_true (wt_document_is_modified (document));

  wt_document_undo (document);
  wt_document_undo (document);
  g_assert_true (wt_document_get_campaign (document) == start);
  g_assert_false (wt_document_can_undo (document));
  g_assert_false (wt_document_is_modified (document));
  wt_document_redo (document);
  wt_document_redo (document);
  g_assert_true (wt_document_get_campaign (document) == end);
  wt_document_undo (document);
  rename_force (document, "Two");
  g_assert_false (wt_document_can_redo (document));
}

static void
test_all_or_nothing (Fixture *fixture, gconstpointer unused)
{
  const WtCampaign *start = wt_document_get_campaign (fixture->document);
  g_autoptr (WtForce) astray = wt_record_copy (first_force (fixture->document));
  g_autoptr (GError) error = NULL;
  const WtCommand commands[] = {
    { .kind = WT_COMMAND_REMOVE, .record = wt_list_get (start->forces, 1) },
    { .kind = WT_COMMAND_PUT, .record = astray },
  };

  astray->province = wt_id ("nowhere");
  g_assert_false (wt_document_apply (fixture->document, commands, 2, &error));
  g_assert_nonnull (strstr (error->message, "nowhere"));
  g_assert_true (wt_document_get_campaign (fixture->document) == start);
  g_assert_false (wt_document_can_undo (fixture->document));
}

static void
test_failed_load (Fixture *fixture, gconstpointer unused)
{
  const char *path = wt_test_file ("broken");

  g_file_set_contents (path, "<campaign", -1, NULL);
  rename_force (fixture->document, "Kept");
  load (fixture->document, WT_SOURCE_FILE, path);
  g_assert_cmpint (fixture->failures, ==, 1);
  g_assert_cmpstr (first_force (fixture->document)->name, ==, "Kept");
  g_assert_true (wt_document_can_undo (fixture->document));
  g_assert_null (wt_document_get_path (fixture->document));
}

static void
test_failed_save (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *path = g_build_filename (wt_test_file ("absent"), "war.wartable", NULL);
  g_autoptr (GError) error = NULL;

  rename_force (fixture->document, "Unsaved");
  g_assert_false (save (fixture->document, path, FALSE, &error));
  g_assert_nonnull (strstr (error->message, "war.wartable"));
  g_assert_true (wt_document_is_modified (fixture->document));
  g_assert_null (wt_document_get_path (fixture->document));
}

static void
test_changed_on_disk (Fixture *fixture, gconstpointer unused)
{
  const char *path = wt_test_file ("war.wartable");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_assert_true (save (fixture->document, path, FALSE, NULL));
  g_assert_true (save (fixture->document, path, FALSE, NULL));
  g_file_set_contents (path, "a co-GM's work", -1, NULL);
  g_assert_false (save (fixture->document, path, FALSE, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, "a co-GM's work");

  g_assert_true (save (fixture->document, path, TRUE, NULL));
  g_autoptr (WtCampaign) saved = wt_campaign_load (path, NULL);
  g_assert_true (wt_record_equal (saved, wt_document_get_campaign (fixture->document)));
}

static void
test_edit_while_saving (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GAsyncResult) result = NULL;

  wt_document_save_async (fixture->document, wt_test_file ("war"), FALSE, keep_result, &result);
  g_assert_true (rename_force (fixture->document, "Later"));
  WT_WAIT_UNTIL (result);
  g_assert_true (wt_document_save_finish (fixture->document, result, NULL));
  g_assert_true (wt_document_is_modified (fixture->document));
}

static void
test_save_while_loading (Fixture *fixture, gconstpointer unused)
{
  const char *path = wt_test_file ("kept.wartable");
  g_autoptr (GError) error = NULL;

  g_assert_true (rename_force (fixture->document, "Kept"));
  g_assert_true (save (fixture->document, path, TRUE, NULL));
  wt_document_load (fixture->document, WT_SOURCE_SAMPLE, NULL);
  g_assert_false (save (fixture->document, path, FALSE, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);

  load (fixture->document, WT_SOURCE_FILE, path);
  g_assert_cmpstr (first_force (fixture->document)->name, ==, "Kept");
}

static void
test_plan_is_current (Fixture *fixture, gconstpointer unused)
{
  WtDocument *document = fixture->document;

  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, first_force (document)->id });
  for (int i = 0; i < 5; i++)
    g_assert_true (wt_document_change (document, WT_COMMAND_REMOVE, first_force (document)));
  g_assert_null (wt_document_get_selection (document).id);
  WT_WAIT_UNTIL (wt_document_is_planned (document));

  g_autoptr (WtList) expected = wt_theater_plan (wt_document_get_campaign (document));
  g_assert_cmpuint (wt_list_len (wt_document_get_plan (document)), ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    g_assert_true (wt_record_equal (wt_list_get (wt_document_get_plan (document), i),
                                    wt_list_get (expected, i)));
}

static void
test_players_plans (Fixture *fixture, gconstpointer unused)
{
  WtDocument *document = fixture->document;
  const WtCampaign *campaign = wt_document_get_campaign (document);
  int attacks = 0;

  WT_FOREACH (WtCommander, commander, campaign->commanders) {
    wt_document_set_viewer (document, commander->id);
    g_assert_null (wt_document_get_plan (document));
    g_assert_false (rename_force (document, "Refused"));
    WT_WAIT_UNTIL (wt_document_is_planned (document));
    g_assert_cmpuint (wt_list_len (wt_document_get_plan (document)), ==,
                      wt_list_len (wt_campaign_orders (campaign, commander->id)));
    WT_FOREACH (WtPlanned, planned, wt_document_get_plan (document)) {
      WtId target = wt_order_core (planned->order)->target;
      g_assert_true (planned->commander == commander->id);
      if (target && !wt_campaign_force (wt_document_get_shown (document), target))
        g_assert_true (!planned->toward && !planned->route);
      attacks += target && planned->route;
    }
  }
  g_assert_cmpint (attacks, >, 0);
}

static void
test_recent (void)
{
  const char *state = wt_test_file ("state");

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_assert_cmpstr (g_get_user_state_dir (), ==, state);
  for (int i = 0; i < 20; i++) {
    g_autofree char *path = g_strdup_printf ("/wars/Æ\n%d", i);
    wt_recent_add (path);
  }
  wt_recent_add ("/wars/Æ\n18");
  g_auto (GStrv) paths = wt_recent_list ();
  g_assert_cmpuint (g_strv_length (paths), ==, 8);
  g_assert_cmpstr (paths[0], ==, "/wars/Æ\n18");
  g_assert_cmpstr (paths[1], ==, "/wars/Æ\n19");
  g_assert_cmpstr (paths[2], ==, "/wars/Æ\n17");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* GIO leaks each desktop module that it looks at and does not use. */
  g_setenv ("GIO_MODULE_DIR", "", TRUE);
  add ("/document/undo-across-resolve", test_undo_across_resolve);
  add ("/document/all-or-nothing", test_all_or_nothing);
  add ("/document/failed-load", test_failed_load);
  add ("/document/failed-save", test_failed_save);
  add ("/document/changed-on-disk", test_changed_on_disk);
  add ("/document/edit-while-saving", test_edit_while_saving);
  add ("/document/save-while-loading", test_save_while_loading);
  add ("/document/plan-is-current", test_plan_is_current);
  add ("/document/players-plans", test_players_plans);
  g_test_add_func ("/document/recent", test_recent);
  return g_test_run ();
}
