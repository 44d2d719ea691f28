#include "wt-regroup.h"

#include "wt-error.h"
#include "wt-theater.h"

#include <glib/gi18n-lib.h>

static WtRegroup *
regroup_new (const WtCampaign *now, WtOutlook *outlook)
{
  WtRegroup *self = g_new0 (WtRegroup, 1);

  self->now = wt_record_ref (now);
  self->then = wt_record_ref (outlook ? wt_outlook_campaign (outlook) : now);
  self->names = wt_names_new (self->now, self->then);
  self->outlook = outlook;
  self->past = g_ptr_array_new_with_free_func ((GDestroyNotify) wt_list_unref);
  self->future = g_ptr_array_new_with_free_func ((GDestroyNotify) wt_list_unref);
  return self;
}

void
wt_regroup_free (WtRegroup *self)
{
  g_clear_pointer (&self->outlook, wt_outlook_free);
  wt_names_free (self->names);
  wt_record_unref (self->now);
  wt_record_unref (self->then);
  wt_list_unref (self->sources);
  wt_list_unref (self->lineup);
  wt_list_unref (self->opened);
  g_ptr_array_unref (self->past);
  g_ptr_array_unref (self->future);
  g_free (self);
}

/* An order takes only its giver's forces (T20); the GM may mix any that are on one side. */
static gboolean
may_join (const WtRegroup *self, const WtForce *chosen, const WtForce *other)
{
  if (other == chosen || other->province != chosen->province)
    return FALSE;
  return other->commander == chosen->commander ||
         (!self->outlook && wt_factions_friendly (wt_campaign_faction_of (self->then, chosen),
                                                  wt_campaign_faction_of (self->then, other)));
}

static void
gather (WtRegroup *self, const WtForce *chosen)
{
  wt_list_append (&self->sources, wt_record_ref (chosen));
  WT_FOREACH (WtForce, force, self->then->forces)
    if (may_join (self, chosen, force))
      wt_list_append (&self->sources, wt_record_ref (force));
  self->lineup = wt_list_ref (self->sources);
  self->opened = wt_list_ref (self->sources);
}

WtRegroup *
wt_regroup_new_direct (const WtCampaign *campaign, WtId force, GError **error)
{
  const WtForce *chosen = wt_campaign_force (campaign, force);

  if (!chosen) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED,
                         _ ("This force does not exist until the order that forms it."));
    return NULL;
  }
  WtRegroup *self = regroup_new (campaign, NULL);
  gather (self, chosen);
  return self;
}

/* Returns: (nullable): who has @force now, or is given it by the order that forms it. */
static WtId
holder_of (const WtCampaign *campaign, WtId force)
{
  if (wt_campaign_force (campaign, force))
    return wt_campaign_force (campaign, force)->commander;
  WT_FOREACH (WtOrders, orders, campaign->orders) {
    WT_FOREACH (WtOrder, order, orders->list) {
      const WtLayout *layout = wt_list_find (order->layouts, force);
      if (layout)
        return layout->commander ? layout->commander : orders->commander;
    }
  }
  return NULL;
}

WtRegroup *
wt_regroup_new_order (const WtCampaign *campaign, WtId force, WtId commander, guint index,
                      GError **error)
{
  const WtCommander *giver =
      wt_campaign_commander (campaign, commander ? commander : holder_of (campaign, force));

  if (!giver) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED,
                         _ ("This force has no commander to give the order."));
    return NULL;
  }
  g_autoptr (WtRegroup) self = regroup_new (campaign, wt_outlook_new (campaign, giver->id, index));
  const WtForce *chosen = wt_campaign_force (self->then, force);
  if (!chosen || chosen->commander != giver->id) {
    g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
                 _ ("%s will not have “%s” by the time that this order is taken up."),
                 wt_name (giver), wt_names_force (self->names, force));
    return NULL;
  }
  self->commander = giver;
  self->index = MIN (index, wt_list_len (wt_campaign_orders (campaign, giver->id)));
  gather (self, chosen);
  return g_steal_pointer (&self);
}

WtRegroup *
wt_regroup_new_change (const WtCampaign *campaign, WtId commander, guint index, GError **error)
{
  const WtOrder *order = wt_list_get (wt_campaign_orders (campaign, commander), index);

  if (!order || wt_order_kind (order) != WT_ORDER_REORGANIZE) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID, _ ("That order is not a Reorganize."));
    return NULL;
  }
  WtRegroup *self = wt_regroup_new_order (campaign, order->force, commander, index, error);
  if (!self)
    return NULL;
  g_autoptr (WtPlanned) planned = wt_outlook_try (self->outlook, order);
  WtReason reason = planned->refusal ? planned->refusal->reason : WT_REASON_NONE;
  self->replaces = TRUE;
  self->mended = reason == WT_REASON_WRONG_UNITS || reason == WT_REASON_APART;
  wt_list_take (&self->lineup, wt_regroup_read (self, order));
  wt_list_take (&self->opened, wt_list_ref (self->lineup));
  return self;
}

