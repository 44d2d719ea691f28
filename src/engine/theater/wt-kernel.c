#include "wt-kernel.h"

#include <stdlib.h>

#define STRIKES_FROM_COVER (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST)
#define PURSUES (STRIKES_FROM_COVER | WT_TRAIT_FLANKING)
#define NO_LANE G_MININT

/* The rules of a round are written once, and compiled twice: in full, and for the common round
 * with no record, walls or ambush, which the odds fight millions of. */
#define IN_PLACE G_ALWAYS_INLINE static inline

typedef struct {
  gboolean free, walls;
  WtRound *record; /* (nullable) */
  const int *chaos;
  int tag; /* tells this round from the others in WtKernelUnit.last_round */
  int volley;
} Round;

int
wt_kernel_chaos (const WtKernel *kernel, WtSide side, int roll)
{
  const WtRules *rules = kernel->rules;
  int total = roll + kernel->lines[side].wage_war;
  int steps = (total >= rules->chaos_good) + (total >= rules->chaos_great) -
              (total <= rules->chaos_poor) - (total <= rules->chaos_dire);
  return steps * rules->chaos_step;
}

/* Returns: (nullable): the damage of the wall that stands in @lane. */
IN_PLACE int *
wall_in (const WtKernel *kernel, int lane)
{
  int index = lane - wt_top_lane (kernel->n_walls);
  return index >= 0 && index < kernel->n_walls && kernel->wall_damage[index] != WT_FALLEN
             ? &kernel->wall_damage[index]
             : NULL;
}

/* B6. @walled: whether a wall stands in its lane.
 * Returns: the lane that a unit strikes into, or NO_LANE. */
IN_PLACE int
aim (const WtKernelLine *enemy, WtSide side, int lane, int row, gboolean walled, WtTraits traits)
{
  int nearest = CLAMP (lane, enemy->top, enemy->top + enemy->n_files - 1);

  if ((row > 0 || (walled && side == WT_SIDE_DEFENDER)) && !(traits & STRIKES_FROM_COVER))
    return NO_LANE;
  if (nearest == lane || (walled && side == WT_SIDE_ATTACKER))
    return lane;
  return traits & WT_TRAIT_FLANKING ? nearest : NO_LANE;
}

static WtId
id_of (const WtKernel *kernel, const WtKernelUnit *unit)
{
  return unit
             ? wt_record_id (wt_list_get (kernel->record->fighters, (guint) (unit - kernel->units)))
             : NULL;
}

/* @target: (nullable): the unit whose damage is @total; NULL for a wall. */
IN_PLACE void
land (const WtKernel *kernel, const Round *round, WtSide side, const WtKernelUnit *unit,
      const WtKernelUnit *target, int lane, int *total)
{
  int surprise = round->free && (unit->traits & WT_TRAIT_LIGHT)
                     ? unit->strength * (kernel->rules->ambush_multiplier - 1)
                     : 0;
  int damage = MAX (0, unit->blow + surprise + round->chaos[side]);

  *total += damage;
  if (!round->record)
    return;
  WtStrike *strike = wt_list_add_new (&round->record->strikes, &wt_strike_type);
  strike->volley = round->volley;
  strike->by = id_of (kernel, unit);
  strike->at = id_of (kernel, target);
  strike->lane = lane;
  strike->base = unit->strength + surprise;
  strike->damage = damage;
  strike->total = *total;
}

typedef enum {
  BROKE_UNIT = 1 << 0,
  BROKE_WALL = 1 << 1,
} Breaks;

IN_PLACE Breaks
strike (const WtKernel *kernel, const Round *round, const WtKernelLine *enemy, WtSide side,
        WtKernelUnit *unit, int from, int row)
{
  if (!unit || (round->volley > 1 && unit->last_round == round->tag))
    return 0;
  int lane = aim (enemy, side, from, row, round->walls && wall_in (kernel, from), unit->traits);
  if (lane == NO_LANE)
    return 0;
  unit->last_round = round->tag;

  int *wall = round->walls && side == WT_SIDE_ATTACKER ? wall_in (kernel, lane) : NULL;
  if (wall) {
    land (kernel, round, side, unit, NULL, lane, wall);
    return *wall >= kernel->rules->wall_fortitude ? BROKE_WALL : 0;
  }
  WtKernelUnit *target = enemy->files[lane - enemy->top].row[0];
  land (kernel, round, side, unit, target, lane, &target->damage);
  return target->damage >= target->fortitude ? BROKE_UNIT : 0;
}

