/* A province's outline: one or more polygons, y downward. Immutable and shared. */
#pragma once

#include <glib.h>

#define WT_SHAPE_MAX_POINTS 400000
#define WT_SHAPE_MAX_COORDINATE 1e9

typedef struct {
  double x, y;
} WtPoint;

typedef struct {
  double x0, y0, x1, y1;
} WtBox;

typedef struct {
  guint first;   /* index into the shape's points */
  guint len;     /* at least 3; the closing point is not repeated */
  gboolean hole; /* in the nearest outer ring before it */
} WtRing;

typedef struct {
  const char *wkt; /* as it was read, so that saving neither rounds nor reformats it */
  const WtPoint *points;
  const WtRing *rings;
  guint n_points;
  guint n_rings;
  WtBox bounds;
} WtShape;

/* Reads a WKT POLYGON or MULTIPOLYGON. Returns: (transfer full) (nullable) */
WtShape *wt_shape_parse (const char *wkt, GError **error);
WtShape *wt_shape_ref (const WtShape *shape);
void wt_shape_unref (WtShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtShape, wt_shape_unref)
