#include "wt-generate-dialog.h"

#include "wt-choose-file.h"
#include "wt-map-view.h"
#include "wt-picture-file.h"
#include "wt-recipe-form.h"
#include "wt-views.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define SIDEBAR_WIDTH 340

G_DECLARE_FINAL_TYPE (WtGenerateDialog, wt_generate_dialog, WT, GENERATE_DIALOG, AdwBin)

/* One map is made at a time, however fast the dials turn; the next is of where they then stand. */
struct _WtGenerateDialog {
  AdwBin parent;
  void (*accept) (GtkWindow *parent, const WtCampaign *campaign);
  GCancellable *closed;
  gboolean busy;
  gboolean outdated; /* a dial has turned since the map in the making was begun */
  gboolean accepted; /* the GM is waiting to begin on it */
  WtView *view;      /* (nullable): the GM's, of the campaign that is shown */

  char *path;         /* (nullable): of the picture that a kingdom's hexes are to lie over */
  WtPicture *picture; /* (nullable): that picture, once it has been read */

  AdwBin *slot;
  GtkWidget *kingdom, *choose_picture, *problem;
  GtkWidget *form, *map, *name, *summary, *spinner;
};

G_DEFINE_FINAL_TYPE (WtGenerateDialog, wt_generate_dialog, ADW_TYPE_BIN)

static void remake (WtGenerateDialog *self);

typedef struct {
  WtRecipe recipe;
  WtHexFit fit;
  char *path;         /* (nullable) */
  WtPicture *picture; /* (nullable) */
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;
  g_free (job->path);
  wt_record_unref (job->picture);
  g_free (job);
}

static WtCampaign *
make (Job *job, GError **error)
{
  if (!job->path)
    return wt_generate (&job->recipe, error);
  if (!job->picture)
    job->picture = wt_picture_load (job->path, NULL, error);
  return job->picture ? wt_campaign_on_hexes (job->picture, job->fit, job->recipe.level,
                                              job->recipe.seed, error)
                      : NULL;
}

static void
make_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (WtCampaign) campaign = make (job, &error);

  if (campaign)
    g_task_return_pointer (task, wt_campaign_view (campaign, NULL, NULL),
                           (GDestroyNotify) wt_record_unref);
  else
    g_task_return_error (task, error);
}

static void
begin_campaign (WtGenerateDialog *self)
{
  GtkWindow *parent = wt_dialog_get_parent (GTK_WIDGET (self));
  g_autoptr (WtCampaign) campaign = wt_record_ref (self->view->campaign);
  void (*accept) (GtkWindow *, const WtCampaign *) = self->accept;

  wt_dialog_close (GTK_WIDGET (self));
  accept (parent, campaign);
}

static void
show_view (WtGenerateDialog *self)
{
  g_autofree char *summary = wt_generate_summary (self->view->campaign);

  gtk_label_set_text (GTK_LABEL (self->name),
                      self->view->campaign->name ? self->view->campaign->name : "");
  gtk_label_set_text (GTK_LABEL (self->summary), summary);
  wt_map_view_set_view (WT_MAP_VIEW (self->map), self->view);
}

/* The work may outlive the dialog. */
static void
on_made (GObject *source, GAsyncResult *result, gpointer dialog)
{
  WtGenerateDialog *self = dialog;
  g_autoptr (GError) error = NULL;
  WtView *view = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  self->busy = FALSE;
  gtk_spinner_stop (GTK_SPINNER (self->spinner));
  wt_record_take (&self->view, view);
  const Job *job = g_task_get_task_data (G_TASK (result));
  if (g_strcmp0 (job->path, self->path) == 0)
    wt_record_take (&self->picture, wt_record_ref (job->picture));
  if (view)
    show_view (self);
  else
    wt_map_view_set_view (WT_MAP_VIEW (self->map), NULL);
  wt_label_show (self->problem, view ? NULL : error->message);
  gtk_widget_set_visible (self->summary, view != NULL);
  if (self->outdated)
    remake (self);
  else if (self->accepted && view)
    begin_campaign (self);
}

static void
remake (WtGenerateDialog *self)
{
  self->outdated = self->busy;
  if (self->busy || !self->closed)
    return;
  g_autoptr (GTask) task = g_task_new (NULL, self->closed, on_made, self);
  Job job = { wt_recipe_form_read (self->form), .path = g_strdup (self->path),
              .picture = wt_record_ref (self->picture) };

  if (self->path)
    job.fit = wt_fit_form_read (self->form);
  self->busy = TRUE;
  gtk_spinner_start (GTK_SPINNER (self->spinner));
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, make_in_thread);
}

static void
on_change (WtGenerateDialog *self)
{
  self->accepted = FALSE;
  remake (self);
}

static void
on_accept (WtGenerateDialog *self)
{
  wt_recipe_form_finish_typing (self->form);
  self->accepted = TRUE;
  if (!self->busy && self->view)
    begin_campaign (self);
}

