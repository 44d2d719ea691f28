/* A shape under construction. */
#pragma once

#include "wt-plane.h"

/* Of a usual province, on any map that is made or imported. */
#define WT_USUAL_WIDTH 100.0

typedef struct {
  GArray *points; /* WtPoint */
  GArray *rings;  /* WtRing */
} WtOutline;

WtOutline *wt_outline_new (void);
void wt_outline_free (WtOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtOutline, wt_outline_free)

void wt_outline_clear (WtOutline *outline);
void wt_outline_set (WtOutline *outline, const WtShape *shape);
void wt_outline_add (WtOutline *outline, WtPoint point);
/* Makes a ring of the points added since the last one, less any that repeat the point before.
 * Returns: FALSE, and forgets those points, if fewer than three are left. */
gboolean wt_outline_close (WtOutline *outline, gboolean hole);

static inline WtPoint *
wt_outline_ring_points (const WtOutline *outline, const WtRing *ring)
{
  return &g_array_index (outline->points, WtPoint, ring->first);
}

void wt_outline_scale (WtOutline *outline, double factor);
WtBox wt_outline_bounds (const WtOutline *outline);
/* Less its holes, whichever way its rings wind. */
double wt_outline_area (const WtOutline *outline);

/* Rounds the coordinates to @decimals places, from 0 to 9.
 * Returns: (transfer full) (nullable): NULL where a shape's limits are passed. */
WtShape *wt_outline_to_shape (const WtOutline *outline, int decimals, GError **error);
