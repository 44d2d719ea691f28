#include "wt-mend.h"

#include "wt-geos.h"

#include <glib/gi18n-lib.h>

#define WIDEST_MAP 1e7

typedef struct {
  WtRegion *region;
  GEOSGeometry *geometry;
  WtBox bounds;
} Piece;

static double
usual_scale (const GPtrArray *regions, WtBox bounds)
{
  g_autofree double *areas = g_new (double, regions->len);
  double extent = MAX (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0);

  for (guint i = 0; i < regions->len; i++)
    areas[i] = wt_outline_area (((const WtRegion *) regions->pdata[i])->outline);

  double median = wt_median (areas, regions->len);
  double width = median > 0 ? sqrt (median) : extent;
  double scale = MIN (WT_USUAL_WIDTH / width, WIDEST_MAP / extent);
  return isfinite (scale) ? scale : 1;
}

static double
snap (double value)
{
  return round (value / WT_DRAFT_STEP) / round (1 / WT_DRAFT_STEP);
}

static void
rescale_outline (const WtOutline *from, WtPoint origin, double scale, WtOutline *to)
{
  gboolean has_shell = FALSE;
  wt_outline_clear (to);
  for (guint r = 0; r < from->rings->len; r++) {
    const WtRing *ring = &g_array_index (from->rings, WtRing, r);
    const WtPoint *points = wt_outline_ring_points (from, ring);
    if (ring->hole && !has_shell)
      continue;
    for (guint i = 0; i < ring->len; i++)
      wt_outline_add (to, (WtPoint){ snap ((points[i].x - origin.x) * scale),
                                     snap ((points[i].y - origin.y) * scale) });
    has_shell = wt_outline_close (to, ring->hole) || ring->hole;
  }
}

static void
rescale (WtDraft *draft)
{
  GPtrArray *regions = draft->regions;
  g_autoptr (WtOutline) spare = wt_outline_new ();
  WtBox bounds = wt_regions_bounds (regions);
  double scale = usual_scale (regions, bounds);

  draft->girth = snap (draft->girth * scale);
  WtBox picture = draft->picture_box;
  draft->picture_box =
      (WtBox){ (picture.x0 - bounds.x0) * scale, (picture.y0 - bounds.y0) * scale,
               (picture.x1 - bounds.x0) * scale, (picture.y1 - bounds.y0) * scale };
  for (guint i = 0; i < regions->len; i++) {
    WtRegion *region = regions->pdata[i];
    WtOutline *old = region->outline;
    rescale_outline (old, (WtPoint){ bounds.x0, bounds.y0 }, scale, spare);
    region->outline = spare;
    spare = old;
  }
}

static void
repair (GEOSContextHandle_t geos, Piece *piece)
{
  GEOSMakeValidParams *method = GEOSMakeValidParams_create_r (geos);
  GEOSMakeValidParams_setMethod_r (geos, method, GEOS_MAKE_VALID_STRUCTURE);
  GEOSMakeValidParams_setKeepCollapsed_r (geos, method, FALSE);

  GEOSGeometry *valid = GEOSMakeValidWithParams_r (geos, piece->geometry, method);
  if (valid) {
    wt_geos_take_outline (geos, GEOSGeom_setPrecision_r (geos, valid, WT_DRAFT_STEP, 0),
                          piece->region->outline);
    GEOSGeom_destroy_r (geos, valid);
  }
  GEOSMakeValidParams_destroy_r (geos, method);
  GEOSGeom_destroy_r (geos, piece->geometry);
  piece->geometry = wt_geos_from_outline (geos, piece->region->outline);
}

static gboolean
is_empty (const WtRegion *region)
{
  return region->outline->rings->len == 0;
}

/* A feature that is given twice would hide its twin, and take some of its borders. */
static void
empty_repeats (const WtDraft *draft)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < draft->regions->len; i++) {
    WtOutline *outline = wt_draft_region (draft, i)->outline;
    if (!g_hash_table_add (
            seen, g_bytes_new (outline->points->data, outline->points->len * sizeof (WtPoint))))
      wt_outline_clear (outline);
  }
}

static void
make_valid (GEOSContextHandle_t geos, WtDraft *draft, Piece *pieces, guint count)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (Piece *piece = pieces; piece < pieces + count; piece++) {
    piece->region = draft->regions->pdata[piece - pieces];
    piece->geometry = wt_geos_from_outline (geos, piece->region->outline);
    if (GEOSisValid_r (geos, piece->geometry) != 1) {
      repair (geos, piece);
      if (!is_empty (piece->region))
        g_ptr_array_add (names, (gpointer) wt_region_name (piece->region));
    }
    piece->bounds = wt_outline_bounds (piece->region->outline);
  }
  WT_DRAFT_NOTE_NAMES (
      draft, names,
      g_dngettext (GETTEXT_PACKAGE, "%u outline crossed or touched itself, and was mended: %s.",
                   "%u outlines crossed or touched themselves, and were mended: %s.", names->len));
}

