#include "wt-steps.h"

WtBoardForce *
wt_order_find_force (WtBoard *board, WtSlot *slot, WtId id)
{
  WtBoardForce *army = wt_board_army (board, id);
  WtReason reason;

  if (!army)
    reason = WT_REASON_FORCE_GONE;
  else if (army->commander != slot->commander)
    reason = WT_REASON_NOT_THEIRS;
  else if (wt_army_has (army, WT_STATUS_DISARRAY) && wt_order_kind (slot->order) != WT_ORDER_RALLY)
    reason = WT_REASON_DISARRAY;
  else
    return army;
  wt_slot_refuse (board, slot, reason)->force = id;
  return NULL;
}

static gboolean
is_forced (const WtSlot *slot)
{
  return slot->order->inner != NULL;
}

static gboolean
refuse (WtBoard *board, WtSlot *slot, WtReason reason)
{
  wt_slot_refuse (board, slot, reason);
  return FALSE;
}

static gboolean
refuse_for (WtBoard *board, WtSlot *slot, WtReason reason, int cost, int province)
{
  WtEvent *event = wt_slot_refuse (board, slot, reason);
  event->amount = cost;
  event->limit = slot->movement;
  event->province = wt_board_province (board, province)->id;
  return FALSE;
}

/* Cuts board->route to what Movement pays for, which under `minimum-move` is always one step.
 * Returns: the cost of what is left. */
static int
cut_to_movement (WtBoard *board, const WtSlot *slot)
{
  int cost = 0;
  for (guint i = 0; i < board->route->len; i++) {
    int step =
        wt_router_step (board->router, slot->army->passage, g_array_index (board->route, int, i));
    if (cost + step > slot->movement && !(i == 0 && board->rules->minimum_move))
      g_array_set_size (board->route, i);
    else
      cost += step;
  }
  return cost;
}

/* T10–T12. Leaves the march in slot->route. */
static gboolean
check_march (WtBoard *board, WtSlot *slot, int to)
{
  const WtOrder *order = wt_order_core (slot->order);
  WtOrderKind kind = wt_order_kind (order);
  const WtBoardForce *army = slot->army;

  slot->movement = is_forced (slot) ? army->speed * board->rules->fast_multiplier
                                    : wt_army_movement (board, army);
  slot->via = wt_ids_items (kind == WT_ORDER_ATTACK && to == army->at ? NULL : order->via);
  int cost = wt_router_find (board->router, army->passage, army->at, slot->via, to, board->route);
  if (cost == WT_NO_ROUTE)
    return refuse (board, slot, WT_REASON_NO_ROUTE);
  slot->cost = cost;

  int first = board->route->len > 0 ? g_array_index (board->route, int, 0) : to;
  int paid = cut_to_movement (board, slot);
  if (kind == WT_ORDER_DEPLOY && paid == 0 && cost > 0)
    return refuse_for (board, slot, WT_REASON_FIRST_STEP,
                       wt_router_step (board->router, army->passage, first), first);
  if (kind != WT_ORDER_DEPLOY && paid < cost)
    return refuse_for (board, slot, WT_REASON_TOO_FAR, cost, to);
  if (kind == WT_ORDER_RAID && wt_board_province (board, to)->settlements &&
      wt_seen_enemy_in (board, to, army))
    return refuse_for (board, slot, WT_REASON_GUARDED, cost, to);
  slot->route = g_array_copy (board->route);
  return TRUE;
}

static gboolean
check_attack (WtBoard *board, WtSlot *slot, const WtBoardForce *target)
{
  const WtBoardForce *army = slot->army;

  if (!target)
    return refuse (board, slot, WT_REASON_TARGET_GONE);
  if (target->commander != army->commander && !wt_army_is_seen (board, target) &&
      !wt_army_is_located (target, army->faction, FALSE))
    return refuse (board, slot, WT_REASON_TARGET_UNSEEN);
  if (!wt_armies_hostile (army, target))
    return refuse (board, slot, WT_REASON_TARGET_NOT_HOSTILE);
  return check_march (board, slot, target->at);
}

/* Returns: whether the conditions of the order's own rule are met; if not, it is refused. */
static gboolean
check (WtBoard *board, WtSlot *slot, const WtOrder *order)
{
  const WtBoardForce *army = slot->army;
  const WtBoardForce *target = wt_board_army (board, slot->target);
  const WtProvince *here = wt_board_province (board, army->at);

  if (is_forced (slot) && wt_army_has (army, WT_STATUS_FATIGUED))
    return refuse (board, slot, WT_REASON_FATIGUED);
  switch (wt_order_kind (order)) {
  case WT_ORDER_ATTACK:
    return check_attack (board, slot, target);
  case WT_ORDER_DEPLOY:
  case WT_ORDER_RAID:
    return check_march (board, slot, wt_router_index (board->router, order->province));
  case WT_ORDER_GARRISON:
    if (!wt_province_is_friendly (board, army->at, army))
      return refuse (board, slot, WT_REASON_NOT_FRIENDLY);
    return here->post || refuse (board, slot, WT_REASON_NO_POST);
  case WT_ORDER_SUPPORT:
    return (target && target != army && !wt_armies_hostile (army, target)) ||
           refuse (board, slot, WT_REASON_TARGET_NOT_FRIENDLY);
  case WT_ORDER_LAY_AMBUSH:
    return (board->rules->ambush_terrain >> here->terrain & 1) ||
           refuse (board, slot, WT_REASON_OPEN_GROUND);
  case WT_ORDER_FORTIFY:
    return here->terrain != WT_TERRAIN_WATER || refuse (board, slot, WT_REASON_ON_WATER);
  default:
    return TRUE;
  }
}

