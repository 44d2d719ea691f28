/* Arcs are followed along the sides of pixels, from corner to corner. The corner (x, y) is the top
 * left one of that pixel. */
#include "wt-raster.h"

#include "wt-error.h"
#include "wt-smooth.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>

/* A map of 100,000 provinces has a third as many; a photograph has far more. */
#define MOST_ARCS 1000000

/* In pixels. A line slides between the middles of the two pixels that it parts, and so cannot cross
 * another. Beside something only one pixel thick, it is held closer. */
#define PLAY 0.45
#define TOLERANCE 0.3
#define TIGHT_PLAY 0.15
#define TIGHT_TOLERANCE 0.12

/* Clockwise. */
enum { EAST, SOUTH, WEST, NORTH, N_HEADINGS };
static const int step_x[] = { 1, 0, -1, 0 };
static const int step_y[] = { 0, 1, 0, -1 };

typedef struct {
  int x, y, heading;
} Pen;

typedef struct {
  const WtRaster *raster;
  WtDraft *draft;
  gboolean join;
  WtMosaic *mosaic;
  guint8 *traced; /* a bit for each corner's side to the east, and one for that to the south */
  GArray *beads, *points;
  guint arcs;
} Tracer;

static inline guint
label_at (const WtRaster *raster, int x, int y)
{
  return x < 0 || y < 0 || x >= raster->width || y >= raster->height ? WT_NO_REGION
                                                                     : wt_raster_row (raster, y)[x];
}

/* The pixel beside the side ahead of @pen: @out is 0 for the first on the right, 1 for the next,
 * and -1 for the first on the left. */
static inline guint
beside (const WtRaster *raster, Pen pen, int out)
{
  static const int right_x[] = { 0, -1, -1, 0 };
  static const int right_y[] = { 0, 0, -1, -1 };
  int across = (pen.heading + 1) % N_HEADINGS;

  return label_at (raster, pen.x + right_x[pen.heading] + out * step_x[across],
                   pen.y + right_y[pen.heading] + out * step_y[across]);
}

static inline gboolean
parts (const WtRaster *raster, Pen pen)
{
  return beside (raster, pen, 0) != beside (raster, pen, -1);
}

static gboolean
is_junction (const WtRaster *raster, int x, int y)
{
  guint a = label_at (raster, x - 1, y - 1);
  guint b = label_at (raster, x, y - 1);
  guint c = label_at (raster, x, y);
  guint d = label_at (raster, x - 1, y);
  gboolean sheet_corner = (x == 0 || x == raster->width) && (y == 0 || y == raster->height);

  return sheet_corner || (a != b) + (b != c) + (c != d) + (d != a) > 2;
}

/* Marks the side ahead as traced. Returns: whether it was not before. */
static gboolean
claim (Tracer *tracer, Pen pen)
{
  gsize corner = (gsize) (pen.y - (pen.heading == NORTH)) * ((gsize) tracer->raster->width + 1) +
                 (gsize) (pen.x - (pen.heading == WEST));
  gsize bit = 2 * corner + (gsize) (pen.heading % 2);
  gboolean fresh = !(tracer->traced[bit / 8] >> bit % 8 & 1);

  tracer->traced[bit / 8] |= (guint8) (1 << bit % 8);
  return fresh;
}

static void
add_corner (Tracer *tracer, Pen pen)
{
  WtBead bead = { .home = { pen.x, pen.y }, .tolerance = TOLERANCE };
  g_array_append_val (tracer->beads, bead);
}

