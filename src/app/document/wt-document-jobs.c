/* Loading, publishing and saving: the work that is done on another thread. */
#include "wt-document-private.h"

#include "wt-campaign-file.h"
#include "wt-theater.h"
#include "wt-views.h"

#include <glib/gi18n-lib.h>

#define SAMPLE_RESOURCE "/org/wartable/Wartable/samples/%s.wartable"

typedef struct Job Job;
struct Job {
  void (*work) (Job *job);                     /* on another thread */
  void (*finish) (Job *job, WtDocument *self); /* back on the main one */
  gboolean blocking;
  WtSource source;
  char *path;
  gboolean overwrite;
  char *own_path, *own_stamp; /* of the file that a recovery copy stands for */

  WtCampaign *adopted;
  GTask *caller; /* (nullable) */

  /* The document's, as the job starts; then what the job has made. */
  WtCampaign *campaign;
  char *stamp;

  WtCampaign *superseded;
  WtIds *stale_reports;
  WtView *view;
  GError *error;
};

static void
job_free (Job *job)
{
  g_free (job->path);
  g_free (job->stamp);
  g_free (job->own_path);
  g_free (job->own_stamp);
  wt_record_unref (job->adopted);
  wt_record_unref (job->superseded);
  wt_ids_unref (job->stale_reports);
  g_clear_object (&job->caller);
  wt_record_unref (job->campaign);
  wt_record_unref (job->view);
  g_clear_error (&job->error);
  g_free (job);
}

static void
work_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  job->work (job);
  if (job->blocking && job->campaign)
    job->view = wt_campaign_view (job->campaign, NULL, NULL);
  g_task_return_boolean (task, TRUE);
}

static void on_job_done (GObject *document, GAsyncResult *result, gpointer data);

static void
start_first_job (WtDocument *self)
{
  Job *job = g_queue_peek_head (&self->jobs);
  if (!job)
    return;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_job_done, job);
  job->campaign = wt_record_ref (self->campaign);
  job->stamp = g_strcmp0 (job->path, self->path) == 0 ? g_strdup (self->stamp) : NULL;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static void
on_job_done (GObject *document, GAsyncResult *result, gpointer data)
{
  WtDocument *self = WT_DOCUMENT (document);
  Job *job = data;

  self->n_blocking -= job->blocking;
  job->finish (job, self);
  job_free (g_queue_pop_head (&self->jobs));
  start_first_job (self);
  wt_document_emit_changed (self, WT_CHANGED_STATE);
}

static void
enqueue (WtDocument *self, const Job *job)
{
  g_queue_push_tail (&self->jobs, g_memdup2 (job, sizeof *job));
  self->n_blocking += job->blocking;
  if (self->jobs.length == 1)
    start_first_job (self);
  wt_document_emit_changed (self, WT_CHANGED_STATE);
}

/* Returns: (transfer full) (nullable): text that changes when the file does; NULL for no file. */
static char *
read_stamp (const char *path)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_strdup_printf ("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                                 g_file_info_get_size (info))
              : NULL;
}

static void
restamp (Job *job)
{
  g_free (job->stamp);
  job->stamp = read_stamp (job->path);
}

static void
adopt_file (WtDocument *self, const char *path, const char *stamp, const WtCampaign *saved)
{
  g_free (self->path);
  g_free (self->stamp);
  self->path = g_strdup (path);
  self->stamp = g_strdup (stamp);
  wt_record_take (&self->saved, wt_record_ref (saved));
}

static WtCampaign *
read_sample (const char *system, GError **error)
{
  g_autofree char *name = g_strdup_printf (SAMPLE_RESOURCE, system ? system : "theater");
  g_autoptr (GBytes) xml = g_resources_lookup_data (name, 0, error);
  return xml ? wt_campaign_parse (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), name, error)
             : NULL;
}

static void
load (Job *job)
{
  switch (job->source) {
  case WT_SOURCE_FILE:
    /* Before reading, so that a change made meanwhile is noticed at the next save. */
    restamp (job);
    wt_record_take (&job->campaign, wt_campaign_load (job->path, &job->error));
    break;
  case WT_SOURCE_SAMPLE:
    wt_record_take (&job->campaign, read_sample (job->path, &job->error));
    g_clear_pointer (&job->path, g_free);
    break;
  }
}

static void
finish_load (Job *job, WtDocument *self)
{
  if (job->error) {
    g_signal_emit_by_name (self, "failed", _ ("Could Not Open the Campaign"), job->error->message);
    return;
  }
  adopt_file (self, job->path, job->stamp, job->adopted ? NULL : job->campaign);
  wt_document_start_over (self, job->campaign, job->view);
  g_signal_emit_by_name (self, "loaded");
}

