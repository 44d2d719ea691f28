/* Whether an order is legal, and what it takes (F10-F15). */
#include "wt-grid-sight.h"
#include "wt-grid-steps.h"

#define EASY 10
#define HARD 14

#define REFUSE(reason) WT_GRID_REASON_##reason
#define LEGAL WT_GRID_REASON_NONE

static WtGridReason
with_figures (WtGridIntent *intent, WtGridReason reason, int amount, int limit)
{
  intent->amount = amount;
  intent->limit = limit;
  return reason;
}

static void
needs_roll (WtGridIntent *intent, int need)
{
  intent->tested = TRUE;
  intent->roll.need = need;
}

static WtGridReason
check_move (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;
  const WtGridUnit *unit = &piece->unit;
  int left = wt_grid_move_left (board, piece, piece->formation);

  if (order->to == unit->at)
    return REFUSE (NO_CHANGE);
  if (order->to && !wt_grid_ground_has (board->battle->ground, order->to))
    return REFUSE (OFF_FIELD);
  intent->way = order->to ? wt_grid_straight (unit->at, order->to)
                          : wt_grid_heading_direction (order->heading, unit->facing);
  if (intent->way == WT_GRID_NOWHERE)
    return order->to ? REFUSE (NOT_STRAIGHT) : REFUSE (INCOMPLETE);
  intent->distance = order->to ? wt_square_distance (unit->at, order->to) : order->distance;
  gboolean unlimited = intent->distance == 0;
  if (unlimited)
    intent->distance = MAX (left, 1);
  if (intent->distance > left)
    return with_figures (intent, REFUSE (TOO_FAR), intent->distance, left);

  intent->basic = intent->way == unit->facing || intent->way == wt_grid_opposite (unit->facing);
  if (!intent->basic)
    needs_roll (intent, EASY);
  intent->path = wt_grid_trace (board, piece, piece->formation, intent->way, intent->distance);
  if (intent->path.steps == 0)
    return REFUSE (BLOCKED);
  if (unlimited)
    intent->path.halt = LEGAL;
  return LEGAL;
}

/* An order can only name what its commander sees, so that a refusal tells him nothing. */
static WtGridPiece *
seen_piece (const WtGridBoard *board, int number)
{
  WtGridPiece *piece = wt_grid_piece (board, number);
  return piece && wt_grid_commander_sees (board, piece) ? piece : NULL;
}

static WtGridReason
check_turn (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridUnit *unit = &intent->piece->unit;

  intent->way = wt_grid_heading_direction (order->heading, unit->facing);
  if (intent->way == WT_GRID_NOWHERE && order->target) {
    intent->target = seen_piece (board, order->target);
    if (!intent->target)
      return REFUSE (NO_TARGET);
    intent->way = wt_grid_bearing (unit->at, intent->target->unit.at);
  } else if (intent->way == WT_GRID_NOWHERE && order->to) {
    intent->way = wt_grid_bearing (unit->at, order->to);
  }
  if (intent->way == WT_GRID_NOWHERE)
    return REFUSE (INCOMPLETE);
  needs_roll (intent, EASY);
  return intent->way == unit->facing ? REFUSE (NO_CHANGE) : LEGAL;
}

static WtGridReason
find_enemy (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  intent->basic = TRUE;
  if (!order->target)
    return REFUSE (INCOMPLETE);
  intent->target = seen_piece (board, order->target);
  if (!intent->target || intent->target->side == board->side)
    return REFUSE (NO_TARGET);
  intent->distance = wt_square_distance (intent->piece->unit.at, intent->target->unit.at);
  return LEGAL;
}

/* Returns: how many steps straight ahead bring @target next to it and before it, or -1. */
static int
steps_to_contact (const WtGridUnit *unit, WtSquare target, int distance)
{
  for (int steps = 0; steps < distance; steps++) {
    WtSquare at = wt_grid_step (unit->at, unit->facing, steps);
    if (at && wt_square_distance (at, target) == 1 && wt_grid_in_arc (at, unit->facing, target))
      return steps;
  }
  return -1;
}

static WtGridReason
check_attack (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;
  WtGridReason refusal = find_enemy (board, order, intent);

  if (refusal)
    return refusal;
  if (piece->unit.engaged && intent->distance > 1)
    return REFUSE (ENGAGED);
  intent->formation = order->unformed ? NULL : piece->formation;
  int left = wt_grid_move_left (board, piece, intent->formation);
  if (intent->distance > left)
    return with_figures (intent, REFUSE (TOO_FAR), intent->distance, left);
  int steps = steps_to_contact (&piece->unit, intent->target->unit.at, intent->distance);
  if (steps < 0)
    return REFUSE (NOT_FACING);

  intent->path = wt_grid_trace (board, piece, intent->formation, piece->unit.facing, steps);
  if (steps > 0 && intent->path.steps == 0)
    return REFUSE (BLOCKED);
  if (intent->formation && !intent->path.halt)
    needs_roll (intent, EASY + intent->formation->difficulty);
  return LEGAL;
}

