/* From the start of a process until its map is on screen, and the memory that it then holds,
 * beside an empty libadwaita window. Each run is this program again, as a child. */
#include "wt-application.h"
#include "wt-campaign-file.h"
#include "wt-map-view.h"
#include "wt-plane.h"
#include "wt-test-world.h"
#include "wt-widgets.h"
#include "wt-window.h"

#include <glib/gstdio.h>

#define RUNS 7
#define CHILD_VARIABLE "WT_BENCH_CHILD"

/* Returns: 0 where the system has no such file. */
static double
resident_mib (void)
{
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents ("/proc/self/status", &status, NULL, NULL)
                         ? strstr (status, "VmRSS:")
                         : NULL;
  return line ? g_ascii_strtod (line + strlen ("VmRSS:"), NULL) / 1024 : 0;
}

static gboolean
is_shown (GtkWidget *window)
{
  if (!WT_IS_WINDOW (window))
    return TRUE;
  GtkWidget *map = wt_widget_find (window, "map");
  return map && wt_document_is_planned (wt_window_get_document (WT_WINDOW (window))) &&
         wt_map_view_is_settled (WT_MAP_VIEW (map));
}

static void
on_painted (GdkFrameClock *clock, GtkWidget *window)
{
  if (!is_shown (window)) {
    return;
  }
  gdk_display_sync (gtk_widget_get_display (window));
  g_print ("%" G_GINT64_FORMAT " %d\n", g_get_monotonic_time (), (int) resident_mib ());
  _Exit (EXIT_SUCCESS);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_painted),
                    window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realized), NULL);
}

static void
show_empty_window (GtkApplication *application)
{
  GtkWindow *window =
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1280,
                    "default-height", 720, "content",
                    wt_box_new (GTK_ORIENTATION_VERTICAL, 0, adw_header_bar_new (), NULL), NULL);

  wt_enlarge_to_monitor (window);
  gtk_window_present (window);
}

static int
run_child (int argc, char **argv)
{
  g_autoptr (GApplication) application =
      argc > 1 ? G_APPLICATION (wt_application_new ())
               : G_APPLICATION (adw_application_new (NULL, G_APPLICATION_NON_UNIQUE));

  if (argc == 1)
    g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (application, argc, argv);
}

typedef struct {
  const char *name;
  const char *argument; /* NULL for the empty window */
  double target_ratio;
  int target_mib;
  double ms[RUNS], mib[RUNS];
} Case;

static void
measure (const char *program, Case *c, int run)
{
  const char *argv[] = { program, c->argument, NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *out = NULL;
  char *rest = NULL;
  int status = 0;
  gint64 start = g_get_monotonic_time ();

  if (g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &out, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  c->ms[run] = (double) (g_ascii_strtoll (out, &rest, 10) - start) / 1000;
  c->mib[run] = g_ascii_strtod (rest, NULL);
}

static double
median (double *values)
{
  return wt_median (values, RUNS);
}

static void
report (Case *c, Case *empty)
{
  g_print ("%-13s %5.0f ms %4.0f MiB", c->name, median (c->ms), median (c->mib));
  if (c != empty)
    g_print ("   %.2fx (target %.1fx), %+.0f MiB (target +%d)", median (c->ms) / median (empty->ms),
             c->target_ratio, median (c->mib) - median (empty->mib), c->target_mib);
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  if (g_getenv (CHILD_VARIABLE))
    return run_child (argc, argv);

  g_autofree char *folder = g_dir_make_tmp ("wartable-XXXXXX", NULL);
  g_autofree char *large = g_build_filename (folder, "large.wartable", NULL);
  g_autoptr (WtCampaign) world = wt_test_world_new (10000, 2000, 1);
  Case cases[] = {
    { .name = "empty window" },
    { .name = "sample", .argument = "--sample", .target_ratio = 1.5, .target_mib = 40 },
    { .name = "large", .argument = large, .target_ratio = 3, .target_mib = 150 },
  };

  g_assert_true (wt_campaign_save (world, large, NULL));
  g_setenv (CHILD_VARIABLE, "1", TRUE);
  for (int run = 0; run < RUNS; run++)
    for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
      measure (argv[0], &cases[i], run);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    report (&cases[i], cases);
  (void) g_remove (large);
  (void) g_rmdir (folder);
  return EXIT_SUCCESS;
}
