#include "wt-watershed.h"

#include "wt-lay-out.h"
#include "wt-plane.h"

/* A pixel of plain ground costs 1. */
#define STEEPEST 600
/* A line's cost spreads this many pixels, which closes the gaps in a dashed or worn one. */
#define SPREAD 4
#define BLOCKED 0
#define STRAIGHT 5
#define DIAGONAL 7
#define N_BUCKETS (DIAGONAL * 2 * STEEPEST + 1)
/* New ground runs this many pixels under the old, so that no gap is left between them. */
#define OVERLAP 3

typedef struct {
  int width, height;
  WtBox place;
  guint16 *costs;
} Relief;

static WtPoint
to_pixels (const Relief *relief, WtPoint point)
{
  WtBox box = relief->place;
  return (WtPoint){ (point.x - box.x0) / (box.x1 - box.x0) * relief->width,
                    (point.y - box.y0) / (box.y1 - box.y0) * relief->height };
}

/* Returns: the Sobel gradient of the channel that changes most, from 0 to 255. */
static int
contrast_at (const guchar *const rows[3], int left, int middle, int right)
{
  int most = 0;

  for (int c = 0; c < 3; c++) {
    const guchar *up = rows[0] + c;
    const guchar *row = rows[1] + c;
    const guchar *down = rows[2] + c;
    int across = up[right] + 2 * row[right] + down[right] - up[left] - 2 * row[left] - down[left];
    int along = down[left] + 2 * down[middle] + down[right] - up[left] - 2 * up[middle] - up[right];
    most = MAX (most, abs (across) + abs (along));
  }
  return MIN (most / 4, 255);
}

static void
measure_contrast (Relief *relief, const GdkPixbuf *pixels)
{
  const guchar *data = gdk_pixbuf_read_pixels (pixels);
  gsize stride = gdk_pixbuf_get_rowstride (pixels);
  int step = gdk_pixbuf_get_n_channels (pixels);
  guint16 *cost = relief->costs;

  for (int y = 0; y < relief->height; y++) {
    const guchar *const rows[] = { data + MAX (y - 1, 0) * stride, data + y * stride,
                                   data + MIN (y + 1, relief->height - 1) * stride };
    for (int x = 0; x < relief->width; x++)
      *cost++ = (guint16) contrast_at (rows, MAX (x - 1, 0) * step, x * step,
                                       MIN (x + 1, relief->width - 1) * step);
  }
}

/* The grain of the paper, which is most of any picture, costs nothing. */
static void
weigh_contrast (Relief *relief)
{
  int len = relief->width * relief->height;
  int counts[256] = { 0 };
  int median = 0;

  for (int i = 0; i < len; i++)
    counts[relief->costs[i]]++;
  for (int below = counts[0]; below < len / 2; below += counts[median])
    median++;
  for (int i = 0; i < len; i++) {
    int excess = MAX (relief->costs[i] - 2 * median, 0);
    relief->costs[i] = (guint16) MIN (1 + excess * excess / 6, STEEPEST);
  }
}

/* Averages each of @len values, @step apart, with those within SPREAD of it. */
static void
blur_line (const guint16 *in, guint16 *out, int len, gsize step)
{
  int sum = 0;

  for (int i = -SPREAD; i < SPREAD; i++)
    sum += in[CLAMP (i, 0, len - 1) * step];
  for (int i = 0; i < len; i++) {
    sum += in[MIN (i + SPREAD, len - 1) * step];
    out[i * step] = (guint16) (sum / (2 * SPREAD + 1));
    sum -= in[MAX (i - SPREAD, 0) * step];
  }
}

static void
close_gaps (Relief *relief)
{
  gsize width = relief->width;
  gsize len = width * relief->height;
  g_autofree guint16 *across = g_new0 (guint16, len);
  g_autofree guint16 *blurred = g_new0 (guint16, len);

  for (gsize row = 0; row < len; row += width)
    blur_line (relief->costs + row, across + row, relief->width, 1);
  for (gsize column = 0; column < width; column++)
    blur_line (across + column, blurred + column, relief->height, width);
  for (gsize i = 0; i < len; i++)
    relief->costs[i] += blurred[i] - 1;
}

/* Flips each pixel to the right of where an edge crosses its row, which leaves the inside set. */
static void
mark_crossings (const Relief *relief, const WtShape *shape, guint8 *flips)
{
  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++)
    for (guint i = 0; i < ring->len; i++) {
      WtPoint a = to_pixels (relief, shape->points[ring->first + i]);
      WtPoint b = to_pixels (relief, shape->points[ring->first + (i + 1) % ring->len]);
      int last = (int) CLAMP (ceil (MAX (a.y, b.y) - 0.5), 0, relief->height);
      for (int y = (int) CLAMP (ceil (MIN (a.y, b.y) - 0.5), 0, relief->height); y < last; y++) {
        double x = round (wt_point_between (a, b, (y + 0.5 - a.y) / (b.y - a.y)).x);
        if (x < relief->width)
          flips[y * relief->width + (int) MAX (x, 0)] ^= 1;
      }
    }
}

