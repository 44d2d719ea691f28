/* Smooth outlines round squares of a grid.
 *
 * A measure is given for each square and read between their centres, on a lattice that is fixed to
 * the sheet. So any part can be outlined alone, and will join the rest. */
#pragma once

#include "wt-geometry.h"
#include "wt-viewport.h"

#include <cairo.h>

/* No square further than this from a point bears on the measure there. */
#define WT_ISOLINE_REACH 3

typedef struct {
  int columns, rows;
  const guint8 *values; /* row by row */
  int only;             /* measures 1 where the value is this and else 0; or -1 for the value */
  double softness;      /* from 0, true to each square's centre, to 1 */
  double wander;        /* how far, in squares, a line may stray as a drawn one would */
} WtMeasure;

typedef struct {
  WtPoint origin; /* of the first sample, in the viewport */
  double step;
  int across, down;
  float *samples; /* (nullable): NULL where all are the same */
  float least, most;
} WtIsolines;

/* Reads @measure over @viewport, whose scale is pixels to a square, and @reach pixels round it. */
WtIsolines wt_isolines_read (const WtMeasure *measure, const WtViewport *viewport, double reach);
void wt_isolines_clear (WtIsolines *isolines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtIsolines, wt_isolines_clear)

/* Returns: (transfer full): closed loops round all that measures more than @level, with that on
 * their left as the page is seen. */
GPtrArray *wt_isolines_loops (const WtIsolines *isolines, double level);
/* Adds @loops, moved by @shift pixels to the right and down, to the path. */
void wt_loops_trace (cairo_t *cr, const GPtrArray *loops, double shift);