void
wt_regroup_change (WtRegroup *self, WtList *lineup)
{
  if (wt_list_equal (lineup, self->lineup)) {
    wt_list_unref (lineup);
    return;
  }
  g_ptr_array_add (self->past, self->lineup);
  g_ptr_array_set_size (self->future, 0);
  self->lineup = lineup;
  self->renaming = NULL;
}

void
wt_regroup_rename (WtRegroup *self, guint force, const char *name)
{
  const WtForce *was = wt_list_get (self->lineup, force);
  WtId id = was->id;

  if (was->name == name)
    return;
  WtList *lineup = wt_list_ref (self->lineup);
  ((WtForce *) wt_list_edit (&lineup, force))->name = name;
  if (self->renaming == id)
    wt_list_take (&self->lineup, lineup);
  else
    wt_regroup_change (self, lineup);
  self->renaming = id;
}

static void
travel (WtRegroup *self, GPtrArray *from, GPtrArray *to)
{
  if (from->len == 0)
    return;
  g_ptr_array_add (to, self->lineup);
  self->lineup = g_ptr_array_steal_index (from, from->len - 1);
  self->renaming = NULL;
}

void
wt_regroup_undo (WtRegroup *self)
{
  travel (self, self->past, self->future);
}

void
wt_regroup_redo (WtRegroup *self)
{
  travel (self, self->future, self->past);
}

gboolean
wt_regroup_is_modified (const WtRegroup *self)
{
  return !wt_list_equal (self->lineup, self->opened);
}

gboolean
wt_regroup_touches (const WtRegroup *self, const WtList *lineup, guint index)
{
  const WtForce *source = wt_list_get (self->sources, index);
  return !source || !wt_record_equal (source, wt_list_get (lineup, index));
}

static gboolean
is_in_lineup (WtId id, gconstpointer lineup)
{
  return wt_lineup_index (lineup, id) >= 0;
}

void
wt_regroup_add_force (const WtRegroup *self, WtList **lineup, guint parent)
{
  WtForce *force = wt_record_copy (wt_list_get (*lineup, parent));
  guint number = wt_list_len (*lineup) - wt_list_len (self->sources) + 1;
  g_autofree char *name =
      number > 1 ? g_strdup_printf (_ ("Detachment %u"), number) : g_strdup (_ ("Detachment"));

  force->id = wt_id_unique ("new force", is_in_lineup, *lineup);
  force->name = wt_id (name);
  force->notes = (WtNotes){ 0 };
  wt_list_take (&force->files, NULL);
  wt_list_append (lineup, force);
}

WtForce *
wt_regroup_force (const WtRegroup *self, guint index)
{
  WtForce *force = wt_record_copy (wt_list_get (self->lineup, index));

  if (self->outlook && wt_regroup_touches (self, self->lineup, index))
    for (guint i = 0; i < wt_list_len (self->sources); i++)
      if (wt_regroup_touches (self, self->lineup, i))
        wt_theater_pool (force, wt_list_get (self->sources, i));
  return force;
}

/* Gives @lineup the change that @other makes to its force at @index. */
static gboolean
adopt_force (const WtRegroup *self, WtList **lineup, const WtRegroup *other, guint index)
{
  const WtForce *wanted = wt_list_get (other->lineup, index);
  const WtForce *source = wt_list_get (other->sources, index);
  int at = source ? wt_lineup_index (self->sources, source->id) : (int) wt_list_len (*lineup);

  if (!source)
    wt_regroup_add_force (self, lineup, 0);
  else if (at < 0)
    return FALSE;
  WtForce *force = wt_list_edit (lineup, (guint) at);
  if (source && !wt_list_equal (source->files, force->files))
    return FALSE;
  force->name = wanted->name;
  force->commander = wanted->commander;
  wt_list_take (&force->files, wt_list_ref (wanted->files));
  return TRUE;
}

/* Whether an order can say all that @lineup does. */
static gboolean
can_be_ordered (const WtRegroup *self, const WtList *lineup)
{
  g_autoptr (WtOrder) order = wt_regroup_order (self, lineup);
  g_autoptr (WtList) ordered = wt_regroup_read (self, order);

  WT_FOREACH (WtForce, force, lineup)
    WT_FOREACH_UNIT (unit, force->files)
      if (!wt_record_equal (unit, wt_lineup_find (ordered, unit->id, NULL)))
        return FALSE;
  WT_FOREACH (WtForce, force, self->sources)
    WT_FOREACH_UNIT (unit, force->files)
      if (!wt_lineup_find (lineup, unit->id, NULL))
        return FALSE;
  return TRUE;
}

gboolean
wt_regroup_adopt (WtRegroup *self, const WtRegroup *other)
{
  g_autoptr (WtList) lineup = wt_list_ref (self->sources);

  for (guint i = 0; i < wt_list_len (other->lineup); i++)
    if (wt_regroup_touches (other, other->lineup, i) && !adopt_force (self, &lineup, other, i))
      return FALSE;
  if (self->outlook && !can_be_ordered (self, lineup))
    return FALSE;
  wt_regroup_change (self, g_steal_pointer (&lineup));
  return TRUE;
}
