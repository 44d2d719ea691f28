/* The line battle itself (B5–B10), on figures that are already settled. It serves resolution,
 * replay, odds and advice alike. It knows nothing of the campaign, allocates nothing unless it is
 * asked to record, and works in the caller's memory. */
#pragma once

#include "wt-replay.h"
#include "wt-rules.h"

/* As a unit's `blow`: so low that no Chaos brings it above 0. */
#define WT_HARMLESS (-1000000)

typedef struct {
  int blow; /* Strength with Advantage, or WT_HARMLESS where it has lost all */
  int fortitude;
  WtTraits traits;
  int strength;
  int morale; /* damage past Fortitude that it survives */

  /* Zero at the start. */
  int damage;
  int last_round; /* in which it struck */
  int fled_lane;
} WtKernelUnit;

typedef struct {
  WtKernelUnit *row[2]; /* front, then back or NULL */
} WtKernelFile;

typedef struct {
  WtKernelFile *files; /* from the top */
  int n_files;
  int top;      /* the lane of the first file */
  int wage_war; /* added to its rolls */

  WtKernelUnit **fled; /* room for all of its units; in the order of their flight */
  int n_fled;
} WtKernelLine;

/* Returns: the 2d6 for @side in @round, which is 0 for the free round. */
typedef int (*WtKernelRoll) (int round, WtSide side, gpointer data);

#define WT_FALLEN (-1)

typedef struct {
  const WtRules *rules;
  WtKernelLine lines[2]; /* by WtSide */
  int *wall_damage;      /* from the top; WT_FALLEN for one that is down */
  int n_walls, walls_standing;
  int n_rounds; /* the open ones so far */

  /* (nullable): gains a WtRound for each round. Its fighters are @units, in order. */
  WtBattle *record;
  const WtKernelUnit *units;
} WtKernel;

/* Fights to the end, but for the pursuit. */
WtResult wt_kernel_fight (WtKernel *kernel, gboolean ambush, WtKernelRoll roll, gpointer data);
/* B10. Does nothing unless @result is a win. */
void wt_kernel_pursue (WtKernel *kernel, WtResult result);

/* The steps of wt_kernel_fight(). */
/* B5 */
int wt_kernel_chaos (const WtKernel *kernel, WtSide side, int roll);
/* B10: the test before each round. @result: (out) */
gboolean wt_kernel_is_over (const WtKernel *kernel, WtResult *result);
/* B6–B9: one unrecorded volley of the first round, by those whose `last_round` is 0.
 * @chaos: by WtSide. */
void wt_kernel_volley (WtKernel *kernel, gboolean free, const int chaos[2]);
/* B7, B8: takes out the broken, and closes the line on lane 0. */
void wt_kernel_slide (WtKernelLine *line);

static inline WtFate
wt_kernel_fate (const WtKernelUnit *unit)
{
  if (unit->damage > unit->fortitude + unit->morale)
    return WT_FATE_DESTROYED;
  return unit->damage >= unit->fortitude ? WT_FATE_FLED : WT_FATE_FIGHTING;
}
