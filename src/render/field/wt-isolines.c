#include "wt-isolines.h"

#include "wt-stamps.h"

#define PIXELS_PER_SAMPLE 4.5
#define MOST_SAMPLES_PER_SQUARE 16
#define WANDER_PERIOD 0.85 /* in squares */

/* The Mitchell-Netravali weights of the four squares about a point @t past the second's centre. */
static void
weigh (double t, double softness, double weights[4])
{
  double b = softness;
  double c = (1 - b) / 2;

  for (int i = 0; i < 4; i++) {
    double d = fabs (t + 1 - i);
    weights[i] =
        d < 1 ? ((12 - 9 * b - 6 * c) * d + 12 * b + 6 * c - 18) * d * d + 6 - 2 * b
              : (((-b - 6 * c) * d + 6 * b + 30 * c) * d - 12 * b - 48 * c) * d + 8 * b + 24 * c;
    weights[i] /= 6;
  }
}

static int
value_at (const WtMeasure *measure, int column, int row)
{
  int value = measure->values[CLAMP (row, 0, measure->rows - 1) * measure->columns +
                              CLAMP (column, 0, measure->columns - 1)];
  return measure->only < 0 ? value : value == measure->only;
}

static WtPoint
stray (WtPoint at, double wander)
{
  double x = floor (at.x / WANDER_PERIOD);
  double y = floor (at.y / WANDER_PERIOD);
  double u = at.x / WANDER_PERIOD - x;
  double v = at.y / WANDER_PERIOD - y;

  u = u * u * (3 - 2 * u);
  v = v * v * (3 - 2 * v);
  for (int corner = 0; corner < 4; corner++) {
    guint64 lot =
        wt_hash (wt_hash (wt_hash (7, (gint64) x + (corner & 1)), (gint64) y + corner / 2), 0);
    double share = 2 * wander * (corner & 1 ? u : 1 - u) * (corner / 2 ? v : 1 - v);
    at.x += share * wt_jitter (lot, 8);
    at.y += share * wt_jitter (lot, 24);
  }
  return at;
}

static float
sample (const WtMeasure *measure, WtPoint at)
{
  double across[4];
  double down[4];
  double sum = 0;

  at = stray (at, measure->wander);
  int column = (int) floor (at.x - 0.5);
  int row = (int) floor (at.y - 0.5);
  weigh (at.x - 0.5 - column, measure->softness, across);
  weigh (at.y - 0.5 - row, measure->softness, down);
  for (int j = 0; j < 4; j++)
    for (int i = 0; i < 4; i++)
      sum += across[i] * down[j] * value_at (measure, column + i - 1, row + j - 1);
  return (float) sum;
}

/* Whether every square that bears on those from @from to @to measures the same. */
static gboolean
is_level (const WtMeasure *measure, WtBox squares, int reach)
{
  int value = value_at (measure, (int) floor (squares.x0), (int) floor (squares.y0));

  for (int row = (int) floor (squares.y0) - reach; row <= floor (squares.y1) + reach; row++)
    for (int column = (int) floor (squares.x0) - reach; column <= floor (squares.x1) + reach;
         column++)
      if (value_at (measure, column, row) != value)
        return FALSE;
  return TRUE;
}

/* Fills in the samples of one square, which begin at @first. */
static void
read_square (WtIsolines *isolines, const WtMeasure *measure, int column, int row, int fineness,
             float *first)
{
  gboolean level = is_level (measure, (WtBox){ column, row, column, row }, 2);

  for (int j = 0; j < fineness; j++)
    for (int i = 0; i < fineness; i++) {
      WtPoint at = { column + (i + 0.5) / fineness, row + (j + 0.5) / fineness };
      float value = level ? (float) value_at (measure, column, row) : sample (measure, at);
      first[j * isolines->across + i] = value;
      isolines->least = MIN (isolines->least, value);
      isolines->most = MAX (isolines->most, value);
    }
}

