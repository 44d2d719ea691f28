/* The projector, in the real window. */
#include "wt-driver.h"
#include "wt-projector.h"

static gboolean
check_frame (GtkWidget *projector, GdkFrameClock *clock, gpointer unused)
{
  const WtView *view = wt_projector_get_view (WT_PROJECTOR (projector));

  if (view)
    g_assert_cmpstr (view->commander, ==, "maud");
  return G_SOURCE_CONTINUE;
}

static WtProjector *
await_projector (void)
{
  WT_WAIT_UNTIL (WT_IS_PROJECTOR (wt_driver_top ()));
  WtProjector *projector = WT_PROJECTOR (wt_driver_top ());
  gtk_widget_add_tick_callback (GTK_WIDGET (projector), check_frame, NULL, NULL);
  WT_WAIT_UNTIL (wt_projector_get_view (projector));
  return projector;
}

static int
chapter_on (WtProjector *projector)
{
  return wt_projector_get_view (projector)->campaign->chapter;
}

static void
test_follows (void)
{
  WtDocument *document = wt_driver_start_sample ();

  wt_driver_press ("F11");
  wt_driver_pick ("projected", "maud");
  wt_driver_click ("Show");
  WtProjector *projector = await_projector ();

  wt_document_resolve (document);
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_document_set_when (document, wt_document_get_last_when (document));
  g_autoptr (WtCommander) maud =
      wt_record_copy (wt_campaign_commander (wt_document_get_campaign (document), "maud"));
  maud->name = wt_id ("<b>&Æ");
  g_assert_true (wt_document_change (document, WT_COMMAND_PUT, maud));
  WT_WAIT_UNTIL (wt_driver_shows ("<b>&Æ"));
  g_assert_cmpint (chapter_on (projector), ==, 1);
  wt_document_publish (document);
  WT_WAIT_UNTIL (chapter_on (projector) == 2);

  g_assert_true (wt_document_change (document, WT_COMMAND_REMOVE, maud));
  WT_WAIT_UNTIL (!wt_projector_get_view (projector));
  wt_document_undo (document);
  WT_WAIT_UNTIL (wt_projector_get_view (projector));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

/* The other campaign has a commander of the same id, who is somebody else. */
static void
test_another_campaign (void)
{
  WtDocument *document = wt_driver_start_sample ();

  wt_driver_pick ("view-as", "maud");
  wt_driver_press ("F11");
  WtProjector *projector = await_projector ();
  wt_document_load (document, WT_SOURCE_SAMPLE, NULL);
  WT_WAIT_UNTIL (!wt_document_is_busy (document));
  g_assert_null (wt_projector_get_view (projector));
  wt_document_resolve (document);
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  g_assert_null (wt_projector_get_view (projector));

  g_object_add_weak_pointer (G_OBJECT (projector), (gpointer *) &projector);
  wt_driver_abandon ();
  WT_WAIT_UNTIL (!projector);
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/projector/follows", test_follows);
  g_test_add_func ("/projector/another-campaign", test_another_campaign);
  return g_test_run ();
}
