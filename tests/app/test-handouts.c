/* The Handouts page, in the real window. */
#include "wt-driver.h"
#include "wt-page-preview.h"
#include "wt-press.h"
#include "wt-test-folder.h"
#include "wt-widgets.h"

#include <glib/gstdio.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define EXCUSE_LEAKS(excused) ((excused) ? __lsan_disable () : __lsan_enable ())
#else
#define EXCUSE_LEAKS(excused) ((void) 0)
#endif

#define SECRET "The bridge is <b>mined"

static const WtEdition *
await_preview (void)
{
  WtPagePreview *preview = WT_PAGE_PREVIEW (wt_driver_await ("preview"));
  WT_WAIT_UNTIL (wt_page_preview_is_settled (preview));
  return wt_page_preview_get_edition (preview);
}

static gboolean
is_offered (const char *name)
{
  return gtk_widget_is_sensitive (wt_widget_find (GTK_WIDGET (wt_driver_top ()), name));
}

static WtLeaf
last_leaf (const WtEdition *edition)
{
  return wt_edition_leaf (edition, wt_edition_n_pages (edition) - 1);
}

static WtDocument *
start (void)
{
  WtDocument *document = wt_driver_start_sample ();
  wt_driver_press ("alt+4");
  return document;
}

/* Opens a drop-down, and takes the choice at @index. */
static void
choose (const char *name, guint index)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (wt_driver_await (name));
  GObject *item = g_list_model_get_item (gtk_drop_down_get_model (drop_down), index);

  wt_driver_click (name);
  wt_driver_click (gtk_string_object_get_string (GTK_STRING_OBJECT (item)));
  WT_WAIT_UNTIL (gtk_drop_down_get_selected (drop_down) == index);
  g_object_unref (item);
}

static void
test_preview (void)
{
  WtDocument *document = start ();
  const WtEdition *edition = await_preview ();

  g_assert_cmpuint (last_leaf (edition).part + 1, ==,
                    wt_list_len (wt_document_get_campaign (document)->commanders));
  for (guint page = 0; page < wt_edition_n_pages (edition); page++)
    g_assert_nonnull (wt_edition_leaf (edition, page).view->commander);
  wt_driver_pick ("whose", "GM");
  wt_driver_await ("The GM’s copy shows every secret.");
  g_assert_null (last_leaf (await_preview ()).view->faction);

  wt_driver_pick ("view-as", "maud");
  WT_WAIT_UNTIL (!is_offered ("whose"));
  g_assert_cmpuint (last_leaf (await_preview ()).part, ==, 0);
  g_assert_cmpstr (last_leaf (await_preview ()).view->commander, ==, "maud");
  g_assert_null (wt_driver_find ("story-text"));
  wt_driver_press ("ctrl+shift+l");

  wt_document_resolve (document);
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_driver_press ("alt+4");
  wt_driver_pick ("chapter", "draft");
  WT_WAIT_UNTIL (!is_offered ("win.print"));
  g_assert_true (wt_edition_commission (await_preview ())->options.draft);
  wt_driver_click ("Publish Chapter");
  wt_driver_await ("Every Player");
  wt_driver_pick ("chapter", "opening");
  WT_WAIT_UNTIL (wt_edition_commission (await_preview ())->chapter == 0);
  g_assert_null (last_leaf (await_preview ()).view->report);
  wt_driver_abandon ();
}

static const char *
new_folder (const char *name)
{
  const char *folder = wt_test_file (name);
  g_assert_no_errno (g_mkdir (folder, 0700));
  return folder;
}

/* Removes each file. Returns: how many hold @text. */
static guint
sweep (const char *folder, const char *text)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *contents = NULL;
    g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
    count += strstr (contents, text) != NULL;
    g_assert_no_errno (g_remove (path));
  }
  return count;
}

static void
export_to (const char *folder)
{
  wt_driver_click ("win.export-handouts");
  wt_driver_choose_file (folder);
}

