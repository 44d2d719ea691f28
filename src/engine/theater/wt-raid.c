#include "wt-steps.h"

static gboolean
line_touches (WtBoard *board, const WtBoardForce *army, int province)
{
  int depot = wt_supply_trace (board, army);
  for (guint i = 0; depot != WT_NOWHERE && i < board->route->len; i++)
    if (g_array_index (board->route, int, i) == province)
      return TRUE;
  return depot == province;
}

static void
cut_lines (WtBoard *board, const WtBoardForce *raider, const GPtrArray *marked)
{
  for (guint i = 0; i < marked->len; i++) {
    WtBoardForce *army = marked->pdata[i];
    if (!army->gone && !army->cut_by && wt_army_is_located (army, raider->faction, TRUE) &&
        wt_armies_hostile (raider, army) && line_touches (board, army, raider->at))
      wt_supply_cut (board, army, raider);
  }
}

/* Takes up to @most from *@amount. Returns: what was taken. */
static int
take (int *amount, int most)
{
  int taken = MIN (*amount, most);
  *amount -= taken;
  return taken;
}

static void
sack_village (WtBoard *board, const WtBoardForce *raider, WtSettlement *village)
{
  if (village->damaged)
    return;
  WtEvent *event = wt_board_log (board, WT_EVENT_VILLAGE_SACKED, WT_REASON_NONE, raider);
  event->good = village->produces;
  event->amount = village->produces ? board->rules->village_yield : 0;
  wt_board_add_stock (board, raider->faction, event->good, event->amount);
  village->damaged = TRUE;
  village->population = 0;
}

static void
sack_city (WtBoard *board, const WtBoardForce *raider, WtSettlement *city)
{
  WtEvent *event = wt_board_log (board, WT_EVENT_CITY_SACKED, WT_REASON_NONE, raider);
  event->amount = take (&city->population, raider->size * board->rules->city_losses);
  event->limit = take (&city->buildings, raider->size * board->rules->city_losses);
  if (city->treasury == 0)
    return;
  event = wt_board_log (board, WT_EVENT_TREASURY_TAKEN, WT_REASON_NONE, raider);
  event->amount = take (&city->treasury, G_MAXINT);
  wt_board_add_stock (board, raider->faction, wt_id ("coin"), event->amount);
}

static void
spoil_site (WtBoard *board, const WtBoardForce *raider, WtSettlement *site)
{
  WtEvent *event = wt_board_log (board, WT_EVENT_SITE_SPOILED, WT_REASON_NONE, raider);
  event->amount =
      take (&site->quality, wt_divide_up (raider->size, board->rules->units_per_quality));
  event->limit = site->quality;
}

static void
plunder (WtBoard *board, const WtBoardForce *raider)
{
  WtProvince *province = wt_board_edit_province (board, raider->at);

  if (province->works > 0)
    wt_board_log (board, WT_EVENT_WORKS_RAZED, WT_REASON_NONE, raider)->amount =
        take (&province->works, G_MAXINT);
  for (guint i = 0; i < wt_list_len (province->settlements); i++) {
    WtSettlement *settlement = wt_list_edit (&province->settlements, i);
    if (settlement->kind == WT_SETTLEMENT_VILLAGE)
      sack_village (board, raider, settlement);
    else if (settlement->kind == WT_SETTLEMENT_CITY)
      sack_city (board, raider, settlement);
    else
      spoil_site (board, raider, settlement);
  }
  wt_board_log (board, WT_EVENT_RISK, WT_REASON_RAID, NULL)->province = province->id;
}

/* Returns: (transfer container): the armies that scouts have marked, by id. */
static GPtrArray *
list_marked (const WtBoard *board)
{
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);
  GPtrArray *marked = g_ptr_array_new ();
  for (guint i = 0; i < armies->len; i++)
    if (((WtBoardForce *) armies->pdata[i])->marks)
      g_ptr_array_add (marked, armies->pdata[i]);
  return marked;
}

void
wt_raids_run (WtBoard *board)
{
  g_autoptr (GPtrArray) marked = NULL;

  for (guint i = 0; i < board->slots->len; i++) {
    const WtSlot *slot = &g_array_index (board->slots, WtSlot, i);
    if (slot->phase != wt_stage_phase (board->stage) ||
        wt_order_kind (slot->order) != WT_ORDER_RAID || !slot->route || slot->army->gone)
      continue;

    /* Only a battle stops a raider short, so one that has not fought has arrived. */
    const WtBoardForce *raider = slot->army;
    if (raider->fought || wt_seen_enemy_in (board, raider->at, raider)) {
      wt_board_log (board, WT_EVENT_RAID_FAILED,
                    raider->fought ? WT_REASON_HAS_FOUGHT : WT_REASON_GUARDED, raider)
          ->province = slot->toward;
      continue;
    }
    if (!marked)
      marked = list_marked (board);
    wt_board_log (board, WT_EVENT_RAIDED, WT_REASON_NONE, raider);
    cut_lines (board, raider, marked);
    plunder (board, raider);
  }
}