/* One side's part of a volley. Nobody flees until both have struck. */
IN_PLACE Breaks
strike_with (const WtKernel *kernel, const Round *round, WtSide side)
{
  const WtKernelLine line = kernel->lines[side];
  const WtKernelLine enemy = kernel->lines[!side];
  Breaks breaks = 0;

  for (int file = 0; file < line.n_files; file++) {
    breaks |= strike (kernel, round, &enemy, side, line.files[file].row[0], line.top + file, 0);
    breaks |= strike (kernel, round, &enemy, side, line.files[file].row[1], line.top + file, 1);
  }
  return breaks;
}

/* Who flees is a matter of chance, so this is written without branches on it. */
void
wt_kernel_slide (WtKernelLine *line)
{
  WtKernelFile *files = line->files;
  WtKernelUnit **fled = line->fled + line->n_fled;
  int kept = 0;
  int above = 0;
  int centre = 0;

  for (int i = 0, count = line->n_files, lane = line->top; i < count; i++, lane++) {
    WtKernelUnit *ranks[] = { files[i].row[0], files[i].row[1], NULL };
    int broke = ranks[0]->damage >= ranks[0]->fortitude;
    int stands = ranks[broke] != NULL;
    ranks[0]->fled_lane = lane;
    *fled = ranks[0];
    fled += broke;
    files[kept] = (WtKernelFile){ { ranks[broke], ranks[broke + 1] } };
    kept += stands;
    above += stands & (lane < 0);
    centre |= stands & (lane == 0);
  }
  line->n_fled = (int) (fled - line->fled);
  line->n_files = kept;
  line->top = -above + (!centre & (above > 0) & (above >= kept - above));
}

static void
topple_walls (WtKernel *kernel)
{
  for (int i = 0; i < kernel->n_walls; i++) {
    if (kernel->wall_damage[i] >= kernel->rules->wall_fortitude) {
      kernel->wall_damage[i] = WT_FALLEN;
      kernel->walls_standing--;
    }
  }
}

IN_PLACE gboolean
both_stand (const WtKernel *kernel)
{
  return kernel->lines[WT_SIDE_ATTACKER].n_files > 0 && kernel->lines[WT_SIDE_DEFENDER].n_files > 0;
}

/* Returns: whether anything broke. Until something does, nobody new can strike. */
IN_PLACE gboolean
volley (WtKernel *kernel, const Round *round)
{
  Breaks by_attacker = strike_with (kernel, round, WT_SIDE_ATTACKER);
  Breaks by_defender = round->free ? 0 : strike_with (kernel, round, WT_SIDE_DEFENDER);

  if (by_attacker & BROKE_WALL)
    topple_walls (kernel);
  if (by_attacker & BROKE_UNIT)
    wt_kernel_slide (&kernel->lines[WT_SIDE_DEFENDER]);
  if (by_defender)
    wt_kernel_slide (&kernel->lines[WT_SIDE_ATTACKER]);
  return (by_attacker | by_defender) != 0;
}

IN_PLACE void
fight_round (WtKernel *kernel, gboolean free, gboolean walls, const int chaos[2], WtRound *record)
{
  Round round = { free, walls, record, chaos, kernel->n_rounds + 1, 1 };

  if (!volley (kernel, &round))
    return;
  do
    round.volley++;
  while (both_stand (kernel) && volley (kernel, &round));
}

static void
fight_any_round (WtKernel *kernel, gboolean free, const int chaos[2], WtRound *record)
{
  fight_round (kernel, free, TRUE, chaos, record);
}

void
wt_kernel_volley (WtKernel *kernel, gboolean free, const int chaos[2])
{
  volley (kernel, &(Round){ free, kernel->walls_standing > 0, NULL, chaos, 1, 2 });
}

static void
fight_unrecorded (WtKernel *kernel, gboolean free, const int chaos[2])
{
  kernel->n_rounds += !free;
  if (free || kernel->walls_standing > 0)
    fight_any_round (kernel, free, chaos, NULL);
  else
    fight_round (kernel, FALSE, FALSE, (const int[]){ chaos[0], chaos[1] }, NULL);
}

