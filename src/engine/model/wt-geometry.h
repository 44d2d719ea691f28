/* Sums on points and boxes. */
#pragma once

#include "wt-shape.h"

#include <math.h>

#define WT_BOX_EMPTY ((WtBox){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline WtPoint
wt_point_scale (WtPoint point, double scale)
{
  return (WtPoint){ point.x * scale, point.y * scale };
}

static inline WtPoint
wt_point_between (WtPoint from, WtPoint to, double share)
{
  return (WtPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline double
wt_point_distance (WtPoint a, WtPoint b)
{
  return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline WtBox
wt_box_around (WtPoint centre, double width, double height)
{
  return (WtBox){ centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                  centre.y + height / 2 };
}

static inline WtPoint
wt_box_centre (WtBox box)
{
  return (WtPoint){ (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 };
}

static inline WtBox
wt_box_grow (WtBox box, double by)
{
  return (WtBox){ box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by };
}

static inline WtBox
wt_box_scale (WtBox box, double scale)
{
  return (WtBox){ box.x0 * scale, box.y0 * scale, box.x1 * scale, box.y1 * scale };
}

static inline WtBox
wt_box_join (WtBox a, WtBox b)
{
  return (WtBox){ MIN (a.x0, b.x0), MIN (a.y0, b.y0), MAX (a.x1, b.x1), MAX (a.y1, b.y1) };
}

static inline WtBox
wt_box_include (WtBox box, WtPoint point)
{
  return wt_box_join (box, (WtBox){ point.x, point.y, point.x, point.y });
}

static inline gboolean
wt_box_equal (WtBox a, WtBox b)
{
  return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

static inline gboolean
wt_box_meets (WtBox a, WtBox b)
{
  return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

static inline gboolean
wt_box_holds (WtBox box, WtPoint point)
{
  return point.x >= box.x0 && point.x <= box.x1 && point.y >= box.y0 && point.y <= box.y1;
}

static inline gboolean
wt_box_encloses (WtBox outer, WtBox inner)
{
  return inner.x0 >= outer.x0 && inner.x1 <= outer.x1 && inner.y0 >= outer.y0 &&
         inner.y1 <= outer.y1;
}

static inline WtBox
wt_box_move (WtBox box, WtPoint by)
{
  return (WtBox){ box.x0 + by.x, box.y0 + by.y, box.x1 + by.x, box.y1 + by.y };
}

/* Returns: what the two have in common. */
static inline WtBox
wt_box_crop (WtBox a, WtBox b)
{
  return (WtBox){ MAX (a.x0, b.x0), MAX (a.y0, b.y0), MIN (a.x1, b.x1), MIN (a.y1, b.y1) };
}

/* Returns: @hash with @value stirred in. */
static inline guint64
wt_hash (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) + 1;
  return hash ^ (hash >> 29);
}
