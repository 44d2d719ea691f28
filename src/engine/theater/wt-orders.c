#include "wt-steps.h"

WtArmy *
wt_order_find_force (WtBoard *board, WtSlot *slot, WtId id)
{
  WtArmy *army = wt_board_army (board, id);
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

static WtEvent *
accept (WtBoard *board, WtSlot *slot)
{
  if (is_forced (slot))
    slot->army->force->status |= WT_STATUS_FAST | WT_STATUS_FATIGUED;
  return wt_slot_accept (board, slot);
}

static void
accept_with_status (WtBoard *board, WtSlot *slot, WtStatus status)
{
  accept (board, slot)->status = status;
  slot->army->force->status |= status;
}

static void
refuse_as_too_far (WtBoard *board, WtSlot *slot, WtReason reason, int cost, int province)
{
  WtEvent *event = wt_slot_refuse (board, slot, reason);
  event->amount = cost;
  event->limit = slot->movement;
  event->province = wt_board_province (board, province)->id;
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

/* T10–T12 */
static void
take_up_march (WtBoard *board, WtSlot *slot, int to)
{
  const WtOrder *order = wt_order_core (slot->order);
  WtOrderKind kind = wt_order_kind (order);
  WtArmy *army = slot->army;

  slot->toward = wt_board_province (board, to)->id;
  slot->movement = is_forced (slot) ? army->speed * board->rules->fast_multiplier
                                    : wt_army_movement (board, army);
  slot->via = wt_ids_items (kind == WT_ORDER_ATTACK && to == army->at ? NULL : order->via);
  int cost = wt_router_find (board->router, army->passage, army->at, slot->via, to, board->route);
  if (cost == WT_NO_ROUTE) {
    wt_slot_refuse (board, slot, WT_REASON_NO_ROUTE);
    return;
  }

  int first = board->route->len > 0 ? g_array_index (board->route, int, 0) : to;
  int paid = cut_to_movement (board, slot);
  if (kind == WT_ORDER_DEPLOY && paid == 0 && cost > 0) {
    refuse_as_too_far (board, slot, WT_REASON_FIRST_STEP,
                       wt_router_step (board->router, army->passage, first), first);
  } else if (kind != WT_ORDER_DEPLOY && paid < cost) {
    refuse_as_too_far (board, slot, WT_REASON_TOO_FAR, cost, to);
  } else if (kind == WT_ORDER_RAID && wt_board_province (board, to)->settlements &&
             wt_seen_enemy_in (board, to, army)) {
    wt_slot_refuse (board, slot, WT_REASON_GUARDED)->province = slot->toward;
  } else {
    WtEvent *event = accept (board, slot);
    event->ids = wt_board_route_ids (board, army->at, board->route);
    event->amount = cost;
    event->limit = slot->movement;
    slot->route = g_array_copy (board->route);
    army->march = slot;
    army->marched = TRUE;
  }
}

static void
attack (WtBoard *board, WtSlot *slot)
{
  const WtArmy *army = slot->army;
  const WtArmy *target = wt_board_army (board, slot->target);

  slot->toward = target ? target->force->province : NULL;
  if (!target || (target->commander != army->commander && !wt_army_is_seen (board, target) &&
                  !wt_army_is_located (target, army->faction, FALSE)))
    wt_slot_refuse (board, slot, target ? WT_REASON_TARGET_UNSEEN : WT_REASON_TARGET_GONE);
  else if (!wt_armies_hostile (army, target))
    wt_slot_refuse (board, slot, WT_REASON_TARGET_NOT_HOSTILE);
  else
    take_up_march (board, slot, target->at);
}

static void
support (WtBoard *board, WtSlot *slot)
{
  WtArmy *army = slot->army;
  const WtArmy *target = wt_board_army (board, slot->target);

  slot->toward = target ? target->force->province : NULL;
  if (!target || target == army || wt_armies_hostile (army, target)) {
    wt_slot_refuse (board, slot, WT_REASON_TARGET_NOT_FRIENDLY);
    return;
  }
  accept_with_status (board, slot, WT_STATUS_SUPPORTING);
  army->force->supports = target->force->id;
  army->support_rank = ++board->supports_given;
  wt_board_link_support (board, army);
}

static void
garrison (WtBoard *board, WtSlot *slot)
{
  if (!wt_province_is_friendly (board, slot->army->at, slot->army))
    wt_slot_refuse (board, slot, WT_REASON_NOT_FRIENDLY);
  else if (!wt_board_province (board, slot->army->at)->post)
    wt_slot_refuse (board, slot, WT_REASON_NO_POST);
  else
    accept_with_status (board, slot, WT_STATUS_GARRISONED);
}

static void
rally (WtBoard *board, WtSlot *slot)
{
  WtStatus shaken = slot->army->force->status & (WT_STATUS_DESPAIR | WT_STATUS_DISARRAY);
  if (!shaken) {
    accept_with_status (board, slot, WT_STATUS_INSPIRED);
    return;
  }
  WtEvent *event = accept (board, slot);
  event->reason = WT_REASON_RESTORED;
  event->status = shaken;
  slot->army->force->status &= ~shaken;
}

static void
lay_ambush (WtBoard *board, WtSlot *slot)
{
  if (board->rules->ambush_terrain >> wt_board_province (board, slot->army->at)->terrain & 1)
    accept_with_status (board, slot, WT_STATUS_LYING_IN_WAIT);
  else
    wt_slot_refuse (board, slot, WT_REASON_OPEN_GROUND);
}

static void
fortify (WtBoard *board, WtSlot *slot)
{
  const WtArmy *army = slot->army;
  if (wt_board_province (board, army->at)->terrain == WT_TERRAIN_WATER) {
    wt_slot_refuse (board, slot, WT_REASON_ON_WATER);
    return;
  }
  accept (board, slot);

  WtProvince *province = wt_board_edit_province (board, army->at);
  int room = MAX (0, (int) wt_list_len (army->force->files) - province->works);
  WtEvent *event = wt_board_log (board, WT_EVENT_FORTIFIED, WT_REASON_NONE, army);
  event->amount = MIN (room, wt_divide_up (army->size, board->rules->units_per_work));
  event->limit = province->works += event->amount;
}

static void
dismiss (WtBoard *board, WtSlot *slot)
{
  WtArmy *army = slot->army;
  int home = wt_router_index (board->router, army->force->home);
  int city_index = home == WT_NOWHERE ? -1 : wt_province_city (wt_board_province (board, home));

  accept (board, slot)->amount = army->size;
  WtEvent *event = wt_board_log (board, WT_EVENT_DISMISSED, WT_REASON_NONE, army);
  event->province = city_index < 0 ? NULL : army->force->home;
  if (city_index >= 0) {
    WT_FOREACH_UNIT (unit, army->force->files)
      event->amount += unit->raised_for != WT_AS_TYPE
                           ? unit->raised_for
                           : wt_campaign_unit_type (board->start, unit->type)->requisition;
    event->limit = army->size * board->rules->dismiss_defense;
    WtSettlement *city =
        wt_list_edit (&wt_board_edit_province (board, home)->settlements, city_index);
    city->requisition = wt_amount_add (city->requisition, event->amount);
    city->defense = wt_amount_add (city->defense, event->limit);
  }
  wt_board_remove (board, army);
}

void
wt_order_take_up (WtBoard *board, WtSlot *slot)
{
  const WtOrder *order = wt_order_core (slot->order);

  slot->toward = order->province;
  if (order->force) {
    const WtArmy *named = wt_board_army (board, order->force);
    slot->from = named ? named->force->province : NULL;
    slot->army = wt_order_find_force (board, slot, order->force);
    if (!slot->army)
      return;
  }
  if (is_forced (slot) && wt_army_has (slot->army, WT_STATUS_FATIGUED)) {
    wt_slot_refuse (board, slot, WT_REASON_FATIGUED);
    return;
  }

  switch (wt_order_kind (order)) {
  case WT_ORDER_ATTACK:
    attack (board, slot);
    break;
  case WT_ORDER_DEPLOY:
  case WT_ORDER_RAID:
    take_up_march (board, slot, wt_router_index (board->router, order->province));
    break;
  case WT_ORDER_GARRISON:
    garrison (board, slot);
    break;
  case WT_ORDER_SUPPORT:
    support (board, slot);
    break;
  case WT_ORDER_RALLY:
    rally (board, slot);
    break;
  case WT_ORDER_LAY_AMBUSH:
    lay_ambush (board, slot);
    break;
  case WT_ORDER_DEFEND:
    accept_with_status (board, slot, WT_STATUS_DEFENSIVE);
    break;
  case WT_ORDER_LAST_STAND:
    accept_with_status (board, slot, WT_STATUS_LAST_STAND);
    break;
  case WT_ORDER_REORGANIZE:
    wt_reorganize (board, slot);
    break;
  case WT_ORDER_FORTIFY:
    fortify (board, slot);
    break;
  case WT_ORDER_DISMISS:
    dismiss (board, slot);
    break;
  case WT_ORDER_HOLD:
    accept (board, slot);
    break;
  default:
    g_assert_not_reached ();
  }
}
