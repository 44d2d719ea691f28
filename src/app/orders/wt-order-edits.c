#include "wt-order-edits.h"

#include "wt-formation-editor.h"
#include "wt-window.h"

static WtOrders *
copy_orders (const WtCampaign *campaign, WtId commander)
{
  WtOrders *orders = wt_record_new (&wt_orders_type);

  orders->commander = commander;
  orders->list = wt_list_ref (wt_campaign_orders (campaign, commander));
  return orders;
}

static void
hold_until (WtOrders *orders, guint index)
{
  while (index != WT_NEXT_ORDER && wt_list_len (orders->list) < index)
    wt_list_append (&orders->list, wt_order_new (WT_ORDER_HOLD));
}

WtOrders *
wt_orders_with (const WtCampaign *campaign, WtOrderPlace place, const WtOrder *order)
{
  WtOrders *orders = copy_orders (campaign, place.commander);

  hold_until (orders, place.index);
  if (place.index < wt_list_len (orders->list))
    wt_list_set (&orders->list, place.index,
                 wt_order_in_place_of (order, wt_list_get (orders->list, place.index)));
  else
    wt_list_append (&orders->list, wt_record_ref (order));
  return orders;
}

const WtOrder *
wt_order_at (const WtCampaign *campaign, WtOrderPlace place)
{
  return wt_list_get (wt_campaign_orders (campaign, place.commander), place.index);
}

WtOutlook *
wt_outlook_at (const WtCampaign *campaign, WtOrderPlace place)
{
  g_autoptr (WtCampaign) held = wt_record_copy (campaign);
  WtOrders *orders = copy_orders (campaign, place.commander);

  hold_until (orders, place.index);
  wt_list_put (&held->orders, orders);
  return wt_outlook_new (held, place.commander, place.index);
}

gboolean
wt_orders_put (WtDocument *document, WtOrderPlace place, const WtOrder *order)
{
  g_autoptr (WtOrders) orders = wt_orders_with (wt_document_get_campaign (document), place, order);

  return wt_document_change (document, WT_COMMAND_PUT, orders);
}

gboolean
wt_orders_remove (WtDocument *document, WtId commander, guint index)
{
  g_autoptr (WtOrders) orders = copy_orders (wt_document_get_campaign (document), commander);

  if (index >= wt_list_len (orders->list))
    return FALSE;
  wt_list_remove (&orders->list, index);
  return wt_document_change (document, orders->list ? WT_COMMAND_PUT : WT_COMMAND_REMOVE, orders);
}

gboolean
wt_orders_move (WtDocument *document, WtId commander, guint from, guint to)
{
  g_autoptr (WtOrders) orders = copy_orders (wt_document_get_campaign (document), commander);

  if (from >= wt_list_len (orders->list) || from == to || to >= WT_MAX_ORDERS)
    return FALSE;
  WtOrder *order = wt_record_ref (wt_list_get (orders->list, from));
  wt_list_remove (&orders->list, from);
  hold_until (orders, to);
  wt_list_insert (&orders->list, to, order);
  return wt_document_change (document, WT_COMMAND_PUT, orders);
}

gboolean
wt_order_concerns (const WtOrder *order, WtId force)
{
  return wt_order_core (order)->force == force || wt_ids_contain (order->with, force);
}

void
wt_orders_lay_out (GtkWindow *parent, WtDocument *document, WtOrderPlace place, WtId force)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  const WtOrder *given = wt_order_at (campaign, place);
  guint len = wt_list_len (wt_campaign_orders (campaign, place.commander));
  g_autoptr (WtOrder) hold = wt_order_new (WT_ORDER_HOLD);

  if (place.index != WT_NEXT_ORDER && place.index > len)
    wt_orders_put (document, (WtOrderPlace){ place.commander, place.index - 1 }, hold);
  wt_formation_editor_present (
      parent, document,
      (WtFormationRequest){ given ? WT_FORMATION_CHANGE_ORDER : WT_FORMATION_NEW_ORDER, force,
                            place.commander, place.index });
}

void
wt_orders_announce (gpointer widget, const char *text)
{
  wt_window_toast (WT_WINDOW (gtk_widget_get_root (widget)), text, TRUE);
}
