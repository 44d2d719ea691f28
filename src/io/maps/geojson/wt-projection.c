#include "wt-projection.h"

#include "wt-source.h"

#include <glib/gi18n-lib.h>

#define DEGREES 360
/* A longer step between two corners is taken to go the short way round, over the date line. */
#define LONGEST_STEP 300
/* Exported coordinates often overshoot a pole or the date line by a rounding error. */
#define OVERSHOOT 0.01

static gboolean
could_be_degrees (WtBox box)
{
  return box.x0 >= -DEGREES && box.x1 <= DEGREES + OVERSHOOT &&
         box.x1 - box.x0 <= DEGREES + OVERSHOOT && box.y0 >= -90 - OVERSHOOT &&
         box.y1 <= 90 + OVERSHOOT;
}

static gboolean
steps_over (double from, double to)
{
  return fabs (to - from) > LONGEST_STEP && fabs (to - from) < DEGREES - OVERSHOOT;
}

/* Returns: how often a ring crosses the date line. A step from one edge right to the other is a
 * crossing too, unless such steps are only the top and bottom of a band round the globe. */
static guint
count_crossings (const WtPoint *points, guint len, WtBox box)
{
  guint plain = 0;
  guint whole = 0;
  guint outermost = 0;

  for (guint i = 0, before = len - 1; i < len; before = i++) {
    if (steps_over (points[before].x, points[i].x)) {
      plain++;
    } else if (fabs (points[before].x - points[i].x) > LONGEST_STEP) {
      whole++;
      outermost += points[i].y == box.y0 || points[i].y == box.y1;
    }
  }
  return plain == 0 && outermost == whole ? 0 : plain + whole;
}

static void
mark_longitudes (const WtOutline *outline, gboolean used[DEGREES])
{
  for (guint r = 0; r < outline->rings->len; r++) {
    const WtRing *ring = &g_array_index (outline->rings, WtRing, r);
    const WtPoint *points = wt_outline_ring_points (outline, ring);
    WtBox box = WT_BOX_EMPTY;

    wt_extent_widen (&box, points, ring->len);
    gboolean crosses = count_crossings (points, ring->len, box) > 0;
    for (guint i = 0, before = ring->len - 1; i < ring->len; before = i++) {
      double west = MIN (points[before].x, points[i].x);
      double east = MAX (points[before].x, points[i].x);
      gboolean wraps = crosses && east - west > LONGEST_STEP;
      int last = (int) floor (wraps ? west + DEGREES : east);
      for (int degree = (int) floor (wraps ? east : west); degree <= last; degree++)
        used[(degree + DEGREES) % DEGREES] = TRUE;
    }
  }
}

/* Returns: the longitude at which to cut the globe open, in its widest empty span; or else
 * @bounds' own western edge, where that would make the map no narrower. */
static double
find_cut (const GPtrArray *regions, WtBox bounds)
{
  gboolean used[DEGREES] = { FALSE };
  int widest = 0;
  double cut = bounds.x0;

  for (guint i = 0; i < regions->len; i++)
    mark_longitudes (((const WtRegion *) regions->pdata[i])->outline, used);
  for (int degree = (int) floor (bounds.x0), span = 0; degree < bounds.x1; degree++) {
    span = used[(degree + DEGREES) % DEGREES] ? 0 : span + 1;
    if (span > widest && span > DEGREES - (bounds.x1 - bounds.x0)) {
      widest = span;
      cut = degree + 0.5;
    }
  }
  return cut;
}

/* On a map that circles the globe, a ring that steps over the edge is carried on beyond it. */
static void
unwrap_rings (WtOutline *outline)
{
  for (guint r = 0; r < outline->rings->len; r++) {
    const WtRing *ring = &g_array_index (outline->rings, WtRing, r);
    WtPoint *points = wt_outline_ring_points (outline, ring);
    WtBox box = WT_BOX_EMPTY;

    wt_extent_widen (&box, points, ring->len);
    guint steps = count_crossings (points, ring->len, box);
    /* A ring that steps over only once goes round a pole. */
    for (guint i = 0; i < ring->len && steps > 0 && steps % 2 == 0; i++)
      points[i].x += points[i].x < (box.x0 + box.x1) / 2 ? DEGREES : 0;
  }
}

gboolean
wt_project_regions (WtDraft *draft, gboolean planar, GError **error)
{
  WtBox bounds = wt_regions_bounds (draft->regions);
  gboolean degrees = !planar && bounds.x0 <= bounds.x1 && could_be_degrees (bounds);
  double cut = degrees ? find_cut (draft->regions, bounds) : bounds.x0;
  double narrowing = degrees ? cos ((bounds.y0 + bounds.y1) / 2 * G_PI / 180) : 1;
  /* Maps that were drawn for a screen count downward, and nothing in the file says so. */
  const char *way =
      degrees ? WT_CHOICE_UP
              : wt_source_choose_of (draft, WT_IMPORT_Y, WT_CHOICE_UP, WT_CHOICE_DOWN, TRUE, error);

  if (!way)
    return FALSE;
  double sign = g_str_equal (way, WT_CHOICE_UP) ? -1 : 1;
  if (degrees && cut == bounds.x0 && bounds.x1 - bounds.x0 > LONGEST_STEP)
    draft->girth = DEGREES * narrowing;
  for (guint r = 0; r < draft->regions->len; r++) {
    GArray *points = wt_draft_region (draft, r)->outline->points;
    if (draft->girth > 0)
      unwrap_rings (wt_draft_region (draft, r)->outline);
    for (guint i = 0; i < points->len; i++) {
      WtPoint *point = &g_array_index (points, WtPoint, i);
      *point =
          (WtPoint){ (point->x + (point->x < cut ? DEGREES : 0)) * narrowing, sign * point->y };
    }
  }
  if (!degrees)
    wt_draft_note (draft,
                   _ ("The coordinates are not longitudes and latitudes, so they were "
                      "taken as a flat map. If it is upside down, choose the other way for y."));
  else if (cut > bounds.x0)
    wt_draft_note (draft, _ ("The map crosses the date line, and was joined across it."));
  return TRUE;
}
