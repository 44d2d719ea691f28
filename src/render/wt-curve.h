/* Smooth lines, as arrays of WtPoint. */
#pragma once

#include "wt-geometry.h"

/* Appends the bend from @from to @to that leans toward @control. */
void wt_curve_add_bend (GArray *curve, WtPoint from, WtPoint control, WtPoint to);
/* Returns: (transfer full): a line from the first stop to the last that sweeps past the others,
 * keeping @aside to their left. @len is at least 2. */
GArray *wt_curve_through (const WtPoint *stops, guint len, double aside);
/* Likewise. A line of two stops bows to its left by the share @bow of its length. */
GArray *wt_curve_bowed (const WtPoint *stops, guint len, double aside, double bow);
/* Returns: the point @aside to the left of @at, for one who goes from @from to @to. */
WtPoint wt_curve_aside (WtPoint at, WtPoint from, WtPoint to, double aside);

WtBox wt_curve_bounds (const WtPoint *points, guint len);
double wt_curve_length (const WtPoint *points, guint len);
/* Returns: the point @distance along the line, or its end. */
WtPoint wt_curve_at (const WtPoint *points, guint len, double distance);
/* Returns: (transfer full): evenly spaced points between two distances along the line. */
GArray *wt_curve_part (const WtPoint *points, guint len, double from, double to);

#define WT_CURVE(array) ((const WtPoint *) (array)->data), (array)->len
