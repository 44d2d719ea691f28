#include "wt-raster.h"

#include <string.h>

WtRaster *
wt_raster_new (int width, int height)
{
  gsize size = (gsize) width * (gsize) height * sizeof (guint);
  WtRaster *raster = g_malloc (sizeof (WtRaster) + size);

  raster->width = width;
  raster->height = height;
  memset (raster->labels, 0xff, size);
  return raster;
}

/* Returns: the first of @count pixels whose middle is not before @at. */
static guint
pixel_from (double at, int count)
{
  return (guint) CLAMP (ceil (at - 0.5), 0, count);
}

void
wt_raster_fill (WtRaster *raster, const WtPoint *ring, guint len, guint label)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (WtPair)); /* row and column */

  for (guint i = 0, before = len - 1; i < len; before = i++) {
    WtPoint a = ring[before];
    WtPoint b = ring[i];
    guint end = pixel_from (MAX (a.y, b.y), raster->height);
    for (guint y = pixel_from (MIN (a.y, b.y), raster->height); y < end; y++) {
      double x = wt_point_between (a, b, (y + 0.5 - a.y) / (b.y - a.y)).x;
      WtPair crossing = { y, pixel_from (x, raster->width) };
      g_array_append_val (crossings, crossing);
    }
  }
  g_array_sort (crossings, wt_pair_compare);
  for (guint i = 0; i + 1 < crossings->len; i += 2) {
    const WtPair *pair = &g_array_index (crossings, WtPair, i);
    guint *row = wt_raster_row (raster, (int) pair->a);
    for (guint x = pair[0].b; x < pair[1].b; x++)
      row[x] = label;
  }
}

typedef struct {
  const gboolean *is_gap;
  int widest;
  gboolean to_edge;
} Bridge;

static inline gboolean
in_gap (const Bridge *bridge, guint label)
{
  return label == WT_NO_REGION || (bridge->is_gap && bridge->is_gap[label]);
}

/* @line: a row or column of @len pixels, @step apart, with a gap from @start up to @end. */
static void
close_gap (const Bridge *bridge, guint *line, gsize step, int len, int start, int end)
{
  int edges = (start == 0) + (end == len);
  if (end - start > bridge->widest || edges > (bridge->to_edge ? 1 : 0))
    return;

  guint before = line[(gsize) (start > 0 ? start - 1 : end) * step];
  guint after = line[(gsize) (end < len ? end : start - 1) * step];
  for (int i = start; i < end; i++)
    line[(gsize) i * step] = 2 * i < start + end ? before : after;
}

/* Comes to the pixel @at of a line, or to its end. @start: where the open gap began, or -1. */
static inline void
visit (const Bridge *bridge, guint *line, gsize step, int len, int at, int *start)
{
  gboolean gap = at < len && in_gap (bridge, line[(gsize) at * step]);

  if (gap && *start < 0) {
    *start = at;
  } else if (!gap && *start >= 0) {
    close_gap (bridge, line, step, len, *start, at);
    *start = -1;
  }
}

void
wt_raster_bridge (WtRaster *raster, const gboolean *is_gap, int widest, gboolean to_edge)
{
  const Bridge bridge = { is_gap, widest, to_edge };
  const int width = raster->width;
  const int height = raster->height;
  g_autofree int *starts = g_new (int, width);

  for (int y = 0; y < height; y++)
    for (int x = 0, start = -1; x <= width; x++)
      visit (&bridge, wt_raster_row (raster, y), 1, width, x, &start);

  /* The columns advance together, so that memory is still read in order. */
  for (int x = 0; x < width; x++)
    starts[x] = -1;
  for (int y = 0; y <= height; y++)
    for (int x = 0; x < width; x++)
      visit (&bridge, raster->labels + x, (gsize) width, height, y, &starts[x]);
}
