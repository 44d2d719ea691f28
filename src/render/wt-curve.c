#include "wt-curve.h"

#define PIECE 9.0
#define MOST_PIECES_IN_BEND 24
#define MOST_PIECES_IN_PART 96

void
wt_curve_add_bend (GArray *curve, WtPoint from, WtPoint control, WtPoint to)
{
  int pieces = (int) CLAMP (wt_point_distance (from, to) / PIECE, 2, MOST_PIECES_IN_BEND);
  int first = curve->len ? 1 : 0;
  WtPoint points[MOST_PIECES_IN_BEND + 1];

  for (int i = first; i <= pieces; i++) {
    double t = (double) i / pieces;
    points[i] = wt_point_between (wt_point_between (from, control, t),
                                  wt_point_between (control, to, t), t);
  }
  g_array_append_vals (curve, points + first, pieces + 1 - first);
}

WtPoint
wt_curve_aside (WtPoint at, WtPoint from, WtPoint to, double aside)
{
  double share = aside / MAX (wt_point_distance (from, to), 1e-9);
  return (WtPoint){ at.x + (to.y - from.y) * share, at.y - (to.x - from.x) * share };
}

GArray *
wt_curve_through (const WtPoint *stops, guint len, double aside)
{
  return wt_curve_bowed (stops, len, aside, 0.2);
}

GArray *
wt_curve_bowed (const WtPoint *stops, guint len, double aside, double bow)
{
  GArray *curve = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  WtPoint from = stops[0];

  if (len == 2) {
    WtPoint middle = wt_point_between (from, stops[1], 0.5);
    bow *= wt_point_distance (from, stops[1]);
    wt_curve_add_bend (curve, from, wt_curve_aside (middle, from, stops[1], bow), stops[1]);
  }
  for (guint i = 1; i + 1 < len; i++) {
    WtPoint control = wt_curve_aside (stops[i], stops[i - 1], stops[i + 1], aside);
    WtPoint to = stops[i + 1];
    if (i + 2 < len)
      to = wt_point_between (control, wt_curve_aside (to, stops[i], stops[i + 2], aside), 0.5);
    wt_curve_add_bend (curve, from, control, to);
    from = to;
  }
  return curve;
}

WtBox
wt_curve_bounds (const WtPoint *points, guint len)
{
  WtBox box = WT_BOX_EMPTY;
  for (guint i = 0; i < len; i++)
    box = wt_box_include (box, points[i]);
  return box;
}

double
wt_curve_length (const WtPoint *points, guint len)
{
  double length = 0;
  for (guint i = 1; i < len; i++)
    length += wt_point_distance (points[i - 1], points[i]);
  return length;
}

WtPoint
wt_curve_at (const WtPoint *points, guint len, double distance)
{
  for (guint i = 1; i < len; i++) {
    double piece = wt_point_distance (points[i - 1], points[i]);
    if (piece > 0 && distance <= piece)
      return wt_point_between (points[i - 1], points[i], distance / piece);
    distance -= piece;
  }
  return points[len - 1];
}

GArray *
wt_curve_part (const WtPoint *points, guint len, double from, double to)
{
  int pieces = (int) CLAMP ((to - from) / PIECE, 2, MOST_PIECES_IN_PART);
  GArray *part = g_array_sized_new (FALSE, FALSE, sizeof (WtPoint), pieces + 1);

  g_array_set_size (part, pieces + 1);
  for (int i = 0; i <= pieces; i++)
    g_array_index (part, WtPoint, i) = wt_curve_at (points, len, from + (to - from) * i / pieces);
  return part;
}
