/* Times the formation editor on a force of sixty units in the large campaign. Each figure is the
 * work from the GM's action to the end of its frame, without the wait for that frame to begin. */
#include "wt-campaign-file.h"
#include "wt-formation-private.h"
#include "wt-plane.h"
#include "wt-test-world.h"
#include "wt-widgets.h"

#include <glib/gstdio.h>

#define N_UNITS 60
#define N_RUNS 21

typedef struct {
  gint64 began, spent;
  gboolean painted;
} Frame;

static void
on_before_paint (Frame *frame)
{
  frame->began = g_get_monotonic_time ();
}

static void
on_after_paint (Frame *frame)
{
  frame->spent += g_get_monotonic_time () - frame->began;
  frame->painted = TRUE;
}

/* Returns: the milliseconds since @began, and those of the next frame. */
static double
finish_frame (GtkWidget *widget, gint64 began)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  Frame frame = { .spent = g_get_monotonic_time () - began };

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &frame);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_after_paint), &frame, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  while (!frame.painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &frame);
  return (double) frame.spent / 1000;
}

static void
repaint (WtFormationEditor *editor)
{
  gtk_widget_set_opacity (GTK_WIDGET (editor),
                          gtk_widget_get_opacity (GTK_WIDGET (editor)) < 1 ? 1 : 0.99);
}

static void
move_to (WtFormationEditor *editor, WtSpot spot)
{
  const WtUnit *first = wt_lineup_unit_at (editor->regroup->lineup, (WtSpot){ 0 });
  wt_formation_editor_drop (editor, (WtCargo){ WT_CARGO_UNIT, first->id },
                            (WtTarget){ WT_TARGET_SPOT, spot });
}

static void
swap (WtFormationEditor *editor)
{
  move_to (editor, (WtSpot){ .file = 1 });
}

static void
shift_files (WtFormationEditor *editor)
{
  move_to (editor, (WtSpot){ .file = 8, .kind = WT_SPOT_GAP });
}

static void
undo (WtFormationEditor *editor)
{
  gtk_widget_activate_action (GTK_WIDGET (editor), "formation.undo", NULL);
}

static void
report (WtFormationEditor *editor, const char *what, void (*act) (WtFormationEditor *))
{
  double times[N_RUNS];

  for (int i = 0; i < N_RUNS; i++) {
    gint64 began = g_get_monotonic_time ();
    act (editor);
    times[i] = finish_frame (GTK_WIDGET (editor), began);
  }
  g_print ("  %-28s %6.1f ms\n", what, wt_median (times, N_RUNS));
}

static void
time_editor (WtDocument *document, const char *title, WtFormationRequest request)
{
  gint64 began = g_get_monotonic_time ();

  wt_formation_editor_present (NULL, document, request);
  g_autoptr (GtkWindow) window = g_list_model_get_item (gtk_window_get_toplevels (), 0);
  WtFormationEditor *editor = WT_FORMATION_EDITOR (adw_window_get_content (ADW_WINDOW (window)));
  g_print ("%s\n  %-28s %6.1f ms\n", title, "open (once)",
           finish_frame (GTK_WIDGET (editor), began));
  report (editor, "swap two cards", swap);
  report (editor, "move a card past 7 files", shift_files);
  report (editor, "undo that", undo);
  report (editor, "baseline: repaint it all", repaint);
  gtk_window_destroy (window);
}

/* Returns: the id of the force, which was the first to have a commander. */
static WtId
swell_a_force (WtCampaign *campaign)
{
  guint index = 0;

  while (!((const WtForce *) wt_list_get (campaign->forces, index))->commander)
    index++;
  g_autoptr (WtIds) ids = wt_campaign_new_unit_ids (campaign, N_UNITS);
  g_autoptr (WtList) roster = wt_campaign_roster (campaign);
  WtForce *force = wt_list_edit (&campaign->forces, index);
  for (guint i = 0; wt_force_size (force) < N_UNITS; i++) {
    WtUnit *unit = wt_record_new (&wt_unit_type);
    unit->id = ids->ids[i];
    unit->type = wt_record_id (wt_list_get (roster, i % roster->len));
    wt_files_append (&force->files, unit, NULL);
  }
  return force->id;
}

int
main (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (10000, 2000, 1);
  g_autofree char *folder = g_dir_make_tmp ("wartable-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "large.wartable", NULL);
  WtId force = swell_a_force (campaign);

  adw_init ();
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (css, WT_RESOURCE ("style.css"));
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_autoptr (WtDocument) document = wt_document_new ();
  if (!wt_campaign_save (campaign, path, NULL))
    return EXIT_FAILURE;
  wt_document_load (document, WT_SOURCE_FILE, path);
  while (!wt_document_is_planned (document))
    g_main_context_iteration (NULL, TRUE);
  time_editor (document, "Direct edit", (WtFormationRequest){ .force = force });
  time_editor (document, "Reorganize order",
               (WtFormationRequest){ WT_FORMATION_NEW_ORDER, force, NULL, 0 });
  return g_remove (path) != 0 || g_rmdir (folder) != 0;
}
