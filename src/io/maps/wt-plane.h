/* What the making of maps needs beyond wt-geometry.h. */
#pragma once

#include "wt-geometry.h"

static inline gboolean
wt_points_equal (WtPoint a, WtPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* Returns: twice the triangle's area, with a sign that tells which way it winds. */
static inline double
wt_turn (WtPoint a, WtPoint b, WtPoint c)
{
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* Whether the two segments meet at one point that is an end of neither. */
static inline gboolean
wt_segments_cross (WtPoint a, WtPoint b, WtPoint c, WtPoint d)
{
  return wt_turn (a, b, c) * wt_turn (a, b, d) < 0 && wt_turn (c, d, a) * wt_turn (c, d, b) < 0;
}

static inline void
wt_extent_widen (WtBox *box, const WtPoint *points, guint len)
{
  for (const WtPoint *p = points; p < points + len; p++)
    *box = wt_box_include (*box, *p);
}

/* Sorts @values, of which there is at least one. */
double wt_median (double *values, guint len);
