#include "wt-import-dialog.h"

#include "wt-import-choices.h"
#include "wt-map-view.h"
#include "wt-picture-file.h"
#include "wt-views.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define PROGRESS_MS 50
#define SIDEBAR_WIDTH 340

/* One import, which belongs to its task. */
typedef struct {
  char *path;
  WtImport *import;
  WtCampaign *campaign;
  WtView *view;
  GError *error;
  gboolean painted; /* the campaign is only a picture, and @error says why */
} Run;

G_DECLARE_FINAL_TYPE (WtImportDialog, wt_import_dialog, WT, IMPORT_DIALOG, AdwBin)

struct _WtImportDialog {
  AdwBin parent;
  char *path;
  void (*accept) (GtkWindow *parent, const WtCampaign *campaign);
  const char *wanted[WT_N_IMPORT_OPTIONS];
  Run *run; /* (nullable): the one whose result is awaited */
  guint ticker;
  WtCampaign *campaign; /* (nullable): the one that is shown */

  GtkWidget *button, *stack, *progress, *problem, *map, *sidebar, *choices, *findings;
};

G_DEFINE_FINAL_TYPE (WtImportDialog, wt_import_dialog, ADW_TYPE_BIN)

static void start (WtImportDialog *self);

static void
run_free (gpointer data)
{
  Run *run = data;

  g_free (run->path);
  wt_import_free (run->import);
  wt_record_unref (run->campaign);
  wt_record_unref (run->view);
  g_clear_error (&run->error);
  g_free (run);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  run->campaign = wt_import_run (run->import, run->path, &run->error);
  if (!run->campaign && !g_cancellable_is_cancelled (run->import->cancellable) &&
      g_file_test (run->path, G_FILE_TEST_IS_REGULAR)) {
    run->campaign = wt_campaign_begin (run->path, NULL);
    run->painted = run->campaign != NULL;
  }
  run->view = run->campaign ? wt_campaign_view (run->campaign, NULL, NULL) : NULL;
  g_task_return_boolean (task, TRUE);
}

static void
stop (WtImportDialog *self)
{
  if (self->run)
    g_cancellable_cancel (self->run->import->cancellable);
  self->run = NULL;
  g_clear_handle_id (&self->ticker, g_source_remove);
}

static void
on_chosen (gpointer dialog, WtImportOption option, const char *value)
{
  WtImportDialog *self = dialog;

  self->wanted[option] = value;
  start (self);
}

static void
add_count (GtkWidget *grid, int place, const char *title, guint count)
{
  g_autofree char *number = g_strdup_printf ("%u", count);

  gtk_grid_attach (GTK_GRID (grid),
                   wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (number, "title-2 numeric"),
                               wt_line_new (title, "caption dim-label"), NULL),
                   place % 3, place / 3, 1, 1);
}

static GtkWidget *
counts_new (const WtCampaign *campaign)
{
  WtImportCounts counts = wt_import_count (campaign);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 10,
                                  "margin-top", 6, "margin-bottom", 6, NULL);

  add_count (grid, 0, _ ("Provinces"), counts.provinces);
  add_count (grid, 1, _ ("Of them water"), counts.water);
  add_count (grid, 2, _ ("Borders"), counts.borders);
  add_count (grid, 3, _ ("Factions"), counts.factions);
  add_count (grid, 4, _ ("Settlements"), counts.settlements);
  add_count (grid, 5, _ ("Forces"), counts.forces);
  return grid;
}

static void
show_findings (WtImportDialog *self, const Run *run)
{
  const GPtrArray *notes = run->import->notes;

  gtk_box_append (GTK_BOX (self->findings), counts_new (run->campaign));

  GtkWidget *list =
      notes->len > 0 ? wt_group_append (self->findings, _ ("Guessed or Left Out")) : NULL;
  for (guint i = 0; i < notes->len; i++)
    wt_row_append (list, notes->pdata[i], NULL, NULL);
}

static void
offer_picture (WtImportDialog *self, const Run *run)
{
  GtkBox *box = GTK_BOX (self->findings);

  gtk_box_append (box, wt_line_new (_ ("Play on This Picture"), "title-3"));
  gtk_box_append (box, wt_paragraph_new (_ ("Begin the campaign, and click the middle of each "
                                            "province. Its borders are found for you to adjust."),
                                         NULL));
  wt_row_append (wt_group_append (self->findings, _ ("Why No Provinces Were Read")),
                 run->error->message, NULL, NULL);
}

