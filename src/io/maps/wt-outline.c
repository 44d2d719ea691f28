#include "wt-outline.h"

#include <math.h>

WtOutline *
wt_outline_new (void)
{
  WtOutline *outline = g_new (WtOutline, 1);
  outline->points = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  outline->rings = g_array_new (FALSE, FALSE, sizeof (WtRing));
  return outline;
}

void
wt_outline_free (WtOutline *outline)
{
  g_array_unref (outline->points);
  g_array_unref (outline->rings);
  g_free (outline);
}

void
wt_outline_clear (WtOutline *outline)
{
  g_array_set_size (outline->points, 0);
  g_array_set_size (outline->rings, 0);
}

void
wt_outline_set (WtOutline *outline, const WtShape *shape)
{
  wt_outline_clear (outline);
  g_array_append_vals (outline->points, shape->points, shape->n_points);
  g_array_append_vals (outline->rings, shape->rings, shape->n_rings);
}

void
wt_outline_add (WtOutline *outline, WtPoint point)
{
  g_array_append_val (outline->points, point);
}

gboolean
wt_outline_close (WtOutline *outline, gboolean hole)
{
  WtRing ring = { .hole = hole };
  WtPoint *points = (WtPoint *) outline->points->data;

  if (outline->rings->len > 0) {
    const WtRing *last = &g_array_index (outline->rings, WtRing, outline->rings->len - 1);
    ring.first = last->first + last->len;
  }
  for (guint i = ring.first; i < outline->points->len; i++)
    if (ring.len == 0 || !wt_points_equal (points[i], points[ring.first + ring.len - 1]))
      points[ring.first + ring.len++] = points[i];
  if (ring.len > 1 && wt_points_equal (points[ring.first], points[ring.first + ring.len - 1]))
    ring.len--;

  gboolean kept = ring.len >= 3;
  g_array_set_size (outline->points, ring.first + (kept ? ring.len : 0));
  if (kept)
    g_array_append_val (outline->rings, ring);
  return kept;
}

void
wt_outline_scale (WtOutline *outline, double factor)
{
  for (guint i = 0; i < outline->points->len; i++) {
    WtPoint *point = &g_array_index (outline->points, WtPoint, i);
    *point = (WtPoint){ point->x * factor, point->y * factor };
  }
}

WtBox
wt_outline_bounds (const WtOutline *outline)
{
  WtBox box = WT_BOX_EMPTY;
  wt_extent_widen (&box, (const WtPoint *) outline->points->data, outline->points->len);
  return box;
}

double
wt_outline_area (const WtOutline *outline)
{
  double total = 0;
  for (guint r = 0; r < outline->rings->len; r++) {
    const WtRing *ring = &g_array_index (outline->rings, WtRing, r);
    const WtPoint *p = wt_outline_ring_points (outline, ring);
    double twice = 0;
    for (guint i = 2; i < ring->len; i++)
      twice += wt_turn (p[0], p[i - 1], p[i]);
    total += fabs (twice) / (ring->hole ? -2 : 2);
  }
  return MAX (total, 0);
}

/* Writes backward from @end, since printf would be most of the time to import a map.
 * Returns: where the number begins. */
static char *
prepend_number (char *end, double scaled, int decimals)
{
  gint64 rounded = llround (scaled);
  guint64 digits = (guint64) ABS (rounded);

  for (; decimals > 0 && digits % 10 == 0; decimals--)
    digits /= 10;
  do {
    *--end = (char) ('0' + digits % 10);
    digits /= 10;
    if (--decimals == 0)
      *--end = '.';
  } while (digits > 0 || decimals >= 0);
  if (rounded < 0)
    *--end = '-';
  return end;
}

static void
append_ring (GString *wkt, const WtPoint *points, guint len, int decimals)
{
  double scale = pow (10, decimals);
  char buffer[64];
  char *const end = buffer + sizeof buffer;

  for (guint i = 0; i <= len; i++) {
    WtPoint point = points[i < len ? i : 0];
    char *start = prepend_number (end, point.y * scale, decimals);
    *--start = ' ';
    start = prepend_number (start, point.x * scale, decimals);
    *--start = i > 0 ? ',' : '(';
    g_string_append_len (wkt, start, end - start);
  }
  g_string_append_c (wkt, ')');
}

WtShape *
wt_outline_to_shape (const WtOutline *outline, int decimals, GError **error)
{
  const WtRing *rings = (const WtRing *) outline->rings->data;
  g_autoptr (GString) wkt = g_string_sized_new (32 + (gsize) outline->points->len * 16);
  guint n_parts = 0;

  for (guint i = 0; i < outline->rings->len; i++)
    n_parts += !rings[i].hole;
  g_string_append (wkt, n_parts > 1 ? "MULTIPOLYGON((" : "POLYGON(");
  for (guint i = 0; i < outline->rings->len; i++) {
    if (i > 0)
      g_string_append (wkt, rings[i].hole ? "," : "),(");
    append_ring (wkt, wt_outline_ring_points (outline, &rings[i]), rings[i].len, decimals);
  }
  g_string_append (wkt, n_parts > 1 ? "))" : ")");
  return wt_shape_parse (wkt->str, error);
}