static WtGridReason
check_weapon (const WtGridBoard *board, const WtGridPiece *piece)
{
  const WtGridTrait *weapon = piece->kit.weapon;
  int shot_in = piece->unit.shot_in;

  if (!weapon)
    return REFUSE (NO_WEAPON);
  if (weapon->gunpowder && wt_grid_is_wet (board->battle->weather))
    return REFUSE (WET_POWDER);
  if (weapon->volleys && piece->unit.volleys_shot >= weapon->volleys)
    return REFUSE (NO_VOLLEYS);
  if (weapon->reload && shot_in && board->battle->round - shot_in <= weapon->reload)
    return REFUSE (RELOADING);
  return LEGAL;
}

static WtGridReason
check_shot (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;
  WtSquare from = piece->unit.at;
  WtGridReason refusal = check_weapon (board, piece);

  if (!refusal)
    refusal = find_enemy (board, order, intent);
  if (refusal)
    return refusal;
  const WtGridUnit *target = &intent->target->unit;
  int range = wt_grid_range_to (board, piece, target->at).most;
  if (intent->distance > range)
    return with_figures (intent, REFUSE (OUT_OF_RANGE), intent->distance, range);
  if (!wt_grid_in_arc (from, piece->unit.facing, target->at))
    return REFUSE (OUT_OF_ARC);
  if (!wt_grid_sees_unit (board->battle, from, target))
    return REFUSE (OUT_OF_SIGHT);
  if (target->engaged)
    return REFUSE (TARGET_ENGAGED);
  for (int i = 1; i < intent->distance && !piece->kit.weapon->lobbed; i++)
    if (wt_grid_piece_at (board, wt_grid_line_square (from, target->at, i)))
      return REFUSE (LINE_BLOCKED);
  return LEGAL;
}

/* Lower is better: nearer home, and then less far to the side. */
static int
rank_way_out (const WtGridBoard *board, const WtGridPiece *piece, WtSquare to)
{
  int aside = ABS (wt_square_x (to) - wt_square_x (piece->unit.at)) +
              ABS (wt_square_y (to) - wt_square_y (piece->unit.at));
  return wt_grid_steps_to_edge (board->battle->ground, to, piece->home) * WT_MAX_SQUARES + aside;
}

static WtGridReason
check_leaving (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;
  int best = G_MAXINT;

  if (!piece->unit.engaged)
    return REFUSE (NOT_ENGAGED);
  intent->basic = TRUE;
  if (order->kind == WT_GRID_ORDER_RETREAT)
    needs_roll (intent, HARD);

  g_autoptr (GArray) ways = wt_grid_ways_out (board, piece);
  for (guint i = 0; i < ways->len; i++) {
    const WtGridPath *path = &g_array_index (ways, WtGridPath, i);
    int rank = rank_way_out (board, piece, path->to);
    if (order->to ? path->to == order->to : rank < best) {
      intent->path = *path;
      best = rank;
    }
  }
  return best == G_MAXINT ? REFUSE (NO_WAY_OUT) : LEGAL;
}

static WtGridReason
check_forming (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;

  intent->formation = wt_grid_formation (board->battle, order->formation);
  if (!intent->formation)
    return REFUSE (INCOMPLETE);
  if (!wt_grid_may_form (board->battle->rules, piece->type, intent->formation))
    return REFUSE (UNTRAINED);
  needs_roll (intent, EASY + intent->formation->difficulty);
  return intent->formation == piece->formation ? REFUSE (NO_CHANGE) : LEGAL;
}

static WtGridReason
check_stakes (WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;

  if (!piece->kit.stakes)
    return REFUSE (UNTRAINED);
  needs_roll (intent, piece->kit.stakes->stakes_need);
  return piece->unit.stakes ? REFUSE (NO_CHANGE) : LEGAL;
}

static WtGridReason
check_save (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *own = board->personal;
  WtGridPiece *piece = seen_piece (board, order->unit);

  if (!own || !wt_grid_on_field (&own->unit) || wt_grid_board_fallen (board))
    return REFUSE (FALLEN);
  if (!piece || piece->side != board->side)
    return REFUSE (NOT_HIS);
  intent->piece = piece;
  if (piece->unit.state != WT_GRID_SHATTERED)
    return REFUSE (NOT_SHATTERED);
  int distance = wt_square_distance (own->unit.at, piece->unit.at);
  int left = wt_grid_move_left (board, own, own->formation);
  if (distance > left)
    return with_figures (intent, REFUSE (TOO_FAR), distance, left);
  needs_roll (intent, HARD);
  wt_grid_add_morale (&intent->roll, piece);
  return LEGAL;
}

