/* Laying hexes over a rectangle, as provinces that are named by column and row: "D7". */
#pragma once

#include "wt-province.h"

#define WT_HEX_SIDES 6
#define WT_HEX_ROW_HEIGHT 0.8660254037844386 /* of a hex's size */

typedef struct {
  double size;    /* from a side to the one opposite */
  WtPoint offset; /* the middle of any one hex */
  gboolean flat;  /* they have a side at the top, and not a corner */
} WtHexGrid;

typedef struct {
  WtProvince *province;
  WtPoint centre;
  int beside[WT_HEX_SIDES]; /* in order round it: an index, or -1 */
} WtLaidHex;

/* Returns: about how many hexes there would be. */
double wt_hex_grid_count (const WtHexGrid *grid, WtBox bounds);
/* Appends to @provinces each hex whose middle is in @bounds, cut off there, with its borders.
 * Returns: (transfer full) (element-type WtLaidHex) */
GArray *wt_hex_grid_lay (const WtHexGrid *grid, WtBox bounds, WtList **provinces);