static gboolean
is_strictly_within (WtBox inner, WtBox outer)
{
  return inner.x0 >= outer.x0 && inner.y0 >= outer.y0 && inner.x1 <= outer.x1 &&
         inner.y1 <= outer.y1 &&
         inner.x1 - inner.x0 + inner.y1 - inner.y0 < outer.x1 - outer.x0 + outer.y1 - outer.y0;
}

/* Returns: whether any of @nearby lay wholly on top of @piece. */
static gboolean
cut_out_enclaves (GEOSContextHandle_t geos, const Piece *piece, const GPtrArray *nearby)
{
  const GEOSPreparedGeometry *prepared = GEOSPrepare_r (geos, piece->geometry);
  g_autofree GEOSGeometry **enclaves = g_new (GEOSGeometry *, nearby->len);
  guint count = 0;

  for (guint i = 0; i < nearby->len; i++) {
    const Piece *other = nearby->pdata[i];
    if (is_strictly_within (other->bounds, piece->bounds) &&
        GEOSPreparedCovers_r (geos, prepared, other->geometry) == 1)
      enclaves[count++] = GEOSGeom_clone_r (geos, other->geometry);
  }
  GEOSPreparedGeom_destroy_r (geos, prepared);
  if (count == 0)
    return FALSE;

  GEOSGeometry *all = GEOSGeom_createCollection_r (geos, GEOS_GEOMETRYCOLLECTION, enclaves, count);
  GEOSGeometry *merged = GEOSUnaryUnion_r (geos, all);
  if (merged) {
    wt_geos_take_outline (geos, GEOSDifferencePrec_r (geos, piece->geometry, merged, WT_DRAFT_STEP),
                          piece->region->outline);
    GEOSGeom_destroy_r (geos, merged);
  }
  GEOSGeom_destroy_r (geos, all);
  return TRUE;
}

static void
make_holes (GEOSContextHandle_t geos, WtDraft *draft, const Piece *pieces, guint count)
{
  g_autoptr (WtBoxIndex) index = wt_box_index_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const Piece *end = pieces + count;

  for (const Piece *piece = pieces; piece < end; piece++)
    if (!is_empty (piece->region))
      wt_box_index_add (index, piece->bounds, piece);
  for (const Piece *piece = pieces; piece < end; piece++)
    if (!is_empty (piece->region) &&
        cut_out_enclaves (geos, piece, wt_box_index_search (index, piece->bounds)) &&
        !is_empty (piece->region))
      g_ptr_array_add (names, (gpointer) wt_region_name (piece->region));
  WT_DRAFT_NOTE_NAMES (
      draft, names,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u province had others drawn on top of it, and was cut around them: %s.",
                   "%u provinces had others drawn on top of them, and were cut around those: %s.",
                   names->len));
}

static void
drop_empty (WtDraft *draft)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  gpointer *regions = draft->regions->pdata;
  guint kept = 0;

  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = regions[i];
    if (is_empty (region)) {
      g_ptr_array_add (names, (gpointer) wt_region_name (region));
    } else {
      regions[i] = regions[kept];
      regions[kept++] = region;
    }
  }
  g_ptr_array_set_size (draft->regions, (int) kept);
  WT_DRAFT_NOTE_NAMES (
      draft, names,
      g_dngettext (GETTEXT_PACKAGE, "%u shape has no ground of its own, and was left out: %s.",
                   "%u shapes have no ground of their own, and were left out: %s.", names->len));
}

void
wt_mend_regions (WtDraft *draft)
{
  guint count = draft->regions->len;
  if (count == 0)
    return;

  GEOSContextHandle_t geos = GEOS_init_r ();
  g_autofree Piece *pieces = g_new0 (Piece, count);

  rescale (draft);
  if (!draft->tiled)
    empty_repeats (draft);
  make_valid (geos, draft, pieces, count);
  if (!draft->tiled)
    make_holes (geos, draft, pieces, count);
  for (guint i = 0; i < count; i++)
    GEOSGeom_destroy_r (geos, pieces[i].geometry);
  GEOS_finish_r (geos);
  if (!draft->tiled)
    drop_empty (draft);
}
