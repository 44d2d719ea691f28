/* Keeps the rehearsal of the orders up to date. One runs at a time, so a burst of edits costs two
 * rehearsals and not one each. */
#include "wt-document-private.h"

#include "wt-view-plan.h"

static void
plan_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, wt_view_plan (data), (GDestroyNotify) wt_list_unref);
}

static void
on_planned (GObject *document, GAsyncResult *result, gpointer unused)
{
  WtDocument *self = WT_DOCUMENT (document);
  g_autoptr (WtList) plan = g_task_propagate_pointer (G_TASK (result), NULL);

  self->planning = FALSE;
  if (g_task_get_task_data (G_TASK (result)) != self->view) {
    wt_document_replan (self);
    return;
  }
  wt_list_take (&self->plan, g_steal_pointer (&plan));
  self->planned = TRUE;
  wt_document_emit_changed (self, WT_CHANGED_PLAN);
}

void
wt_document_replan (WtDocument *self)
{
  self->planned = self->looking_back && self->when.step != WT_STEP_ORDERS;
  if (self->planned)
    wt_list_take (&self->plan, wt_document_retrace_phase (self));
  if (self->planned || self->planning)
    return;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_planned, NULL);
  self->planning = TRUE;
  g_task_set_task_data (task, wt_record_ref (self->view), (GDestroyNotify) wt_record_unref);
  g_task_run_in_thread (task, plan_in_thread);
}

const WtList *
wt_document_get_plan (WtDocument *self)
{
  return self->plan;
}

gboolean
wt_document_is_planned (WtDocument *self)
{
  return self->planned;
}

const WtPlanned *
wt_document_get_planned (WtDocument *self, WtId commander, guint index)
{
  WT_FOREACH (WtPlanned, planned, self->planned ? self->plan : NULL)
    if (planned->commander == commander && planned->index == (int) index)
      return planned;
  return NULL;
}
