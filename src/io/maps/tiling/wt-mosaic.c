#include "wt-mosaic.h"

#include "wt-geos.h"

/* An arc as one of its regions walks it, with that region on the right. */
typedef struct {
  guint region;
  guint first, last; /* among the mosaic's points; the first is the greater if it is walked back */
  WtPoint from;
  gboolean walked;
} Way;

typedef struct {
  guint first, len; /* among the region's points */
  double area;      /* less than 0 for a hole */
  WtBox bounds;
  guint shell; /* the loop that it is, or that it lies in */
} Loop;

struct WtMosaic {
  WtDraft *draft;
  GArray *points, *ways;
};

/* The work on one region. */
typedef struct {
  const WtPoint *all;
  Way *ways, *end;
  GArray *points, *loops;
} Assembly;

WtMosaic *
wt_mosaic_new (WtDraft *draft)
{
  WtMosaic *mosaic = g_new (WtMosaic, 1);
  *mosaic = (WtMosaic){ draft, g_array_new (FALSE, FALSE, sizeof (WtPoint)),
                        g_array_new (FALSE, FALSE, sizeof (Way)) };
  return mosaic;
}

void
wt_mosaic_free (WtMosaic *mosaic)
{
  g_array_unref (mosaic->points);
  g_array_unref (mosaic->ways);
  g_free (mosaic);
}

static void
add_way (WtMosaic *mosaic, guint region, guint first, guint last)
{
  Way way = { region, first, last, g_array_index (mosaic->points, WtPoint, first), FALSE };
  if (region != WT_NO_REGION)
    g_array_append_val (mosaic->ways, way);
}

void
wt_mosaic_add (WtMosaic *mosaic, const GArray *points, guint right, guint left)
{
  guint first = mosaic->points->len;

  g_array_append_vals (mosaic->points, points->data, points->len);
  add_way (mosaic, right, first, mosaic->points->len - 1);
  add_way (mosaic, left, mosaic->points->len - 1, first);
}

