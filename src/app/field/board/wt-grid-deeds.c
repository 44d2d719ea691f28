/* Changes to the battle that the page's controls share. */
#include "wt-grid-page-private.h"

gboolean
wt_grid_page_act (WtGridPage *self, WtGridActionKind kind, WtId who, const WtList *records)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, NULL);

  action->who = who;
  action->records = wt_list_ref (records);
  return wt_document_change (wt_panel_get_document (self), WT_COMMAND_FIELD, action);
}

gboolean
wt_grid_page_edit (WtGridPage *self, gconstpointer record)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_EDIT, record);
  return wt_document_change (wt_panel_get_document (self), WT_COMMAND_FIELD, action);
}

void
wt_grid_page_set_orders (WtGridPage *self, const WtList *orders)
{
  wt_grid_page_act (self, WT_GRID_SET_ORDERS, NULL, orders);
}

gboolean
wt_grid_page_commands (WtGridPage *self, const WtGridUnit *unit)
{
  const WtGridBattle *view = wt_grid_page_view (self);

  return unit && wt_grid_page_is_editable (self) && view->phase == WT_GRID_FIGHTING &&
         unit->commander == view->turn && wt_grid_on_field (unit);
}

WtList *
wt_grid_orders_without (const WtList *orders, int number)
{
  WtList *rest = NULL;

  WT_FOREACH (WtGridOrder, order, orders)
    if (order->unit != number)
      wt_list_append (&rest, wt_record_ref (order));
  return rest;
}

WtGridUnit *
wt_grid_unit_after (const WtGridBattle *view, const WtList *orders, int number)
{
  const WtGridUnit *unit = wt_grid_unit (view, number);
  g_autoptr (WtGridRehearsal) rehearsal =
      orders && unit->commander == view->turn ? wt_grid_rehearse (view, orders) : NULL;

  return wt_record_ref (rehearsal ? wt_grid_unit (rehearsal->after, number) : unit);
}

/* Returns: the place of the unit's last order, or -1. */
static int
last_order_of (const WtList *orders, int number)
{
  int index = (int) wt_list_len (orders) - 1;

  while (index >= 0 && ((const WtGridOrder *) orders->items[index])->unit != number)
    index--;
  return index;
}

static void
drop_last_if (WtList **orders, int number, WtGridOrderKind kind)
{
  int last = last_order_of (*orders, number);

  if (last >= 0 && ((const WtGridOrder *) wt_list_get (*orders, last))->kind == kind)
    wt_list_remove (orders, last);
}

void
wt_grid_orders_append (WtList **orders, WtGridOrder *order)
{
  if (order->kind == WT_GRID_ORDER_HOLD)
    wt_list_take (orders, wt_grid_orders_without (*orders, order->unit));
  drop_last_if (orders, order->unit, WT_GRID_ORDER_HOLD);
  if (order->kind == WT_GRID_ORDER_TURN || order->kind == WT_GRID_ORDER_FORM)
    drop_last_if (orders, order->unit, order->kind);
  wt_list_append (orders, order);
}

static WtGridOrder *
order_new (WtGridOrderKind kind, int unit)
{
  WtGridOrder *order = wt_record_new (&wt_grid_order_type);

  order->kind = kind;
  order->unit = unit;
  return order;
}

void
wt_grid_page_turn_unit (WtGridPage *self, int eighths)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *unit = wt_grid_page_unit (self);

  if (unit && view->phase < WT_GRID_FIGHTING && wt_grid_page_is_editable (self)) {
    g_autoptr (WtGridUnit) turned = wt_record_copy (unit);
    turned->facing = wt_grid_rotate (unit->facing, eighths);
    wt_grid_page_edit (self, turned);
  }
  if (!wt_grid_page_commands (self, unit))
    return;
  g_autoptr (WtList) orders = wt_list_ref (view->orders);
  g_autoptr (WtGridUnit) turned = wt_grid_unit_after (view, orders, unit->number);
  drop_last_if (&orders, unit->number, WT_GRID_ORDER_TURN);
  g_autoptr (WtGridUnit) unturned = wt_grid_unit_after (view, orders, unit->number);
  WtGridDirection facing = wt_grid_rotate (turned->facing, eighths);

  if (facing != unturned->facing) {
    WtGridOrder *order = order_new (WT_GRID_ORDER_TURN, unit->number);
    order->heading = (WtGridHeading) facing;
    wt_grid_orders_append (&orders, order);
  }
  wt_grid_page_set_orders (self, orders);
}

