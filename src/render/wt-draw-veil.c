/* The mist over what the viewer does not see now. */
#include "wt-canvas.h"

static gboolean
is_edge_of_sight (const WtScene *scene, int index, int across)
{
  return across >= 0 && !scene->grounds[index].veiled && scene->grounds[across].veiled;
}

static void
fill_veil (const WtCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  gboolean printed = canvas->palette->printed;

  /* Smoothed edges would show as seams, unless all are in one path, which is too slow for tiles. */
  cairo_set_antialias (cr, printed ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_NONE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  wt_set_colour (cr, canvas->palette->veil, WT_VEIL_OPACITY);
  for (guint i = 0; i < canvas->nearby->len; i++) {
    int index = g_array_index (canvas->nearby, int, i);
    if (!canvas->scene->grounds[index].veiled)
      continue;
    wt_map_trace_province (cr, canvas->atlas, index, canvas->viewport);
    if (!printed)
      cairo_fill (cr);
  }
  cairo_fill (cr);
}

/* The mist banks up where sight ends. */
static void
draw_bank (const WtCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  double depth = CLAMP (canvas->sheet->grain * 0.08, 4, 12);
  WtColour shade = wt_colour_mix (canvas->palette->veil, 0, 0.45);

  for (guint i = 0; i < canvas->nearby->len; i++)
    wt_canvas_trace_runs (canvas, g_array_index (canvas->nearby, int, i), is_edge_of_sight, depth,
                          3);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  wt_set_colour (cr, shade, 0.11);
  cairo_set_line_width (cr, depth);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, depth * 0.45);
  cairo_stroke (cr);
}

void
wt_map_draw_veil (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  if (!sheet->scene->view->faction)
    return;
  g_auto (WtCanvas) canvas = wt_canvas_begin (cr, sheet, viewport);
  fill_veil (&canvas);
  draw_bank (&canvas);
}
