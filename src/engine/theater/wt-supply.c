#include "wt-steps.h"

static gboolean
needs_supply (const WtBoardForce *army)
{
  return army->force->levied && army->faction && army->faction->depot;
}

static gboolean
is_newcomer (const WtBoard *board, const WtBoardForce *army)
{
  return army->force->arrived == board->start->chapter;
}

static int
rations_needed (const WtBoard *board, const WtBoardForce *army)
{
  return army->size * board->rules->rations_per_unit;
}

int
wt_supply_trace (WtBoard *board, const WtBoardForce *army)
{
  if (!needs_supply (army))
    return WT_NOWHERE;
  int depot = wt_router_index (board->router, army->faction->depot);
  int cost = wt_router_find (board->router, wt_open_terrain (board->start), depot,
                             wt_ids_items (army->force->supply_via), army->at, board->route);
  return cost == WT_NO_ROUTE ? WT_NOWHERE : depot;
}

/* Brings together the lines that one search of the router can serve. */
static int
compare_by_depot (gconstpointer first, gconstpointer second)
{
  const WtBoardForce *a = *(WtBoardForce *const *) first;
  const WtBoardForce *b = *(WtBoardForce *const *) second;
  if (!a->force->supply_via != !b->force->supply_via)
    return a->force->supply_via ? 1 : -1;
  return g_strcmp0 (a->faction ? a->faction->depot : NULL, b->faction ? b->faction->depot : NULL);
}

WtList *
wt_supply_lines (WtBoard *board)
{
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);
  WtList *lines = NULL;

  g_ptr_array_sort (armies, compare_by_depot);
  for (guint i = 0; i < armies->len; i++) {
    const WtBoardForce *army = armies->pdata[i];
    int depot = wt_supply_trace (board, army);
    if (depot != WT_NOWHERE) {
      WtSupplyLine *line = wt_list_add_new (&lines, &wt_supply_line_type);
      line->force = army->force->id;
      line->faction = army->faction->id;
      line->route = wt_board_route_ids (board, depot, board->route);
    }
  }
  wt_list_sort (&lines);
  return lines;
}

/* Returns: whether its hunger rose, which it does at most once in a chapter. */
static gboolean
go_hungry (WtBoardForce *army)
{
  if (army->gained_hunger)
    return FALSE;
  army->force->hunger = MIN (army->force->hunger + 1, WT_MAX_HUNGER);
  army->gained_hunger = TRUE;
  return TRUE;
}

void
wt_supply_cut (WtBoard *board, WtBoardForce *army, const WtBoardForce *raider)
{
  WtId rations = wt_id ("rations");
  gboolean newcomer = is_newcomer (board, army);
  WtEvent *event = wt_board_log (board, WT_EVENT_LINE_CUT,
                                 newcomer ? WT_REASON_NEWCOMER : WT_REASON_NONE, raider);

  event->force = army->force->id;
  event->other = raider->force->id;
  event->faction = raider->faction->id;
  army->cut_by = raider->faction;
  if (newcomer)
    return;

  event->amount =
      MIN (rations_needed (board, army), wt_board_stock (board, army->faction, rations));
  wt_board_add_stock (board, army->faction, rations, -event->amount);
  wt_board_add_stock (board, raider->faction, rations, event->amount);
  gboolean hungrier = go_hungry (army);
  event->limit = army->force->hunger;
  if (hungrier)
    wt_disband_the_weak (board, army, WT_REASON_HUNGER);
}

static WtReason
why_unfed (const WtBoard *board, const WtBoardForce *army, const WtList *lines, int stock)
{
  if (army->cut_by)
    return WT_REASON_CUT;
  if (!wt_list_has_id (army->force->id, lines))
    return WT_REASON_NO_ROUTE;
  if (!wt_province_is_friendly (board, wt_router_index (board->router, army->faction->depot), army))
    return WT_REASON_DEPOT_LOST;
  return stock < rations_needed (board, army) ? WT_REASON_SHORT_OF_STOCK : WT_REASON_NONE;
}

static void
feed (WtBoard *board, WtBoardForce *army, const WtList *lines, WtId rations)
{
  const WtPost *post = wt_army_post (board, army);
  if (is_newcomer (board, army) || (post && post->feeds)) {
    if (needs_supply (army) || army->force->hunger > 0)
      wt_board_log (board, WT_EVENT_FED,
                    is_newcomer (board, army) ? WT_REASON_NEWCOMER : WT_REASON_POST, army);
    army->force->hunger = 0;
    return;
  }
  if (!needs_supply (army))
    return;

  int stock = wt_board_stock (board, army->faction, rations);
  WtReason reason = why_unfed (board, army, lines, stock);
  WtEvent *event =
      wt_board_log (board, reason == WT_REASON_NONE ? WT_EVENT_FED : WT_EVENT_UNFED, reason, army);
  if (reason == WT_REASON_NONE) {
    event->amount = rations_needed (board, army);
    event->limit = stock - event->amount;
    wt_board_add_stock (board, army->faction, rations, -event->amount);
    army->force->hunger = 0;
    return;
  }
  gboolean hungrier = go_hungry (army);
  event->amount = army->force->hunger;
  event->limit = rations_needed (board, army);
  if (hungrier)
    wt_disband_the_weak (board, army, WT_REASON_HUNGER);
}

void
wt_supply_feed (WtBoard *board, const WtList *lines)
{
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);
  WtId rations = wt_id ("rations");

  for (int morale = WT_MAX_MORALE; morale >= 0; morale--) {
    for (guint i = 0; i < armies->len; i++) {
      WtBoardForce *army = armies->pdata[i];
      if (wt_army_morale (army) == morale)
        feed (board, army, lines, rations);
    }
  }
}
