/* Random input to the real window, on each system's sample: no crash, warning or leak, and the
 * campaign still saves and loads. Each round has a window and a seed of its own, so that
 * "-m thorough -p /monkey/theater/7" tries one again. */
#include "wt-campaign-file.h"
#include "wt-driver.h"
#include "wt-monkey.h"
#include "wt-row-list.h"

#define USUAL_INPUTS 100
#define THOROUGH_INPUTS 250
#define THOROUGH_ROUNDS 40
/* After about this many inputs to a dialog, it is closed. */
#define PATIENCE 30

typedef struct {
  WtSystem system;
  guint32 seed;
} Round;

static void
on_saved (GObject *document, GAsyncResult *result, gpointer done)
{
  g_autoptr (GError) error = NULL;

  wt_document_save_finish (WT_DOCUMENT (document), result, &error);
  g_assert_no_error (error);
  *(gboolean *) done = TRUE;
}

static void
assert_saves_and_loads (WtDocument *document, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "last.wartable", NULL);
  g_autoptr (GError) error = NULL;
  gboolean saved = FALSE;

  WT_WAIT_UNTIL (!wt_document_is_busy (document));
  wt_document_save_async (document, path, TRUE, on_saved, &saved);
  WT_WAIT_UNTIL (saved);
  g_autoptr (WtCampaign) loaded = wt_campaign_load (path, &error);
  g_assert_no_error (error);
  g_assert_true (wt_record_equal (loaded, wt_document_get_campaign (document)));
}

/* Another campaign may have been opened, but the round is for this system. */
static void
keep_to (WtDocument *document, WtSystem system)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);

  if (campaign && campaign->system == system)
    return;
  wt_document_load (document, WT_SOURCE_SAMPLE, wt_system_words.words[system]);
  WT_WAIT_UNTIL (!wt_document_is_busy (document));
  g_assert_cmpint (wt_document_get_campaign (document)->system, ==, system);
}

static gboolean
is_open (GtkWindow *window)
{
  return gtk_widget_get_visible (GTK_WIDGET (window));
}

/* As a user must, before closing a window. */
static void
leave_popovers (void)
{
  for (int tries = 0; tries < PATIENCE && wt_driver_top () && wt_monkey_is_in_popover (); tries++)
    wt_driver_press ("Escape");
}

static void
close_dialog (GtkWindow *main_window)
{
  leave_popovers ();
  if (is_open (main_window) && wt_driver_top () != main_window)
    gtk_window_close (wt_driver_top ());
}

/* Returns: how many of the @inputs were sent before the window closed. */
static int
run_window (WtSystem system, int inputs, GRand *rand)
{
  const char *folder = wt_cage_furnish ();
  g_autoptr (WtDocument) document = g_object_ref (wt_driver_start ());
  g_autoptr (GtkWindow) window = g_object_ref (wt_driver_top ());
  int sent = 0;

  keep_to (document, system);
  for (; sent < inputs && is_open (window); sent++) {
    if (sent % PATIENCE == 0 && wt_driver_top () == window) {
      keep_to (document, system);
      wt_cage_copy (rand);
    }
    if (is_open (window))
      wt_monkey_act (rand);
    wt_cage_answer (rand);
    if (g_rand_int_range (rand, 0, PATIENCE) == 0 && wt_driver_top () != window)
      close_dialog (window);
  }
  assert_saves_and_loads (document, folder);
  for (leave_popovers (); wt_driver_top (); leave_popovers ())
    gtk_window_destroy (wt_driver_top ());
  return sent;
}

static void
test_round (gconstpointer data)
{
  const Round *round = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (round->seed);

  for (int left = g_test_thorough () ? THOROUGH_INPUTS : USUAL_INPUTS; left > 0;) {
    left -= run_window (round->system, left, rand);
    wt_driver_finish ();
  }
}

/* Leaving a number tidies it, and so remakes the sum that holds the link that is taking the focus.
 */
static void
leave_modifier_for_link (void)
{
  wt_driver_fill ("bonus", "017");
  WT_WAIT_UNTIL (wt_driver_shows ("+17"));
  wt_driver_click ("K4");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (wt_driver_await ("bonus"))), ==, "17");
  wt_driver_press ("Escape");
  wt_driver_await_main ();
}

static void
test_number_to_link (void)
{
  keep_to (wt_driver_start (), WT_SYSTEM_KINGDOM);
  wt_driver_click ("deed-recruit");
  leave_modifier_for_link ();
  wt_driver_click ("Armies");
  wt_driver_press ("ctrl+k");
  leave_modifier_for_link ();
  wt_driver_abandon ();
  wt_driver_finish ();
}

static void
count_fill (GtkWidget *row, guint position, gpointer fills)
{
  ++*(int *) fills;
}

/* The pointer selects a row as it enters it, when the widgets in the row must stay. */
static void
test_selected_row_stays (void)
{
  int fills = 0;
  WtRowList *list = wt_row_list_new (WT_ROWS_CLICKED, "Rows", adw_bin_new, count_fill, &fills);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", list, NULL);

  wt_row_list_refill (list, 3);
  g_assert_cmpint (fills, ==, 3);
  wt_row_list_select (list, 1);
  g_assert_cmpint (fills, ==, 3);
  wt_row_list_refill (list, 3);
  g_assert_cmpint (fills, ==, 6);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  static const WtSystem systems[] = { WT_SYSTEM_THEATER, WT_SYSTEM_KINGDOM, WT_SYSTEM_FIELD };
  static Round rounds[G_N_ELEMENTS (systems)][THOROUGH_ROUNDS];

  if (!g_getenv ("WT_OWN_DISPLAY")) {
    g_printerr ("This clicks at random, so it runs only under tests/app/with-display.\n");
    return EXIT_FAILURE;
  }
  wt_driver_init (&argc, &argv);
  /* With no window manager, a window that is minimised never comes back. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (systems); i++) {
    for (guint32 seed = 1; seed <= (g_test_thorough () ? THOROUGH_ROUNDS : 1); seed++) {
      g_autofree char *path =
          g_strdup_printf ("/monkey/%s/%u", wt_system_words.words[systems[i]], seed);
      rounds[i][seed - 1] = (Round){ systems[i], seed };
      g_test_add_data_func (path, &rounds[i][seed - 1], test_round);
    }
  }
  g_test_add_func ("/monkey/found/number-to-link", test_number_to_link);
  g_test_add_func ("/monkey/found/selected-row-stays", test_selected_row_stays);
  return g_test_run ();
}
