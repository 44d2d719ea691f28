/* Rehearsals: the plan of every pending order, and the outlook for one more. */
#include "wt-outlook.h"

#include "wt-steps.h"

static gboolean
is_refused (const WtSlot *slot)
{
  return slot->outcome->kind == WT_EVENT_ORDER_REFUSED;
}

static WtPlanned *
describe (const WtSlot *slot)
{
  WtPlanned *planned = wt_record_new (&wt_planned_type);
  planned->commander = slot->commander->id;
  planned->index = slot->index;
  planned->order = wt_record_ref (slot->order);
  planned->phase = slot->phase;
  planned->free = slot->free;
  planned->from = slot->from;
  planned->toward = slot->toward;
  planned->cost = slot->cost;
  planned->movement = slot->movement;
  planned->goods_sent = wt_list_ref (slot->goods_sent);
  planned->goods_returned = wt_list_ref (slot->goods_returned);
  if (is_refused (slot))
    planned->refusal = wt_record_ref (slot->outcome);
  else
    planned->route = wt_ids_ref (slot->outcome->ids);
  return planned;
}

/* An order that fails in a rehearsal may be saved by a battle, as a Garrison is by taking the
 * province. So a refusal counts only if it also comes when the chapter is really played.
 * Returns: (transfer full) (nullable): that board; NULL where it could make no difference, or
 * where the campaign is a player's view, which has too little to fight with. */
static WtBoard *
play_in_earnest (const WtBoard *rehearsal)
{
  gboolean doubtful = FALSE;

  WT_FOREACH (WtForce, force, rehearsal->start->forces)
    if (force->known != WT_KNOWN_WHOLLY)
      return NULL;
  for (guint i = 0; i < rehearsal->slots->len; i++) {
    const WtSlot *slot = &g_array_index (rehearsal->slots, WtSlot, i);
    doubtful |= is_refused (slot) && slot->phase != WT_NO_PHASE;
  }
  if (!doubtful)
    return NULL;
  WtBoard *board = wt_board_new (rehearsal->start);
  board->hasty = TRUE;
  wt_slots_lay_out (board);
  wt_chapter_play (board, NULL);
  return board;
}

WtList *
wt_theater_plan (const WtCampaign *campaign)
{
  g_autoptr (WtBoard) rehearsal = wt_board_new (campaign);
  rehearsal->peaceful = TRUE;
  wt_slots_lay_out (rehearsal);
  wt_chapter_play (rehearsal, NULL);

  g_autoptr (WtBoard) earnest = play_in_earnest (rehearsal);
  WtList *plan = NULL;
  for (guint i = 0; i < rehearsal->slots->len; i++) {
    const WtSlot *slot = &g_array_index (rehearsal->slots, WtSlot, i);
    if (earnest && is_refused (slot) && !is_refused (&g_array_index (earnest->slots, WtSlot, i)))
      slot = &g_array_index (earnest->slots, WtSlot, i);
    wt_list_append (&plan, describe (slot));
  }
  wt_list_sort (&plan);
  return plan;
}

struct WtOutlook {
  WtCampaign *rehearsed; /* with a Hold in the place looked at */
  WtBoard *board;
  WtCampaign *then;
  const WtSlot *place;
};

WtOutlook *
wt_outlook_new (const WtCampaign *campaign, WtId commander, guint index)
{
  WtOutlook *outlook = g_new0 (WtOutlook, 1);
  const WtList *given = wt_campaign_orders (campaign, commander);
  WtOrders *orders = wt_record_new (&wt_orders_type);

  orders->commander = commander;
  index = MIN (index, wt_list_len (given));
  for (guint i = 0; i < index; i++)
    wt_list_append (&orders->list, wt_record_ref (wt_list_get (given, i)));
  wt_list_append (&orders->list, wt_order_new (WT_ORDER_HOLD));
  outlook->rehearsed = wt_record_copy (campaign);
  wt_list_put (&outlook->rehearsed->orders, orders);

  WtBoard *board = outlook->board = wt_board_new (outlook->rehearsed);
  board->peaceful = TRUE;
  wt_slots_lay_out (board);
  for (guint i = 0; i < board->slots->len; i++) {
    const WtSlot *slot = &g_array_index (board->slots, WtSlot, i);
    if (slot->commander->id == commander && slot->index == (int) index)
      outlook->place = slot;
  }
  g_assert (outlook->place);
  wt_chapter_play (board, outlook->place->phase == WT_NO_PHASE ? NULL : outlook->place);
  outlook->then = wt_board_snapshot (board);
  board->trial = TRUE;
  return outlook;
}

void
wt_outlook_free (WtOutlook *outlook)
{
  wt_board_free (outlook->board);
  wt_record_unref (outlook->rehearsed);
  wt_record_unref (outlook->then);
  g_free (outlook);
}

const WtCampaign *
wt_outlook_campaign (const WtOutlook *outlook)
{
  return outlook->then;
}

WtPlanned *
wt_outlook_try (WtOutlook *outlook, const WtOrder *order)
{
  WtBoard *board = outlook->board;
  int phase = outlook->place->phase;
  WtSlot slot = wt_slot_place (board, outlook->place->commander, outlook->place->index, order,
                               phase == WT_NO_PHASE ? WT_N_PHASES : phase);

  wt_list_take (&board->events, NULL);
  wt_order_take_up (board, &slot);
  WtPlanned *planned = describe (&slot);
  wt_slot_clear (&slot);
  return planned;
}

WtIds *
wt_outlook_reach (WtOutlook *outlook, WtId force, gboolean forced)
{
  WtBoard *board = outlook->board;
  const WtBoardForce *army = wt_board_army (board, force);
  if (!army)
    return NULL;

  /* Spreads out from the force, keeping each province whose route Movement pays for in full. */
  int movement =
      forced ? army->speed * board->rules->fast_multiplier : wt_army_movement (board, army);
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();
  g_ptr_array_add (reached, (gpointer) army->force->province);
  g_hash_table_add (tried, (gpointer) army->force->province);
  for (guint i = 0; i < reached->len; i++) {
    WT_FOREACH_ID (
        id,
        wt_board_province (board, wt_router_index (board->router, reached->pdata[i]))->borders) {
      if (!g_hash_table_add (tried, (gpointer) id))
        continue;
      int cost = wt_router_find (board->router, army->passage, army->at, wt_ids_items (NULL),
                                 wt_router_index (board->router, id), board->route);
      if (cost != WT_NO_ROUTE && (cost <= movement || (i == 0 && board->rules->minimum_move)))
        g_ptr_array_add (reached, (gpointer) id);
    }
  }
  return wt_ids_new_set ((const WtId *) reached->pdata + 1, reached->len - 1);
}
