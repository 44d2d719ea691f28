/* The paper's mottling, and the frame of a map that has one. */
#include "wt-canvas.h"

#define SWATCH 256
#define FRAME_WIDTH 7

static double
speck (int x, int y, int period)
{
  return (double) (wt_hash (wt_hash (wt_hash (period, x % period), y % period), 0) >> 56) / 255;
}

/* Smooth noise from 0 to 1 that repeats with the swatch. */
static double
cloud (int x, int y, int cell)
{
  int period = SWATCH / cell;
  double u = (double) (x % cell) / cell;
  double v = (double) (y % cell) / cell;
  x /= cell;
  y /= cell;
  return (speck (x, y, period) * (1 - u) + speck (x + 1, y, period) * u) * (1 - v) +
         (speck (x, y + 1, period) * (1 - u) + speck (x + 1, y + 1, period) * u) * v;
}

static gpointer
make_mottling (gpointer unused)
{
  static guchar stains[SWATCH][SWATCH];
  for (int y = 0; y < SWATCH; y++)
    for (int x = 0; x < SWATCH; x++)
      stains[y][x] =
          (guchar) (3 * cloud (x, y, 16) + 7 * cloud (x, y, 4) + 10 * speck (x, y, SWATCH));
  return stains;
}

void
wt_draw_mottling (cairo_t *cr, const WtPalette *palette, const WtViewport *viewport)
{
  static GOnce once = G_ONCE_INIT;
  cairo_surface_t *swatch = cairo_image_surface_create_for_data (
      g_once (&once, make_mottling, NULL), CAIRO_FORMAT_A8, SWATCH, SWATCH, SWATCH);

  wt_set_colour (cr, palette->night ? 0x000000 : 0x7a5a2a, 1);
  for (gint64 row = (gint64) floor (viewport->y / SWATCH);
       (double) row * SWATCH < viewport->y + viewport->height; row++)
    for (gint64 column = (gint64) floor (viewport->x / SWATCH);
         (double) column * SWATCH < viewport->x + viewport->width; column++)
      cairo_mask_surface (cr, swatch, (double) column * SWATCH - viewport->x,
                          (double) row * SWATCH - viewport->y);
  cairo_surface_destroy (swatch);
}

/* Only the part near the viewport, since cairo's coordinates do not reach far. */
static void
trace_box (cairo_t *cr, WtBox box, const WtViewport *viewport)
{
  WtBox limit = wt_box_grow (wt_viewport_box (viewport), FRAME_WIDTH);
  double x0 = CLAMP (box.x0, limit.x0, limit.x1);
  double y0 = CLAMP (box.y0, limit.y0, limit.y1);
  cairo_rectangle (cr, x0 - viewport->x, y0 - viewport->y, CLAMP (box.x1, limit.x0, limit.x1) - x0,
                   CLAMP (box.y1, limit.y0, limit.y1) - y0);
}

static void
fill_between (cairo_t *cr, WtBox outer, WtBox inner, WtColour colour, const WtViewport *viewport)
{
  trace_box (cr, outer, viewport);
  trace_box (cr, inner, viewport);
  wt_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

static void
draw_frame (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  const WtPalette *palette = sheet->scene->palette;
  WtColour ink = wt_colour_mix (palette->ink, palette->margin, palette->night ? 0.55 : 0.15);
  WtBox exact = wt_box_scale (sheet->scene->atlas->bounds, sheet->scale);
  WtBox map = { round (exact.x0), round (exact.y0), round (exact.x1), round (exact.y1) };

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  fill_between (cr, (WtBox){ -INFINITY, -INFINITY, INFINITY, INFINITY }, map, palette->margin,
                viewport);
  fill_between (cr, wt_box_grow (map, 1), map, ink, viewport);
  fill_between (cr, wt_box_grow (map, FRAME_WIDTH), wt_box_grow (map, FRAME_WIDTH - 3), ink,
                viewport);
}

WtColour
wt_mottled (const WtPalette *palette, WtColour colour)
{
  return wt_colour_mix (colour, palette->night ? 0x000000 : 0x7a5a2a, 0.04);
}

WtColour
wt_map_backdrop (const WtScene *scene)
{
  const WtPalette *palette = scene->palette;
  return wt_mottled (palette, scene->atlas->framed ? palette->margin : palette->sea);
}

void
wt_map_draw_paper (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  /* Real paper has a grain of its own, and a plate brings its frame. */
  if (sheet->scene->palette->printed)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (cr);
  if (sheet->scene->atlas->framed)
    draw_frame (cr, sheet, viewport);
  if (!sheet->scene->painting)
    wt_draw_mottling (cr, sheet->scene->palette, viewport);
  cairo_restore (cr);
}