static void
test_export (void)
{
  const char *folder = new_folder ("all");

  start ();
  export_to (folder);
  WT_WAIT_UNTIL (wt_driver_shows ("7 files exported"));
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *kept = g_build_filename (folder, g_dir_read_name (dir), NULL);
  g_assert_true (g_file_set_contents (kept, "mine", -1, NULL));
  export_to (folder);
  wt_driver_await ("Replace the Files?");
  wt_driver_click ("Cancel");
  wt_driver_await_main ();
  g_assert_cmpuint (sweep (folder, "%PDF"), ==, 6);

  /* Far too long a job to end before it is cancelled. */
  wt_driver_pick ("whose", "maud");
  choose ("work", WT_WORK_POSTER);
  choose ("format", WT_FORMAT_PNG);
  wt_driver_fill ("across", "8\t");
  wt_driver_fill ("dpi", "300\t");
  export_to (folder);
  wt_driver_click ("cancel-job");
  WT_WAIT_UNTIL (!wt_driver_find ("cancel-job"));
  choose ("work", WT_WORK_TOKENS);
  choose ("format", WT_FORMAT_SVG);
  export_to (folder);
  WT_WAIT_UNTIL (wt_driver_shows ("1 file exported"));
  g_assert_cmpuint (sweep (folder, ""), ==, 1);
  wt_driver_abandon ();
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_story (void)
{
  const char *folder = new_folder ("texts");
  WtDocument *document = start ();
  g_autoptr (WtList) stories = wt_list_ref (wt_document_get_campaign (document)->stories);
  g_autofree char *pasted = NULL;

  wt_driver_click ("story-text");
  wt_driver_type (SECRET);
  g_assert_false (is_offered ("story-save"));
  wt_driver_pick ("story-reader", "morag");
  wt_driver_click ("story-save");
  wt_driver_await ("Story for Morag of the Mists");
  wt_driver_click ("document-edit-symbolic");
  wt_driver_type (" twice");
  wt_driver_click ("story-save");
  wt_driver_await (SECRET " twice");
  choose ("format", WT_FORMAT_TEXT);
  export_to (folder);
  WT_WAIT_UNTIL (wt_driver_shows ("7 files exported"));
  g_assert_cmpuint (sweep (folder, SECRET), ==, 1);

  wt_driver_pick ("whose", "morag");
  wt_driver_click ("win.copy-handouts");
  wt_driver_click ("copy-1");
  wt_driver_await ("Copied");
  gdk_clipboard_read_text_async (gdk_display_get_clipboard (gdk_display_get_default ()), NULL,
                                 on_pasted, &pasted);
  WT_WAIT_UNTIL (pasted);
  g_assert_nonnull (strstr (pasted, "Morag"));
  g_assert_nonnull (strstr (pasted, SECRET));
  g_assert_cmpint (g_utf8_strlen (pasted, -1), <=, WT_CHAT_LIMIT);
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_click ("user-trash-symbolic");
  WT_WAIT_UNTIL (!wt_driver_shows (SECRET));
  g_assert_true (wt_list_equal (wt_document_get_campaign (document)->stories, stories));
  wt_driver_abandon ();
}

static guint
count_pdf_pages (const char *path)
{
  g_autofree char *pdf = NULL;
  gsize size = 0;
  guint count = 0;

  if (!g_file_get_contents (path, &pdf, &size, NULL) ||
      !g_str_has_suffix (pdf + MAX (size, 6) - 6, "%%EOF\n"))
    return 0;
  for (gsize i = 0; i < size; i++)
    count += strncmp (pdf + i, "/Type /Page ", strlen ("/Type /Page ")) == 0;
  return count;
}

static void
test_no_shared_sheet (void)
{
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  start ();
  const WtEdition *edition = await_preview ();
  for (guint sheet = 2; sheet <= 8; sheet *= 2) {
    gtk_print_settings_set_number_up (settings, sheet == 2 ? 2 : 4);
    gtk_print_settings_set_duplex (settings, sheet == 8 ? GTK_PRINT_DUPLEX_HORIZONTAL
                                                        : GTK_PRINT_DUPLEX_SIMPLEX);
    g_autoptr (GArray) sides = wt_print_sides (edition, settings);
    const guint *pages = (const guint *) sides->data;
    guint printed = 0;
    for (guint i = 0; i < sides->len; i++) {
      if (pages[i] == WT_BLANK_PAGE)
        continue;
      g_assert_cmpuint (pages[i], ==, printed++);
      g_assert_cmpuint (wt_edition_leaf (edition, pages[i]).part, ==,
                        wt_edition_leaf (edition, pages[i - i % sheet]).part);
    }
    g_assert_cmpuint (printed, ==, wt_edition_n_pages (edition));
  }
  wt_driver_abandon ();
}

static void
test_print (void)
{
  const char *path = "The War of the Salt Crown.pdf";
  g_autofree char *home = g_get_current_dir ();

  /* With no Documents folder, the dialog offers a file in the current one. */
  g_assert_no_errno (g_chdir (new_folder ("printed")));
  start ();
  wt_driver_pick ("whose", "maud");
  guint pages = wt_edition_n_pages (await_preview ());
  wt_driver_press ("ctrl+p");
  wt_driver_click ("Print to File");
  WT_WAIT_UNTIL (gtk_widget_is_sensitive (gtk_window_get_default_widget (wt_driver_top ())));
  /* GTK 4.8's file backend never frees the stream that it opens. */
  EXCUSE_LEAKS (TRUE);
  wt_driver_click_widget (gtk_window_get_default_widget (wt_driver_top ()));
  WT_WAIT_UNTIL (count_pdf_pages (path) > 0);
  EXCUSE_LEAKS (FALSE);
  g_assert_cmpuint (count_pdf_pages (path), ==, pages);
  g_assert_no_errno (g_chdir (home));
  wt_driver_await_main ();
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
  g_test_add_func ("/handouts/preview", test_preview);
  g_test_add_func ("/handouts/export", test_export);
  g_test_add_func ("/handouts/story", test_story);
  g_test_add_func ("/handouts/no-shared-sheet", test_no_shared_sheet);
  g_test_add_func ("/handouts/print", test_print);
  return g_test_run ();
}
