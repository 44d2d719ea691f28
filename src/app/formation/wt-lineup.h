/* A lineup: the forces being laid out together, as a list of WtForce in the order shown. Any of
 * them may be empty. As with any list, a call that changes one leaves other holders' as it was. */
#pragma once

#include "wt-force.h"

typedef enum {
  WT_SPOT_FRONT,
  WT_SPOT_BEHIND,
  WT_SPOT_GAP, /* above the file, which may be one past the last: where a new file would go */
} WtSpotKind;

typedef struct {
  guint force, file;
  WtSpotKind kind;
} WtSpot;

/* The spots that are worth stopping at. */
typedef enum {
  WT_SNAP_ALL,
  WT_SNAP_CARDS,
  WT_SNAP_GAPS,
} WtSnap;

/* Returns: (transfer none) (nullable) */
const WtUnit *wt_lineup_unit_at (const WtList *lineup, WtSpot spot);
/* @spot: (out) (optional). Returns: (transfer none) (nullable) */
const WtUnit *wt_lineup_find (const WtList *lineup, WtId unit, WtSpot *spot);
/* Returns: the place of the force with this id, or -1. */
int wt_lineup_index (const WtList *lineup, WtId force);
/* Returns: the gap under the last file of the force at this place. */
WtSpot wt_lineup_end (const WtList *lineup, guint force);
/* Returns: the spot one step @across or @down from @spot. Each is -1, 0 or 1. */
WtSpot wt_lineup_step (const WtList *lineup, WtSpot spot, int across, int down, WtSnap snap);

/* Puts @unit (transfer full) at @spot, in place of any unit that is there. */
void wt_lineup_put (WtList **lineup, WtSpot spot, WtUnit *unit);
/* A unit that is at @spot takes the place of the one that moves. */
void wt_lineup_move (WtList **lineup, WtId unit, WtSpot spot);
void wt_lineup_remove (WtList **lineup, WtId unit);
/* Moves every file of the force at @from to @gap, which is in another. */
void wt_lineup_merge (WtList **lineup, guint from, WtSpot gap);
/* Takes out the empty forces from place @first on. */
void wt_lineup_prune (WtList **lineup, guint first);