/* Returns: the statuses that the order gained, for the log. */
static WtStatus
rally (WtBoardForce *army, WtEvent *event)
{
  event->status = army->force->status & (WT_STATUS_DESPAIR | WT_STATUS_DISARRAY);
  if (!event->status)
    return WT_STATUS_INSPIRED;
  event->reason = WT_REASON_RESTORED;
  army->force->status &= ~event->status;
  return 0;
}

static void
fortify (WtBoard *board, const WtBoardForce *army)
{
  WtProvince *province = wt_board_edit_province (board, army->at);
  int room = MAX (0, (int) wt_list_len (army->force->files) - province->works);
  WtEvent *event = wt_board_log (board, WT_EVENT_FORTIFIED, WT_REASON_NONE, army);
  event->amount = MIN (room, wt_divide_up (army->size, board->rules->units_per_work));
  event->limit = province->works += event->amount;
}

static void
dismiss (WtBoard *board, WtBoardForce *army)
{
  int home = wt_router_index (board->router, army->force->home);
  int city_index = home == WT_NOWHERE ? -1 : wt_province_city (wt_board_province (board, home));
  WtEvent *event = wt_board_log (board, WT_EVENT_DISMISSED, WT_REASON_NONE, army);

  event->province = city_index < 0 ? NULL : army->force->home;
  if (city_index >= 0) {
    WT_FOREACH_UNIT (unit, army->force->files)
      event->amount += wt_unit_requisition (board->start, unit);
    event->limit = army->size * board->rules->dismiss_defense;
    WtSettlement *city =
        wt_list_edit (&wt_board_edit_province (board, home)->settlements, city_index);
    city->requisition = wt_amount_add (city->requisition, event->amount);
    city->defense = wt_amount_add (city->defense, event->limit);
  }
  wt_board_remove (board, army);
}

/* Returns: the status that the order gives. */
static WtStatus
carry_out (WtBoard *board, WtSlot *slot, WtOrderKind kind, WtEvent *event)
{
  WtBoardForce *army = slot->army;

  switch (kind) {
  case WT_ORDER_GARRISON:
    return WT_STATUS_GARRISONED;
  case WT_ORDER_SUPPORT:
    army->force->supports = slot->target;
    army->support_rank = ++board->supports_given;
    wt_board_link_support (board, army);
    return WT_STATUS_SUPPORTING;
  case WT_ORDER_RALLY:
    return rally (army, event);
  case WT_ORDER_LAY_AMBUSH:
    return WT_STATUS_LYING_IN_WAIT;
  case WT_ORDER_DEFEND:
    return WT_STATUS_DEFENSIVE;
  case WT_ORDER_LAST_STAND:
    return WT_STATUS_LAST_STAND;
  case WT_ORDER_FORTIFY:
    fortify (board, army);
    return 0;
  case WT_ORDER_DISMISS:
    event->amount = army->size;
    dismiss (board, army);
    return 0;
  default:
    army->march = slot;
    army->marched = TRUE;
    return 0;
  }
}

static void
obey (WtBoard *board, WtSlot *slot, const WtOrder *order)
{
  WtEvent *event = wt_slot_accept (board, slot);

  if (slot->route) {
    event->ids = wt_board_route_ids (board, slot->army->at, slot->route);
    event->amount = slot->cost;
    event->limit = slot->movement;
  }
  if (board->trial)
    return;
  WtStatus gained = carry_out (board, slot, wt_order_kind (order), event) |
                    (is_forced (slot) ? WT_STATUS_FAST | WT_STATUS_FATIGUED : 0);
  slot->army->force->status |= gained;
  event->status |= gained;
}

static WtId
whereabouts (const WtBoard *board, WtId force)
{
  const WtBoardForce *army = wt_board_army (board, force);
  return army ? army->force->province : NULL;
}

void
wt_order_take_up (WtBoard *board, WtSlot *slot)
{
  const WtOrder *order = wt_order_core (slot->order);

  slot->from = whereabouts (board, order->force);
  slot->toward = slot->target ? whereabouts (board, slot->target) : order->province;
  if (slot->phase == WT_NO_PHASE) {
    wt_slot_refuse (board, slot, WT_REASON_NO_SLOT)->limit = wt_theater_slots (slot->commander);
    return;
  }
  if (wt_order_kind (order) == WT_ORDER_HOLD) {
    wt_slot_accept (board, slot);
    return;
  }
  slot->army = wt_order_find_force (board, slot, order->force);
  if (slot->army && wt_order_kind (order) == WT_ORDER_REORGANIZE)
    wt_reorganize (board, slot);
  else if (slot->army && check (board, slot, order))
    obey (board, slot, order);
}
