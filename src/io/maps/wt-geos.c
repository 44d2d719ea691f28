#include "wt-geos.h"

static GEOSGeometry *
ring_to_geos (GEOSContextHandle_t geos, const WtOutline *outline, const WtRing *ring)
{
  const WtPoint *points = wt_outline_ring_points (outline, ring);
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r (geos, ring->len + 1, 2);
  for (guint i = 0; i <= ring->len; i++) {
    WtPoint point = points[i < ring->len ? i : 0];
    GEOSCoordSeq_setXY_r (geos, sequence, i, point.x, point.y);
  }
  return GEOSGeom_createLinearRing_r (geos, sequence);
}

GEOSGeometry *
wt_geos_from_outline (GEOSContextHandle_t geos, const WtOutline *outline)
{
  const WtRing *rings = (const WtRing *) outline->rings->data;
  guint n_rings = outline->rings->len;
  g_autofree GEOSGeometry **parts = g_new (GEOSGeometry *, n_rings);
  g_autofree GEOSGeometry **holes = g_new (GEOSGeometry *, n_rings);
  guint n_parts = 0;

  for (guint i = 0; i < n_rings;) {
    GEOSGeometry *shell = ring_to_geos (geos, outline, &rings[i++]);
    guint n_holes = 0;
    while (i < n_rings && rings[i].hole)
      holes[n_holes++] = ring_to_geos (geos, outline, &rings[i++]);
    parts[n_parts++] = GEOSGeom_createPolygon_r (geos, shell, holes, n_holes);
  }
  return n_parts == 1 ? parts[0]
                      : GEOSGeom_createCollection_r (geos, GEOS_MULTIPOLYGON, parts, n_parts);
}

static GEOSGeometry *
box_to_geos (GEOSContextHandle_t geos, WtBox box)
{
  return GEOSGeom_createRectangle_r (geos, box.x0, box.y0, box.x1, box.y1);
}

static gboolean
add_ring (GEOSContextHandle_t geos, const GEOSGeometry *ring, gboolean hole, WtOutline *outline)
{
  const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r (geos, ring);
  guint len = 0;

  GEOSCoordSeq_getSize_r (geos, sequence, &len);
  for (guint i = 0; i < len; i++) {
    WtPoint point;
    GEOSCoordSeq_getXY_r (geos, sequence, i, &point.x, &point.y);
    wt_outline_add (outline, point);
  }
  return wt_outline_close (outline, hole);
}

static void
add_polygons (GEOSContextHandle_t geos, const GEOSGeometry *geometry, WtOutline *outline)
{
  int type = GEOSGeomTypeId_r (geos, geometry);

  if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
    for (int i = 0; i < GEOSGetNumGeometries_r (geos, geometry); i++)
      add_polygons (geos, GEOSGetGeometryN_r (geos, geometry, i), outline);
  } else if (type == GEOS_POLYGON &&
             add_ring (geos, GEOSGetExteriorRing_r (geos, geometry), FALSE, outline)) {
    for (int i = 0; i < GEOSGetNumInteriorRings_r (geos, geometry); i++)
      add_ring (geos, GEOSGetInteriorRingN_r (geos, geometry, i), TRUE, outline);
  }
}

void
wt_geos_take_outline (GEOSContextHandle_t geos, GEOSGeometry *geometry, WtOutline *outline)
{
  if (!geometry)
    return;
  wt_outline_clear (outline);
  add_polygons (geos, geometry, outline);
  GEOSGeom_destroy_r (geos, geometry);
}

struct WtBoxIndex {
  GEOSContextHandle_t geos;
  GEOSSTRtree *tree;
  GPtrArray *found;
};

WtBoxIndex *
wt_box_index_new (void)
{
  WtBoxIndex *index = g_new (WtBoxIndex, 1);
  index->geos = GEOS_init_r ();
  index->tree = GEOSSTRtree_create_r (index->geos, 10);
  index->found = g_ptr_array_new ();
  return index;
}

void
wt_box_index_free (WtBoxIndex *index)
{
  GEOSSTRtree_destroy_r (index->geos, index->tree);
  GEOS_finish_r (index->geos);
  g_ptr_array_unref (index->found);
  g_free (index);
}

void
wt_box_index_add (WtBoxIndex *index, WtBox box, gconstpointer item)
{
  /* The tree keeps a copy of the bounds, and not the geometry. */
  GEOSGeometry *rectangle = box_to_geos (index->geos, box);
  GEOSSTRtree_insert_r (index->geos, index->tree, rectangle, (gpointer) item);
  GEOSGeom_destroy_r (index->geos, rectangle);
}

static void
collect (void *item, void *found)
{
  g_ptr_array_add (found, item);
}

const GPtrArray *
wt_box_index_search (WtBoxIndex *index, WtBox box)
{
  GEOSGeometry *rectangle = box_to_geos (index->geos, box);
  g_ptr_array_set_size (index->found, 0);
  GEOSSTRtree_query_r (index->geos, index->tree, rectangle, collect, index->found);
  GEOSGeom_destroy_r (index->geos, rectangle);
  return index->found;
}
