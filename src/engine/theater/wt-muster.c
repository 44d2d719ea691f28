/* Draws up a battle's lines and Edges (B1–B3), and has the kernel fight it. */
#include "wt-chances.h"
#include "wt-figures.h"
#include "wt-steps.h"

static void
add_edges (WtBattle *battle, WtSide side, WtEdgeCause cause, gboolean holds, int count)
{
  if (!holds || count == 0)
    return;
  WtEdge *edge = wt_list_add_new (&battle->edges, &wt_edge_type);
  edge->side = side;
  edge->cause = cause;
  edge->count = count;
}

static int
count_cavalry (const WtBoard *board, const WtEngagement *engagement, WtSide side)
{
  int count = 0;
  for (guint i = 0; i < engagement->n_combatants; i++)
    if (engagement->combatants[i].side == side)
      WT_FOREACH_UNIT (unit, engagement->combatants[i].army->force->files)
        count += (wt_campaign_unit_type (board->start, unit->type)->traits & WT_TRAIT_CAVALRY) != 0;
  return count;
}

static void
add_culture_edges (WtBattle *battle, const WtBoard *board, const WtEngagement *engagement,
                   WtSide side)
{
  WtCulture culture = wt_army_culture (engagement->combatants[side].army);
  int count = board->rules->culture_edges;

  add_edges (battle, side, WT_EDGE_NJORDIC,
             culture == WT_CULTURE_NJORDIC && board->start->season == WT_SEASON_WINTER, count);
  add_edges (battle, side, WT_EDGE_CAPACIAN,
             culture == WT_CULTURE_CAPACIAN &&
                 count_cavalry (board, engagement, side) > count_cavalry (board, engagement, !side),
             count);
}

static void
settle_advantage (WtBattle *battle, const WtBoard *board, const WtEngagement *engagement)
{
  const WtRules *rules = board->rules;
  const WtBoardForce *attacker = engagement->combatants[WT_SIDE_ATTACKER].army;
  const WtBoardForce *defender = engagement->combatants[WT_SIDE_DEFENDER].army;
  const WtPost *post = wt_army_post (board, defender);
  gboolean mountains =
      wt_board_province (board, engagement->province)->terrain == WT_TERRAIN_MOUNTAINS;

  add_edges (battle, WT_SIDE_ATTACKER, WT_EDGE_AMBUSH, engagement->ambush, rules->ambush_edges);
  add_edges (battle, WT_SIDE_ATTACKER, WT_EDGE_MOUNTAIN_AMBUSH, engagement->ambush && mountains,
             rules->mountain_ambush_edges);
  add_edges (battle, WT_SIDE_ATTACKER, WT_EDGE_FATIGUED_DEFENDER,
             wt_army_has (defender, WT_STATUS_FATIGUED), rules->fatigue_edges);
  add_edges (battle, WT_SIDE_ATTACKER, WT_EDGE_CAUGHT_WAITING, wt_army_is_waiting (board, defender),
             rules->caught_waiting_edges);
  add_culture_edges (battle, board, engagement, WT_SIDE_ATTACKER);
  add_edges (battle, WT_SIDE_DEFENDER, WT_EDGE_DEFENSIVE,
             wt_army_has (defender, WT_STATUS_DEFENSIVE), rules->defensive_edges);
  add_edges (battle, WT_SIDE_DEFENDER, WT_EDGE_BLUNDER, engagement->blunder, rules->blunder_edges);
  add_edges (battle, WT_SIDE_DEFENDER, WT_EDGE_POST, TRUE, post ? post->edges : 0);
  add_culture_edges (battle, board, engagement, WT_SIDE_DEFENDER);

  int lead =
      wt_army_has (attacker, WT_STATUS_LAST_STAND) - wt_army_has (defender, WT_STATUS_LAST_STAND);
  battle->last_stand = lead != 0;
  if (!battle->last_stand)
    lead = wt_battle_edges (battle, WT_SIDE_ATTACKER) - wt_battle_edges (battle, WT_SIDE_DEFENDER);
  if (lead != 0)
    battle->advantage = lead > 0 ? WT_SIDE_ATTACKER : WT_SIDE_DEFENDER;
}

/* Returns: (transfer container): a side's armies from the top of its line. */
static GPtrArray *
order_line (const WtEngagement *engagement, WtSide side)
{
  GPtrArray *armies = g_ptr_array_new ();
  for (guint i = 0; i < engagement->n_combatants; i++)
    if (engagement->combatants[i].side == side)
      g_ptr_array_insert (armies, armies->len % 2 ? -1 : 0, engagement->combatants[i].army);
  return armies;
}

