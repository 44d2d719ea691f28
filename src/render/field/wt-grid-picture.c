#include "wt-grid-layers.h"
#include "wt-isolines.h"
#include "wt-map.h"

/* The most that ink strays from its square, in pixels, however small the squares are. */
#define LEAST_REACH 26

WtGridSpan
wt_grid_canvas_span (const WtGridCanvas *canvas, int reach)
{
  WtBox box = wt_box_grow (
      wt_box_scale (wt_viewport_box (canvas->viewport), 1 / canvas->viewport->scale), reach);
  const WtGridLand *land = canvas->land;

  return (WtGridSpan){ (int) CLAMP (floor (box.x0), 0, land->columns),
                       (int) CLAMP (floor (box.y0), 0, land->rows),
                       (int) CLAMP (floor (box.x1), -1, land->columns - 1),
                       (int) CLAMP (floor (box.y1), -1, land->rows - 1) };
}

WtBox
wt_grid_canvas_box (const WtGridCanvas *canvas, WtGridSpan span)
{
  const WtViewport *viewport = canvas->viewport;
  return (WtBox){ round (span.left * viewport->scale) - viewport->x,
                  round (span.top * viewport->scale) - viewport->y,
                  round ((span.right + 1) * viewport->scale) - viewport->x,
                  round ((span.bottom + 1) * viewport->scale) - viewport->y };
}

gboolean
wt_grid_canvas_shows (const WtGridCanvas *canvas, WtSquare from, WtSquare to, double reach)
{
  double scale = canvas->viewport->scale;
  WtBox box = wt_box_include (wt_box_around (wt_square_centre (from), 0, 0), wt_square_centre (to));

  return wt_box_meets (wt_box_grow (wt_box_scale (box, scale), MAX (reach * scale, LEAST_REACH)),
                       wt_viewport_box (canvas->viewport));
}

static WtGridSpan
whole_field (const WtGridScene *scene)
{
  return (WtGridSpan){ 0, 0, scene->land.columns - 1, scene->land.rows - 1 };
}

static void
clip_to (cairo_t *cr, WtBox box)
{
  cairo_rectangle (cr, box.x0, box.y0, MAX (box.x1 - box.x0, 0), MAX (box.y1 - box.y0, 0));
  cairo_clip (cr);
}

static void
draw (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport, WtGridSpan framed,
      gboolean bare)
{
  const WtGridCanvas canvas = { cr, scene, &scene->land, scene->palette, viewport };
  const WtBox all = { 0, 0, viewport->width, viewport->height };
  WtBox ground = wt_box_crop (wt_grid_canvas_box (&canvas, framed), all);
  gboolean was_monochrome = wt_set_monochrome (cr, scene->palette->grey);

  cairo_save (cr);
  clip_to (cr, all);
  wt_set_colour (cr, scene->palette->margin, 1);
  if (!scene->palette->printed)
    cairo_paint (cr);
  cairo_save (cr);
  clip_to (cr, ground);
  if (wt_box_meets (ground, all)) {
    wt_grid_draw_land (&canvas);
    if (!bare)
      wt_grid_draw_cover (&canvas);
    wt_grid_draw_mist (&canvas);
    if (!bare)
      wt_grid_draw_lines (&canvas);
  }
  cairo_restore (cr);
  if (!bare)
    wt_grid_draw_frame (&canvas, framed);
  if (!scene->palette->printed)
    wt_draw_mottling (cr, scene->palette, viewport);
  if (!bare) {
    wt_grid_draw_washes (&canvas, G_MAXUINT);
    wt_grid_draw_pieces (&canvas);
  }
  cairo_restore (cr);
  wt_set_monochrome (cr, was_monochrome);
}

void
wt_grid_draw_part (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport,
                   WtGridSpan framed)
{
  draw (cr, scene, viewport, framed, FALSE);
}

void
wt_grid_draw (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport)
{
  draw (cr, scene, viewport, whole_field (scene), FALSE);
}

void
wt_grid_draw_bare (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport)
{
  draw (cr, scene, viewport, whole_field (scene), TRUE);
}

void
wt_grid_draw_selection (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport)
{
  const WtGridCanvas canvas = { cr, scene, &scene->land, scene->palette, viewport };
  const guint kinds = ~(guint) WT_GRID_WASH_ACTIVE;

  cairo_save (cr);
  wt_grid_draw_washes (&canvas, kinds);
  cairo_push_group (cr);
  wt_grid_draw_washed_pieces (&canvas, kinds);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_paint (cr);
  cairo_restore (cr);
}

WtBox
wt_grid_selection_box (const WtGridScene *scene)
{
  return scene->selection;
}

static guint64
hash_squares (guint64 hash, const WtGridCanvas *canvas)
{
  const WtGridLand *land = canvas->land;
  const guint8 *washes = canvas->scene->washes;
  WtGridSpan span = wt_grid_canvas_span (
      canvas, WT_ISOLINE_REACH + (int) ceil (LEAST_REACH / 2.0 / canvas->viewport->scale));

  for (int y = span.top; y <= span.bottom; y++)
    for (int i = y * land->columns + span.left; i <= y * land->columns + span.right; i++)
      hash =
          wt_hash (hash, land->cover[i] | land->heights[i] << 8 |
                             (land->watched && !land->watched[i]) << 14 |
                             (land->seen && !land->seen[i]) << 15 | (washes ? washes[i] : 0) << 16);
  return hash;
}

guint64
wt_grid_digest (const WtGridScene *scene, const WtViewport *viewport)
{
  const WtGridCanvas canvas = { NULL, scene, &scene->land, scene->palette, viewport };
  guint64 hash = hash_squares (wt_hash (scene->land.columns, scene->land.rows), &canvas);

  for (gsize i = 0; i < G_N_ELEMENTS (scene->homes); i++)
    hash = wt_hash (hash, scene->homes[i]);
  for (guint i = 0; i < scene->pieces->len; i++) {
    const WtGridPiece *piece = &g_array_index (scene->pieces, WtGridPiece, i);
    if (wt_grid_canvas_shows (&canvas, piece->at, piece->at, WT_COUNTER_REACH))
      hash = wt_counter_hash (
          wt_hash (wt_hash (hash, piece->at), piece->engaged << 1 | piece->ghost), &piece->counter);
  }
  for (guint i = 0; i < scene->arrows->len; i++) {
    const WtGridArrow *arrow = &g_array_index (scene->arrows, WtGridArrow, i);
    if (wt_grid_canvas_shows (&canvas, arrow->from, arrow->to, wt_grid_arrow_reach (arrow)))
      hash = wt_hash (wt_hash (wt_hash (hash, arrow->from), arrow->to),
                      arrow->colour << 4 | arrow->kind << 1 | arrow->doomed);
  }
  for (guint i = 0; i < scene->tolls->len; i++) {
    const WtGridToll *toll = &g_array_index (scene->tolls, WtGridToll, i);
    if (wt_grid_canvas_shows (&canvas, toll->at, toll->at, WT_GRID_TOLL_REACH))
      hash = wt_hash (wt_hash (hash, toll->at), 2 * toll->men + toll->crowded);
  }
  return hash;
}