WtIsolines
wt_isolines_read (const WtMeasure *measure, const WtViewport *viewport, double reach)
{
  double scale = viewport->scale;
  int fineness = (int) CLAMP (ceil (scale / PIXELS_PER_SAMPLE), 1, MOST_SAMPLES_PER_SQUARE);
  double step = scale / fineness;
  WtBox wanted =
      wt_box_scale (wt_box_grow (wt_viewport_box (viewport), reach + 2 * step), 1 / scale);
  int left = (int) floor (CLAMP (wanted.x0, -2, measure->columns));
  int top = (int) floor (CLAMP (wanted.y0, -2, measure->rows));
  int columns = (int) floor (CLAMP (wanted.x1, -1, measure->columns + 1)) - left + 1;
  int rows = (int) floor (CLAMP (wanted.y1, -1, measure->rows + 1)) - top + 1;
  WtIsolines isolines = {
    .origin = { left * scale + step / 2 - viewport->x, top * scale + step / 2 - viewport->y },
    .step = step,
    .across = columns * fineness,
    .down = rows * fineness,
  };

  isolines.least = isolines.most = (float) value_at (measure, left, top);
  if (is_level (measure, (WtBox){ left, top, left + columns - 1, top + rows - 1 }, 2))
    return isolines;
  isolines.samples = g_new (float, (gsize) isolines.across *isolines.down);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      read_square (&isolines, measure, left + column, top + row, fineness,
                   isolines.samples + ((gsize) row * isolines.across + column) * fineness);
  return isolines;
}

void
wt_isolines_clear (WtIsolines *isolines)
{
  g_free (isolines->samples);
}

/* Beyond the samples all is low, so that every loop closes. */
static double
excess (const WtIsolines *isolines, int i, int j, double level)
{
  if (i < 0 || j < 0 || i >= isolines->across || j >= isolines->down)
    return -1;
  return (isolines->samples ? isolines->samples[j * isolines->across + i] : isolines->most) - level;
}

/* Follows one loop, from the crossing on the left of the high sample @i, @j. At each step the way
 * out is toward a low sample, and the walk goes on to the left of that. */
static GArray *
follow (const WtIsolines *isolines, double level, int i, int j, guint8 *passed)
{
  GArray *loop = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  int out_i = -1;
  int out_j = 0;

  while (out_i != -1 || !passed[j * isolines->across + i]) {
    double high = excess (isolines, i, j, level);
    double share = high / (high - excess (isolines, i + out_i, j + out_j, level));
    WtPoint point = { isolines->origin.x + (i + out_i * share) * isolines->step,
                      isolines->origin.y + (j + out_j * share) * isolines->step };
    int on_i = out_j;
    int on_j = -out_i;

    g_array_append_val (loop, point);
    passed[j * isolines->across + i] |= out_i == -1;
    if (excess (isolines, i + on_i + out_i, j + on_j + out_j, level) > 0) {
      i += on_i + out_i;
      j += on_j + out_j;
      out_i = -on_i;
      out_j = -on_j;
    } else if (excess (isolines, i + on_i, j + on_j, level) > 0) {
      i += on_i;
      j += on_j;
    } else {
      out_i = on_i;
      out_j = on_j;
    }
  }
  return loop;
}

GPtrArray *
wt_isolines_loops (const WtIsolines *isolines, double level)
{
  GPtrArray *loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  if (isolines->most <= level)
    return loops;
  g_autofree guint8 *passed = g_new0 (guint8, (gsize) isolines->across * isolines->down);
  for (int j = 0; j < isolines->down; j++)
    for (int i = 0; i < isolines->across; i++)
      if (excess (isolines, i, j, level) > 0 && excess (isolines, i - 1, j, level) <= 0 &&
          !passed[j * isolines->across + i])
        g_ptr_array_add (loops, follow (isolines, level, i, j, passed));
  return loops;
}

void
wt_loops_trace (cairo_t *cr, const GPtrArray *loops, double shift)
{
  for (guint n = 0; n < loops->len; n++) {
    const GArray *loop = loops->pdata[n];
    cairo_new_sub_path (cr);
    for (guint i = 0; i < loop->len; i++) {
      WtPoint point = g_array_index (loop, WtPoint, i);
      cairo_line_to (cr, point.x + shift, point.y + shift);
    }
    cairo_close_path (cr);
  }
}