/* Adds @unit to the battle's record. Returns: it as the kernel takes it. */
static WtKernelUnit
enlist (WtFighter *fighter, const WtBattle *battle, const WtBoard *board, const WtBoardForce *army,
        const WtUnit *unit)
{
  const WtUnitType *type = wt_campaign_unit_type (board->start, unit->type);
  gboolean advantage = battle->advantage == fighter->side;
  gboolean harmless =
      wt_fighter_reckon (fighter, board->start, army->force, unit,
                         wt_board_province (board, army->at)->terrain, wt_army_post (board, army));

  fighter->id = unit->id;
  fighter->type = unit->type;
  fighter->force = army->force->id;
  fighter->bonus = advantage ? board->rules->advantage_bonus + type->advantage_strength : 0;
  fighter->morale = wt_army_morale (army);
  return (WtKernelUnit){
    .blow = harmless ? WT_HARMLESS : fighter->strength + fighter->bonus,
    .fortitude = fighter->fortitude,
    .traits = type->traits | (advantage ? type->advantage_traits : 0),
    .strength = fighter->strength,
    .morale = fighter->morale,
  };
}

/* A unit's place in the lineup is its fighter's in the battle. */
static void
draw_up (WtLineup *lineup, WtBattle *battle, const WtBoard *board, const WtEngagement *engagement,
         WtSide side)
{
  g_autoptr (GPtrArray) armies = order_line (engagement, side);
  const WtBoardForce *leader = engagement->combatants[side].army;
  int width = 0;

  battle->wage_war[side] =
      leader->commander && leader->commander->wages_war ? leader->commander->morale : 0;
  battle->leader[side] = leader->force->id;
  lineup->kernel.lines[side].wage_war = battle->wage_war[side];
  for (guint i = 0; i < armies->len; i++)
    width += (int) wt_list_len (((WtBoardForce *) armies->pdata[i])->force->files);

  int lane = wt_top_lane (width);
  for (guint i = 0; i < armies->len; i++) {
    const WtBoardForce *army = armies->pdata[i];
    WT_FOREACH (WtFile, file, army->force->files) {
      for (guint row = 0; row < wt_list_len (file->units); row++) {
        int place = (int) wt_list_len (battle->fighters);
        WtFighter *fighter = wt_list_add_new (&battle->fighters, &wt_fighter_type);
        fighter->side = side;
        fighter->lane = lane;
        fighter->back = row > 0;
        lineup->units[place] =
            enlist (fighter, battle, board, army, wt_list_get (file->units, row));
        lineup->ranks[place] = (WtRank){ place - wt_lineup_first (lineup, side), fighter->back };
      }
      lane++;
    }
  }
}

/* Fills in @battle as it begins. Returns: (transfer full) */
static WtLineup *
muster (WtBattle *battle, const WtBoard *board, const WtEngagement *engagement)
{
  const WtProvince *province = wt_board_province (board, engagement->province);
  int n_units[2] = { 0 };

  battle->province = province->id;
  battle->ambush = engagement->ambush;
  battle->walls_before = engagement->ambush ? 0 : province->walls + province->works;
  battle->wall_fortitude = board->rules->wall_fortitude;
  for (guint i = 0; i < engagement->n_combatants; i++) {
    const WtCombatant *combatant = &engagement->combatants[i];
    n_units[combatant->side] += combatant->army->force->files ? combatant->army->size : 0;
    if (i >= 2)
      wt_ids_append (&battle->supporters, combatant->army->force->id);
  }
  settle_advantage (battle, board, engagement);

  WtLineup *lineup = wt_lineup_new (board->rules, n_units, battle->walls_before);
  lineup->ambush = engagement->ambush;
  draw_up (lineup, battle, board, engagement, WT_SIDE_ATTACKER);
  draw_up (lineup, battle, board, engagement, WT_SIDE_DEFENDER);
  return lineup;
}

typedef struct {
  WtBoard *board;
  WtBattle *battle;
  WtDiceKey key;
} Dice;

static int
roll (int round, WtSide side, gpointer data)
{
  const Dice *dice = data;
  WtBattle *battle = dice->battle;
  const WtRuling *ruling =
      wt_board_ruling (dice->board, WT_RULING_ROLL,
                       (WtRuling){ .attacker = battle->leader[WT_SIDE_ATTACKER],
                                   .defender = battle->leader[WT_SIDE_DEFENDER],
                                   .round = round,
                                   .side = side });

  if (!ruling)
    return wt_dice_2d6 (wt_dice_key_number (wt_dice_key_number (dice->key, round), side),
                        dice->board->dice);
  if (battle->rounds)
    ((WtRound *) wt_list_edit (&battle->rounds, battle->rounds->len - 1))->ruled[side] = TRUE;
  return ruling->total;
}

