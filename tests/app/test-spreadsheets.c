#include "wt-driver.h"
#include "wt-test-folder.h"

#include <glib/gstdio.h>

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (wt_driver_top ())), text);
  wt_driver_press ("ctrl+shift+v");
}

static void
test_paste (void)
{
  WtDocument *document = wt_driver_start_sample ();
  g_autoptr (WtCampaign) before = wt_record_ref (wt_document_get_campaign (document));

  paste ("Name\tStrength\nPikes\tmany\n");
  WT_WAIT_UNTIL (wt_driver_shows ("Clipboard:2: 'strength' cannot be 'many'"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();

  paste ("Id\tName\tStrength\nodd\t<b>&Æ\t7\nodder\tOdder\t8\n");
  wt_driver_await ("<b>&Æ");
  g_assert_true (wt_driver_shows ("2 new, 0 changed"));
  g_assert_true (wt_record_equal (wt_document_get_campaign (document), before));
  wt_driver_click ("import-sheet");
  wt_driver_await_main ();
  g_assert_cmpint (wt_campaign_unit_type (wt_document_get_campaign (document), "odder")->strength,
                   ==, 8);
  wt_document_undo (document);
  g_assert_true (wt_record_equal (wt_document_get_campaign (document), before));
  wt_driver_abandon ();
}

static void
test_files (void)
{
  WtDocument *document = wt_driver_start_sample ();
  GtkWidget *window = GTK_WIDGET (wt_driver_top ());
  const char *path = wt_test_file ("commanders.csv");

  wt_driver_press ("ctrl+alt+4");
  wt_driver_choose_file (path);
  WT_WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));
  wt_driver_await_main ();
  wt_driver_press ("ctrl+alt+u");
  wt_driver_choose_file (path);
  WT_WAIT_UNTIL (wt_driver_shows ("Commanders: 0 new, 0 changed"));
  wt_driver_press ("Escape");
  wt_driver_await_main ();

  wt_document_set_viewer (
      document, wt_record_id (wt_list_get (wt_document_get_campaign (document)->commanders, 0)));
  for (const char *const *name =
           (const char *const[]){ "export-orders", "export-forces", "export-roster",
                                  "export-commanders", "import-sheet", "paste-sheet", NULL };
       *name; name++)
    g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), *name));
  wt_driver_abandon ();
}

static void
test_spares_the_campaign (void)
{
  WtDocument *document = wt_driver_start ();
  const char *path =
      wt_test_write_file ("war.wartable", "<campaign><map><province id='a'/></map></campaign>");

  wt_document_load (document, WT_SOURCE_FILE, path);
  WT_WAIT_UNTIL (!wt_document_is_busy (document));
  /* So that the chooser has no question of its own. */
  g_assert_no_errno (g_remove (path));
  wt_driver_await ("map");
  wt_driver_press ("ctrl+alt+4");
  wt_driver_choose_file (path);
  WT_WAIT_UNTIL (wt_driver_shows ("it is the campaign itself"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/spreadsheets/paste", test_paste);
  g_test_add_func ("/spreadsheets/files", test_files);
  g_test_add_func ("/spreadsheets/spares-the-campaign", test_spares_the_campaign);
  return g_test_run ();
}
