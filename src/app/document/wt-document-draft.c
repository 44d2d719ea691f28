/* Keeps the draft up to date. One run goes at a time, as with the plan. */
#include "wt-document-private.h"

#include "wt-draft-changes.h"
#include "wt-grid-battle.h"
#include "wt-history.h"
#include "wt-theater.h"
#include "wt-writings.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtCampaign *campaign;
  WtCampaign *superseded;  /* (nullable) */
  WtRerun result, overall; /* the `earlier` of each is given, where there is one */
  WtCampaign *outcome;
  GError *error;
} Run;

void
wt_rerun_clear (WtRerun *rerun)
{
  wt_record_unref (rerun->earlier);
  wt_list_unref (rerun->dropped);
  wt_list_unref (rerun->added);
  wt_ids_unref (rerun->stale_reports);
  *rerun = (WtRerun){ 0 };
}

static void
run_free (gpointer data)
{
  Run *run = data;
  wt_record_unref (run->campaign);
  wt_record_unref (run->superseded);
  wt_record_unref (run->outcome);
  wt_rerun_clear (&run->result);
  wt_rerun_clear (&run->overall);
  g_clear_error (&run->error);
  g_free (run);
}

/* Stories are added to a report after its chapter is published. */
WtCampaign *
wt_campaign_as_published (const WtCampaign *campaign, const WtCampaign *superseded)
{
  if (!superseded)
    return NULL;
  return wt_campaign_keep_writings (
      wt_campaign_after (superseded, wt_list_len (campaign->history), NULL), superseded, NULL);
}

static void
compare (WtRerun *rerun, const WtCampaign *outcome)
{
  if (outcome && rerun->earlier)
    wt_chapter_compare (rerun->earlier, wt_campaign_last_chapter (outcome), &rerun->dropped,
                        &rerun->added);
}

static void
run_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  WtRerun *result = &run->result;
  g_autoptr (WtCampaign) published = wt_campaign_as_published (run->campaign, run->superseded);

  /* While the chapter waits for a field battle, its draft has the line battle in that place. */
  g_autoptr (WtCampaign) pending = wt_record_copy (run->campaign);
  if (wt_campaign_waits (pending))
    wt_record_take (&pending->field, NULL);
  run->outcome =
      wt_campaign_apply (pending, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, &run->error);
  if (run->outcome && published) {
    result->replaces_published = TRUE;
    result->stale_reports = wt_theater_changed_reports (published, run->outcome);
    if (!result->earlier)
      result->earlier = wt_record_ref (wt_campaign_last_chapter (published));
  }
  compare (result, run->outcome);
  compare (&run->overall, run->outcome);
  g_task_return_boolean (task, TRUE);
}

static void
on_run (GObject *document, GAsyncResult *result, gpointer unused)
{
  WtDocument *self = WT_DOCUMENT (document);
  Run *run = g_task_get_task_data (G_TASK (result));

  self->drafting = FALSE;
  if (run->campaign != self->campaign) {
    wt_document_redraft (self);
    return;
  }
  gboolean first = self->awaits_draft;
  self->awaits_draft = FALSE;
  if (run->error) {
    g_signal_emit_by_name (self, "failed", _ ("Could Not Resolve the Chapter"),
                           run->error->message);
    return;
  }
  wt_record_take (&self->drafted, wt_record_ref (run->campaign));
  wt_record_take (&self->outcome, g_steal_pointer (&run->outcome));
  wt_rerun_clear (&self->rerun);
  wt_rerun_clear (&self->overall);
  self->rerun = run->result;
  self->overall = run->overall;
  run->result = run->overall = (WtRerun){ 0 };
  if (wt_document_is_in_draft_moment (self))
    wt_document_refresh_view (self, NULL, WT_CHANGED_DRAFT);
  else
    wt_document_emit_changed (self, WT_CHANGED_DRAFT | WT_CHANGED_STATE);
  if (first)
    g_signal_emit_by_name (self, "resolved");
}

