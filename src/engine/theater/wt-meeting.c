#include "wt-steps.h"

static int
compare_support (gconstpointer a, gconstpointer b)
{
  guint first = ((const WtCombatant *) a)->army->support_rank;
  guint second = ((const WtCombatant *) b)->army->support_rank;
  return (first > second) - (first < second);
}

/* Returns: (transfer full) (element-type WtCombatant): those Supporting either leader, in turn. */
static GArray *
list_supporters (const WtCombatant leaders[2])
{
  GArray *supporters = g_array_new (FALSE, FALSE, sizeof (WtCombatant));
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    const WtBoardForce *leader = leaders[side].army;
    for (guint i = 0; leader->backers && i < leader->backers->len; i++) {
      WtCombatant supporter = { leader->backers->pdata[i], side, WT_NOWHERE, FALSE };
      if (!supporter.army->gone && supporter.army->force->supports == leader->force->id &&
          supporter.army != leaders[0].army && supporter.army != leaders[1].army)
        g_array_append_val (supporters, supporter);
    }
  }
  g_array_sort (supporters, compare_support);
  return supporters;
}

/* T24. Leaves the supporter's route in board->route. */
static WtReason
why_stay_away (WtBoard *board, const WtBoardForce *army, int province, int *cost)
{
  if (wt_army_has (army, WT_STATUS_DISARRAY))
    return WT_REASON_DISARRAY;
  if (army->fought)
    return WT_REASON_HAS_FOUGHT;
  *cost = wt_router_find (board->router, army->passage, army->at, wt_ids_items (NULL), province,
                          board->route);
  if (*cost == WT_NO_ROUTE)
    return WT_REASON_NO_ROUTE;
  if (*cost > wt_army_movement (board, army))
    return WT_REASON_TOO_FAR;
  for (guint i = 0; i + 1 < board->route->len; i++)
    if (wt_seen_enemy_in (board, g_array_index (board->route, int, i), army))
      return WT_REASON_BLOCKED;
  return WT_REASON_NONE;
}

static gboolean
try_to_join (WtBoard *board, WtCombatant *supporter, const WtBoardForce *leader)
{
  WtBoardForce *army = supporter->army;
  int cost = 0;
  WtReason reason = why_stay_away (board, army, leader->at, &cost);
  gboolean joins = reason == WT_REASON_NONE;

  if (joins)
    wt_march_end (board, army);
  WtEvent *event =
      wt_board_log (board, joins ? WT_EVENT_JOINED : WT_EVENT_STAYED_AWAY, reason, army);
  event->other = leader->force->id;
  event->province = leader->force->province;
  event->amount = MAX (cost, 0);
  event->limit = wt_army_movement (board, army);
  if (joins) {
    event->ids = wt_board_route_ids (board, army->at, board->route);
    supporter->came_from = army->at == leader->at ? WT_NOWHERE : army->at;
    wt_board_move (board, army, leader->at);
  } else if (army->commander != leader->commander) {
    wt_ids_take (&event->known_to, NULL); /* a battle that none of their forces fought (T32) */
  }
  return joins;
}

static WtEvent *
log_clash (WtBoard *board, WtEventKind kind, WtReason reason, const GArray *combatants)
{
  WtEvent *event =
      wt_board_log (board, kind, reason, g_array_index (combatants, WtCombatant, 0).army);
  event->other = g_array_index (combatants, WtCombatant, 1).army->force->id;
  for (guint i = 1; i < combatants->len; i++)
    wt_event_tell (event, g_array_index (combatants, WtCombatant, i).army->commander);
  return event;
}

/* Returns: whether @mover, who has come from @came_from, won. */
static gboolean
engage (WtBoard *board, WtBoardForce *mover, int came_from, WtBoardForce *enemy, WtReason how)
{
  WtSide side = how == WT_REASON_AMBUSH ? WT_SIDE_DEFENDER : WT_SIDE_ATTACKER;
  WtSide enemy_side = how == WT_REASON_AMBUSH ? WT_SIDE_ATTACKER : WT_SIDE_DEFENDER;
  g_autoptr (GArray) combatants = g_array_new (FALSE, FALSE, sizeof (WtCombatant));
  WtCombatant leaders[2];

  leaders[side] = (WtCombatant){ mover, side, came_from, FALSE };
  leaders[enemy_side] = (WtCombatant){ enemy, enemy_side, WT_NOWHERE, FALSE };
  g_array_append_vals (combatants, leaders, 2);
  wt_march_end (board, enemy);
  wt_march_end (board, mover);
  log_clash (board, WT_EVENT_MET, how, combatants);

  g_autoptr (GArray) supporters = list_supporters (leaders);
  for (guint i = 0; i < supporters->len; i++) {
    WtCombatant *supporter = &g_array_index (supporters, WtCombatant, i);
    if (try_to_join (board, supporter, leaders[supporter->side].army))
      g_array_append_vals (combatants, supporter, 1);
  }

  const WtEngagement engagement = {
    .province = mover->at,
    .ambush = how == WT_REASON_AMBUSH,
    .blunder = how == WT_REASON_BLUNDER,
    .combatants = &g_array_index (combatants, WtCombatant, 0),
    .n_combatants = combatants->len,
  };
  WtBattle *battle = wt_fight (board, &engagement);
  log_clash (board, WT_EVENT_BATTLE, WT_REASON_NONE, combatants)->battle = battle;
  wt_aftermath (board, &engagement, battle);
  return battle->result == (WtResult) side;
}

static WtBoardForce *
find_ambusher (const WtBoard *board, const WtBoardForce *army)
{
  WtBoardForce *largest = NULL;
  WT_FOREACH_HERE (other, board, army->at)
    if (wt_armies_hostile (army, other) && wt_army_is_waiting (board, other) &&
        wt_army_is_larger (other, largest))
      largest = other;
  return largest;
}

void
wt_meet (WtBoard *board, WtBoardForce *army, WtId target, int came_from)
{
  WtReason on_sight =
      wt_army_culture (army) == WT_CULTURE_HESTRALIAN ? WT_REASON_HESTRALIAN : WT_REASON_BLUNDER;
  WtBoardForce *enemy = wt_board_army (board, target);

  if (enemy && enemy->at == army->at) {
    if (board->peaceful)
      wt_march_end (board, army);
    else if (!engage (board, army, came_from, enemy, WT_REASON_TARGET))
      return;
    on_sight = WT_REASON_PRESSED_ON;
  }
  for (gboolean won = !board->peaceful; won && !army->gone;) {
    WtBoardForce *ambusher = find_ambusher (board, army);
    enemy = ambusher ? ambusher : wt_seen_enemy_in (board, army->at, army);
    won = enemy && engage (board, army, came_from, enemy, ambusher ? WT_REASON_AMBUSH : on_sight);
  }
}
