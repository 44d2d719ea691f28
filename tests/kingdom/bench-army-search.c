/* Times a keystroke in the search of 400 armies, up to the end of the next frame. It goes by the
 * main thread's own clock, so that other work on the machine counts for little. */
#include "wt-bench.h"
#include "wt-generate.h"
#include "wt-test-realm-window.h"

#include <time.h>

#define N_ROUNDS 5

static double
now_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static double
time_keystroke (GtkWidget *search, const char *text)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (search);
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);
  double began = now_ms ();

  gtk_editable_set_text (GTK_EDITABLE (search), text);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);
  return now_ms () - began;
}

static void
time_page (const char *name, const char *keys)
{
  static const char *const typed[] = { "r", "ri", "rid", "ri", "r", "", "g", "gu", "g", "" };
  double times[N_ROUNDS * G_N_ELEMENTS (typed)];

  wt_driver_press (keys);
  GtkWidget *search = wt_driver_await ("army-search");
  for (gsize i = 0; i < G_N_ELEMENTS (times); i++) {
    wt_driver_settle ();
    times[i] = time_keystroke (search, typed[i % G_N_ELEMENTS (typed)]);
  }
  g_print ("A keystroke on the %s page: median %.1f ms, and nine in ten within %.1f ms\n", name,
           wt_bench_percentile (times, G_N_ELEMENTS (times), 50),
           wt_bench_percentile (times, G_N_ELEMENTS (times), 90));
}

int
main (int argc, char **argv)
{
  WtRecipe recipe = wt_recipe_usual_kingdom (1);

  wt_driver_init (&argc, &argv);
  recipe.dials[WT_DIAL_FORCES] = 400;
  g_autoptr (WtCampaign) campaign = wt_generate (&recipe, NULL);
  start_on (campaign);
  time_page ("Map", "alt+1");
  time_page ("Armies", "alt+2");
  wt_driver_abandon ();
  return 0;
}