static void
add_side (Tracer *tracer, Pen pen, guint right, guint left)
{
  const WtRaster *raster = tracer->raster;
  gboolean tight = beside (raster, pen, 1) != right || beside (raster, pen, -2) != left;
  gboolean upright = pen.heading % 2;
  gboolean frame =
      upright ? pen.x == 0 || pen.x == raster->width : pen.y == 0 || pen.y == raster->height;
  double play = frame ? 0 : tight ? TIGHT_PLAY : PLAY;
  WtBead bead = { { pen.x + step_x[pen.heading] / 2.0, pen.y + step_y[pen.heading] / 2.0 },
                  { upright ? play : 0, upright ? 0 : play },
                  tight ? TIGHT_TOLERANCE : TOLERANCE };

  g_array_append_val (tracer->beads, bead);
}

/* Follows the side ahead to a junction, or round to where it began. */
static void
trace_arc (Tracer *tracer, Pen pen, gboolean loop)
{
  const WtRaster *raster = tracer->raster;
  guint right = beside (raster, pen, 0);
  guint left = beside (raster, pen, -1);

  if (right == left || !claim (tracer, pen))
    return;
  g_array_set_size (tracer->beads, 0);
  if (!loop)
    add_corner (tracer, pen);
  do {
    add_side (tracer, pen, right, left);
    pen = (Pen){ pen.x + step_x[pen.heading], pen.y + step_y[pen.heading], pen.heading };
    if (!loop && is_junction (raster, pen.x, pen.y))
      break;
    pen.heading = (pen.heading + N_HEADINGS - 1) % N_HEADINGS;
    while (!parts (raster, pen))
      pen.heading = (pen.heading + 1) % N_HEADINGS;
  } while (claim (tracer, pen));
  if (loop)
    add_side (tracer, pen, right, left);
  else
    add_corner (tracer, pen);

  wt_smooth_steps (tracer->beads, tracer->points);
  wt_mosaic_add (tracer->mosaic, tracer->points, right, left);
  if (tracer->join && right != WT_NO_REGION && left != WT_NO_REGION)
    wt_draft_join (tracer->draft, right, left);
  tracer->arcs++;
}

/* Traces what begins at a row of corners: the arcs from junctions, or else the @loops. */
static void
trace_row (Tracer *tracer, int y, gboolean loops)
{
  const WtRaster *raster = tracer->raster;
  gboolean inner = y > 0 && y < raster->height;
  const guint *above = wt_raster_row (raster, inner ? y - 1 : 0);
  const guint *below = wt_raster_row (raster, inner ? y : 0);

  for (int x = 0; x <= raster->width; x++) {
    /* Every junction and every loop has an upright side. */
    while (inner && x > 0 && x < raster->width && above[x - 1] == above[x] &&
           below[x - 1] == below[x])
      x++;
    if (loops)
      trace_arc (tracer, (Pen){ x, y, SOUTH }, TRUE);
    else if (is_junction (raster, x, y))
      for (int heading = 0; heading < N_HEADINGS; heading++)
        trace_arc (tracer, (Pen){ x, y, heading }, FALSE);
  }
}

gboolean
wt_raster_trace (const WtRaster *raster, WtDraft *draft, gboolean join, GError **error)
{
  g_autoptr (WtMosaic) mosaic = wt_mosaic_new (draft);
  g_autoptr (GArray) beads = g_array_new (FALSE, FALSE, sizeof (WtBead));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  g_autofree guint8 *traced =
      g_malloc0 (((gsize) raster->width + 1) * ((gsize) raster->height + 1) / 4 + 1);
  Tracer tracer = { raster, draft, join, mosaic, traced, beads, points, 0 };
  int rows = raster->height + 1;

  for (int i = 0; i < 2 * rows; i++) {
    if (!wt_source_advance (draft, 0.45 + 0.25 * MIN (i, rows) / rows, error))
      return FALSE;
    trace_row (&tracer, i % rows, i >= rows);
    if (tracer.arcs > MOST_ARCS) {
      g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                   _ ("the picture is too speckled, with more than 1,000,000 stretches of border; "
                      "fill each province with one flat colour, without dithering"));
      return FALSE;
    }
  }
  wt_mosaic_assemble (mosaic);
  return TRUE;
}
