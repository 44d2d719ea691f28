/* Keeps the rehearsal of the orders up to date. One runs at a time, so a burst of edits costs two
 * rehearsals and not one each. */
#include "wt-document-private.h"

#include "wt-theater.h"

/* Returns: a commander of @faction's with no orders, whose id no real one can have. */
static WtId
add_stranger (WtCampaign *campaign, WtId faction)
{
  g_autofree char *id = g_strdup_printf ("(%s)", faction);
  WtCommander *stranger = wt_record_new (&wt_commander_type);

  stranger->id = wt_id (id);
  stranger->faction = faction;
  wt_list_put (&campaign->commanders, stranger);
  return wt_id (id);
}

/* The rules need whole forces, so one that is only sighted gets a leader and enough units of any
 * type to be seen. */
static void
make_whole (WtCampaign *campaign, WtForce *force)
{
  WtId type = wt_record_id (wt_list_get (campaign->built_in->unit_types, 0));

  force->known = WT_KNOWN_WHOLLY;
  force->commander = force->seen_faction ? add_stranger (campaign, force->seen_faction) : NULL;
  force->levied = FALSE;
  for (int i = wt_force_size (force); i < force->seen_size; i++) {
    WtUnit *unit = wt_record_new (&wt_unit_type);
    g_autofree char *id = g_strdup_printf ("(%d)", i);
    unit->id = wt_id (id);
    unit->type = type;
    wt_files_append (&force->files, unit, NULL);
  }
}

/* A player's orders are rehearsed on what they know, since the truth would bend their arrows toward
 * forces that they cannot see. That is too little to foretell a refusal by, so none is shown. */
static WtList *
plan_for_player (const WtCampaign *known)
{
  g_autoptr (WtCampaign) campaign = wt_record_copy (known);

  for (guint i = 0; i < wt_list_len (campaign->forces); i++)
    if (((const WtForce *) wt_list_get (campaign->forces, i))->known != WT_KNOWN_WHOLLY)
      make_whole (campaign, wt_list_edit (&campaign->forces, i));
  WtList *plan = wt_theater_plan (campaign);
  for (guint i = 0; i < wt_list_len (plan); i++)
    wt_record_take (&((WtPlanned *) wt_list_edit (&plan, i))->refusal, NULL);
  return plan;
}

static void
plan_in_thread (GTask *task, gpointer document, gpointer data, GCancellable *cancellable)
{
  const WtView *view = data;
  WtList *plan = NULL;

  if (view->campaign->orders)
    plan = view->faction ? plan_for_player (view->campaign) : wt_theater_plan (view->campaign);
  g_task_return_pointer (task, plan, (GDestroyNotify) wt_list_unref);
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
