#include "wt-steps.h"

#include <string.h>

int
wt_theater_slots (const WtCommander *commander)
{
  return commander->morale + (commander->culture == WT_CULTURE_SHARIQYN);
}

/* T31 */
static gboolean
is_free (const WtBoard *board, const WtCommander *commander, const WtOrder *order)
{
  if (wt_order_kind (order) == WT_ORDER_REORGANIZE)
    return commander->culture == WT_CULTURE_ROGALIAN;
  const WtForce *target = wt_order_kind (order) == WT_ORDER_SUPPORT
                              ? wt_campaign_force (board->start, order->target)
                              : NULL;
  const WtCommander *supported =
      target ? wt_campaign_commander (board->start, target->commander) : NULL;
  return supported && supported != commander && supported->culture == WT_CULTURE_GOTHIC;
}

WtSlot
wt_slot_place (const WtBoard *board, const WtCommander *commander, int index, const WtOrder *order,
               int unfilled)
{
  WtSlot slot = {
    .commander = commander,
    .index = index,
    .order = order,
    .target = wt_order_core (order)->target,
    .phase = unfilled,
    .free = is_free (board, commander, order),
  };
  if (unfilled == WT_N_PHASES) {
    slot.phase = slot.free ? WT_N_PHASES - 1 : WT_NO_PHASE;
    slot.after_raids = slot.free && wt_order_kind (order) == WT_ORDER_REORGANIZE;
  }
  return slot;
}

static void
add_slots (WtBoard *board, const WtOrders *orders)
{
  const WtCommander *commander = wt_campaign_commander (board->start, orders->commander);
  int phase = WT_N_PHASES - wt_theater_slots (commander);
  int index = 0;

  WT_FOREACH (WtOrder, order, orders->list) {
    WtSlot slot = wt_slot_place (board, commander, index++, order, phase);
    phase += !slot.free && phase < WT_N_PHASES;
    g_array_append_val (board->slots, slot);
  }
}

static int
compare_slots (gconstpointer first, gconstpointer second)
{
  const WtSlot *a = first;
  const WtSlot *b = second;
  if (a->commander->morale != b->commander->morale)
    return b->commander->morale - a->commander->morale;
  if (a->commander != b->commander)
    return strcmp (a->commander->id, b->commander->id);
  return a->free != b->free ? b->free - a->free : a->index - b->index;
}

void
wt_slot_clear (gpointer slot)
{
  WtSlot *used = slot;
  g_clear_pointer (&used->route, g_array_unref);
  wt_ids_unref (used->trail);
  wt_list_unref (used->goods_sent);
  wt_list_unref (used->goods_returned);
}

static void
aim (WtBoard *board, WtSlot *slot, WtId target)
{
  GPtrArray *slots = g_hash_table_lookup (board->aimed_at, target);
  if (!slots) {
    slots = g_ptr_array_new ();
    g_hash_table_insert (board->aimed_at, (gpointer) target, slots);
  }
  g_ptr_array_add (slots, slot);
  slot->target = target;
}

void
wt_slots_lay_out (WtBoard *board)
{
  board->slots = g_array_new (FALSE, FALSE, sizeof (WtSlot));
  g_array_set_clear_func (board->slots, wt_slot_clear);
  WT_FOREACH (WtOrders, orders, board->start->orders)
    add_slots (board, orders);
  g_array_sort (board->slots, compare_slots);

  board->aimed_at = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < board->slots->len; i++) {
    WtSlot *slot = &g_array_index (board->slots, WtSlot, i);
    if (slot->target)
      aim (board, slot, slot->target);
  }
}

void
wt_slots_retarget (WtBoard *board, WtId from, WtId to)
{
  g_autoptr (GPtrArray) slots = NULL;
  g_hash_table_steal_extended (board->aimed_at, from, NULL, (gpointer *) &slots);
  for (guint i = 0; slots && i < slots->len; i++)
    aim (board, slots->pdata[i], to);
}

static WtEvent *
log_outcome (WtBoard *board, WtSlot *slot, WtEventKind kind, WtReason reason)
{
  static const char *const rules[WT_N_ORDER_KINDS] = {
    [WT_ORDER_ATTACK] = "T10",     [WT_ORDER_DEPLOY] = "T11",     [WT_ORDER_RAID] = "T12",
    [WT_ORDER_GARRISON] = "T13",   [WT_ORDER_SUPPORT] = "T14",    [WT_ORDER_RALLY] = "T15",
    [WT_ORDER_LAY_AMBUSH] = "T16", [WT_ORDER_DEFEND] = "T17",     [WT_ORDER_FORCED_MARCH] = "T18",
    [WT_ORDER_LAST_STAND] = "T19", [WT_ORDER_REORGANIZE] = "T20", [WT_ORDER_FORTIFY] = "T21",
    [WT_ORDER_DISMISS] = "T21",    [WT_ORDER_HOLD] = "T7",
  };
  WtEvent *event = wt_board_log (board, kind, reason, slot->army);

  event->commander = slot->commander->id;
  event->order = slot->index + 1;
  event->force = wt_order_core (slot->order)->force;
  event->other = slot->target;
  if (!event->rule)
    event->rule = wt_id (reason == WT_REASON_DISARRAY ? "T8" : rules[wt_order_kind (slot->order)]);
  wt_event_tell (event, slot->commander);
  slot->outcome = event;
  return event;
}

WtEvent *
wt_slot_refuse (WtBoard *board, WtSlot *slot, WtReason reason)
{
  return log_outcome (board, slot, WT_EVENT_ORDER_REFUSED, reason);
}

WtEvent *
wt_slot_accept (WtBoard *board, WtSlot *slot)
{
  if (slot->army && !board->trial)
    slot->army->force->status &= ~(WT_STATUS_DEFENSIVE | WT_STATUS_LYING_IN_WAIT);
  return log_outcome (board, slot, WT_EVENT_ORDER_DONE, WT_REASON_NONE);
}