static void
take_field_result (WtBattle *battle, const WtRuling *ruling)
{
  battle->on_field = TRUE;
  battle->result = ruling->result;
  battle->walls_after = battle->walls_before;
  for (guint i = 0; i < wt_list_len (battle->fighters); i++) {
    WtFighter *fighter = wt_list_edit (&battle->fighters, i);
    if (wt_ids_contain (ruling->destroyed, fighter->id))
      fighter->fate = WT_FATE_DESTROYED;
    else if (wt_ids_contain (ruling->fled, fighter->id))
      fighter->fate = WT_FATE_FLED;
  }
}

WtBattle *
wt_fight (WtBoard *board, const WtEngagement *engagement)
{
  WtBattle *battle = wt_record_new (&wt_battle_type);
  g_autoptr (WtLineup) lineup = muster (battle, board, engagement);
  const WtRuling occasion = { .record.type = &wt_ruling_types[WT_RULING_RESULT],
                              .stage = board->stage,
                              .attacker = battle->leader[WT_SIDE_ATTACKER],
                              .defender = battle->leader[WT_SIDE_DEFENDER] };
  Dice dice = { board, battle,
                wt_dice_key_text (
                    wt_dice_key_text (wt_board_dice_key (board, "chaos"), occasion.attacker),
                    occasion.defender) };

  const WtRuling *fought = wt_rulings_find (board->start->rulings, &occasion);
  if (fought && fought->on_field) {
    take_field_result (battle, wt_board_ruling (board, WT_RULING_RESULT, occasion));
    return battle;
  }
  lineup->kernel.record = board->hasty ? NULL : battle;
  wt_lineup_reset (lineup);
  battle->result = wt_kernel_fight (&lineup->kernel, battle->ambush, roll, &dice);
  wt_kernel_pursue (&lineup->kernel, battle->result);
  battle->n_rounds = lineup->kernel.n_rounds;
  battle->walls_after = lineup->kernel.walls_standing;
  for (guint i = 0; i < wt_list_len (battle->fighters); i++) {
    WtFighter *fighter = wt_list_edit (&battle->fighters, i);
    fighter->damage = lineup->units[i].damage;
    fighter->fate = wt_kernel_fate (&lineup->units[i]);
  }

  const WtRuling *ruling = wt_board_ruling (board, WT_RULING_RESULT, occasion);
  if (ruling) {
    battle->result = ruling->result;
    battle->overruled = TRUE;
  }
  return battle;
}

/* A board of only the two forces, both in the defender's province. */
typedef struct {
  WtCampaign *campaign;
  WtBoard *board;
  WtCombatant combatants[2];
  WtEngagement engagement;
} Duel;

static void
begin_duel (Duel *duel, const WtMatch *match)
{
  WtCampaign *campaign = duel->campaign = wt_record_copy (match->campaign);

  wt_list_take (&campaign->provinces, NULL);
  wt_list_take (&campaign->forces, NULL);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    wt_list_put (&campaign->provinces, wt_record_ref (wt_campaign_province (
                                           match->campaign, match->forces[side]->province)));
    wt_list_put (&campaign->forces, wt_record_ref (match->forces[side]));
  }
  duel->board = wt_board_new (campaign);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    duel->combatants[side] =
        (WtCombatant){ .army = wt_board_army (duel->board, match->forces[side]->id), .side = side };
  duel->engagement = (WtEngagement){ duel->combatants[WT_SIDE_DEFENDER].army->at, match->ambush,
                                     FALSE, duel->combatants, 2 };
  wt_board_move (duel->board, duel->combatants[WT_SIDE_ATTACKER].army, duel->engagement.province);
}

static void
end_duel (Duel *duel)
{
  wt_board_free (duel->board);
  wt_record_unref (duel->campaign);
}

WtLineup *
wt_match_line_up (const WtMatch *match)
{
  g_autoptr (WtBattle) battle = wt_record_new (&wt_battle_type);
  Duel duel;

  begin_duel (&duel, match);
  WtLineup *lineup = muster (battle, duel.board, &duel.engagement);
  end_duel (&duel);
  return lineup;
}

WtBattle *
wt_theater_battle (const WtCampaign *campaign, const WtForce *attacker, const WtForce *defender,
                   gboolean ambush, WtDiceScript *dice)
{
  Duel duel;

  begin_duel (&duel, &(WtMatch){ campaign, { attacker, defender }, ambush });
  duel.board->dice = dice;
  WtBattle *battle = wt_fight (duel.board, &duel.engagement);
  end_duel (&duel);
  return battle;
}