static void
show_result (WtImportDialog *self, const Run *run)
{
  gboolean first = !gtk_widget_get_first_child (self->choices);

  wt_record_take (&self->campaign, wt_record_ref (run->campaign));
  /* They stay after a failure, so that the choice which led to it can be taken back. */
  if (first)
    wt_import_choices_append (self->choices, run->import, on_chosen, self);
  wt_box_clear (self->findings);
  gtk_widget_set_visible (self->choices, gtk_widget_get_first_child (self->choices) != NULL);
  gtk_widget_set_visible (self->sidebar, run->campaign || gtk_widget_get_visible (self->choices));
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), run->campaign ? "map" : "problem");
  if (!run->campaign) {
    g_autofree char *markup = g_markup_escape_text (run->error->message, -1);
    adw_status_page_set_description (ADW_STATUS_PAGE (self->problem), markup);
    return;
  }
  if (run->painted)
    offer_picture (self, run);
  else
    show_findings (self, run);
  wt_map_view_set_view (WT_MAP_VIEW (self->map), run->view);
  gtk_widget_set_sensitive (self->button, TRUE);
  if (first)
    gtk_widget_grab_focus (self->button);
}

/* A run that was stopped may outlive its dialog. */
static void
on_run_done (GObject *source, GAsyncResult *result, gpointer dialog)
{
  const Run *run = g_task_get_task_data (G_TASK (result));

  if (g_cancellable_is_cancelled (run->import->cancellable))
    return;
  stop (dialog);
  show_result (dialog, run);
}

static gboolean
show_progress (gpointer dialog)
{
  WtImportDialog *self = dialog;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 wt_import_get_progress (self->run->import));
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), "progress");
  return G_SOURCE_CONTINUE;
}

static void
start (WtImportDialog *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_run_done, self);

  stop (self);
  self->run = g_new0 (Run, 1);
  self->run->path = g_strdup (self->path);
  self->run->import = wt_import_new ();
  for (int i = 0; i < WT_N_IMPORT_OPTIONS; i++)
    self->run->import->choices[i].wanted = self->wanted[i];
  self->ticker = g_timeout_add (PROGRESS_MS, show_progress, self);
  gtk_widget_set_sensitive (self->button, FALSE);
  g_task_set_task_data (task, self->run, run_free);
  g_task_run_in_thread (task, run_in_thread);
}

static void
on_accept (WtImportDialog *self)
{
  GtkWindow *parent = wt_dialog_get_parent (GTK_WIDGET (self));
  g_autoptr (WtCampaign) campaign = wt_record_ref (self->campaign);
  void (*accept) (GtkWindow *, const WtCampaign *) = self->accept;

  wt_dialog_close (GTK_WIDGET (self));
  accept (parent, campaign);
}

static GtkWidget *
header_new (WtImportDialog *self)
{
  g_autofree char *name = g_filename_display_basename (self->path);

  self->button = wt_button_new (_ ("_Begin Campaign"), "import-accept", "suggested-action",
                                G_CALLBACK (on_accept), self);
  GtkWidget *header = wt_cancel_header_new (self->button);
  adw_header_bar_set_title_widget (ADW_HEADER_BAR (header),
                                   adw_window_title_new (_ ("Import Map"), name));
  return header;
}

static GtkWidget *
stack_new (WtImportDialog *self)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->progress =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "halign", GTK_ALIGN_CENTER, "width-request", 320, NULL);
  wt_widget_set_label (self->progress, _ ("Reading the Map"));
  self->problem = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic",
                                "title", _ ("Could Not Import the Map"), NULL);
  self->map = g_object_new (WT_TYPE_MAP_VIEW, NULL);
  gtk_stack_add_named (stack,
                       g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("Reading the Map"), "child",
                                     self->progress, NULL),
                       "progress");
  gtk_stack_add_named (stack, self->problem, "problem");
  gtk_stack_add_named (stack, self->map, "map");
  return GTK_WIDGET (stack);
}

static GtkWidget *
sidebar_new (WtImportDialog *self)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *sidebar = wt_scroller_new (column);

  self->choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  self->findings = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  gtk_box_append (GTK_BOX (column), self->choices);
  gtk_box_append (GTK_BOX (column), self->findings);
  g_object_set (sidebar, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, "visible", FALSE, NULL);
  gtk_widget_add_css_class (sidebar, "right-sidebar");
  return sidebar;
}

static void
wt_import_dialog_dispose (GObject *object)
{
  WtImportDialog *self = WT_IMPORT_DIALOG (object);

  stop (self);
  wt_record_take (&self->campaign, NULL);
  g_clear_pointer (&self->path, g_free);
  G_OBJECT_CLASS (wt_import_dialog_parent_class)->dispose (object);
}

static void
wt_import_dialog_class_init (WtImportDialogClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_import_dialog_dispose;
}

static void
wt_import_dialog_init (WtImportDialog *self)
{
  self->stack = stack_new (self);
  self->sidebar = sidebar_new (self);
}

void
wt_import_dialog_present (GtkWindow *parent, const char *path,
                          void (*accept) (GtkWindow *parent, const WtCampaign *campaign))
{
  WtImportDialog *self = g_object_new (wt_import_dialog_get_type (), NULL);

  self->path = g_strdup (path);
  self->accept = accept;
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header_new (self),
                                                 wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                                                             self->stack, self->sidebar, NULL),
                                                 NULL));
  start (self);
  wt_dialog_present (parent, _ ("Import Map"), GTK_WIDGET (self), 1160, 680);
}
