/* Arithmetic on points and boxes. */
#pragma once

#include "wt-shape.h"

#include <math.h>

/* Holds nothing until it is widened. */
#define WT_NO_EXTENT ((WtBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline gboolean
wt_points_equal (WtPoint a, WtPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline double
wt_points_distance (WtPoint a, WtPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Returns: the point @share of the way from @a to @b. */
static inline WtPoint
wt_points_mix (WtPoint a, WtPoint b, double share)
{
  return (WtPoint){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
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
    *box = (WtBox){ MIN (box->x0, p->x), MIN (box->y0, p->y), MAX (box->x1, p->x),
                    MAX (box->y1, p->y) };
}

/* Sorts @values, of which there is at least one. */
double wt_median (double *values, guint len);