void
wt_document_redraft (WtDocument *self)
{
  if (!self->campaign->draft || self->drafting || self->drafted == self->campaign)
    return;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_run, NULL);
  Run *run = g_new0 (Run, 1);
  run->campaign = wt_record_ref (self->campaign);
  run->superseded = wt_record_ref (self->superseded);
  run->result.earlier =
      self->outcome ? wt_record_ref (wt_campaign_last_chapter (self->outcome)) : NULL;
  run->overall.earlier =
      wt_record_ref (self->overall.earlier ? self->overall.earlier : self->rerun.earlier);
  self->drafting = TRUE;
  g_task_set_task_data (task, run, run_free);
  g_task_run_in_thread (task, run_in_thread);
}

/* Whether @longer's history begins with all of @campaign's, and goes on from there. */
static gboolean
goes_on_from (const WtCampaign *longer, const WtCampaign *campaign)
{
  guint len = wt_list_len (campaign->history);
  return longer && wt_list_len (longer->history) > len &&
         (len == 0 ||
          wt_list_get (longer->history, len - 1) == wt_campaign_last_chapter (campaign));
}

gboolean
wt_document_keep_draft (WtDocument *self, const WtCampaign *next)
{
  if (goes_on_from (self->campaign, next))
    wt_record_take (&self->superseded, wt_record_ref (self->campaign));
  else if (!goes_on_from (self->superseded, next))
    wt_record_take (&self->superseded, NULL);

  if (next->draft && self->campaign && next->history == self->campaign->history)
    return TRUE;
  wt_record_take (&self->drafted, NULL);
  wt_record_take (&self->outcome, NULL);
  wt_rerun_clear (&self->rerun);
  wt_rerun_clear (&self->overall);
  self->awaits_draft = FALSE;
  return FALSE;
}

const WtChapter *
wt_document_get_draft (WtDocument *self)
{
  return self->outcome && !self->viewer ? wt_campaign_last_chapter (self->outcome) : NULL;
}

gboolean
wt_document_is_drafted (WtDocument *self)
{
  return self->campaign && self->drafted == self->campaign;
}

const WtRerun *
wt_document_get_rerun (WtDocument *self)
{
  return wt_document_get_draft (self) && self->rerun.earlier ? &self->rerun : NULL;
}

const WtRerun *
wt_document_get_overall_rerun (WtDocument *self)
{
  return wt_document_get_draft (self) && self->overall.earlier ? &self->overall : NULL;
}

/* Goes back to @chapter, which may be the pending one, with or without a draft. */
static gboolean
reopen (WtDocument *self, int chapter, gboolean draft, GError **error)
{
  g_autoptr (WtCampaign) earlier = wt_campaign_apply (
      self->campaign, &(WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = chapter }, error);
  if (!earlier)
    return FALSE;
  g_autoptr (WtCampaign) settings = wt_record_copy (earlier);
  settings->draft = draft;
  const WtCommand commands[] = {
    { .kind = WT_COMMAND_REWIND, .chapter = chapter },
    { .kind = WT_COMMAND_PUT, .record = settings },
  };
  return wt_document_apply (self, commands, G_N_ELEMENTS (commands), error);
}

void
wt_document_resolve (WtDocument *self)
{
  g_return_if_fail (wt_document_is_open_to_gm (self));
  reopen (self, self->campaign->chapter, TRUE, NULL);
  if (wt_document_is_drafted (self)) {
    g_signal_emit_by_name (self, "resolved");
    return;
  }
  self->awaits_draft = TRUE;
  wt_document_redraft (self);
}

void
wt_document_discard_draft (WtDocument *self)
{
  reopen (self, self->campaign->chapter, FALSE, NULL);
}

gboolean
wt_document_rewind (WtDocument *self, int chapter)
{
  g_autoptr (GError) error = NULL;
  if (reopen (self, chapter, TRUE, &error))
    return TRUE;
  g_signal_emit_by_name (self, "failed", _ ("Could Not Rewind"), error->message);
  return FALSE;
}
