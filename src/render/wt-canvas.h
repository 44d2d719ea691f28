/* What the layers share: the provinces near a viewport, and tracing their edges. */
#pragma once

#include "wt-map.h"

/* No province's ink reaches further than this many pixels from its shape. */
#define WT_GROUND_REACH 34
/* Nor does a mark clear terrain further than this from its box. */
#define WT_MARK_REACH 44

typedef struct {
  cairo_t *cr;
  const WtSheet *sheet;
  const WtScene *scene;
  const WtAtlas *atlas;
  const WtPalette *palette;
  const WtViewport *viewport;
  GArray *nearby; /* int: the provinces within reach of the viewport */
} WtCanvas;

/* Saves @cr (nullable), and clearing the canvas restores it. */
WtCanvas wt_canvas_begin (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
void wt_canvas_clear (WtCanvas *canvas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtCanvas, wt_canvas_clear)

/* Returns: the viewport and @reach pixels round it, in the map's coordinates. */
static inline WtBox
wt_viewport_surroundings (const WtViewport *viewport, double reach)
{
  return wt_box_scale (wt_box_grow (wt_viewport_box (viewport), reach), 1 / viewport->scale);
}

/* Returns: the least distance, in pixels, between the corners of an outline as it is drawn. */
static inline double
wt_outline_step (const WtAtlas *atlas, double scale)
{
  return atlas->len > 2000 && atlas->grain * scale < 24 ? 5 : 1.2;
}

/* Whether to trace a run of the province at @index that has @across on its other side. */
typedef gboolean (*WtRunTest) (const WtScene *scene, int index, int across);

/* Adds to the path those runs of a province that pass @test and are within @reach pixels of the
 * viewport, leaving out corners nearer together than @step pixels. */
void wt_canvas_trace_runs (const WtCanvas *canvas, int index, WtRunTest test, double reach,
                           double step);

/* On paper, clips to all but the names, so that lines break where a name crosses them. */
void wt_map_spare_names (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
