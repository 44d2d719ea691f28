#include "wt-kernel.h"

#include <stdlib.h>

#define STRIKES_FROM_COVER (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST)
#define PURSUES (STRIKES_FROM_COVER | WT_TRAIT_FLANKING)
#define NO_LANE G_MININT

typedef struct {
  int tag; /* tells this round from the others in WtKernelUnit.last_round */
  gboolean free;
  int chaos[2];
  int volley;
  WtRound *record; /* (nullable) */
} Round;

/* B5 */
static int
chaos (const WtRules *rules, int total)
{
  int steps = (total >= rules->chaos_good) + (total >= rules->chaos_great) -
              (total <= rules->chaos_poor) - (total <= rules->chaos_dire);
  return steps * rules->chaos_step;
}

static int
blow (const WtKernelUnit *unit, int strength, int chaos_bonus)
{
  return unit->harmless ? 0 : MAX (0, strength + unit->bonus + chaos_bonus);
}

/* Returns: (nullable): the damage of the wall that stands in @lane. */
static int *
wall_in (const WtKernel *kernel, int lane)
{
  int index = lane - wt_top_lane (kernel->n_walls);
  return index >= 0 && index < kernel->n_walls && kernel->wall_damage[index] >= 0
             ? &kernel->wall_damage[index]
             : NULL;
}

/* B6. Returns: the lane that a unit strikes into, or NO_LANE. */
static int
aim (const WtKernel *kernel, WtSide side, int lane, int row, const WtKernelUnit *unit)
{
  const WtKernelLine *enemy = &kernel->lines[!side];
  gboolean walled = wall_in (kernel, lane) != NULL;
  int nearest = CLAMP (lane, enemy->top, enemy->top + enemy->n_files - 1);

  if ((row > 0 || (walled && side == WT_SIDE_DEFENDER)) && !(unit->traits & STRIKES_FROM_COVER))
    return NO_LANE;
  if (nearest == lane || (walled && side == WT_SIDE_ATTACKER))
    return lane;
  return unit->traits & WT_TRAIT_FLANKING ? nearest : NO_LANE;
}

/* @target: (nullable): the unit whose damage is @total; NULL for a wall. */
static void
land (const Round *round, const WtKernelUnit *unit, int base, int damage,
      const WtKernelUnit *target, int lane, int *total)
{
  *total += damage;
  if (!round->record)
    return;
  WtStrike *strike = wt_list_add_new (&round->record->strikes, &wt_strike_type);
  strike->volley = round->volley;
  strike->by = unit->id;
  strike->at = target ? target->id : NULL;
  strike->lane = lane;
  strike->base = base;
  strike->damage = damage;
  strike->total = *total;
}

/* One side's part of a volley. Nobody flees until both have struck. Returns: whether any did. */
static gboolean
strike_with (WtKernel *kernel, const Round *round, WtSide side)
{
  const WtKernelLine *line = &kernel->lines[side];
  const WtKernelLine *enemy = &kernel->lines[!side];
  gboolean struck = FALSE;

  for (int file = 0; file < line->n_files; file++) {
    for (int row = 0; row < 2 && line->files[file].row[row]; row++) {
      WtKernelUnit *unit = line->files[file].row[row];
      int lane = unit->last_round == round->tag ? NO_LANE
                                                : aim (kernel, side, line->top + file, row, unit);
      if (lane == NO_LANE)
        continue;
      int *wall = side == WT_SIDE_ATTACKER ? wall_in (kernel, lane) : NULL;
      WtKernelUnit *target = wall ? NULL : enemy->files[lane - enemy->top].row[0];
      int base =
          unit->strength *
          (round->free && (unit->traits & WT_TRAIT_LIGHT) ? kernel->rules->ambush_multiplier : 1);
      land (round, unit, base, blow (unit, base, round->chaos[side]), target, lane,
            wall ? wall : &target->damage);
      unit->last_round = round->tag;
      struck = TRUE;
    }
  }
  return struck;
}

void
wt_kernel_slide (WtKernelLine *line)
{
  int kept = 0;
  int above = 0;
  gboolean centre = FALSE;

  for (int i = 0; i < line->n_files; i++) {
    WtKernelFile file = line->files[i];
    int lane = line->top + i;
    if (file.row[0]->damage >= file.row[0]->fortitude) {
      file.row[0]->fled_lane = lane;
      line->fled[line->n_fled++] = file.row[0];
      file = (WtKernelFile){ { file.row[1], NULL } };
    }
    if (file.row[0]) {
      line->files[kept++] = file;
      above += lane < 0;
      centre |= lane == 0;
    }
  }
  line->n_files = kept;
  line->top = -above + (!centre && above > 0 && above >= kept - above);
}

static void
topple_walls (WtKernel *kernel)
{
  for (int i = 0; i < kernel->n_walls; i++) {
    if (kernel->wall_damage[i] >= kernel->rules->wall_fortitude) {
      kernel->wall_damage[i] = -1;
      kernel->walls_standing--;
    }
  }
}

