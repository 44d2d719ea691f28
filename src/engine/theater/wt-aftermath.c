#include "wt-steps.h"

/* Takes @units (transfer full) out of @army. Returns: (transfer none): the event that says so. */
static WtEvent *
lose_units (WtBoard *board, WtBoardForce *army, WtIds *units, WtEventKind kind, WtReason reason)
{
  WtEvent *event = wt_board_log (board, kind, reason, army);
  event->ids = units;
  wt_files_remove_units (&army->force->files, units);
  wt_board_recount (board, army);
  event->amount = army->size;
  return event;
}

static gboolean
is_in_play (WtId id, gconstpointer board)
{
  return wt_board_army (board, id) != NULL;
}

/* T27. @files: (transfer full) */
static void
go_rogue (WtBoard *board, const WtBoardForce *army, WtList *files)
{
  g_autofree char *stem = g_strconcat (army->force->id, "-rogue", NULL);
  WtForce *rogue = wt_record_new (&wt_force_type);

  rogue->id = wt_id_unique (stem, is_in_play, board);
  if (!wt_id_is_valid (rogue->id))
    rogue->id = wt_id_unique ("rogue", is_in_play, board);
  rogue->province = army->force->province;
  rogue->levied = FALSE;
  rogue->files = files;

  WtEvent *event = wt_board_log (board, WT_EVENT_WENT_ROGUE, WT_REASON_NONE, army);
  event->other = rogue->id;
  event->amount = wt_board_add (board, rogue)->size;
}

void
wt_disband_the_weak (WtBoard *board, WtBoardForce *army, WtReason why)
{
  int loss = army->force->hunger * board->rules->hunger_penalty +
             (wt_army_has (army, WT_STATUS_DESPAIR) ? board->rules->despair_penalty : 0);
  g_autoptr (WtList) deserters = NULL;
  WtIds *ids = NULL;

  WT_FOREACH_UNIT (unit, army->force->files) {
    if (wt_campaign_unit_type (board->start, unit->type)->fortitude <= loss) {
      wt_ids_append (&ids, unit->id);
      wt_files_append (&deserters, wt_record_ref (unit), NULL);
    }
  }
  if (!ids)
    return;
  lose_units (board, army, ids, WT_EVENT_DISBANDED, why)->limit = loss;
  if (why == WT_REASON_HUNGER)
    go_rogue (board, army, g_steal_pointer (&deserters));
}

static gboolean
is_refuge (const WtBoard *board, const WtBoardForce *army, int province)
{
  return province != WT_NOWHERE && wt_router_step (board->router, army->passage, province) > 0 &&
         !wt_seen_enemy_in (board, province, army);
}

/* Returns: a neighbour that is friendly, or else unowned, drawn by lot; or WT_NOWHERE. */
static int
draw_refuge (WtBoard *board, const WtBoardForce *army, gboolean friendly)
{
  guint count;
  const int *neighbours = wt_router_neighbours (board->router, army->at, &count);

  g_array_set_size (board->route, 0);
  for (const int *there = neighbours; there < neighbours + count; there++)
    if ((friendly ? wt_province_is_friendly (board, *there, army)
                  : !wt_board_province (board, *there)->owner) &&
        is_refuge (board, army, *there))
      g_array_append_vals (board->route, there, 1);
  if (board->route->len == 0)
    return WT_NOWHERE;
  WtDiceKey lot = wt_dice_key_text (wt_board_dice_key (board, "retreat"), army->force->id);
  return g_array_index (
      board->route, int,
      wt_dice_pick (wt_dice_key_text (lot, army->force->province), board->route->len));
}

static int
step_toward_depot (WtBoard *board, const WtBoardForce *army)
{
  int depot = wt_supply_trace (board, army);
  if (depot == WT_NOWHERE || board->route->len == 0)
    return WT_NOWHERE;
  return board->route->len == 1 ? depot : g_array_index (board->route, int, board->route->len - 2);
}

/* B12 */
static WtReason
find_retreat (WtBoard *board, const WtBoardForce *army, int came_from, int *refuge)
{
  *refuge = came_from;
  if (is_refuge (board, army, *refuge))
    return WT_REASON_THE_WAY_IT_CAME;
  *refuge = step_toward_depot (board, army);
  if (is_refuge (board, army, *refuge) && wt_province_is_friendly (board, *refuge, army))
    return WT_REASON_ALONG_SUPPLY;
  *refuge = draw_refuge (board, army, TRUE);
  if (*refuge != WT_NOWHERE)
    return WT_REASON_BY_LOT;
  *refuge = board->rules->neutral_refuge ? draw_refuge (board, army, FALSE) : WT_NOWHERE;
  return *refuge != WT_NOWHERE ? WT_REASON_NEUTRAL_REFUGE : WT_REASON_NO_RETREAT;
}

