/* Links, supply lines and orders' arrows. */
#include "wt-canvas.h"
#include "wt-curve.h"

static void
trace_line (cairo_t *cr, const WtPoint *points, guint len)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < len; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
}

static void
stroke_in (cairo_t *cr, WtColour colour, double alpha, double width)
{
  wt_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

/* The pattern is stretched to fit, so that stretches laid end to end keep their rhythm. */
static void
draw_dashed (cairo_t *cr, const WtPoint *points, guint len, WtColour colour, double width,
             double dash, double gap)
{
  double length = wt_curve_length (points, len);
  double stretch = length / MAX (1, round (length / (dash + gap))) / (dash + gap);

  if (length < 1)
    return;
  trace_line (cr, points, len);
  cairo_set_dash (cr, (const double[]){ dash * stretch, gap * stretch }, 2, dash * stretch / 2);
  stroke_in (cr, colour, 1, width);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_new_path (cr);
}

static void
draw_dot (cairo_t *cr, WtPoint point, WtColour colour)
{
  cairo_arc (cr, point.x, point.y, 2.2, 0, 2 * G_PI);
  wt_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void
line_aside (cairo_t *cr, WtPoint at, WtPoint from, WtPoint to, double aside)
{
  WtPoint point = wt_curve_aside (at, from, to, aside);
  cairo_line_to (cr, point.x, point.y);
}

/* Traces one side of a shaft that swells from @tail to @neck. The left goes forward. */
static void
trace_flank (cairo_t *cr, const WtPoint *points, guint len, double tail, double neck, int side)
{
  for (guint n = 0; n < len; n++) {
    guint i = side > 0 ? n : len - 1 - n;
    line_aside (cr, points[i], points[i ? i - 1 : 0], points[MIN (i + 1, len - 1)],
                side * (tail + (neck - tail) * i / (len - 1)));
  }
}

static void
trace_head (cairo_t *cr, WtPoint neck, WtPoint tip, double spread, double barb)
{
  WtPoint base = wt_point_between (neck, tip, -barb);
  line_aside (cr, base, neck, tip, spread);
  cairo_line_to (cr, tip.x, tip.y);
  line_aside (cr, base, neck, tip, -spread);
}

static void
paint_arrow (cairo_t *cr, const WtStroke *stroke)
{
  gboolean hollow = stroke->kind == WT_STROKE_SUPPORT;
  WtColour dark = wt_colour_mix (stroke->colour, 0, 0.5);

  cairo_close_path (cr);
  if (!stroke->doomed)
    stroke_in (cr, WT_COLOUR_IVORY, 0.7, 3.6);
  wt_set_colour (cr, hollow ? WT_COLOUR_IVORY : stroke->colour, stroke->doomed ? 0.22 : 0.95);
  cairo_fill_preserve (cr);
  if (stroke->doomed)
    cairo_set_dash (cr, (const double[]){ 2.5, 3 }, 2, 0);
  stroke_in (cr, hollow || stroke->doomed ? stroke->colour : dark, 1, hollow ? 1.6 : 1);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_new_path (cr);
}

static void
draw_head (cairo_t *cr, const WtStroke *stroke, WtPoint neck, WtPoint tip, double spread)
{
  cairo_move_to (cr, neck.x, neck.y);
  trace_head (cr, neck, tip, spread, 0.5);
  paint_arrow (cr, stroke);
}

void
wt_draw_arrow (cairo_t *cr, const WtStroke *stroke, const WtPoint *points, guint len,
               double token_size)
{
  /* Half widths, and the head's length, in fortieths of a token. */
  static const struct {
    double tail, neck, spread, head, barb;
  } builds[WT_N_STROKES] = {
    [WT_STROKE_ATTACK] = { 1.6, 5.2, 11.5, 17, 0.25 },
    [WT_STROKE_DEPLOY] = { 1.9, 1.9, 6.5, 12, 0 },
    [WT_STROKE_SUPPORT] = { 2.4, 2.4, 7, 11, 0 },
    [WT_STROKE_RAID] = { 0, 0, 5.5, 7, 0 },
  };
  double unit = CLAMP (token_size, 28, 50) / 40;
  double length = wt_curve_length (points, len);
  double head = MIN (builds[stroke->kind].head * unit, length * 0.6);
  double spread = builds[stroke->kind].spread * unit;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (stroke->kind == WT_STROKE_RAID) {
    /* A file of darts, which the last and largest leads. */
    for (int i = (int) ((length - 2 * head) / (head * 1.8)); i >= 0; i--) {
      double at = length - (i ? (i + 0.5) * head * 1.8 : 0);
      double size = i ? 1 : 1.55;
      draw_head (cr, stroke, wt_curve_at (points, len, at - head * size),
                 wt_curve_at (points, len, at), spread * size);
    }
  } else {
    g_autoptr (GArray) shaft = wt_curve_part (points, len, 0, length - head);
    double tail = builds[stroke->kind].tail * unit;
    double neck = builds[stroke->kind].neck * unit;
    trace_flank (cr, WT_CURVE (shaft), tail, neck, 1);
    trace_head (cr, wt_curve_at (points, len, length - head), points[len - 1], spread,
                builds[stroke->kind].barb);
    trace_flank (cr, WT_CURVE (shaft), tail, neck, -1);
    paint_arrow (cr, stroke);
  }
  if (stroke->forced && length > 2.5 * head)
    draw_head (cr, stroke, wt_curve_at (points, len, length - 1.75 * head),
               wt_curve_at (points, len, length - 0.95 * head), spread);
  cairo_restore (cr);
}

void
wt_draw_stroke (cairo_t *cr, const WtSheet *sheet, const WtStroke *stroke, const WtPoint *points)
{
  const WtPalette *palette = sheet->scene->palette;
  guint len = stroke->len;

  switch (stroke->kind) {
  case WT_STROKE_LINK:
    draw_dashed (cr, points, len, palette->faint_ink, 1.3, 0.5, 3.5);
    draw_dot (cr, points[0], palette->faint_ink);
    draw_dot (cr, points[len - 1], palette->faint_ink);
    break;
  case WT_STROKE_TETHER:
    draw_dashed (cr, points, len, palette->ink, 1, 1, 0);
    draw_dot (cr, points[len - 1], palette->ink);
    break;
  case WT_STROKE_SUPPLY:
  case WT_STROKE_FAILING:
    trace_line (cr, points, len);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
    stroke_in (cr, palette->paper, stroke->kind == WT_STROKE_SUPPLY ? 0.6 : 0.85, 4.5);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_new_path (cr);
    if (stroke->kind == WT_STROKE_SUPPLY)
      draw_dashed (cr, points, len, stroke->colour, 1.7, 6, 5);
    else
      draw_dashed (cr, points, len, stroke->colour, 3, 0.2, 7);
    break;
  case WT_STROKE_ONWARD:
    draw_dashed (cr, points, len, wt_palette_line (palette, stroke->colour), 1.4, 1, 4);
    break;
  default:
    wt_draw_arrow (cr, stroke, points, len, sheet->token_size);
  }
}

void
wt_map_draw_strokes (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new ();

  for (guint i = 0; i < sheet->strokes->len; i++) {
    WtStroke *stroke = &g_array_index (sheet->strokes, WtStroke, i);
    if (wt_box_meets (stroke->box, wt_viewport_box (viewport)))
      g_ptr_array_add (seen, stroke);
  }

  cairo_save (cr);
  wt_map_spare_names (cr, sheet, viewport);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_translate (cr, -viewport->x, -viewport->y);
  for (WtStrokeKind kind = 0; kind < WT_N_STROKES; kind++)
    for (guint i = 0; i < seen->len; i++) {
      const WtStroke *stroke = seen->pdata[i];
      if (stroke->kind == kind)
        wt_draw_stroke (cr, sheet, stroke, &g_array_index (sheet->points, WtPoint, stroke->first));
    }
  cairo_restore (cr);
}