static gboolean
both_stand (const WtKernel *kernel)
{
  return kernel->lines[WT_SIDE_ATTACKER].n_files > 0 && kernel->lines[WT_SIDE_DEFENDER].n_files > 0;
}

static WtRound *
record_round (const WtKernel *kernel, WtRoundKind kind)
{
  WtRound *record = kernel->record ? wt_list_add_new (kernel->record, &wt_round_type) : NULL;
  if (record) {
    record->kind = kind;
    record->number = kind == WT_ROUND_OPEN ? kernel->n_rounds : 0;
  }
  return record;
}

static void
fight_round (WtKernel *kernel, gboolean free)
{
  kernel->n_rounds += !free;
  Round round = { .tag = kernel->n_rounds + 1,
                  .free = free,
                  .record = record_round (kernel, free ? WT_ROUND_FREE : WT_ROUND_OPEN) };
  WtSide last = free ? WT_SIDE_ATTACKER : WT_SIDE_DEFENDER;

  for (WtSide side = WT_SIDE_ATTACKER; side <= last; side++) {
    int roll = kernel->roll (kernel->n_rounds, side, kernel->roll_data);
    round.chaos[side] = chaos (kernel->rules, roll + kernel->lines[side].wage_war);
    if (round.record) {
      round.record->roll[side] = roll;
      round.record->chaos[side] = round.chaos[side];
    }
  }
  for (gboolean struck = TRUE; struck && both_stand (kernel);) {
    struck = FALSE;
    round.volley++;
    for (WtSide side = WT_SIDE_ATTACKER; side <= last; side++)
      struck |= strike_with (kernel, &round, side);
    topple_walls (kernel);
    wt_kernel_slide (&kernel->lines[WT_SIDE_ATTACKER]);
    wt_kernel_slide (&kernel->lines[WT_SIDE_DEFENDER]);
  }
}

/* B10: whether a unit of @side that can strike would do damage on the best roll. */
static gboolean
can_harm (const WtKernel *kernel, WtSide side)
{
  const WtKernelLine *line = &kernel->lines[side];
  int best = chaos (kernel->rules, 12 + line->wage_war);

  for (int file = 0; file < line->n_files; file++) {
    for (int row = 0; row < 2 && line->files[file].row[row]; row++) {
      const WtKernelUnit *unit = line->files[file].row[row];
      if (blow (unit, unit->strength, best) > 0 &&
          aim (kernel, side, line->top + file, row, unit) != NO_LANE)
        return TRUE;
    }
  }
  return FALSE;
}

WtFate
wt_kernel_fate (const WtKernelUnit *unit)
{
  if (unit->damage > unit->fortitude + unit->morale)
    return WT_FATE_DESTROYED;
  return unit->damage >= unit->fortitude ? WT_FATE_FLED : WT_FATE_FIGHTING;
}

/* Returns: (nullable): the nearest to @lane; ties to the upper lane, then to the last to flee. */
static WtKernelUnit *
find_quarry (const WtKernelLine *loser, int lane)
{
  WtKernelUnit *quarry = NULL;
  int nearest = G_MAXINT;
  for (int i = 0; i < loser->n_fled; i++) {
    WtKernelUnit *unit = loser->fled[i];
    int distance = 2 * abs (unit->fled_lane - lane) + (unit->fled_lane > lane);
    if (distance <= nearest && wt_kernel_fate (unit) != WT_FATE_DESTROYED) {
      nearest = distance;
      quarry = unit;
    }
  }
  return quarry;
}

static void
pursue (WtKernel *kernel, WtSide winner)
{
  const WtKernelLine *line = &kernel->lines[winner];
  Round round = { .volley = 1 };

  for (int file = 0; file < line->n_files; file++) {
    for (int row = 0; row < 2 && line->files[file].row[row]; row++) {
      const WtKernelUnit *unit = line->files[file].row[row];
      WtKernelUnit *quarry =
          unit->traits & PURSUES ? find_quarry (&kernel->lines[!winner], line->top + file) : NULL;
      if (!quarry)
        continue;
      if (!round.record)
        round.record = record_round (kernel, WT_ROUND_PURSUIT);
      land (&round, unit, unit->strength, blow (unit, unit->strength, 0), quarry, quarry->fled_lane,
            &quarry->damage);
    }
  }
}

WtResult
wt_kernel_fight (WtKernel *kernel)
{
  kernel->n_rounds = 0;
  kernel->walls_standing = kernel->n_walls;
  for (gboolean free = kernel->ambush; both_stand (kernel); free = FALSE) {
    if (!can_harm (kernel, WT_SIDE_ATTACKER) && !can_harm (kernel, WT_SIDE_DEFENDER))
      return WT_RESULT_STALEMATE;
    fight_round (kernel, free);
  }

  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    if (kernel->lines[side].n_files > 0) {
      pursue (kernel, side);
      return (WtResult) side;
    }
  }
  return WT_RESULT_DRAW;
}
