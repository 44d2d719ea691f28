/* Matches a draft's events to the orders and the downtime that they came of. */
#include "wt-order-table.h"

/* Returns: how much an event says of an order; 0 for nothing. */
static int
weight (const WtEvent *event)
{
  switch (event->kind) {
  case WT_EVENT_ANNIHILATED:
    return 5;
  case WT_EVENT_VICTORIOUS:
  case WT_EVENT_DEFEATED:
  case WT_EVENT_DISARRAYED:
  case WT_EVENT_WENT_BACK:
    return 4;
  case WT_EVENT_RAIDED:
  case WT_EVENT_RAID_FAILED:
  case WT_EVENT_JOINED:
    return 3;
  case WT_EVENT_HALTED:
  case WT_EVENT_STAYED_AWAY:
    return 2;
  default:
    return event->kind == WT_EVENT_MARCHED;
  }
}

static gboolean
is_outcome (const WtEvent *event)
{
  return event->kind == WT_EVENT_ORDER_DONE || event->kind == WT_EVENT_ORDER_REFUSED;
}

static gboolean
tells_of (const WtEvent *event, const WtDowntime *downtime)
{
  if (event->province != downtime->province)
    return FALSE;
  if (wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT)
    return (event->kind == WT_EVENT_SCOUTED || event->kind == WT_EVENT_SCOUT_FAILED) &&
           event->amount == downtime->vigilance;
  gboolean loots =
      wt_downtime_kind (downtime) == WT_DOWNTIME_LABOR && downtime->action == WT_LABOR_LOOT;
  return event->kind == WT_EVENT_DOWNTIME_WASTED ||
         event->kind == (loots ? WT_EVENT_LOOTED : WT_EVENT_BURIED);
}

/* The draft may lag an edit, and so be of some other order at that place. */
static gboolean
is_about (const WtOrderTable *table, const WtEvent *event, const WtCard *card)
{
  if (card->downtime)
    return !card->outcome && tells_of (event, card->downtime);
  return card->order && is_outcome (event) && (int) card->index + 1 == event->order &&
         wt_record_equal (card->order,
                          wt_list_get (wt_campaign_orders (table->draft->before, event->commander),
                                       card->index));
}

static WtCard *
find_card (WtOrderTable *table, const WtTableRow *row, const WtEvent *event)
{
  for (guint i = 0; row && i < row->n_cards; i++) {
    WtCard *card = &g_array_index (table->cards, WtCard, row->first + i);
    if (is_about (table, event, card))
      return card;
  }
  return NULL;
}

static gboolean
is_support (const WtCard *card)
{
  return wt_order_kind (wt_order_core (card->order)) == WT_ORDER_SUPPORT;
}

static void
add_sequel (WtCard *card, const WtEvent *event)
{
  if (card && weight (event) > (card->sequel ? weight (card->sequel) : 0))
    card->sequel = event;
}

void
wt_order_table_add_fates (WtOrderTable *table)
{
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  /* From a force to the card of the last order that it obeyed, and of the last Support. */
  g_autoptr (GHashTable) latest = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) supports = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < table->rows->len; i++) {
    const WtTableRow *row = wt_order_table_row (table, i);
    if (row->kind != WT_ROW_FACTION)
      g_hash_table_insert (rows, row->commander ? (gpointer) row->commander->id : NULL,
                           (gpointer) row);
  }
  WT_FOREACH (WtEvent, event, table->draft->events) {
    WtCard *card = find_card (table, g_hash_table_lookup (rows, event->commander), event);
    WtCard *obeyed = g_hash_table_lookup (latest, event->force);
    if (card)
      card->outcome = event;
    if (event->kind == WT_EVENT_ORDER_DONE && event->force)
      g_hash_table_insert (card && is_support (card) ? supports : latest, (gpointer) event->force,
                           card);
    else if (event->kind == WT_EVENT_JOINED || event->kind == WT_EVENT_STAYED_AWAY)
      add_sequel (g_hash_table_lookup (supports, event->force), event);
    else if (obeyed && obeyed->outcome->stage == event->stage)
      add_sequel (obeyed, event);
  }
}