/* Whether a unit of @side that can strike would do damage on the best roll. */
static gboolean
can_harm (const WtKernel *kernel, WtSide side)
{
  const WtKernelLine *line = &kernel->lines[side];
  int best = wt_kernel_chaos (kernel, side, 12);

  for (int file = 0; file < line->n_files; file++) {
    int lane = line->top + file;
    for (int row = 0; row < 2 && line->files[file].row[row]; row++) {
      const WtKernelUnit *unit = line->files[file].row[row];
      if (unit->blow + best > 0 && aim (&kernel->lines[!side], side, lane, row,
                                        wall_in (kernel, lane) != NULL, unit->traits) != NO_LANE)
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
wt_kernel_is_over (const WtKernel *kernel, WtResult *result)
{
  const WtKernelLine *attacker = &kernel->lines[WT_SIDE_ATTACKER];

  if (both_stand (kernel)) {
    /* The attacker in lane 0 can always strike, which nearly always settles it. */
    *result = WT_RESULT_STALEMATE;
    return attacker->files[-attacker->top].row[0]->blow +
                   wt_kernel_chaos (kernel, WT_SIDE_ATTACKER, 12) <=
               0 &&
           !can_harm (kernel, WT_SIDE_ATTACKER) && !can_harm (kernel, WT_SIDE_DEFENDER);
  }
  if (attacker->n_files > 0)
    *result = WT_RESULT_ATTACKER;
  else
    *result = kernel->lines[WT_SIDE_DEFENDER].n_files > 0 ? WT_RESULT_DEFENDER : WT_RESULT_DRAW;
  return TRUE;
}

static WtRound *
record_round (const WtKernel *kernel, WtRoundKind kind)
{
  WtRound *record =
      kernel->record ? wt_list_add_new (&kernel->record->rounds, &wt_round_type) : NULL;
  if (record) {
    record->kind = kind;
    record->number = kind == WT_ROUND_OPEN ? kernel->n_rounds + 1 : 0;
  }
  return record;
}

WtResult
wt_kernel_fight (WtKernel *kernel, gboolean ambush, WtKernelRoll roll, gpointer data)
{
  WtResult result;

  for (gboolean free = ambush; !wt_kernel_is_over (kernel, &result); free = FALSE) {
    WtRound *record = record_round (kernel, free ? WT_ROUND_FREE : WT_ROUND_OPEN);
    int chaos[2] = { 0 };
    for (WtSide side = WT_SIDE_ATTACKER; side <= (free ? WT_SIDE_ATTACKER : WT_SIDE_DEFENDER);
         side++) {
      int total = roll (free ? 0 : kernel->n_rounds + 1, side, data);
      chaos[side] = wt_kernel_chaos (kernel, side, total);
      if (record) {
        record->roll[side] = total;
        record->chaos[side] = chaos[side];
      }
    }
    if (record) {
      kernel->n_rounds += !free;
      fight_any_round (kernel, free, chaos, record);
    } else {
      fight_unrecorded (kernel, free, chaos);
    }
  }
  return result;
}

/* Returns: (nullable): the nearest to @lane; ties to the upper lane, then to the last to flee. */
static WtKernelUnit *
find_quarry (const WtKernelLine *loser, int lane)
{
  WtKernelUnit *quarry = NULL;
  int nearest = G_MAXINT - 1;

  for (int i = 0; i < loser->n_fled; i++) {
    WtKernelUnit *unit = loser->fled[i];
    int distance = wt_kernel_fate (unit) == WT_FATE_DESTROYED
                       ? G_MAXINT
                       : 2 * abs (unit->fled_lane - lane) + (unit->fled_lane > lane);
    quarry = distance <= nearest ? unit : quarry;
    nearest = MIN (nearest, distance);
  }
  return quarry;
}

void
wt_kernel_pursue (WtKernel *kernel, WtResult result)
{
  if (result != WT_RESULT_ATTACKER && result != WT_RESULT_DEFENDER)
    return;
  WtSide winner = (WtSide) result;
  const WtKernelLine *line = &kernel->lines[winner];
  Round round = { .chaos = (const int[]){ 0, 0 }, .volley = 1 };

  for (int file = 0; file < line->n_files; file++) {
    for (int row = 0; row < 2 && line->files[file].row[row]; row++) {
      const WtKernelUnit *unit = line->files[file].row[row];
      WtKernelUnit *quarry =
          unit->traits & PURSUES ? find_quarry (&kernel->lines[!winner], line->top + file) : NULL;
      if (!quarry)
        continue;
      if (!round.record)
        round.record = record_round (kernel, WT_ROUND_PURSUIT);
      land (kernel, &round, winner, unit, quarry, quarry->fled_lane, &quarry->damage);
    }
  }
}
