#include "wt-press.h"

#include "wt-labels.h"
#include "wt-subjects.h"
#include "wt-task.h"
#include "wt-widgets.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

#define TICK_MS 80

/* Shared with its thread. */
typedef struct {
  WtCampaign *campaign;
  WtCommission commission;
  char *folder, *keep;
  WtProgress progress;
  GPtrArray *files; /* WtReportFile: made, and not yet written */
  guint n_existing;
} Job;

struct _WtPress {
  AdwBin parent;
  GtkWidget *bar, *cancel;
  Job *job; /* (nullable) */
  GCancellable *cancellable;
  guint tick;
};

G_DEFINE_FINAL_TYPE (WtPress, wt_press, ADW_TYPE_BIN)

static void
clear_job (gpointer data)
{
  Job *job = data;
  wt_record_unref (job->campaign);
  g_free (job->folder);
  g_free (job->keep);
  g_clear_pointer (&job->files, g_ptr_array_unref);
}

static void
release_job (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static GtkWindow *
window_of (WtPress *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
drop_job (WtPress *self)
{
  wt_task_stop (&self->cancellable);
  g_clear_pointer (&self->job, release_job);
  g_clear_handle_id (&self->tick, g_source_remove);
}

static void
end_job (WtPress *self)
{
  drop_job (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_tick (gpointer data)
{
  WtPress *self = data;
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bar),
                                 g_atomic_int_get (&self->job->progress.thousandths) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static gboolean
begin (WtPress *self, const WtCampaign *campaign, const WtCommission *commission)
{
  if (self->job || commission->options.draft)
    return FALSE;
  self->job = g_atomic_rc_box_new0 (Job);
  self->job->campaign = wt_record_ref (campaign);
  self->job->commission = *commission;
  self->cancellable = g_cancellable_new ();
  self->tick = g_timeout_add (TICK_MS, on_tick, self);
  on_tick (self);
  gtk_widget_set_sensitive (self->cancel, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return TRUE;
}

static void
run (WtPress *self, GTaskThreadFunc work, void (*done) (gpointer, GTask *))
{
  wt_task_run (self, work, g_atomic_rc_box_acquire (self->job), release_job, self->cancellable,
               done);
}

/* Returns: (transfer full) (nullable): the result; or NULL, once the job is ended and why is told.
 */
static gpointer
take_result (WtPress *self, GTask *task)
{
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (task, &error);

  if (error) {
    end_job (self);
    wt_alert (window_of (self), _ ("Could Not Make the Handouts"), error->message);
  }
  return result;
}

static void
make_edition (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (WtList) views =
      wt_commission_views (&job->commission, job->campaign, cancellable, &error);
  WtEdition *edition =
      views ? wt_edition_new (&job->commission, views, &job->progress, cancellable, &error) : NULL;

  wt_task_return (task, edition, (GDestroyNotify) wt_edition_unref, error);
}

static void
on_edition_made (gpointer press, GTask *task)
{
  WtPress *self = press;
  g_autoptr (WtEdition) edition = take_result (self, task);

  if (!edition)
    return;
  const char *title = wt_campaign_title (self->job->campaign);
  end_job (self);
  wt_print_edition (window_of (self), edition, title);
}

void
wt_press_print (WtPress *self, const WtCampaign *campaign, const WtCommission *commission)
{
  if (begin (self, campaign, commission))
    run (self, make_edition, on_edition_made);
}

static void
clear_dispatch (gpointer dispatch)
{
  g_strfreev (((WtDispatch *) dispatch)->pieces);
}

static WtMarkup
markup_for (WtHandoutFormat format)
{
  if (format == WT_FORMAT_TEXT)
    return WT_MARKUP_PLAIN;
  return format == WT_FORMAT_BBCODE ? WT_MARKUP_BBCODE : WT_MARKUP_MARKDOWN;
}

static void
make_dispatches (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (WtList) views =
      wt_commission_views (&job->commission, job->campaign, cancellable, &error);
  GArray *dispatches = views ? g_array_new (FALSE, FALSE, sizeof (WtDispatch)) : NULL;

  for (guint i = 0; i < wt_list_len (views) && !g_cancellable_is_cancelled (cancellable); i++) {
    WtDispatch dispatch = {
      wt_reader_name (views->items[i]),
      wt_report_pieces (views->items[i], markup_for (job->commission.format), WT_CHAT_LIMIT),
    };
    g_array_set_clear_func (dispatches, clear_dispatch);
    g_array_append_val (dispatches, dispatch);
    wt_progress_set ((i + 1.0) / views->len, &job->progress);
  }
  wt_task_return (task, dispatches, (GDestroyNotify) g_array_unref, error);
}

static void
on_dispatches_made (gpointer self, GTask *task)
{
  g_autoptr (GArray) dispatches = take_result (self, task);

  end_job (self);
  if (dispatches)
    wt_chat_dialog_present (window_of (self), dispatches);
}

void
wt_press_copy (WtPress *self, const WtCampaign *campaign, const WtCommission *commission)
{
  if (begin (self, campaign, commission))
    run (self, make_dispatches, on_dispatches_made);
}

static void
write_files (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  wt_report_files_write (job->files, job->commission.field ? NULL : job->folder, job->keep, &error);
  wt_task_return (task, job, NULL, error);
}

static void
on_written (gpointer self, GTask *task)
{
  const Job *job = take_result (self, task);

  if (!job)
    return;
  g_autofree char *folder = g_filename_display_basename (job->folder);
  g_autofree char *text =
      job->commission.field
          ? g_strdup_printf (_ ("Saved “%s”"), folder)
          : g_strdup_printf (WT_PLURAL ("%u file exported to “%s”", "%u files exported to “%s”",
                                        job->files->len),
                             job->files->len, folder);
  end_job (self);
  GtkWindow *window = window_of (self);
  wt_window_toast (
      WT_WINDOW (WT_IS_WINDOW (window) ? window : gtk_window_get_transient_for (window)), text,
      FALSE);
}

/* The files are written all or none, so from here on there is no cancelling. */
static void
start_writing (WtPress *self)
{
  gtk_widget_set_sensitive (self->cancel, FALSE);
  run (self, write_files, on_written);
}

static void
on_answered (WtPress *self, const char *response)
{
  if (self->job && g_str_equal (response, "replace"))
    start_writing (self);
  else
    end_job (self);
}

static void
ask_to_replace (WtPress *self)
{
  guint count = self->job->n_existing;
  g_autofree char *folder = g_filename_display_basename (self->job->folder);
  g_autofree char *body =
      g_strdup_printf (WT_PLURAL ("%u file of the same name is already in “%s”.",
                                  "%u files of the same names are already in “%s”.", count),
                       count, folder);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      window_of (self), WT_PLURAL ("Replace the File?", "Replace the Files?", count), body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
make_files (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (WtList) views =
      wt_commission_views (&job->commission, job->campaign, cancellable, &error);

  if (views)
    job->files = wt_commission_make_files (&job->commission, views, job->folder, &job->progress,
                                           cancellable, &error);
  for (guint i = 0; job->files && i < job->files->len; i++) {
    const WtReportFile *file = job->files->pdata[i];
    /* The file chooser has asked already about a name that was typed into it. */
    if (!job->commission.field || !g_str_equal (file->path, job->folder))
      job->n_existing += g_file_test (file->path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
  }
  wt_task_return (task, job, NULL, error);
}

static void
on_files_made (gpointer self, GTask *task)
{
  const Job *job = take_result (self, task);

  if (job)
    (job->n_existing ? ask_to_replace : start_writing) (self);
}

void
wt_press_export (WtPress *self, const WtCampaign *campaign, const WtCommission *commission,
                 const char *folder, const char *keep)
{
  if (!begin (self, campaign, commission))
    return;
  self->job->folder = g_strdup (folder);
  self->job->keep = g_strdup (keep);
  run (self, make_files, on_files_made);
}

static void
wt_press_unroot (GtkWidget *widget)
{
  drop_job (WT_PRESS (widget));
  GTK_WIDGET_CLASS (wt_press_parent_class)->unroot (widget);
}

static void
wt_press_class_init (WtPressClass *class)
{
  GTK_WIDGET_CLASS (class)->unroot = wt_press_unroot;
}

static void
wt_press_init (WtPress *self)
{
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                            "show-text", TRUE, NULL);
  self->cancel = gtk_button_new_with_label (_ ("Cancel"));
  gtk_widget_set_name (self->cancel, "cancel-job");
  wt_widget_set_label (self->bar, _ ("Progress"));
  g_signal_connect_swapped (self->cancel, "clicked", G_CALLBACK (end_job), self);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->bar, self->cancel, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
