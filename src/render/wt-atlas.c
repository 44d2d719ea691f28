#include "wt-atlas.h"

#include "wt-lay-out.h"
#include "wt-plane.h"

#include <stdlib.h>
#include <string.h>

#define SPAN_EDGES 16
#define FRAMED_SHARE 0.985
/* A map with no provinces has room for some to be drawn. */
#define EMPTY_BOUNDS ((WtBox){ 0, 0, 1000, 800 })
#define EMPTY_GRAIN 100

static void
describe_region (WtRegion *region, const WtProvince *province)
{
  const WtShape *shape = province->shape;
  *region = (WtRegion){ .id = province->id, .shape = shape, .bounds = shape->bounds };
  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++)
    region->area += fabs (wt_ring_area (shape, ring)) * (ring->hole ? -1 : 1);
  region->area = MAX (region->area, 0);
  for (const WtPoint *p = shape->points; p < shape->points + shape->n_points; p++) {
    guint64 bits[2];
    memcpy (bits, p, sizeof bits);
    region->digest = wt_hash (wt_hash (region->digest, bits[0]), bits[1]);
  }
  region->spans = wt_perimeter_new (shape, NULL, SPAN_EDGES);
}

static void
measure (WtAtlas *atlas)
{
  g_autofree double *areas = g_new0 (double, atlas->len + 1);
  gboolean painted = atlas->picture.x1 > atlas->picture.x0;
  WtBox bounds = painted ? atlas->picture : WT_BOX_EMPTY;
  double total = 0;

  if (atlas->len == 0) {
    bounds = painted ? bounds : EMPTY_BOUNDS;
    areas[0] = EMPTY_GRAIN * EMPTY_GRAIN;
  }
  for (guint i = 0; i < atlas->len; i++) {
    bounds = wt_box_join (bounds, atlas->regions[i].bounds);
    areas[i] = atlas->regions[i].area;
    total += areas[i];
  }
  if (MIN (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) < 1e-9)
    bounds = wt_box_grow (bounds, 1);
  double median = wt_median (areas, MAX (atlas->len, 1)); /* which sorts them */

  /* Shapes without area must not make the map infinitely fine. */
  double least = MAX (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0) / 2000;
  atlas->bounds = bounds;
  atlas->grain = MAX (sqrt (median), least);
  atlas->finest = MAX (sqrt (areas[atlas->len / 50]), least);
  atlas->framed =
      painted || total >= FRAMED_SHARE * (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0);
}

static int
cell_along (double at, double from, double to, int cells)
{
  return CLAMP ((int) ((at - from) / (to - from) * cells), 0, cells - 1);
}

static int
cell_at (const WtAtlas *atlas, double x, double y)
{
  return cell_along (y, atlas->bounds.y0, atlas->bounds.y1, atlas->rows) * atlas->columns +
         cell_along (x, atlas->bounds.x0, atlas->bounds.x1, atlas->columns);
}

/* Counts each cell's members, or with @members, files them downward from the cell's end. */
static void
visit_cells (WtAtlas *atlas, guint *members)
{
  for (guint i = 0; i < atlas->len; i++) {
    WtBox box = atlas->regions[i].bounds;
    int first = cell_at (atlas, box.x0, box.y0);
    int across = cell_at (atlas, box.x1, box.y0) - first;
    int last_row = cell_at (atlas, box.x0, box.y1);

    for (int row = first; row <= last_row; row += atlas->columns)
      for (int cell = row; cell <= row + across; cell++)
        if (members)
          members[--atlas->cell_starts[cell]] = i;
        else
          atlas->cell_starts[cell]++;
  }
}

static void
build_grid (WtAtlas *atlas)
{
  atlas->columns = atlas->rows = 1 + (int) sqrt (atlas->len);
  int cells = atlas->columns * atlas->rows;

  atlas->cell_starts = g_new0 (guint, cells + 1);
  visit_cells (atlas, NULL);
  for (int cell = 1; cell <= cells; cell++)
    atlas->cell_starts[cell] += atlas->cell_starts[cell - 1];
  atlas->cell_members = g_new (guint, atlas->cell_starts[cells] + 1);
  visit_cells (atlas, atlas->cell_members);
}

WtAtlas *
wt_atlas_new (const WtList *provinces, WtBox picture)
{
  WtAtlas *atlas = g_atomic_rc_box_new0 (WtAtlas);

  atlas->picture = picture;
  atlas->given = wt_list_ref (provinces);
  atlas->shaped = wt_lay_out (provinces);
  atlas->len = wt_list_len (provinces);
  atlas->regions = g_new (WtRegion, atlas->len);
  atlas->by_id = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < atlas->len; i++) {
    describe_region (&atlas->regions[i], wt_list_get (atlas->shaped, i));
    g_hash_table_insert (atlas->by_id, (gpointer) atlas->regions[i].id, GUINT_TO_POINTER (i + 1));
  }
  measure (atlas);
  build_grid (atlas);
  return atlas;
}

WtAtlas *
wt_atlas_ref (const WtAtlas *atlas)
{
  return g_atomic_rc_box_acquire ((WtAtlas *) atlas);
}

static void
clear_atlas (gpointer data)
{
  WtAtlas *atlas = data;
  for (guint i = 0; i < atlas->len; i++) {
    g_free (atlas->regions[i].spans);
    g_free (atlas->regions[i].perimeter);
    g_free (atlas->regions[i].heart);
  }
  g_free (atlas->regions);
  g_free (atlas->cell_starts);
  g_free (atlas->cell_members);
  g_hash_table_unref (atlas->by_id);
  wt_list_unref (atlas->given);
  wt_list_unref (atlas->shaped);
}

void
wt_atlas_unref (WtAtlas *atlas)
{
  g_atomic_rc_box_release_full (atlas, clear_atlas);
}

gboolean
wt_atlas_serves (const WtAtlas *atlas, const WtList *provinces)
{
  if (provinces == atlas->given)
    return TRUE;
  if (wt_list_len (provinces) != atlas->len)
    return FALSE;
  for (guint i = 0; i < atlas->len; i++) {
    const WtProvince *was = wt_list_get (atlas->given, i);
    const WtProvince *is = wt_list_get (provinces, i);
    if (was != is && (was->id != is->id || was->shape != is->shape ||
                      (!is->shape && was->borders != is->borders)))
      return FALSE;
  }
  return TRUE;
}

int
wt_atlas_index (const WtAtlas *atlas, WtId province)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (atlas->by_id, province)) - 1;
}

int
wt_atlas_find (const WtAtlas *atlas, WtPoint point, int except)
{
  int found = WT_NOWHERE;
  if (!wt_box_holds (atlas->bounds, point))
    return found;

  int cell = cell_at (atlas, point.x, point.y);
  for (guint i = atlas->cell_starts[cell]; i < atlas->cell_starts[cell + 1]; i++) {
    int index = (int) atlas->cell_members[i];
    const WtRegion *region = &atlas->regions[index];
    if (index != except && (found < 0 || region->area < atlas->regions[found].area) &&
        wt_region_holds (region, point))
      found = index;
  }
  return found;
}
