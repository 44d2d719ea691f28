/* The import dialog, in the real window. */
#include "wt-driver.h"
#include "wt-test-folder.h"

static void
open_file (const char *text)
{
  const char *path = wt_test_file ("map.wartable");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  wt_window_open_path (wt_driver_top (), path);
}

static void
test_preview (void)
{
  static const char map[] =
      "{\"type\":\"Feature\",\"properties\":{\"name\":\"A\",\"other\":\"<b>&\"},"
      "\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[1,0],[1,1]]]}}";
  WtDocument *document = wt_driver_start_sample ();
  const WtCampaign *sample = wt_document_get_campaign (document);

  open_file ("{\"<b>&\": 1}");
  wt_driver_await ("Could Not Import the Map");
  g_assert_false (gtk_widget_get_sensitive (wt_driver_find ("import-accept")));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  g_assert_true (wt_document_get_campaign (document) == sample);

  open_file (map);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (wt_driver_await ("import-name")), 2);
  wt_driver_await ("Names were read from the property “other”.");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (wt_driver_await ("import-war")), 1);
  WT_WAIT_UNTIL (gtk_widget_get_sensitive (wt_driver_find ("import-accept")));
  g_assert_true (wt_document_get_campaign (document) == sample);
  wt_driver_click ("import-accept");
  WT_WAIT_UNTIL (wt_document_is_modified (document));
  g_assert_cmpuint (wt_list_len (wt_document_get_campaign (document)->forces), ==, 1);
  const WtProvince *province = wt_list_get (wt_document_get_campaign (document)->provinces, 0);
  g_assert_cmpstr (province->name, ==, "<b>&");
  g_assert_null (wt_document_get_path (document));
  wt_driver_await_main ();

  open_file (map);
  wt_driver_await ("Guessed or Left Out");
  wt_driver_click ("import-accept");
  wt_driver_await ("Save Changes?");
  wt_driver_click ("Discard");
  WT_WAIT_UNTIL (wt_campaign_province (wt_document_get_campaign (document), "a"));
  wt_driver_await_main ();
  wt_driver_abandon ();
}

static void
test_painted (void)
{
  WtDocument *document = wt_driver_start ();
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 300, 200);
  const char *path = wt_test_file ("scan.jpg");

  gdk_pixbuf_fill (pixels, 0xd9c898ff);
  g_assert_true (gdk_pixbuf_save (pixels, path, "jpeg", NULL, NULL));
  wt_window_open_path (wt_driver_top (), path);
  wt_driver_await ("Play on This Picture");
  wt_driver_click ("import-accept");
  wt_driver_await_main ();
  wt_driver_await ("tool-mark");
  g_assert_nonnull (wt_document_get_campaign (document)->picture);
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/import/preview", test_preview);
  g_test_add_func ("/import/painted", test_painted);
  return g_test_run ();
}