static int
compare_points (WtPoint a, WtPoint b)
{
  return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int
compare_ways (gconstpointer one, gconstpointer other)
{
  const Way *a = one;
  const Way *b = other;
  return a->region != b->region ? (a->region > b->region) - (a->region < b->region)
                                : compare_points (a->from, b->from);
}

static guint
stride (const Way *way)
{
  return way->first < way->last ? 1 : (guint) -1;
}

static Way *
first_way_from (const Assembly *assembly, WtPoint point)
{
  Way *low = assembly->ways;

  for (Way *high = assembly->end; low < high;) {
    Way *middle = low + (high - low) / 2;
    if (compare_points (middle->from, point) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Where a region touches itself, the sharpest turn to the right keeps to one piece of it.
 * Returns: (nullable) */
static Way *
next_way (const Assembly *assembly, const Way *way)
{
  WtPoint before = assembly->all[way->last - stride (way)];
  WtPoint at = assembly->all[way->last];
  Way *best = NULL;
  double sharpest = -INFINITY;

  for (Way *next = first_way_from (assembly, at);
       next < assembly->end && wt_points_equal (next->from, at); next++) {
    WtPoint after = assembly->all[next->first + stride (next)];
    double angle = atan2 (wt_turn (before, at, after), (at.x - before.x) * (after.x - at.x) +
                                                           (at.y - before.y) * (after.y - at.y));
    if (!next->walked && angle > sharpest) {
      best = next;
      sharpest = angle;
    }
  }
  return best;
}

/* Takes the ways from @start on out of @path, and makes a loop of them. */
static void
close_loop (Assembly *assembly, GPtrArray *path, guint start)
{
  Loop loop = { .first = assembly->points->len, .bounds = WT_BOX_EMPTY };

  for (guint i = start; i < path->len; i++) {
    const Way *way = path->pdata[i];
    for (guint at = way->first; at != way->last; at += stride (way))
      g_array_append_val (assembly->points, assembly->all[at]);
  }
  g_ptr_array_set_size (path, (int) start);

  const WtPoint *points = &g_array_index (assembly->points, WtPoint, loop.first);
  loop.len = assembly->points->len - loop.first;
  loop.shell = assembly->loops->len;
  for (guint i = 2; i < loop.len; i++)
    loop.area += wt_turn (points[0], points[i - 1], points[i]) / 2;
  wt_extent_widen (&loop.bounds, points, loop.len);
  if (loop.area != 0)
    g_array_append_val (assembly->loops, loop);
}

/* A ring may not touch itself, so a loop ends at any junction that the walk has been through. */
static void
walk_loops (Assembly *assembly)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  /* By the first way from a junction: where in the path the walk last left it. */
  g_autofree guint *left_at = g_new0 (guint, (gsize) (assembly->end - assembly->ways) + 1);

  for (Way *start = assembly->ways; start < assembly->end; start++) {
    g_ptr_array_set_size (path, 0);
    for (Way *way = start; way && !way->walked; way = path->len ? next_way (assembly, way) : NULL) {
      WtPoint to = assembly->all[way->last];
      way->walked = TRUE;
      left_at[first_way_from (assembly, way->from) - assembly->ways] = path->len;
      g_ptr_array_add (path, way);

      guint seen = left_at[first_way_from (assembly, to) - assembly->ways];
      if (seen < path->len && wt_points_equal (((const Way *) path->pdata[seen])->from, to))
        close_loop (assembly, path, seen);
    }
  }
}

static gboolean
encloses (const WtPoint *ring, guint len, WtPoint point)
{
  gboolean inside = FALSE;
  for (guint i = 0, before = len - 1; i < len; before = i++)
    if ((ring[i].y > point.y) != (ring[before].y > point.y))
      inside ^= (wt_turn (ring[before], ring[i], point) > 0) == (ring[i].y > ring[before].y);
  return inside;
}

/* Returns: the smallest shell around @hole, or G_MAXUINT. */
static guint
find_shell (const Assembly *assembly, WtBoxIndex *shells, const Loop *hole)
{
  const WtPoint *points = (const WtPoint *) assembly->points->data;
  WtPoint probe = wt_point_between (points[hole->first], points[hole->first + 1], 0.5);
  const GPtrArray *near =
      wt_box_index_search (shells, (WtBox){ probe.x, probe.y, probe.x, probe.y });
  const Loop *best = NULL;

  for (guint i = 0; i < near->len; i++) {
    const Loop *shell = near->pdata[i];
    if ((!best || shell->area < best->area) &&
        (near->len == 1 || encloses (points + shell->first, shell->len, probe)))
      best = shell;
  }
  return best ? best->shell : G_MAXUINT;
}

static void
place_holes (const Assembly *assembly)
{
  g_autoptr (WtBoxIndex) shells = wt_box_index_new ();
  Loop *loops = (Loop *) assembly->loops->data;

  for (guint i = 0; i < assembly->loops->len; i++)
    if (loops[i].area > 0)
      wt_box_index_add (shells, loops[i].bounds, &loops[i]);
  for (guint i = 0; i < assembly->loops->len; i++)
    if (loops[i].area < 0)
      loops[i].shell = find_shell (assembly, shells, &loops[i]);
}

/* Each shell, and then its holes. */
static int
compare_loops (gconstpointer one, gconstpointer other)
{
  const Loop *a = one;
  const Loop *b = other;
  return a->shell != b->shell ? (a->shell > b->shell) - (a->shell < b->shell)
                              : (a->area < b->area) - (a->area > b->area);
}

static void
assemble_region (Assembly *assembly, WtOutline *outline)
{
  g_array_set_size (assembly->points, 0);
  g_array_set_size (assembly->loops, 0);
  walk_loops (assembly);
  if (assembly->loops->len > 1)
    place_holes (assembly);
  g_array_sort (assembly->loops, compare_loops);
  for (guint i = 0; i < assembly->loops->len; i++) {
    const Loop *loop = &g_array_index (assembly->loops, Loop, i);
    if (loop->shell == G_MAXUINT)
      break;
    g_array_append_vals (outline->points, &g_array_index (assembly->points, WtPoint, loop->first),
                         loop->len);
    wt_outline_close (outline, loop->area < 0 && i > 0);
  }
}

void
wt_mosaic_assemble (WtMosaic *mosaic)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  g_autoptr (GArray) loops = g_array_new (FALSE, FALSE, sizeof (Loop));
  Way *ways = (Way *) mosaic->ways->data;

  g_array_sort (mosaic->ways, compare_ways);
  for (guint first = 0, end = 0; first < mosaic->ways->len; first = end) {
    while (end < mosaic->ways->len && ways[end].region == ways[first].region)
      end++;
    Assembly assembly = { (const WtPoint *) mosaic->points->data, ways + first, ways + end, points,
                          loops };
    assemble_region (&assembly, wt_draft_region (mosaic->draft, ways[first].region)->outline);
  }
}