static void
withdraw (WtBoard *board, WtBoardForce *army, int to, WtEventKind kind, WtReason reason)
{
  WtId from = army->force->province;
  wt_board_move (board, army, to);
  wt_board_log (board, kind, reason, army)->from = from;
}

/* Returns: whether @army was annihilated. */
static gboolean
rout (WtBoard *board, WtBoardForce *army, int came_from)
{
  const WtRuling *ruling =
      wt_board_ruling (board, WT_RULING_RETREAT,
                       (WtRuling){ .force = army->force->id, .from = army->force->province });
  WtReason reason = ruling ? WT_REASON_RULING : WT_REASON_LAST_STAND;
  int refuge = wt_router_index (board->router, ruling ? ruling->to : NULL);

  if (ruling ? refuge != WT_NOWHERE : !wt_army_has (army, WT_STATUS_LAST_STAND)) {
    army->force->status |= WT_STATUS_DESPAIR | WT_STATUS_DISARRAY;
    army->force->status &= ~(WT_STATUS_INSPIRED | WT_STATUS_DEFENSIVE | WT_STATUS_SUPPORTING);
    army->force->supports = NULL;
    wt_board_log (board, WT_EVENT_DEFEATED, WT_REASON_NONE, army);
    wt_disband_the_weak (board, army, WT_REASON_DESPAIR);
    if (army->gone)
      return FALSE;
    if (!ruling)
      reason = find_retreat (board, army, came_from, &refuge);
  }
  if (refuge != WT_NOWHERE) {
    withdraw (board, army, refuge, WT_EVENT_RETREATED, reason);
    return FALSE;
  }
  wt_board_log (board, WT_EVENT_ANNIHILATED, reason, army)->amount = army->size;
  wt_board_remove (board, army);
  return TRUE;
}

static void
earn_vanity (WtBoard *board, const WtBoardForce *army, int province)
{
  int amount = board->rules->defeat_vanity;
  if (!army->commander || army->commander->warlord || !army->force->levied || amount == 0)
    return;

  WtCommander *commander = wt_list_edit_id (&board->campaign->commanders, army->commander->id);
  WtEvent *event = wt_board_log (board, WT_EVENT_VANITY, WT_REASON_NONE, army);
  event->commander = commander->id;
  event->province = wt_board_province (board, province)->id;
  event->amount = amount;
  event->limit = commander->vanity = wt_amount_add (commander->vanity, amount);

  if (!wt_board_province (board, province)->charnel)
    return;
  WtCharnel *charnel = wt_record_edit (&wt_board_edit_province (board, province)->charnel);
  const WtSin *earlier = wt_list_find (charnel->sins, commander->id);
  WtSin *sin = wt_record_new (&wt_sin_type);
  sin->commander = commander->id;
  sin->amount = wt_amount_add (earlier ? earlier->amount : 0, amount);
  wt_list_put (&charnel->sins, sin);
}

static void
defeat (WtBoard *board, const WtCombatant *loser)
{
  int province = loser->army->at;
  gboolean annihilated = !loser->army->gone && rout (board, loser->army, loser->came_from);
  if (annihilated || loser->bled)
    earn_vanity (board, loser->army, province);
}

void
wt_winter_toll (WtBoard *board)
{
  WtPassage open = wt_open_terrain (board->start);
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);

  for (guint i = 0; i < armies->len; i++) {
    WtCombatant caught = { .army = armies->pdata[i], .came_from = WT_NOWHERE };
    if (wt_router_step (board->router, open, caught.army->at) == 0) {
      wt_board_log (board, WT_EVENT_WINTER_TOLL, WT_REASON_NONE, caught.army);
      defeat (board, &caught);
    }
  }
}

static WtEvent *
log_on_field (WtBoard *board, WtEventKind kind, const WtEngagement *engagement)
{
  WtEvent *event = wt_board_log (board, kind, WT_REASON_NONE, NULL);
  event->province = wt_board_province (board, engagement->province)->id;
  return event;
}

static void
lose_walls (WtBoard *board, const WtEngagement *engagement, const WtBattle *battle)
{
  int fallen = battle->walls_before - battle->walls_after;
  if (fallen == 0)
    return;
  WtProvince *province = wt_board_edit_province (board, engagement->province);
  province->walls -= MAX (0, fallen - province->works);
  province->works = MAX (0, province->works - fallen);

  WtEvent *event = log_on_field (board, WT_EVENT_WALLS_FELL, engagement);
  event->amount = fallen;
  event->limit = battle->walls_after;
  for (guint i = 0; i < engagement->n_combatants; i++)
    wt_event_tell (event, engagement->combatants[i].army->commander);
}

