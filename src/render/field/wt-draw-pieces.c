/* What lies on the field: washes, arrows, counters and losses. */
#include "wt-curve.h"
#include "wt-grid-layers.h"
#include "wt-map.h"

#define BOW 0.09 /* of a shot's length */
#define GHOST_OPACITY 0.6
#define LEAST_SQUARE_FOR_SIGNS 15
#define GOLD 0xffc933

static guint
washes_at (const WtGridCanvas *canvas, int x, int y)
{
  const WtGridLand *land = canvas->land;
  return x < 0 || y < 0 || x >= land->columns || y >= land->rows
             ? 0
             : canvas->scene->washes[y * land->columns + x];
}

/* Ranges are counted in squares, so their edges are left square. */
static void
draw_range (const WtGridCanvas *canvas, int x, int y, WtGridWash kind)
{
  cairo_t *cr = canvas->cr;
  WtBox box = wt_grid_canvas_box (canvas, (WtGridSpan){ x, y, x, y });
  double pen = kind == WT_GRID_WASH_CLOSE ? 2 : 1;
  const WtBox sides[] = { { box.x0, box.y0, box.x1, box.y0 + pen },
                          { box.x1 - pen, box.y0, box.x1, box.y1 },
                          { box.x0, box.y1 - pen, box.x1, box.y1 },
                          { box.x0, box.y0, box.x0 + pen, box.y1 } };

  wt_trace_box (cr, box);
  wt_set_colour (cr, canvas->palette->alarm, 0.1);
  cairo_fill (cr);
  for (int way = 0; way < WT_GRID_N_DIRECTIONS; way += 2)
    if (!(washes_at (canvas, x + wt_grid_dx[way], y + wt_grid_dy[way]) & kind))
      wt_trace_box (cr, sides[way / 2]);
  wt_set_colour (cr, canvas->palette->alarm, 0.7);
  cairo_fill (cr);
}

static void
draw_pad (cairo_t *cr, WtBox box, double radius, WtColour colour, double alpha, double pen)
{
  wt_trace_plate (cr, box, radius);
  wt_set_colour (cr, colour, alpha);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, colour, 0.9);
  cairo_set_line_width (cr, pen);
  cairo_stroke (cr);
}

static void
draw_square (const WtGridCanvas *canvas, int x, int y, guint washes)
{
  cairo_t *cr = canvas->cr;
  double size = canvas->viewport->scale;
  WtPoint centre = wt_viewport_from_map (canvas->viewport, wt_square_centre (wt_square (x, y)));
  WtBox box = wt_box_around (centre, size, size);
  WtColour way = canvas->palette->night ? 0x8fd0ff : 0x14698c;

  if (washes & WT_GRID_WASH_STEP)
    draw_pad (cr, wt_box_grow (box, -size * 0.11), size * 0.14, way, 0.3, 1);
  if (washes & WT_GRID_WASH_RISK)
    draw_pad (cr, wt_box_grow (box, -size * 0.36), size * 0.14, way, 0.25, 1);
  if (washes & WT_GRID_WASH_ACTIVE)
    draw_pad (cr, box, size * 0.18, GOLD, canvas->palette->night ? 0.5 : 0.8, 0);
  if (washes & WT_GRID_WASH_TARGET)
    draw_pad (cr, wt_box_grow (box, size * 0.02), size * 0.2, canvas->palette->alarm, 0.45, 2);
  if (washes & WT_GRID_WASH_SELECTED) {
    draw_pad (cr, wt_box_grow (box, size * 0.04 + 1), size * 0.22, canvas->palette->ink, 1, 2);
    draw_pad (cr, wt_box_grow (box, size * 0.04), size * 0.2, 0xffffff, 1, 0);
  }
}

void
wt_grid_draw_washes (const WtGridCanvas *canvas, guint kinds)
{
  WtGridSpan span = wt_grid_canvas_span (canvas, 1);

  if (!canvas->scene->washes)
    return;
  for (WtGridWash kind = WT_GRID_WASH_FAR; kind <= WT_GRID_WASH_SELECTED; kind <<= 1)
    for (int y = span.top; kind & kinds && y <= span.bottom; y++)
      for (int x = span.left; x <= span.right; x++)
        if (washes_at (canvas, x, y) & kind && kind <= WT_GRID_WASH_CLOSE)
          draw_range (canvas, x, y, kind);
        else if (washes_at (canvas, x, y) & kind)
          draw_square (canvas, x, y, kind);
}

