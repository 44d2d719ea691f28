/* Shooting (F25-F29). Whether a shot is legal is in wt-grid-check.c. */
#include "wt-grid-steps.h"

#define FOREST_PENALTY 2

static WtGridRange
wind_change (const WtGridWeather *weather, int dx, int dy)
{
  static const WtGridRange head[] = { { 0, 0 }, { -3, -2 }, { -4, -3 } };
  static const WtGridRange cross[] = { { 0, 0 }, { -2, -1 }, { -3, -2 } };
  static const WtGridRange tail[] = { { 0, 0 }, { 0, 2 }, { 0, 3 } };
  int along = dx * wt_grid_dx[weather->toward] + dy * wt_grid_dy[weather->toward];
  int across = dx * wt_grid_dy[weather->toward] - dy * wt_grid_dx[weather->toward];

  if (ABS (along) <= ABS (across))
    return cross[weather->wind];
  return along > 0 ? tail[weather->wind] : head[weather->wind];
}

static WtGridRange
weapon_range (const WtGridTrait *weapon, const WtGridWeather *weather, int dx, int dy)
{
  static const WtGridRange wet = { -3, -2 };

  if (!weapon || (weapon->gunpowder && wt_grid_is_wet (weather)))
    return (WtGridRange){ 0, 0 };
  WtGridRange range = { weapon->range, weapon->close };
  if (weapon->lobbed && weather) {
    WtGridRange wind = wind_change (weather, dx, dy);
    range.most += wind.most + wet.most * wt_grid_is_wet (weather);
    range.close += wind.close + wet.close * wt_grid_is_wet (weather);
  }
  range.most = MAX (range.most, 0);
  range.close = CLAMP (range.close, 0, range.most);
  return range;
}

WtGridRange
wt_grid_range (const WtGridBattle *battle, WtId type, int dx, int dy)
{
  const WtGridUnitType *kind = wt_grid_unit_type (battle, type);
  return weapon_range (kind ? wt_grid_kit (battle->rules, kind).weapon : NULL, battle->weather, dx,
                       dy);
}

WtGridRange
wt_grid_range_to (const WtGridBoard *board, const WtGridPiece *shooter, WtSquare square)
{
  return weapon_range (shooter->kit.weapon, board->battle->weather,
                       wt_square_x (square) - wt_square_x (shooter->unit.at),
                       wt_square_y (square) - wt_square_y (shooter->unit.at));
}

WtGridAim
wt_grid_aim (const WtGridBoard *board, const WtGridPiece *shooter, const WtGridPiece *target)
{
  const WtGridTrait *weapon = shooter->kit.weapon;
  WtSquare mark = target->unit.at;
  WtGridAim aim = { .condition = shooter->unit.combat };

  aim.close =
      wt_square_distance (shooter->unit.at, mark) <= wt_grid_range_to (board, shooter, mark).close;
  aim.divisor = aim.close ? weapon->close_divisor : weapon->far_divisor;
  if (weapon->armour == WT_GRID_ARMOUR_ALWAYS ||
      (weapon->armour == WT_GRID_ARMOUR_FAR && !aim.close))
    aim.armour = -target->type->armour;
  if (wt_grid_cover (board->battle->ground, mark) == WT_GRID_FOREST)
    aim.forest = -FOREST_PENALTY;
  return aim;
}

int
wt_grid_struck (const WtGridBoard *board, const WtGridPiece *shooter, WtGridPiece *target,
                WtGridPiece **struck)
{
  int count = 0;

  struck[count++] = target;
  for (WtGridDirection way = 0; way < WT_GRID_N_DIRECTIONS && count <= shooter->kit.weapon->spread;
       way++) {
    WtGridPiece *neighbour = wt_grid_piece_at (board, wt_grid_step (target->unit.at, way, 1));
    if (neighbour && neighbour->side == target->side)
      struck[count++] = neighbour;
  }
  return count;
}

/* Returns: what each unit that it strikes is to lose. */
static int
let_fly (WtGridBoard *board, WtGridEvent *event, WtGridPiece *shooter, const WtGridPiece *target)
{
  WtGridAim aim = wt_grid_aim (board, shooter, target);
  WtGridRoll *hit = wt_grid_roll (board, event, WT_GRID_DIE_HIT, shooter);
  int multiplier = wt_grid_roll (board, event, WT_GRID_DIE_MULTIPLIER, shooter)->face;
  int volleys = shooter->kit.weapon->volleys;

  hit->by[WT_GRID_BY_ARMOUR] = aim.armour;
  hit->by[WT_GRID_BY_FOREST] = aim.forest;
  hit->by[WT_GRID_BY_CONDITION] = aim.condition;
  event->reason = aim.close ? WT_GRID_REASON_CLOSE : WT_GRID_REASON_FAR;
  event->amount = wt_square_distance (shooter->unit.at, target->unit.at);
  event->limit = aim.divisor;
  event->men = volleys ? volleys - shooter->unit.volleys_shot : WT_UNTOLD;
  return wt_grid_aim_loss (aim, hit->face, multiplier);
}

void
wt_grid_shoot (WtGridBoard *board, WtGridPiece *shooter, WtGridPiece *target)
{
  WtGridPiece *struck[WT_GRID_N_DIRECTIONS + 1];
  int losses[WT_GRID_N_DIRECTIONS + 1];

  shooter->unit.volleys_shot += shooter->kit.weapon->volleys > 0;
  shooter->unit.shot_in = shooter->unit.fought_in = board->battle->round;
  if (board->rehearsing)
    return;

  int count = wt_grid_struck (board, shooter, target, struck);
  WtGridEvent *event = wt_grid_tell (board, WT_GRID_EVENT_SHOT, shooter, target);
  int share = let_fly (board, event, shooter, target);
  event->other_loss = losses[0] = wt_grid_hurt (target, share);
  event->other_men = target->unit.men;
  for (int i = 1; i < count; i++) {
    losses[i] = wt_grid_hurt (struck[i], share);
    if (losses[i] == 0)
      continue;
    event = wt_grid_tell (board, WT_GRID_EVENT_SPATTERED, struck[i], NULL);
    event->loss = losses[i];
    event->men = struck[i]->unit.men;
  }
  for (int i = 0; i < count; i++)
    wt_grid_shake (board, struck[i], losses[i], 0);
  wt_grid_part_broken (board, struck, count);
}