/* @path: (nullable) */
static void
change_form (WtGenerateDialog *self, const char *path)
{
  gboolean kingdom = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->kingdom));

  g_free (self->path);
  self->path = g_strdup (path);
  wt_record_take (&self->picture, NULL);
  self->form = path ? wt_fit_form_new (G_CALLBACK (on_change), G_OBJECT (self))
                    : wt_recipe_form_new (kingdom, G_CALLBACK (on_change), G_OBJECT (self));
  adw_bin_set_child (self->slot, self->form);
  gtk_widget_set_visible (self->choose_picture, kingdom);
  gtk_button_set_label (GTK_BUTTON (self->choose_picture),
                        path ? _ ("_Make Up a Country Instead") : _ ("Lay Hexes Over a _Picture…"));
  on_change (self);
}

static void
on_system_toggled (WtGenerateDialog *self)
{
  change_form (self, NULL);
}

static void
use_picture (GtkWindow *dialog, const char *path)
{
  change_form (WT_GENERATE_DIALOG (adw_window_get_content (ADW_WINDOW (dialog))), path);
}

static void
on_choose_picture (WtGenerateDialog *self)
{
  if (self->path)
    change_form (self, NULL);
  else
    wt_choose_picture (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), use_picture);
}

static GtkWidget *
systems_new (WtGenerateDialog *self)
{
  GtkWidget *theater = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("_Theater"),
                                     "use-underline", TRUE, "active", TRUE, "tooltip-text",
                                     _ ("Provinces, commanders and secret orders"), NULL);
  self->kingdom = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("_Kingdom"), "use-underline",
                                TRUE, "name", "system-kingdom", "group", theater, "tooltip-text",
                                _ ("Hexes, kingdom turns and war encounters"), NULL);
  self->choose_picture =
      g_object_new (GTK_TYPE_BUTTON, "use-underline", TRUE, "name", "choose-picture", NULL);
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, theater, self->kingdom, NULL);
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_VERTICAL, 8, row, self->choose_picture, NULL);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  gtk_widget_add_css_class (row, "linked");
  g_object_set (box, "margin-start", 12, "margin-end", 12, "margin-top", 12, NULL);
  g_signal_connect_swapped (self->kingdom, "toggled", G_CALLBACK (on_system_toggled), self);
  g_signal_connect_swapped (self->choose_picture, "clicked", G_CALLBACK (on_choose_picture), self);
  return box;
}

static GtkWidget *
header_new (WtGenerateDialog *self)
{
  return wt_cancel_header_new (wt_button_new (_ ("_Begin Campaign"), "generate-accept",
                                              "suggested-action", G_CALLBACK (on_accept), self));
}

static GtkWidget *
preview_new (WtGenerateDialog *self)
{
  self->map = g_object_new (WT_TYPE_MAP_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->name = wt_line_new ("", "heading");
  self->summary = wt_line_new ("", "dim-label numeric");
  self->problem = wt_paragraph_new (NULL, "error");
  self->spinner = gtk_spinner_new ();
  wt_widget_set_label (self->spinner, _ ("Making the map"));
  gtk_widget_set_hexpand (self->name, TRUE);

  GtkWidget *caption = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->name, self->spinner,
                                   self->problem, self->summary, NULL);
  g_object_set (caption, "margin-start", 12, "margin-end", 12, "margin-top", 9, "margin-bottom", 9,
                NULL);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->map, caption, NULL);
}

static void
wt_generate_dialog_dispose (GObject *object)
{
  WtGenerateDialog *self = WT_GENERATE_DIALOG (object);

  g_cancellable_cancel (self->closed);
  g_clear_object (&self->closed);
  wt_record_take (&self->view, NULL);
  wt_record_take (&self->picture, NULL);
  g_clear_pointer (&self->path, g_free);
  G_OBJECT_CLASS (wt_generate_dialog_parent_class)->dispose (object);
}

static void
wt_generate_dialog_class_init (WtGenerateDialogClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_generate_dialog_dispose;
}

static void
wt_generate_dialog_init (WtGenerateDialog *self)
{
  self->closed = g_cancellable_new ();
  self->slot = ADW_BIN (adw_bin_new ());

  GtkWidget *sidebar = wt_scroller_new (
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, systems_new (self), self->slot, NULL));
  g_object_set (sidebar, "width-request", SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (sidebar, "right-sidebar");
  GtkWidget *body = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, preview_new (self), sidebar, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header_new (self), body, NULL));
}

void
wt_generate_dialog_present (GtkWindow *parent,
                            void (*accept) (GtkWindow *parent, const WtCampaign *campaign))
{
  WtGenerateDialog *self = g_object_new (wt_generate_dialog_get_type (), NULL);

  self->accept = accept;
  change_form (self, NULL);
  wt_dialog_present (parent, _ ("New Campaign"), GTK_WIDGET (self), 1160, 680);
  gtk_widget_grab_focus (wt_widget_find (self->form, "another"));
}
