#include "wt-order-edits.h"

static WtOrders *
copy_orders (WtDocument *document, WtId commander)
{
  WtOrders *orders = wt_record_new (&wt_orders_type);

  orders->commander = commander;
  orders->list = wt_list_ref (wt_campaign_orders (wt_document_get_campaign (document), commander));
  return orders;
}

gboolean
wt_orders_add (WtDocument *document, WtId commander, const WtOrder *order)
{
  g_autoptr (WtOrders) orders = copy_orders (document, commander);

  wt_list_append (&orders->list, wt_record_ref (order));
  return wt_document_change (document, WT_COMMAND_PUT, orders);
}

gboolean
wt_orders_remove (WtDocument *document, WtId commander, guint index)
{
  g_autoptr (WtOrders) orders = copy_orders (document, commander);

  if (index >= wt_list_len (orders->list))
    return FALSE;
  wt_list_remove (&orders->list, index);
  return wt_document_change (document, orders->list ? WT_COMMAND_PUT : WT_COMMAND_REMOVE, orders);
}

gboolean
wt_orders_move (WtDocument *document, WtId commander, guint from, guint to)
{
  g_autoptr (WtOrders) orders = copy_orders (document, commander);

  if (MAX (from, to) >= wt_list_len (orders->list))
    return FALSE;
  WtOrder *order = wt_record_ref (wt_list_get (orders->list, from));
  wt_list_remove (&orders->list, from);
  wt_list_insert (&orders->list, to, order);
  return wt_document_change (document, WT_COMMAND_PUT, orders);
}

static void
take_units (WtList **forces, WtId id, GHashTable *units)
{
  const WtForce *force = wt_list_find (*forces, id);

  WT_FOREACH_UNIT (unit, force ? force->files : NULL)
    g_hash_table_insert (units, (gpointer) unit->id, wt_record_ref (unit));
  wt_list_remove_id (forces, id);
}

static WtList *
fill_files (const WtList *placed_files, GHashTable *units)
{
  WtList *files = NULL;

  WT_FOREACH (WtFile, placed_file, placed_files) {
    WtFile *file = wt_list_add_new (&files, &wt_file_type);
    WT_FOREACH (WtUnit, placed, placed_file->units)
      if (g_hash_table_contains (units, placed->id))
        wt_list_append (&file->units, wt_record_ref (g_hash_table_lookup (units, placed->id)));
  }
  return files;
}

static void
reorganize (WtList **forces, const WtPlanned *planned, const WtCampaign *campaign)
{
  g_autoptr (GHashTable) units =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wt_record_unref);

  take_units (forces, planned->order->force, units);
  WT_FOREACH_ID (id, planned->order->with)
    take_units (forces, id, units);
  WT_FOREACH (WtLayout, layout, planned->order->layouts) {
    const WtForce *namesake = wt_campaign_force (campaign, layout->id);
    WtForce *force = wt_record_new (&wt_force_type);
    force->id = layout->id;
    force->name = layout->name || !namesake ? layout->name : namesake->name;
    force->commander = layout->commander ? layout->commander : planned->commander;
    force->province = planned->from;
    force->files = fill_files (layout->files, units);
    wt_list_put (forces, force);
  }
}

static void
follow (WtList **forces, const WtPlanned *planned, const WtCampaign *campaign)
{
  if (wt_order_kind (planned->order) == WT_ORDER_REORGANIZE) {
    reorganize (forces, planned, campaign);
  } else if (planned->route) {
    WtForce *force = wt_list_edit_id (forces, wt_order_core (planned->order)->force);
    if (force)
      force->province = planned->route->ids[planned->route->len - 1];
  }
}

WtList *
wt_forces_as_ordered (WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_shown (document);
  WtList *forces = wt_list_ref (campaign->forces);

  for (int phase = 0; phase < WT_N_PHASES; phase++)
    WT_FOREACH (WtPlanned, planned, wt_document_get_plan (document))
      if (planned->phase == phase && !planned->refusal)
        follow (&forces, planned, campaign);
  return forces;
}