static void
block_provinces (Relief *relief, const WtList *provinces)
{
  int width = relief->width;
  int height = relief->height;
  g_autofree guint8 *held = g_new0 (guint8, (gsize) width * height);

  WT_FOREACH (WtProvince, province, provinces)
    mark_crossings (relief, province->shape, held);
  for (int y = 0; y < height; y++)
    for (int x = 1; x < width; x++)
      held[y * width + x] ^= held[y * width + x - 1];
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (held[y * width + MAX (x - OVERLAP, 0)] &&
          held[y * width + MIN (x + OVERLAP, width - 1)] &&
          held[MAX (y - OVERLAP, 0) * width + x] &&
          held[MIN (y + OVERLAP, height - 1) * width + x] && held[y * width + x])
        relief->costs[y * width + x] = BLOCKED;
}

/* Dijkstra's search from all the seeds at once, with a bucket of pixels for each distance. */
typedef struct {
  const Relief *relief;
  guint16 *owners;
  guint32 *distances;
  GArray *buckets[N_BUCKETS]; /* int */
  guint waiting;
} Flood;

static void
reach (Flood *flood, int pixel, guint32 distance, guint16 owner)
{
  GArray **bucket = &flood->buckets[distance % N_BUCKETS];

  if (flood->relief->costs[pixel] == BLOCKED ||
      (flood->owners[pixel] && flood->distances[pixel] <= distance))
    return;
  flood->distances[pixel] = distance;
  flood->owners[pixel] = owner;
  if (!*bucket)
    *bucket = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (*bucket, pixel);
  flood->waiting++;
}

static void
spread (Flood *flood, int pixel)
{
  const Relief *relief = flood->relief;
  int x0 = pixel % relief->width;
  int y0 = pixel / relief->width;

  for (int y = MAX (y0 - 1, 0); y <= MIN (y0 + 1, relief->height - 1); y++)
    for (int x = MAX (x0 - 1, 0); x <= MIN (x0 + 1, relief->width - 1); x++) {
      int next = y * relief->width + x;
      guint32 step = (x == x0 || y == y0 ? STRAIGHT : DIAGONAL) * relief->costs[next];
      reach (flood, next, flood->distances[pixel] + step, flood->owners[pixel]);
    }
}

/* A click on a letter or a tree starts from the plainest ground beside it. */
static void
plant (Flood *flood, WtPoint at, guint16 owner)
{
  const Relief *relief = flood->relief;
  int x0 = (int) CLAMP (at.x, 0, relief->width - 1);
  int y0 = (int) CLAMP (at.y, 0, relief->height - 1);
  int best = y0 * relief->width + x0;

  for (int y = MAX (y0 - 2, 0); y <= MIN (y0 + 2, relief->height - 1); y++)
    for (int x = MAX (x0 - 2, 0); x <= MIN (x0 + 2, relief->width - 1); x++) {
      int cost = relief->costs[y * relief->width + x];
      if (cost != BLOCKED && cost < relief->costs[best])
        best = y * relief->width + x;
    }
  reach (flood, best, 0, owner);
}

guint16 *
wt_watershed (const WtCampaign *campaign, const GdkPixbuf *pixels, const GArray *seeds)
{
  Relief relief = { gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels),
                    wt_picture_box (campaign->picture), NULL };
  gsize len = (gsize) relief.width * relief.height;
  g_autofree guint16 *costs = g_new0 (guint16, len);
  g_autofree guint32 *distances = g_new (guint32, len);
  g_autoptr (WtList) provinces = wt_lay_out (campaign->provinces);
  Flood flood = { .relief = &relief, .owners = g_new0 (guint16, len), .distances = distances };

  relief.costs = costs;
  measure_contrast (&relief, pixels);
  weigh_contrast (&relief);
  close_gaps (&relief);
  block_provinces (&relief, provinces);
  for (guint i = 0; i < MIN (seeds->len, WT_MAX_SEEDS); i++)
    plant (&flood, to_pixels (&relief, g_array_index (seeds, WtSeed, i).at), (guint16) (i + 1));
  for (guint32 distance = 0; flood.waiting > 0; distance++) {
    GArray *bucket = flood.buckets[distance % N_BUCKETS];
    if (!bucket || bucket->len == 0)
      continue;
    for (guint i = 0; i < bucket->len; i++)
      if (distances[g_array_index (bucket, int, i)] == distance)
        spread (&flood, g_array_index (bucket, int, i));
    flood.waiting -= bucket->len;
    g_array_set_size (bucket, 0);
  }
  for (int i = 0; i < N_BUCKETS; i++)
    g_clear_pointer (&flood.buckets[i], g_array_unref);
  return flood.owners;
}
