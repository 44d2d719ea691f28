/* A field battle as a picture to hand out: a heading, the field with its coordinates, the weather
 * and a key. A commander's is cut down to what he sees. It is drawn from a view alone, on any
 * thread, and stays a drawing in PDF and SVG. */
#pragma once

#include "wt-grid-picture.h"
#include "wt-pages.h"

typedef struct {
  gboolean grey; /* black and white, sparing of ink */
  WtGridExtras extras;
} WtGridPlateStyle;

typedef struct WtGridPlate WtGridPlate;

/* Holds @view. @title: (nullable): for a battle that has no name. Returns: (transfer full) */
WtGridPlate *wt_grid_plate_new (const WtGridBattle *view, const char *title,
                                WtGridPlateStyle style);
void wt_grid_plate_free (WtGridPlate *plate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridPlate, wt_grid_plate_free)

/* The resolution at which a plate's own page makes a PNG whose every counter can be read. */
#define WT_GRID_PLATE_DPI 96

/* Returns: one page of the plate's own size, for wt_page_to_png() and the like. It borrows @plate.
 */
WtPages wt_grid_plate_pages (const WtGridPlate *plate);
/* Draws it as large as fits @box, at the top. Returns: how much of the height it took. */
double wt_grid_plate_paint (cairo_t *cr, const WtGridPlate *plate, WtBox box);