void
wt_document_load (WtDocument *self, WtSource source, const char *path)
{
  g_return_if_fail (source == WT_SOURCE_SAMPLE || path);
  enqueue (self, &(Job){ .work = load,
                         .finish = finish_load,
                         .blocking = TRUE,
                         .source = source,
                         .path = source == WT_SOURCE_FILE ? g_canonicalize_filename (path, NULL)
                                                          : g_strdup (path) });
}

static void
adopt (Job *job)
{
  wt_record_take (&job->campaign, wt_record_ref (job->adopted));
  g_clear_pointer (&job->stamp, g_free);
}

void
wt_document_adopt (WtDocument *self, const WtCampaign *campaign)
{
  enqueue (self, &(Job){ .work = adopt,
                         .finish = finish_load,
                         .blocking = TRUE,
                         .adopted = wt_record_ref (campaign) });
}

static void
finish_recovery (Job *job, WtDocument *self)
{
  if (job->error) {
    g_signal_emit_by_name (self, "failed", _ ("Could Not Recover the Campaign"),
                           job->error->message);
    return;
  }
  adopt_file (self, job->own_path, job->own_stamp, NULL);
  wt_document_start_over (self, job->campaign, job->view);
  g_signal_emit_by_name (self, "loaded");
}

void
wt_document_recover (WtDocument *self, const char *copy, const char *path, const char *stamp)
{
  enqueue (self, &(Job){ .work = load,
                         .finish = finish_recovery,
                         .blocking = TRUE,
                         .source = WT_SOURCE_FILE,
                         .path = g_strdup (copy),
                         .own_path = g_strdup (path),
                         .own_stamp = g_strdup (stamp) });
}

static void
publish (Job *job)
{
  const WtCommand command = { .kind = WT_COMMAND_RESOLVE };
  g_autoptr (WtCampaign) first = wt_campaign_as_published (job->campaign, job->superseded);

  wt_record_take (&job->campaign, wt_campaign_apply (job->campaign, &command, &job->error));
  if (first && job->campaign)
    job->stale_reports = wt_theater_changed_reports (first, job->campaign);
}

static void
finish_publish (Job *job, WtDocument *self)
{
  if (job->error) {
    g_signal_emit_by_name (self, "failed", _ ("Could Not Publish the Chapter"),
                           job->error->message);
    return;
  }
  wt_document_step_to (self, job->campaign, job->view);
  g_signal_emit_by_name (self, "published", job->stale_reports);
}

void
wt_document_publish (WtDocument *self)
{
  g_return_if_fail (wt_document_is_open_to_gm (self));
  enqueue (self, &(Job){ .work = publish,
                         .finish = finish_publish,
                         .blocking = TRUE,
                         .superseded = wt_record_ref (self->superseded) });
}

static void
save (Job *job)
{
  g_autofree char *now = job->stamp && !job->overwrite ? read_stamp (job->path) : NULL;

  if (now && !g_str_equal (now, job->stamp)) {
    g_autofree char *name = g_filename_display_basename (job->path);
    g_set_error (&job->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("Something else has changed “%s” since it was opened or saved here."), name);
  } else if (wt_campaign_save (job->campaign, job->path, &job->error)) {
    restamp (job);
  }
}

static void
finish_save (Job *job, WtDocument *self)
{
  if (job->error) {
    g_task_return_error (job->caller, g_steal_pointer (&job->error));
    return;
  }
  adopt_file (self, job->path, job->stamp, job->campaign);
  g_task_return_boolean (job->caller, TRUE);
}

static gboolean
is_loading (const WtDocument *self)
{
  for (const GList *link = self->jobs.head; link; link = link->next)
    if (((const Job *) link->data)->work == load || ((const Job *) link->data)->work == adopt)
      return TRUE;
  return FALSE;
}

void
wt_document_save_async (WtDocument *self, const char *path, gboolean overwrite,
                        GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (self->campaign && path);
  /* By its turn it would write the other campaign over this one's file. */
  if (is_loading (self)) {
    g_task_report_new_error (self, callback, data, NULL, G_IO_ERROR, G_IO_ERROR_BUSY, "%s",
                             _ ("Another campaign is being opened."));
    return;
  }
  enqueue (self, &(Job){ .work = save,
                         .finish = finish_save,
                         .path = g_canonicalize_filename (path, NULL),
                         .overwrite = overwrite,
                         .caller = g_task_new (self, NULL, callback, data) });
}

gboolean
wt_document_save_finish (WtDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
wt_document_is_busy (WtDocument *self)
{
  return self->n_blocking > 0;
}

gboolean
wt_document_is_modified (WtDocument *self)
{
  return self->campaign != self->saved;
}

const char *
wt_document_get_path (WtDocument *self)
{
  return self->path;
}