static WtGridReason
check_message (const WtGridBoard *board, const WtGridOrder *order)
{
  const WtGridArmy *army = wt_grid_army_of (board->battle, order->recipient);

  if (wt_grid_board_fallen (board))
    return REFUSE (FALLEN);
  if (!army || order->recipient == board->commander->id ||
      wt_list_index (board->battle->sides, army->side) != board->side)
    return REFUSE (NO_RECIPIENT);
  return order->text ? LEGAL : REFUSE (INCOMPLETE);
}

static WtGridReason
check_for_unit (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  WtGridPiece *piece = wt_grid_piece (board, order->unit);

  if (!piece || !wt_grid_is_his (board, piece))
    return REFUSE (NOT_HIS);
  intent->piece = piece;
  if (order->kind == WT_GRID_ORDER_HOLD)
    return LEGAL;
  if (piece->unit.state != WT_GRID_STEADY)
    return REFUSE (BROKEN);
  if (piece->just_saved || piece->holding)
    return piece->holding ? REFUSE (HOLDING) : REFUSE (JUST_SAVED);

  gboolean engaged = piece->unit.engaged != 0;
  switch (order->kind) {
  case WT_GRID_ORDER_MOVE:
    return engaged ? REFUSE (ENGAGED) : check_move (board, order, intent);
  case WT_GRID_ORDER_TURN:
    return check_turn (board, order, intent);
  case WT_GRID_ORDER_ATTACK:
    return piece->basic_used ? REFUSE (BASIC_USED) : check_attack (board, order, intent);
  case WT_GRID_ORDER_SHOOT:
    return engaged ? REFUSE (ENGAGED) : check_shot (board, order, intent);
  case WT_GRID_ORDER_FORM:
    return engaged ? REFUSE (ENGAGED) : check_forming (board, order, intent);
  case WT_GRID_ORDER_STAKES:
    return engaged ? REFUSE (ENGAGED) : check_stakes (intent);
  case WT_GRID_ORDER_UNFORM:
    return piece->formation ? LEGAL : REFUSE (NO_CHANGE);
  default:
    return check_leaving (board, order, intent);
  }
}

/* F36 */
static int
battle_trait (const WtGridBoard *board)
{
  return wt_grid_board_fallen (board) ? 0 : board->commander->battle;
}

int
wt_grid_actions_allowed (const WtGridBoard *board)
{
  return WT_GRID_BASE_ACTIONS + MAX (battle_trait (board), 0);
}

/* F12-F14: whether the unit and its commander have that action left. */
static WtGridReason
check_cost (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  const WtGridPiece *piece = intent->piece;

  if (intent->basic && piece->basic_used)
    return REFUSE (BASIC_USED);
  if (!intent->tested)
    return LEGAL;
  if (piece->tried >> order->kind & 1)
    return REFUSE (TRIED_ALREADY);
  intent->free = piece == board->personal && order->kind != WT_GRID_ORDER_SAVE;
  if (!intent->free && board->used >= wt_grid_actions_allowed (board))
    return with_figures (intent, REFUSE (NO_ACTIONS), 0, wt_grid_actions_allowed (board));
  intent->roll.use = WT_GRID_DIE_ACTION;
  intent->roll.by[WT_GRID_BY_BATTLE] = battle_trait (board);
  intent->roll.by[WT_GRID_BY_FLANKED] = wt_grid_flanked (piece);
  return LEGAL;
}

gboolean
wt_grid_check (const WtGridBoard *board, const WtGridOrder *order, WtGridIntent *intent)
{
  *intent = (WtGridIntent){ .order = order };
  if (order->kind == WT_GRID_ORDER_MESSAGE)
    intent->refusal = check_message (board, order);
  else if (order->kind == WT_GRID_ORDER_SAVE)
    intent->refusal = check_save (board, order, intent);
  else if (order->kind != WT_GRID_ORDER_CONCEDE)
    intent->refusal = check_for_unit (board, order, intent);
  else if (wt_grid_board_fallen (board) ||
           wt_grid_chief (board->battle, board->commander->army) != board->commander)
    intent->refusal = REFUSE (NOT_CHIEF);
  if (!intent->refusal)
    intent->refusal = check_cost (board, order, intent);
  return !intent->refusal;
}

int
wt_grid_intent_chance (const WtGridIntent *intent)
{
  if (intent->refusal)
    return 0;
  if (!intent->tested || intent->free)
    return 100;
  int faces = 21 - intent->roll.need + wt_grid_roll_total (&intent->roll);
  return 5 * CLAMP (faces, 0, 20);
}
