/* The line battle itself (B5–B10), on figures that are already settled. It knows nothing of the
 * campaign, allocates nothing unless it is asked to record, and works in the caller's memory. */
#pragma once

#include "wt-replay.h"
#include "wt-rules.h"

typedef struct {
  WtId id;
  int strength, fortitude;
  int bonus;  /* from Advantage */
  int morale; /* damage past Fortitude that it survives */
  WtTraits traits;
  gboolean harmless; /* it has lost all Strength */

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

typedef struct {
  const WtRules *rules;
  WtKernelLine lines[2]; /* by WtSide */
  int *wall_damage;      /* zero at the start; from the top */
  int n_walls;
  gboolean ambush;
  WtKernelRoll roll;
  gpointer roll_data;
  WtList **record; /* (nullable): gains a WtRound for each round */

  int n_rounds; /* the result: open rounds fought, and walls left */
  int walls_standing;
} WtKernel;

WtResult wt_kernel_fight (WtKernel *kernel);
/* B7, B8: takes out the broken, and closes the line on lane 0. */
void wt_kernel_slide (WtKernelLine *line);
WtFate wt_kernel_fate (const WtKernelUnit *unit);