/* Returns: how many were Destroyed. */
static int
remove_the_dead (WtBoard *board, WtCombatant *combatant, const WtBattle *battle)
{
  WtIds *dead = NULL;
  WT_FOREACH (WtFighter, fighter, battle->fighters)
    if (fighter->force == combatant->army->force->id && fighter->fate == WT_FATE_DESTROYED)
      wt_ids_append (&dead, fighter->id);
  combatant->bled = dead != NULL;
  if (dead)
    lose_units (board, combatant->army, dead, WT_EVENT_UNITS_DESTROYED, WT_REASON_NONE);
  return (int) wt_ids_len (dead);
}

/* T30 */
static void
leave_charnel_field (WtBoard *board, const WtEngagement *engagement, int dead)
{
  if (wt_board_province (board, engagement->province)->terrain == WT_TERRAIN_WATER)
    return;
  WtProvince *province = wt_board_edit_province (board, engagement->province);
  if (!province->charnel) {
    province->charnel = wt_record_new (&wt_charnel_type);
    province->charnel->since = board->start->chapter;
  }
  WtCharnel *charnel = wt_record_edit (&province->charnel);
  WtEvent *event = log_on_field (board, WT_EVENT_CHARNEL, engagement);
  event->amount = dead;
  event->limit = charnel->dead = wt_amount_add (charnel->dead, dead);
}

static void
triumph (WtBoard *board, WtBoardForce *army)
{
  army->force->status |= WT_STATUS_INSPIRED;
  army->force->experience =
      wt_amount_add (army->force->experience, board->rules->victory_experience);
  wt_board_log (board, WT_EVENT_VICTORIOUS, WT_REASON_NONE, army)->amount = army->force->experience;
}

static void
break_off (WtBoard *board, const WtCombatant *combatant, WtResult result)
{
  if (result == WT_RESULT_DRAW) {
    combatant->army->force->status |= WT_STATUS_DISARRAY;
    wt_board_log (board, WT_EVENT_DISARRAYED, WT_REASON_NONE, combatant->army);
  }
  if (combatant->came_from != WT_NOWHERE)
    withdraw (board, combatant->army, combatant->came_from, WT_EVENT_WENT_BACK, WT_REASON_NONE);
}

static void
remind_of_risk (WtBoard *board, const WtEngagement *engagement, WtResult result)
{
  g_autoptr (WtIds) reminded = NULL;
  for (guint i = 0; i < engagement->n_combatants; i++) {
    const WtCombatant *combatant = &engagement->combatants[i];
    const WtCommander *commander = combatant->army->commander;
    if (!commander || !commander->wages_war || wt_ids_contain (reminded, commander->id))
      continue;
    gboolean lost = result == (WtResult) !combatant->side;
    WtEvent *event =
        wt_board_log (board, WT_EVENT_RISK,
                      lost ? WT_REASON_WAGED_WAR_AND_LOST : WT_REASON_WAGED_WAR, combatant->army);
    event->commander = commander->id;
    event->province = wt_board_province (board, engagement->province)->id;
    wt_ids_add (&reminded, commander->id);
  }
}

void
wt_aftermath (WtBoard *board, const WtEngagement *engagement, const WtBattle *battle)
{
  WtCombatant *const first = engagement->combatants;
  WtCombatant *const end = first + engagement->n_combatants;
  gboolean decided = battle->result == WT_RESULT_ATTACKER || battle->result == WT_RESULT_DEFENDER;
  int dead = 0;

  lose_walls (board, engagement, battle);
  for (WtCombatant *combatant = first; combatant < end; combatant++) {
    combatant->army->fought = TRUE;
    combatant->army->force->status &= ~WT_STATUS_LYING_IN_WAIT;
    dead += remove_the_dead (board, combatant, battle);
  }
  leave_charnel_field (board, engagement, dead);

  if (decided && !first[battle->result].army->gone)
    triumph (board, first[battle->result].army);
  for (WtCombatant *combatant = first; combatant < end; combatant++) {
    if (decided && (WtResult) combatant->side != battle->result)
      defeat (board, combatant);
    else if (!decided && !combatant->army->gone)
      break_off (board, combatant, battle->result);
    combatant->army->force->status &= ~WT_STATUS_LAST_STAND;
  }
  remind_of_risk (board, engagement, battle->result);
}
