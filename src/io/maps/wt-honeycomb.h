/* A sheet of six-sided cells, each 1 wide and belonging to at most one province. Cells meet only
 * along sides, so whether two provinces touch is never in doubt. */
#pragma once

#include "wt-outline.h"

#define WT_N_SIDES_OF_CELL 6
#define WT_CELL_FREE G_MAXUINT
#define WT_CELL_RIM (G_MAXUINT - 1) /* the outermost cells, which nothing may take */

typedef struct {
  int columns, rows;
  guint len;
  WtPoint origin; /* of the first cell */
  guint owners[];
} WtHoneycomb;

/* Returns: (transfer full): free cells over @bounds, to be freed with g_free(). */
WtHoneycomb *wt_honeycomb_new (WtBox bounds);

/* Sides are numbered clockwise from the west. Not for a cell of the rim. */
static inline guint
wt_honeycomb_beside (const WtHoneycomb *comb, guint cell, int side)
{
  /* Rows are stored so that these are the same in odd rows as in even ones. */
  const int steps[] = {
    -1, -comb->columns, 1 - comb->columns, 1, comb->columns, comb->columns - 1
  };
  return cell + (guint) steps[side];
}

WtPoint wt_honeycomb_centre (const WtHoneycomb *comb, guint cell);
/* Returns: the cell at @point, or a cell of the rim for a point that is off the sheet. */
guint wt_honeycomb_cell_at (const WtHoneycomb *comb, WtPoint point);

/* Gives @owner the free cells in @shape, whose coordinates are multiplied by @scale. */
void wt_honeycomb_fill (WtHoneycomb *comb, const WtShape *shape, double scale, guint owner);

/* Adds the smoothed boundary of each owner's cells, which must hang together, to its outline.
 * Neighbours get exactly the same points. @outlines: by owner; NULL for one that is not wanted. */
void wt_honeycomb_trace (const WtHoneycomb *comb, WtOutline *const *outlines);