static gboolean
is_lobbed (const WtGridArrow *arrow)
{
  return arrow->kind == WT_GRID_ARROW_SHOT || arrow->kind == WT_GRID_ARROW_VOLLEY;
}

double
wt_grid_arrow_reach (const WtGridArrow *arrow)
{
  return 0.6 + (is_lobbed (arrow) ? 1.5 * BOW * wt_square_distance (arrow->from, arrow->to) : 0);
}

/* What is past is drawn lightly: a broken line, from a ring where it began. */
static void
draw_trace (cairo_t *cr, const WtGridArrow *arrow, WtColour ink, const GArray *line, double size)
{
  const WtPoint *points = (const WtPoint *) line->data;
  double pen = CLAMP (size * 0.06, 1.2, 2.6);
  double dashes[] = { arrow->kind == WT_GRID_ARROW_TRACK ? pen * 2.5 : 0.01, pen * 2.4 };

  cairo_save (cr);
  cairo_new_path (cr);
  wt_set_colour (cr, ink, 0.75);
  cairo_set_line_width (cr, pen);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_arc (cr, points[0].x, points[0].y, pen * 1.7, 0, 2 * G_PI);
  cairo_fill (cr);
  for (guint i = 0; i < line->len; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_set_dash (cr, dashes, 2, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
wt_grid_draw_arrow (cairo_t *cr, const WtGridArrow *arrow, const WtPalette *palette,
                    const WtViewport *viewport)
{
  static const WtStrokeKind strokes[] = {
    [WT_GRID_ARROW_MOVE] = WT_STROKE_DEPLOY,
    [WT_GRID_ARROW_SHOT] = WT_STROKE_SUPPORT,
    [WT_GRID_ARROW_ATTACK] = WT_STROKE_ATTACK,
  };
  double size = viewport->scale;
  const WtPoint ends[] = { wt_viewport_from_map (viewport, wt_square_centre (arrow->from)),
                           wt_viewport_from_map (viewport, wt_square_centre (arrow->to)) };
  g_autoptr (GArray) line = wt_curve_bowed (ends, 2, 0, is_lobbed (arrow) ? BOW : 0);
  double length = wt_curve_length (WT_CURVE (line));

  if (arrow->kind < WT_GRID_ARROW_MOVE) {
    draw_trace (cr, arrow, wt_palette_line (palette, arrow->colour), line, size);
    return;
  }
  /* A shot passes under the counters, so that it hides no number, and stops at its target. */
  double short_by = size * (is_lobbed (arrow) ? 0.45 : 0.22);
  g_autoptr (GArray) shown = wt_curve_part (WT_CURVE (line), size * 0.3, length - short_by);
  WtStroke stroke = { .kind = strokes[arrow->kind],
                      .colour = arrow->colour,
                      .doomed = arrow->doomed };
  if (palette->night)
    stroke.colour = wt_colour_mix (stroke.colour, 0xffffff, arrow->doomed ? 0.5 : 0.15);
  wt_draw_arrow (cr, &stroke, WT_CURVE (shown), size);
}

static void
draw_arrows (const WtGridCanvas *canvas, WtGridArrowKind first, WtGridArrowKind last)
{
  for (guint i = 0; i < canvas->scene->arrows->len; i++) {
    const WtGridArrow *arrow = &g_array_index (canvas->scene->arrows, WtGridArrow, i);
    if (arrow->kind >= first && arrow->kind <= last &&
        wt_grid_canvas_shows (canvas, arrow->from, arrow->to, wt_grid_arrow_reach (arrow)))
      wt_grid_draw_arrow (canvas->cr, arrow, canvas->palette, canvas->viewport);
  }
}

static WtPoint
centre_of (const WtGridCanvas *canvas, WtSquare square)
{
  return wt_viewport_from_map (canvas->viewport, wt_square_centre (square));
}

static void
draw_point (const WtGridCanvas *canvas, const WtGridPiece *piece)
{
  wt_counter_draw_point (canvas->cr, &piece->counter, centre_of (canvas, piece->at),
                         canvas->viewport->scale);
}

static void
draw_body (const WtGridCanvas *canvas, const WtGridPiece *piece)
{
  wt_counter_draw_body (canvas->cr, &piece->counter, centre_of (canvas, piece->at),
                        canvas->viewport->scale);
}

static void
draw_ghost (const WtGridCanvas *canvas, const WtGridPiece *piece)
{
  cairo_t *cr = canvas->cr;
  double size = canvas->viewport->scale;
  WtPoint centre = centre_of (canvas, piece->at);

  cairo_save (cr);
  wt_trace_box (cr, wt_box_around (centre, 2 * size, 2 * size));
  cairo_clip (cr);
  cairo_push_group (cr);
  wt_counter_draw (cr, &piece->counter, centre, size);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, GHOST_OPACITY);
  cairo_restore (cr);
}

/* Each engagement is drawn from its northern or western end. */
static void
draw_clashes (const WtGridCanvas *canvas, const WtGridPiece *piece)
{
  double size = canvas->viewport->scale;
  WtPoint centre = centre_of (canvas, piece->at);
  WtInks inks = { WT_COLOUR_SABLE, WT_COLOUR_IVORY,
                  canvas->palette->grey ? WT_COLOUR_IVORY : GOLD };

  for (WtGridDirection way = WT_GRID_EAST; way <= WT_GRID_SOUTH_WEST; way++)
    if (piece->engaged & 1U << way)
      wt_glyph_draw (canvas->cr, wt_icon_glyph (WT_ICON_BATTLE), inks,
                     centre.x + wt_grid_dx[way] * size / 2, centre.y + wt_grid_dy[way] * size / 2,
                     size * 0.36);
}

static void
draw_toll (const WtGridCanvas *canvas, const WtGridToll *toll)
{
  double size = canvas->viewport->scale;
  double height = CLAMP (size * 0.32, 10, 20);
  g_autofree char *figures = g_strdup_printf ("−%d", toll->men);
  WtText text = { figures, -1, WT_FACE_FIGURES, height };
  WtPoint at = centre_of (canvas, toll->at);

  at = (WtPoint){ at.x,
                  at.y - size * (toll->crowded ? 0.45 : 0.62) - (toll->crowded ? 0 : height / 2) };
  cairo_new_path (canvas->cr);
  draw_pad (canvas->cr, wt_box_around (at, wt_text_width (text) + 4, height), height * 0.3,
            WT_COLOUR_IVORY, 0.92, 0);
  wt_text_draw (canvas->cr, text, at.x, at.y, WT_COLOUR_BLOOD, NULL);
}

static gboolean
is_near_wash (const WtGridCanvas *canvas, WtSquare square, guint kinds)
{
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (washes_at (canvas, wt_square_x (square) + dx, wt_square_y (square) + dy) & kinds)
        return TRUE;
  return FALSE;
}

/* @near: 0, or the washes that a piece must be on or beside. */
static void
draw_each (const WtGridCanvas *canvas, guint near, gboolean ghosts,
           void (*draw) (const WtGridCanvas *, const WtGridPiece *))
{
  for (guint i = 0; i < canvas->scene->pieces->len; i++) {
    const WtGridPiece *piece = &g_array_index (canvas->scene->pieces, WtGridPiece, i);
    if (piece->ghost == ghosts &&
        wt_grid_canvas_shows (canvas, piece->at, piece->at, WT_COUNTER_REACH) &&
        (!near || is_near_wash (canvas, piece->at, near)))
      draw (canvas, piece);
  }
}

static void
draw_pieces (const WtGridCanvas *canvas, guint near)
{
  draw_arrows (canvas, WT_GRID_ARROW_TRACK, WT_GRID_ARROW_SHOT);
  draw_each (canvas, near, TRUE, draw_ghost);
  draw_each (canvas, near, FALSE, draw_point);
  draw_each (canvas, near, FALSE, draw_body);
  draw_arrows (canvas, WT_GRID_ARROW_ATTACK, WT_GRID_ARROW_ATTACK);
  if (canvas->viewport->scale < LEAST_SQUARE_FOR_SIGNS)
    return;
  draw_each (canvas, near, FALSE, draw_clashes);
  for (guint i = 0; i < canvas->scene->tolls->len; i++) {
    const WtGridToll *toll = &g_array_index (canvas->scene->tolls, WtGridToll, i);
    if (wt_grid_canvas_shows (canvas, toll->at, toll->at, WT_GRID_TOLL_REACH))
      draw_toll (canvas, toll);
  }
}

void
wt_grid_draw_pieces (const WtGridCanvas *canvas)
{
  draw_pieces (canvas, 0);
}

void
wt_grid_draw_washed_pieces (const WtGridCanvas *canvas, guint kinds)
{
  if (canvas->scene->washes)
    draw_pieces (canvas, kinds);
}
