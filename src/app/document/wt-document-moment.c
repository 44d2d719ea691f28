/* The moment of the war that the document shows. */
#include "wt-document-private.h"

#include "wt-history.h"
#include "wt-views.h"

#include <glib/gi18n-lib.h>

static WtWhen
present (const WtDocument *self)
{
  return (WtWhen){ wt_list_len (self->campaign->history), WT_STEP_ORDERS };
}

/* Returns: the campaign whose history has the draft too. */
static const WtCampaign *
annals (const WtDocument *self)
{
  return self->outcome ? self->outcome : self->campaign;
}

WtWhen
wt_document_get_when (WtDocument *self)
{
  return self->looking_back ? self->when : present (self);
}

gboolean
wt_document_is_present (WtDocument *self)
{
  return !self->looking_back;
}

gboolean
wt_document_is_in_draft_moment (WtDocument *self)
{
  return self->looking_back && self->when.index == present (self).index;
}

const WtList *
wt_document_get_chapters (WtDocument *self)
{
  return self->campaign && !self->viewer ? annals (self)->history : NULL;
}

WtWhen
wt_document_get_last_when (WtDocument *self)
{
  return (WtWhen){ present (self).index, self->outcome ? WT_STEP_RESULT : WT_STEP_ORDERS };
}

static const WtChapter *
chapter_at (const WtDocument *self, guint index)
{
  return wt_list_get (annals (self)->history, index);
}

static gboolean
is_phase (WtStep step)
{
  return step != WT_STEP_ORDERS && step != WT_STEP_RESULT;
}

gboolean
wt_document_has_when (WtDocument *self, WtWhen when)
{
  const WtChapter *chapter = chapter_at (self, when.index);

  if (!chapter)
    return when.index == present (self).index && when.step == WT_STEP_ORDERS;
  /* A player surveys only between chapters, so has no view of a phase. */
  WT_FOREACH (WtMoment, moment, self->viewer ? NULL : chapter->moments)
    if (moment->stage == wt_step_stage (when.step))
      return TRUE;
  return !is_phase (when.step);
}

const WtChapter *
wt_document_get_account (WtDocument *self)
{
  if (self->viewer)
    return self->view->report;
  return self->looking_back ? chapter_at (self, self->when.index)
                            : wt_campaign_last_chapter (annals (self));
}

/* Gives @state a last chapter of only what the map should mark at the end of @stage. */
static void
mark_events (WtCampaign *state, const WtChapter *chapter, WtStage stage)
{
  WtChapter *marks = wt_list_add_new (&state->history, &wt_chapter_type);

  marks->before = wt_record_ref (chapter->before);
  marks->after = wt_record_ref (chapter->after);
  WT_FOREACH (WtEvent, event, chapter->events)
    if ((event->battle && event->stage == stage) ||
        (event->kind == WT_EVENT_LINE_CUT && event->stage <= stage))
      wt_list_append (&marks->events, wt_record_ref (event));
}

static WtView *
view_of_the_past (const WtDocument *self, WtWhen when, GError **error)
{
  g_autoptr (WtCampaign) state =
      when.step == WT_STEP_ORDERS
          ? wt_campaign_before (annals (self), when.index, error)
          : wt_campaign_during (annals (self), when.index, wt_step_stage (when.step), error);
  if (state && when.index == wt_list_len (self->campaign->history))
    wt_record_take (&state->field, wt_record_ref (self->campaign->field));
  if (state && is_phase (when.step))
    mark_events (state, chapter_at (self, when.index), wt_step_stage (when.step));
  return state ? wt_campaign_view (state, self->viewer, error) : NULL;
}

WtView *
wt_document_build_view (WtDocument *self)
{
  g_autoptr (GError) error = NULL;

  if (self->looking_back && !wt_document_has_when (self, self->when))
    self->when.step = WT_STEP_RESULT;
  WtView *view = self->looking_back ? view_of_the_past (self, self->when, &error) : NULL;
  if (view)
    return view;
  self->looking_back = FALSE;
  if (error)
    g_signal_emit_by_name (self, "failed", _ ("Could Not Show That Chapter"), error->message);
  return wt_campaign_view (self->campaign, self->viewer, NULL);
}

void
wt_document_set_when (WtDocument *self, WtWhen when)
{
  wt_document_finish_typing (self);
  WtWhen now = wt_document_get_when (self);

  if (!wt_document_has_when (self, when) || (when.index == now.index && when.step == now.step))
    return;
  self->when = when;
  self->looking_back = when.index != present (self).index || when.step != WT_STEP_ORDERS;
  wt_list_take (&self->plan, NULL);
  wt_document_refresh_view (self, NULL, 0);
}

void
wt_document_show_present (WtDocument *self)
{
  if (self->looking_back)
    wt_document_set_when (self, present (self));
}

WtList *
wt_document_retrace_phase (WtDocument *self)
{
  const WtChapter *chapter = chapter_at (self, self->when.index);
  g_autoptr (GHashTable) marches = g_hash_table_new (NULL, NULL);
  WtStage stage = wt_step_stage (self->when.step);
  WtList *plan = NULL;

  WT_FOREACH (WtEvent, event, chapter->events) {
    const WtOrder *order =
        event->stage == stage && event->kind == WT_EVENT_ORDER_DONE
            ? wt_list_get (wt_campaign_orders (chapter->before, event->commander), event->order - 1)
            : NULL;
    WtPlanned *march = g_hash_table_lookup (marches, event->force);
    if (order && event->force) {
      WtPlanned *planned = wt_list_add_new (&plan, &wt_planned_type);
      planned->commander = event->commander;
      planned->index = event->order - 1;
      planned->order = wt_record_ref (order);
      planned->phase = wt_stage_phase (stage);
      planned->from = event->province;
      g_hash_table_insert (marches, (gpointer) event->force, planned);
    } else if (march && event->stage == stage && event->kind == WT_EVENT_MARCHED) {
      wt_ids_take (&march->route, wt_ids_ref (event->ids));
      march->toward = event->province;
    }
  }
  return plan;
}
