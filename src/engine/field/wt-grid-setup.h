/* Before the battle: making ground, and checking a deployment. */
#pragma once

#include "wt-dice.h"
#include "wt-grid-battle.h"

/* Returns: (transfer full): ground such as a province of that @terrain has; the same for the same
 * arguments. Foot can cross it from any edge to any other. */
WtGridGround *wt_grid_ground_generate (int columns, int rows, WtTerrain terrain, guint64 seed);

/* Returns: (transfer full): a battle between two like armies of that many @battailes and @units
 * each, on generated ground, deployed and waiting for WT_GRID_BEGIN. */
WtGridBattle *wt_grid_battle_generate (const WtGridRules *built_in, int columns, int rows,
                                       WtTerrain terrain, int battailes, int units, guint64 seed);

/* F2. Returns: (transfer full): a unit like wt_grid_unit_new()'s, but whose number is drawn by lot,
 * so that it tells nothing of other units. Put it in the battle before enlisting the next.
 * @key: made from the campaign's seed. */
WtGridUnit *wt_grid_enlist (const WtGridBattle *battle, WtId type, WtId commander, WtDiceKey key);

/* F5: marks the deployment zone along that @home edge, and what is seen from its front line.
 * @seen: as for wt_grid_look(). */
void wt_grid_look_from_zone (const WtGridBattle *battle, WtGridDirection home, guint8 *seen);

typedef enum {
  WT_GRID_FAULT_TOO_MANY,   /* F6: commander, amount (his units on the field) */
  WT_GRID_FAULT_UNCHAINED,  /* F6: commander, unit (one that no links of 2 join to his lowest) */
  WT_GRID_FAULT_MIXED,      /* F6: commander, unit (another's, between two of his) */
  WT_GRID_FAULT_RETINUE,    /* F7: commander (whose retinue), unit (led by another, unasked) */
  WT_GRID_FAULT_UNFIT,      /* F7: commander (who leads units though he is unfit) */
  WT_GRID_FAULT_UNDEPLOYED, /* F7: commander, amount (his units that will stay off the field) */
} WtGridFaultKind;

typedef struct {
  WtGridFaultKind kind;
  WtId commander;
  int unit, amount;
} WtGridFault;

/* Returns: (transfer full): each WtGridFault in the deployment as it stands, by commander. */
GArray *wt_grid_faults (const WtGridBattle *battle);
