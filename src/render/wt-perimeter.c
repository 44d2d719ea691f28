/* What lies across each edge of a province.
 *
 * Real maps' borders seldom share their corners, so this is found by looking a little way out from
 * each edge, and not by matching edges. */
#include "wt-atlas.h"

#define RUN_EDGES 48
/* As shares of the atlas's grain. */
#define NEAR_LOOK 0.002
#define FAR_LOOK 0.025
#define LOOK_EVERY 0.02

double
wt_ring_area (const WtShape *shape, const WtRing *ring)
{
  const WtPoint *p = shape->points + ring->first;
  double twice = 0;
  for (guint i = 2; i < ring->len; i++)
    twice += (p[i - 1].x - p->x) * (p[i].y - p->y) - (p[i].x - p->x) * (p[i - 1].y - p->y);
  return twice / 2;
}

/* Returns: how many runs there are. @runs: (nullable) (out) */
static guint
cut_runs (const WtShape *shape, const int *across, guint longest, WtRun *runs)
{
  guint count = 0;
  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++) {
    guint end = ring->first + ring->len;
    for (guint first = ring->first, len; first < end; first += len, count++) {
      for (len = 1; len < longest && first + len < end; len++)
        if (across && across[first + len] != across[first])
          break;
      if (runs)
        runs[count] = (WtRun){ first,
                               len,
                               first + len < end ? first + len : ring->first,
                               first == ring->first,
                               across ? across[first] : WT_NOWHERE,
                               WT_BOX_EMPTY };
    }
  }
  return count;
}

WtPerimeter *
wt_perimeter_new (const WtShape *shape, const int *across, guint longest)
{
  guint len = cut_runs (shape, across, longest, NULL);
  WtPerimeter *perimeter = g_malloc0 (sizeof (WtPerimeter) + len * sizeof (WtRun));

  perimeter->len = cut_runs (shape, across, longest, perimeter->runs);
  for (WtRun *run = perimeter->runs; run < perimeter->runs + len; run++) {
    WtBox bounds = wt_box_around (shape->points[run->last], 0, 0);
    for (guint i = 0; i < run->len; i++)
      bounds = wt_box_include (bounds, shape->points[run->first + i]);
    run->bounds = bounds;
  }
  return perimeter;
}

gboolean
wt_region_holds (const WtRegion *region, WtPoint point)
{
  gboolean inside = FALSE;
  if (!wt_box_holds (region->bounds, point))
    return FALSE;

  for (const WtRun *run = region->spans->runs; run < region->spans->runs + region->spans->len;
       run++) {
    if (point.y < run->bounds.y0 || point.y > run->bounds.y1 || point.x > run->bounds.x1)
      continue;
    WtPoint a = region->shape->points[run->first];
    if (point.x < run->bounds.x0) {
      inside ^= (a.y > point.y) != (region->shape->points[run->last].y > point.y);
      continue;
    }
    for (guint i = 0; i < run->len; i++) {
      WtPoint b = wt_run_edge_end (region->shape, run, i);
      if ((a.y > point.y) != (b.y > point.y))
        inside ^= point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
      a = b;
    }
  }
  return inside;
}

/* @out: the edge's outward normal, as long as the atlas's grain. */
static int
look_across (const WtAtlas *atlas, int index, WtPoint middle, WtPoint out, int likely)
{
  WtPoint close_by = { middle.x + out.x * NEAR_LOOK, middle.y + out.y * NEAR_LOOK };
  WtPoint further = { middle.x + out.x * FAR_LOOK, middle.y + out.y * FAR_LOOK };

  if (likely >= 0 && wt_region_holds (&atlas->regions[likely], close_by))
    return likely;
  int found = wt_atlas_find (atlas, close_by, index);
  if (found == WT_NOWHERE)
    found = wt_atlas_find (atlas, further, index);
  if (found == WT_NOWHERE && atlas->framed && !wt_box_holds (atlas->bounds, further))
    return WT_PAST_FRAME;
  return found;
}

static void
survey_ring (const WtAtlas *atlas, int index, const WtRing *ring, int *across)
{
  const WtShape *shape = atlas->regions[index].shape;
  double outward = (wt_ring_area (shape, ring) > 0) != ring->hole ? atlas->grain : -atlas->grain;
  double unseen = INFINITY;
  int found = WT_NOWHERE;

  for (guint i = 0; i < ring->len; i++) {
    WtPoint a = shape->points[ring->first + i];
    WtPoint b = shape->points[ring->first + (i + 1 < ring->len ? i + 1 : 0)];
    double length = wt_point_distance (a, b);

    unseen += length;
    if (length > 0 && unseen >= LOOK_EVERY * atlas->grain) {
      WtPoint out = wt_point_scale ((WtPoint){ b.y - a.y, a.x - b.x }, outward / length);
      found = look_across (atlas, index, wt_point_between (a, b, 0.5), out, found);
      unseen = 0;
    }
    across[ring->first + i] = found;
  }
}

const WtPerimeter *
wt_atlas_perimeter (const WtAtlas *atlas, int index)
{
  WtRegion *region = &atlas->regions[index];
  WtPerimeter *perimeter = g_atomic_pointer_get (&region->perimeter);
  if (perimeter)
    return perimeter;

  g_autofree int *across = g_new0 (int, region->shape->n_points);
  for (guint i = 0; i < region->shape->n_rings; i++)
    survey_ring (atlas, index, &region->shape->rings[i], across);
  perimeter = wt_perimeter_new (region->shape, across, RUN_EDGES);
  /* Two threads may have done the same work, which is cheaper than making one wait. */
  if (!g_atomic_pointer_compare_and_exchange (&region->perimeter, NULL, perimeter))
    g_free (perimeter);
  return g_atomic_pointer_get (&region->perimeter);
}

gboolean
wt_atlas_faces (const WtAtlas *atlas, int from, int to)
{
  const WtPerimeter *perimeter = wt_atlas_perimeter (atlas, from);
  for (guint i = 0; i < perimeter->len; i++)
    if (perimeter->runs[i].across == to)
      return TRUE;
  return FALSE;
}