void
wt_grid_page_order (WtGridPage *self, WtGridOrderKind kind)
{
  const WtGridUnit *unit = wt_grid_page_unit (self);
  gboolean rescue = kind == WT_GRID_ORDER_SAVE && unit && wt_grid_page_view (self)->turn &&
                    wt_grid_page_is_editable (self);

  if (!rescue && !wt_grid_page_commands (self, unit))
    return;
  g_autoptr (WtList) orders = wt_list_ref (wt_grid_page_view (self)->orders);
  wt_grid_orders_append (&orders, order_new (kind, unit->number));
  wt_grid_page_set_orders (self, orders);
}

/* Returns: (nullable): the next formation that @unit may take after its own; NULL after the last.
 */
static WtId
next_formation (const WtGridBattle *view, const WtGridUnit *unit)
{
  gboolean passed = unit->formation == NULL;

  WT_FOREACH (WtGridFormation, formation, view->rules->formations) {
    if (passed && wt_grid_may_form (view->rules, wt_grid_unit_type (view, unit->type), formation))
      return formation->id;
    passed |= formation->id == unit->formation;
  }
  return NULL;
}

void
wt_grid_page_form_next (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *unit = wt_grid_page_unit (self);

  if (!wt_grid_page_commands (self, unit))
    return;
  g_autoptr (WtList) orders = wt_list_ref (view->orders);
  g_autoptr (WtGridUnit) after = wt_grid_unit_after (view, orders, unit->number);
  WtId next = next_formation (view, after);

  drop_last_if (&orders, unit->number, WT_GRID_ORDER_FORM);
  drop_last_if (&orders, unit->number, WT_GRID_ORDER_UNFORM);
  if (next != unit->formation) {
    WtGridOrder *order = order_new (next ? WT_GRID_ORDER_FORM : WT_GRID_ORDER_UNFORM, unit->number);
    order->formation = next;
    wt_grid_orders_append (&orders, order);
  }
  wt_grid_page_set_orders (self, orders);
}

void
wt_grid_page_take_back (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *unit = wt_grid_page_unit (self);
  int last = last_order_of (view->orders, self->selected);

  if (!unit || !wt_grid_page_is_editable (self))
    return;
  if (view->phase < WT_GRID_FIGHTING) {
    g_autoptr (WtGridUnit) lifted = wt_record_copy (unit);
    lifted->at = WT_NO_SQUARE;
    wt_grid_page_edit (self, lifted);
  } else if (last >= 0) {
    g_autoptr (WtList) orders = wt_list_ref (view->orders);
    wt_list_remove (&orders, last);
    wt_grid_page_set_orders (self, orders);
  }
}

void
wt_grid_page_toggle_else_hold (WtGridPage *self)
{
  g_autoptr (WtList) orders = wt_list_ref (wt_grid_page_view (self)->orders);
  int last = last_order_of (orders, self->selected);

  if (last < 0 || !wt_grid_page_commands (self, wt_grid_page_unit (self)))
    return;
  WtGridOrder *order = wt_list_edit (&orders, last);
  order->else_hold = !order->else_hold;
  wt_grid_page_set_orders (self, orders);
}

void
wt_grid_page_step (WtGridPage *self, int by)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  int len = (int) wt_list_len (view->units);
  int at = wt_grid_units_index (view->units, self->selected);

  if (at < 0)
    at = by > 0 ? -1 : len;
  for (int i = 1; i <= len; i++) {
    const WtGridUnit *unit = view->units->items[(at + i * by + len) % len];
    gboolean placeable = view->phase < WT_GRID_FIGHTING && !view->viewer;
    if (view->turn ? unit->commander == view->turn && wt_grid_on_field (unit)
                   : placeable || wt_grid_on_field (unit)) {
      wt_grid_page_select (self, unit->number);
      return;
    }
  }
}
