#include "wt-test-folder.h"
#include "wt-test-handout.h"

#include <glib/gstdio.h>

static void
test_names (void)
{
  static const char *const names[][2] = {
    { "ash", "ash" },
    { "Ash", "Ash-3" },
    { "ash-2", "ash-2" },
    { "../x", "x-2" },
    { "x", "x" },
    { "CON", "CON-handout" },
    { "nul.pdf", "nul-pdf" },
    { "..", "handout" },
    { "<b>&\"Æ", "b-Æ" },
    { "-rf", "rf" },
    { "gm-only", "gm-only-2" },
    { "שלום", "שלום" },
    { "é", "é" },
    { "e\u0301", "e\u0301-2" },
    { NULL, "GM-ONLY" },
  };
  g_autoptr (WtList) views = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    ((WtView *) wt_list_add_new (&views, &wt_view_type))->commander = wt_id (names[i][0]);
  g_auto (GStrv) given = wt_report_file_names (views);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpstr (given[i], ==, names[i][1]);
}

static WtList *
two_views (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_all_named ("Ash");
  WtList *views = wt_test_views (campaign, "a");
  wt_list_append (&views, wt_theater_view (campaign, "b", NULL));
  return views;
}

static void
note_progress (double share, gpointer data)
{
  g_assert_cmpfloat (share, >, *(double *) data);
  *(double *) data = share;
}

static void
test_pages_beside (void)
{
  g_autoptr (WtList) views = two_views ();
  double share = 0;
  const WtHandoutExport export = { .format = WT_FORMAT_PNG,
                                   .dpi = WT_LEAST_DPI,
                                   .path = "a.b/out.PNG",
                                   .progress = note_progress,
                                   .progress_data = &share };
  g_autoptr (GPtrArray) files = wt_handouts_make (views, &export, NULL);
  g_autofree char *second = g_strdup_printf ("a.b/out.2-of-%u.PNG", files->len);

  g_assert_cmpstr (((WtReportFile *) files->pdata[0])->path, ==, export.path);
  g_assert_cmpstr (((WtReportFile *) files->pdata[1])->path, ==, second);
  g_assert_cmpfloat_with_epsilon (share, 1, 1e-6);
}

static void
cancel_midway (double share, gpointer cancellable)
{
  if (share > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (WtList) views = two_views ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  const WtHandoutExport export = { .path = wt_test_file ("out"),
                                   .folder = TRUE,
                                   .progress = cancel_midway,
                                   .progress_data = cancellable,
                                   .cancellable = cancellable };

  g_assert_null (wt_handouts_export (views, &export, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (g_file_test (export.path, G_FILE_TEST_EXISTS));
}

static void
test_all_or_none (void)
{
  g_autoptr (WtList) views = two_views ();
  const char *kept = wt_test_file ("b.txt");
  g_autofree char *folder = g_path_get_dirname (kept);
  g_autofree char *first = g_build_filename (folder, "a.txt", NULL);
  g_autofree char *kept_too = g_build_filename (folder, ".", "b.txt", NULL);
  WtHandoutExport export = { .format = WT_FORMAT_TEXT, .path = folder, TRUE, kept_too };
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (kept, "", -1, NULL));
  g_assert_null (wt_handouts_export (views, &export, &error));
  g_assert_nonnull (strstr (error->message, "the campaign itself"));
  g_assert_false (g_file_test (first, G_FILE_TEST_EXISTS));

  export.keep = NULL;
  g_autoptr (GPtrArray) files = wt_handouts_export (views, &export, NULL);
  g_assert_cmpuint (files->len, ==, 2);
  g_assert_cmpint (g_remove (first), ==, 0);
}

/* Else a folder would hold one chapter's reports mixed with another's. */
static void
test_failure_replaces_none (void)
{
  const char *old = wt_test_file ("a.txt");
  g_autofree char *folder = g_path_get_dirname (old);
  g_autoptr (GPtrArray) files = g_ptr_array_new_full (2, (GDestroyNotify) wt_report_file_free);
  g_autofree char *text = NULL;

  g_assert_true (g_file_set_contents (old, "old", -1, NULL));
  g_ptr_array_add (files, wt_report_file_new (g_strdup (old), g_bytes_new ("new", 3)));
  g_ptr_array_add (files, wt_report_file_new (g_build_filename (folder, "missing", "b.txt", NULL),
                                              g_bytes_new ("new", 3)));
  g_assert_false (wt_report_files_write (files, NULL, NULL, NULL));
  g_assert_true (g_file_get_contents (old, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "old");

  g_autoptr (GDir) left = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (left), ==, "a.txt");
  g_assert_null (g_dir_read_name (left));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/names", test_names);
  g_test_add_func ("/files/pages-beside", test_pages_beside);
  g_test_add_func ("/files/cancel", test_cancel);
  g_test_add_func ("/files/all-or-none", test_all_or_none);
  g_test_add_func ("/files/failure-replaces-none", test_failure_replaces_none);
  return g_test_run ();
}
