/* From a lineup to the order or the forces that are saved, and from an order back again. */
#include "wt-regroup.h"

#include "wt-theater.h"

typedef struct {
  const WtRegroup *regroup;
  const WtList *forces;
} Claims;

static gboolean
is_claimed (WtId id, gconstpointer data)
{
  const Claims *claims = data;

  WT_FOREACH (WtOrders, orders, claims->regroup->now->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      if (wt_list_has_id (id, order->layouts))
        return TRUE;
  return wt_campaign_force (claims->regroup->now, id) ||
         wt_campaign_force (claims->regroup->then, id) || wt_lineup_index (claims->forces, id) >= 0;
}

/* Returns: (transfer full): @lineup with an id for each new force, and no name wiped out. */
static WtList *
christen (const WtRegroup *self, const WtList *lineup)
{
  WtList *forces = wt_list_ref (lineup);

  for (guint i = 0; i < wt_list_len (forces); i++) {
    const WtForce *source = wt_list_get (self->sources, i);
    WtForce *force = wt_list_edit (&forces, i);
    if (source && !force->name)
      force->name = source->name;
    if (!wt_id_is_valid (force->id))
      force->id = wt_id_from_name (force->name ? force->name : "", "detachment", is_claimed,
                                   &(Claims){ self, forces });
  }
  return forces;
}

static WtUnit *
place_unit (const WtRegroup *self, const WtUnit *unit)
{
  const WtUnit *was = wt_lineup_find (self->sources, unit->id, NULL);
  WtUnit *placed = wt_record_new (&wt_placed_unit_type);

  placed->id = unit->id;
  if (was) {
    placed->type = unit->type != was->type ? unit->type : NULL;
    placed->weapons = unit->weapons && !was->weapons;
    placed->armor = unit->armor && !was->armor;
  }
  return placed;
}

static WtLayout *
lay_out (const WtRegroup *self, const WtForce *force, const WtForce *source)
{
  WtLayout *layout = wt_record_new (&wt_layout_type);

  layout->id = force->id;
  layout->name = source && source->name == force->name ? NULL : force->name;
  layout->commander = force->commander != self->commander->id ? force->commander : NULL;
  WT_FOREACH (WtFile, file, force->files) {
    WtFile *placed = wt_list_add_new (&layout->files, &wt_placed_file_type);
    WT_FOREACH (WtUnit, unit, file->units)
      wt_list_append (&placed->units, place_unit (self, unit));
  }
  return layout;
}

/* A force that stays as it is takes no part, so that it does not share the others' hunger. */
WtOrder *
wt_regroup_order (const WtRegroup *self, const WtList *lineup)
{
  g_autoptr (WtList) forces = christen (self, lineup);
  gboolean idle = wt_list_equal (forces, self->sources);
  WtOrder *order = wt_order_new (WT_ORDER_REORGANIZE);

  for (guint i = 0; i < wt_list_len (forces); i++) {
    const WtForce *force = wt_list_get (forces, i);
    const WtForce *source = wt_list_get (self->sources, i);
    if (idle ? i > 0 : !wt_regroup_touches (self, forces, i))
      continue;
    if (source && !order->force)
      order->force = source->id;
    else if (source)
      wt_ids_append (&order->with, source->id);
    if (force->files)
      wt_list_put (&order->layouts, lay_out (self, force, source));
  }
  return order;
}

/* Returns: (transfer full) (nullable): the unit that @placed names, taken out of @pool. */
static WtUnit *
draw_unit (const WtRegroup *self, WtList **pool, const WtUnit *placed)
{
  const WtUnit *was = placed ? wt_lineup_find (*pool, placed->id, NULL) : NULL;

  if (!was)
    return NULL;
  WtUnit *unit = wt_theater_refit (self->then, self->commander, was, placed);
  unit->raised_for = was->raised_for; /* so that refitting it back is no change */
  wt_lineup_remove (pool, unit->id);
  return unit;
}

static void
read_layout (const WtRegroup *self, WtList **lineup, WtList **pool, const WtLayout *layout)
{
  if (wt_lineup_index (*lineup, layout->id) < 0) {
    wt_regroup_add_force (self, lineup, 0);
    WtForce *added = wt_list_edit (lineup, wt_list_len (*lineup) - 1);
    added->id = layout->id;
    added->name = NULL;
  }
  WtForce *force = wt_list_edit (lineup, (guint) wt_lineup_index (*lineup, layout->id));
  force->name = layout->name ? layout->name : force->name;
  force->commander = layout->commander ? layout->commander : self->commander->id;
  WT_FOREACH (WtFile, file, layout->files) {
    WtUnit *front = draw_unit (self, pool, wt_list_get (file->units, 0));
    WtUnit *back = draw_unit (self, pool, wt_list_get (file->units, 1));
    if (front || back)
      wt_files_append (&force->files, front ? front : back, front ? back : NULL);
  }
}

WtList *
wt_regroup_read (const WtRegroup *self, const WtOrder *order)
{
  WtList *lineup = wt_list_ref (self->sources);
  g_autoptr (WtList) pool = wt_list_ref (self->sources);

  for (guint i = 0; i < wt_list_len (self->sources); i++) {
    WtId id = wt_record_id (wt_list_get (self->sources, i));
    gboolean takes_part = id == order->force || wt_ids_contain (order->with, id);
    wt_list_take (&((WtForce *) wt_list_edit (takes_part ? &lineup : &pool, i))->files, NULL);
  }
  WT_FOREACH (WtLayout, layout, order->layouts)
    read_layout (self, &lineup, &pool, layout);
  for (guint i = 0; i < wt_list_len (pool); i++)
    WT_FOREACH (WtFile, file, ((const WtForce *) wt_list_get (pool, i))->files)
      wt_list_append (&((WtForce *) wt_list_edit (&lineup, i))->files, wt_record_ref (file));
  wt_lineup_prune (&lineup, wt_list_len (self->sources));
  return lineup;
}

static WtOrders *
orders_with_ours (const WtRegroup *self)
{
  WtOrders *orders = wt_record_new (&wt_orders_type);
  g_autoptr (WtOrder) order = wt_regroup_order (self, self->lineup);

  orders->commander = self->commander->id;
  orders->list = wt_list_ref (wt_campaign_orders (self->now, orders->commander));
  if (self->replaces)
    wt_list_set (&orders->list, self->index,
                 wt_order_in_place_of (order, wt_list_get (orders->list, self->index)));
  else
    wt_list_insert (&orders->list, self->index, wt_record_ref (order));
  return orders;
}

void
wt_regroup_records (const WtRegroup *self, WtList **more, WtList **without)
{
  *more = *without = NULL;
  if (self->outlook) {
    wt_list_append (more, orders_with_ours (self));
    return;
  }
  g_autoptr (WtList) forces = christen (self, self->lineup);
  for (guint i = 0; i < wt_list_len (forces); i++) {
    const WtForce *force = wt_list_get (forces, i);
    if (!force->files)
      wt_list_append (without, wt_record_ref (wt_list_get (self->sources, i)));
    else if (wt_regroup_touches (self, forces, i))
      wt_list_append (more, wt_record_ref (force));
  }
  /* These are put after the removal, and so would bring back what it cleared. */
  for (guint i = 0; i < wt_list_len (*more); i++) {
    WtForce *force = wt_list_edit (more, i);
    if (wt_lineup_index (*without, force->supports) >= 0) {
      force->supports = NULL;
      force->status &= ~WT_STATUS_SUPPORTING;
    }
  }
}
