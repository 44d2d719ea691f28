/* A province's roomiest point: the best of a few level cuts, then a short climb from there. */
#include "wt-atlas.h"

#define N_CUTS 7
#define N_CLIMBS 5
#define MAX_CROSSINGS 256
/* Names are wide, so room to the sides is worth less than it measures. */
#define SQUEEZE 0.7

static double
squared_distance_to_edge (WtPoint a, WtPoint b, WtPoint point)
{
  WtPoint edge = { (b.x - a.x) * SQUEEZE, b.y - a.y };
  WtPoint to = { (point.x - a.x) * SQUEEZE, point.y - a.y };
  double along = to.x * edge.x + to.y * edge.y;
  double length = edge.x * edge.x + edge.y * edge.y;

  if (along > 0) {
    double share = along >= length ? 1 : along / length;
    to = (WtPoint){ to.x - edge.x * share, to.y - edge.y * share };
  }
  return to.x * to.x + to.y * to.y;
}

/* Moves @heart to @point if there is more room there. */
static void
consider (const WtRegion *region, WtPoint point, WtHeart *heart)
{
  double to_beat = heart->room * heart->room * 1.02;
  double least = INFINITY;

  for (const WtRun *run = region->spans->runs; run < region->spans->runs + region->spans->len;
       run++) {
    double gap = MAX (run->bounds.y0 - point.y, point.y - run->bounds.y1);
    if (gap > 0 && gap * gap > least)
      continue;
    for (guint i = 0; i < run->len; i++) {
      double distance = squared_distance_to_edge (region->shape->points[run->first + i],
                                                  wt_run_edge_end (region->shape, run, i), point);
      if (distance <= to_beat)
        return;
      least = MIN (least, distance);
    }
  }
  if (wt_region_holds (region, point))
    *heart = (WtHeart){ .at = point, .room = sqrt (least) };
}

/* Returns: how many times the outline crosses the level @y. @xs: (out): where, in order. */
static guint
cut (const WtRegion *region, double y, double xs[MAX_CROSSINGS])
{
  guint count = 0;
  for (const WtRun *run = region->spans->runs; run < region->spans->runs + region->spans->len;
       run++) {
    if (y < run->bounds.y0 || y > run->bounds.y1)
      continue;
    for (guint i = 0; i < run->len && count < MAX_CROSSINGS; i++) {
      WtPoint a = region->shape->points[run->first + i];
      WtPoint b = wt_run_edge_end (region->shape, run, i);
      if ((a.y > y) == (b.y > y))
        continue;
      double x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
      guint place = count++;
      for (; place > 0 && xs[place - 1] > x; place--)
        xs[place] = xs[place - 1];
      xs[place] = x;
    }
  }
  return count;
}

static WtBox
mainland (const WtShape *shape)
{
  const WtRing *largest = shape->rings;
  WtBox bounds = WT_BOX_EMPTY;
  double most = 0;

  if (shape->n_rings == 1)
    return shape->bounds;
  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++) {
    double area = fabs (wt_ring_area (shape, ring));
    if (area > most) {
      most = area;
      largest = ring;
    }
  }
  for (guint i = 0; i < largest->len; i++)
    bounds = wt_box_include (bounds, shape->points[largest->first + i]);
  return bounds;
}

static WtHeart
find_heart (const WtRegion *region)
{
  static const WtPoint ways[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  WtBox bounds = mainland (region->shape);
  WtHeart heart = { .at = wt_box_centre (bounds) };
  double xs[MAX_CROSSINGS];

  /* From the middle outward, so that ties go to the middle. */
  for (int n = 0; n < N_CUTS; n++) {
    int offset = n % 2 ? -(n + 1) / 2 : n / 2;
    double y = wt_box_centre (bounds).y + offset * (bounds.y1 - bounds.y0) / (N_CUTS + 1);
    for (guint i = 1, count = cut (region, y, xs); i < count; i += 2)
      if ((xs[i] - xs[i - 1]) / 2 * SQUEEZE > heart.room)
        consider (region, (WtPoint){ (xs[i - 1] + xs[i]) / 2, y }, &heart);
  }

  double step = heart.room / 2;
  for (int n = 0; n < N_CLIMBS; n++) {
    for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
      consider (region, (WtPoint){ heart.at.x + ways[i].x * step, heart.at.y + ways[i].y * step },
                &heart);
    step *= 0.6;
  }

  for (guint i = 1, count = cut (region, heart.at.y, xs); i < count; i += 2)
    if (xs[i - 1] <= heart.at.x && heart.at.x <= xs[i])
      heart.width = 2 * MIN (heart.at.x - xs[i - 1], xs[i] - heart.at.x);
  return heart;
}

const WtHeart *
wt_region_heart (const WtRegion *region)
{
  WtHeart **slot = &((WtRegion *) region)->heart;
  if (!g_atomic_pointer_get (slot)) {
    WtHeart *heart = g_new (WtHeart, 1);
    *heart = find_heart (region);
    if (!g_atomic_pointer_compare_and_exchange (slot, NULL, heart))
      g_free (heart);
  }
  return g_atomic_pointer_get (slot);
}
