/* An edition through GTK's print dialog. */
#include "wt-press.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtEdition *edition;
  GArray *sides; /* guint: a page of the edition, or WT_BLANK_PAGE */
} Run;

static void
free_run (gpointer data)
{
  Run *run = data;
  wt_edition_unref (run->edition);
  g_array_unref (run->sides);
  g_free (run);
}

GArray *
wt_print_sides (const WtEdition *edition, GtkPrintSettings *settings)
{
  guint front = (guint) MAX (gtk_print_settings_get_number_up (settings), 1);
  guint sheet =
      gtk_print_settings_get_duplex (settings) == GTK_PRINT_DUPLEX_SIMPLEX ? front : 2 * front;
  gboolean to_be_cut = wt_edition_commission (edition)->work != WT_WORK_HANDOUTS;
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint blank = WT_BLANK_PAGE;

  for (guint page = 0; page < wt_edition_n_pages (edition); page++) {
    gboolean fresh =
        wt_edition_leaf (edition, page).number == 0 || (to_be_cut && sides->len % sheet >= front);
    while (fresh && sides->len % sheet > 0)
      g_array_append_val (sides, blank);
    g_array_append_val (sides, page);
  }
  return sides;
}

/* How many pages share a sheet is known only once the dialog has closed. */
static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Run *run)
{
  g_array_unref (run->sides);
  run->sides = wt_print_sides (run->edition, gtk_print_operation_get_print_settings (operation));
  gtk_print_operation_set_n_pages (operation, (int) run->sides->len);
}

static void
on_draw (GtkPrintOperation *operation, GtkPrintContext *context, int side, Run *run)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  guint page = g_array_index (run->sides, guint, side);
  double width;
  double height;

  if (page == WT_BLANK_PAGE)
    return;
  wt_handout_page_size (&wt_edition_commission (run->edition)->options, &width, &height);
  double scale = MIN (gtk_print_context_get_width (context) / width,
                      gtk_print_context_get_height (context) / height);
  cairo_scale (cr, scale, scale);
  wt_edition_draw_page (run->edition, cr, page);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *parent)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  wt_alert (parent, _ ("Could Not Print"), error ? error->message : "");
}

static void
set_up_paper (GtkPrintOperation *operation, const WtHandoutOptions *options, const char *title)
{
  static const char *const names[WT_N_PAPERS] = {
    [WT_PAPER_A4] = GTK_PAPER_NAME_A4,
    [WT_PAPER_LETTER] = GTK_PAPER_NAME_LETTER,
    [WT_PAPER_A3] = GTK_PAPER_NAME_A3,
  };
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (names[options->paper]);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *file = g_strdelimit (g_strdup (title), "/\\", '-');
  GtkPageOrientation way_up =
      options->landscape ? GTK_PAGE_ORIENTATION_LANDSCAPE : GTK_PAGE_ORIENTATION_PORTRAIT;

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, way_up);
  gtk_print_settings_set_paper_size (settings, paper);
  gtk_print_settings_set_orientation (settings, way_up);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, file);
  gtk_print_settings_set_use_color (settings, !options->grey);
  gtk_print_settings_set_duplex (settings, options->duplex ? GTK_PRINT_DUPLEX_HORIZONTAL
                                                           : GTK_PRINT_DUPLEX_SIMPLEX);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_print_settings (operation, settings);
}

void
wt_print_edition (GtkWindow *parent, const WtEdition *edition, const char *title)
{
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", title, "unit", GTK_UNIT_POINTS,
                    "use-full-page", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);
  Run *run = g_new (Run, 1);

  *run = (Run){ wt_edition_ref (edition), g_array_new (FALSE, FALSE, sizeof (guint)) };
  g_object_set_data_full (G_OBJECT (operation), "run", run, free_run);
  set_up_paper (operation, &wt_edition_commission (edition)->options, title);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), run);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw), run);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
