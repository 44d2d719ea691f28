#include "wt-autosave.h"

#include "wt-document-private.h"
#include "wt-recovery.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

#define DELAY_MS 1500

/* One folder's share of the work, which another thread may be writing. */
typedef struct {
  GMutex writing;
  WtRecovery *folder;
  gboolean dropped;
} Shelf;

typedef struct {
  Shelf *shelf;
  WtCampaign *campaign;
} Copy;

struct WtAutosave {
  WtDocument *document;
  Shelf *shelf;          /* (nullable) */
  WtCampaign *copied;    /* (nullable): the last to be sent for writing */
  WtRecovery *recovered; /* (nullable): kept until its work is safe again */
  gboolean recovering;
  GCancellable *running; /* (nullable) */
  guint timeout;
  gboolean complained;
};

static void
clear_shelf (gpointer data)
{
  Shelf *shelf = data;
  wt_recovery_free (shelf->folder);
  g_mutex_clear (&shelf->writing);
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;
  g_atomic_rc_box_release_full (copy->shelf, clear_shelf);
  wt_record_unref (copy->campaign);
  g_free (copy);
}

static void
forget_recovered (WtAutosave *self)
{
  if (!self->recovered || self->recovering)
    return;
  wt_recovery_delete (self->recovered);
  g_clear_pointer (&self->recovered, wt_recovery_free);
}

/* Waits for a copy that is being written, which would otherwise outlive the rest. */
static void
drop_copies (WtAutosave *self)
{
  Shelf *shelf = g_steal_pointer (&self->shelf);

  g_clear_handle_id (&self->timeout, g_source_remove);
  wt_record_take (&self->copied, NULL);
  if (!shelf)
    return;
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
  g_mutex_lock (&shelf->writing);
  shelf->dropped = TRUE;
  wt_recovery_delete (shelf->folder);
  g_mutex_unlock (&shelf->writing);
  g_atomic_rc_box_release_full (shelf, clear_shelf);
}

static void
write_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Copy *copy = data;
  GError *error = NULL;

  g_mutex_lock (&copy->shelf->writing);
  if (!copy->shelf->dropped)
    wt_recovery_add (copy->shelf->folder, copy->campaign, &error);
  g_mutex_unlock (&copy->shelf->writing);
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void on_changed (WtAutosave *self, WtChanges changes);

static void
on_written (GObject *unused, GAsyncResult *result, gpointer autosave)
{
  g_autoptr (GError) error = NULL;
  WtAutosave *self = autosave;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->running);
  if (!error)
    forget_recovered (self);
  else if (!self->complained)
    g_signal_emit_by_name (self->document, "failed", _ ("Could Not Keep a Recovery Copy"),
                           error->message);
  self->complained = error != NULL;
  on_changed (self, WT_CHANGED_STATE);
}

static void
replace_text (char **text, const char *replacement)
{
  g_free (*text);
  *text = g_strdup (replacement);
}

static void
write_copy (gpointer autosave)
{
  WtAutosave *self = autosave;
  const WtDocument *document = self->document;
  Copy *copy = g_new0 (Copy, 1);

  self->timeout = 0;
  if (!self->shelf) {
    self->shelf = g_atomic_rc_box_new0 (Shelf);
    g_mutex_init (&self->shelf->writing);
    self->shelf->folder = wt_recovery_new ();
  }
  replace_text (&self->shelf->folder->name, wt_campaign_title (document->campaign));
  replace_text (&self->shelf->folder->path, document->path);
  replace_text (&self->shelf->folder->stamp, document->stamp);
  wt_record_take (&self->copied, wt_record_ref (document->campaign));
  copy->shelf = g_atomic_rc_box_acquire (self->shelf);
  copy->campaign = wt_record_ref (document->campaign);

  self->running = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, self->running, on_written, self);
  g_task_set_task_data (task, copy, copy_free);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_changed (WtAutosave *self, WtChanges changes)
{
  WtDocument *document = self->document;

  if (!(changes & WT_CHANGED_STATE))
    return;
  /* A recovery that ended without "loaded" has failed, and is left to be offered again. */
  if (self->recovering && !wt_document_is_busy (document) && document->jobs.length == 0) {
    self->recovering = FALSE;
    g_clear_pointer (&self->recovered, wt_recovery_free);
  }
  if (!wt_document_is_modified (document)) {
    drop_copies (self);
    forget_recovered (self);
  } else if (!self->timeout && !self->running && self->copied != document->campaign) {
    self->timeout = g_timeout_add_once (DELAY_MS, write_copy, self);
  }
}

/* The GM has saved or discarded what was open before. */
static void
on_loaded (WtAutosave *self)
{
  drop_copies (self);
  forget_recovered (self);
  self->recovering = FALSE;
  on_changed (self, WT_CHANGED_STATE);
}

WtAutosave *
wt_autosave_new (WtDocument *document)
{
  WtAutosave *self = g_new0 (WtAutosave, 1);
  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (document, "loaded", G_CALLBACK (on_loaded), self);
  return self;
}

void
wt_autosave_free (WtAutosave *autosave)
{
  drop_copies (autosave);
  forget_recovered (autosave);
  g_clear_pointer (&autosave->recovered, wt_recovery_free);
  g_signal_handlers_disconnect_by_data (autosave->document, autosave);
  g_object_unref (autosave->document);
  g_free (autosave);
}

void
wt_autosave_recover (WtAutosave *autosave, WtRecovery *recovery, guint copy)
{
  wt_document_recover (autosave->document, recovery->copies[copy], recovery->path, recovery->stamp);
  g_clear_pointer (&autosave->recovered, wt_recovery_free);
  autosave->recovered = recovery;
  autosave->recovering = TRUE;
}
