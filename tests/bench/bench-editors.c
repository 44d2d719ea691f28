/* Times selecting, editing and undoing in the whole window on the large campaign, beside a frame
 * in which nothing changed. Each time is the main thread's work up to the end of the next frame. */
#include "wt-campaign-file.h"
#include "wt-driver.h"
#include "wt-plane.h"
#include "wt-test-folder.h"
#include "wt-test-world.h"

#define N_RUNS 15

typedef void (*Deed) (WtDocument *document, guint run);

static gint64 frame_began, frame_took;

static void
before_paint (void)
{
  frame_began = g_get_monotonic_time ();
}

static void
after_paint (void)
{
  frame_took = MAX (g_get_monotonic_time () - frame_began, 1);
}

static void
time_deed (WtDocument *document, const char *name, Deed deed)
{
  double work[N_RUNS];
  double totals[N_RUNS];

  for (guint run = 0; run < N_RUNS; run++) {
    WT_WAIT_UNTIL (wt_document_is_planned (document));
    wt_driver_await ("rename");
    gint64 began = g_get_monotonic_time ();
    frame_took = 0;
    deed (document, run);
    g_main_context_iteration (NULL, FALSE); /* the panels' updates */
    work[run] = (double) (g_get_monotonic_time () - began - frame_took) / 1000;
    gtk_widget_queue_draw (GTK_WIDGET (wt_driver_top ()));
    while (!frame_took)
      g_main_context_iteration (NULL, TRUE);
    totals[run] = work[run] + (double) frame_took / 1000;
  }
  g_print ("%-26s median %5.1f ms, of which %5.1f ms before the frame\n", name,
           wt_median (totals, N_RUNS), wt_median (work, N_RUNS));
}

static void
do_nothing (WtDocument *document, guint run)
{
}

static void
select_nth (WtDocument *document, WtSubjectKind kind, guint index)
{
  const WtList *all = wt_subjects_of_kind (kind, wt_document_get_campaign (document));

  wt_document_select (document, (WtSubject){ kind, wt_record_id (wt_list_get (all, index)) });
}

static void
select_force (WtDocument *document, guint run)
{
  select_nth (document, WT_SUBJECT_FORCE, run);
}

static void
select_either (WtDocument *document, guint run)
{
  select_nth (document, run % 2 ? WT_SUBJECT_PROVINCE : WT_SUBJECT_FORCE, run);
}

static void
spin (WtDocument *document, guint run)
{
  gtk_spin_button_spin (GTK_SPIN_BUTTON (wt_driver_find ("experience")), GTK_SPIN_STEP_FORWARD, 1);
}

static void
undo_or_redo (WtDocument *document, guint run)
{
  if (run % 2)
    wt_document_redo (document);
  else
    wt_document_undo (document);
}

static void
bench (void)
{
  g_autoptr (WtCampaign) large = wt_test_world_new (10000, 2000, 1);
  const char *path = wt_test_file ("large.wartable");
  WtDocument *document = wt_driver_start ();
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (wt_driver_top ()));

  g_assert_true (wt_campaign_save (large, path, NULL));
  wt_document_load (document, WT_SOURCE_FILE, path);
  g_signal_connect (clock, "before-paint", before_paint, NULL);
  g_signal_connect (clock, "after-paint", after_paint, NULL);
  time_deed (document, "nothing", do_nothing);
  time_deed (document, "select another force", select_force);
  time_deed (document, "select another kind", select_either);
  time_deed (document, "edit a number", spin);
  time_deed (document, "undo or redo", undo_or_redo);
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/editors/large", bench);
  return g_test_run ();
}
