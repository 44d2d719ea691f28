/* The map on paper: a titled and framed plate, a wall poster of it, and tokens to cut out.
 *
 * All are drawn from a view alone, on any cairo surface and any thread, and stay drawings in PDF
 * and SVG. Lengths are in points. The objects are immutable. */
#pragma once

#include "wt-sheet.h"

typedef struct {
  gboolean grey;        /* black and white, sparing of ink */
  gboolean draft;       /* says that it is not for issue */
  const WtAtlas *atlas; /* (nullable): saves time, if it is of the view's provinces */
} WtPlateStyle;

typedef struct WtPlate WtPlate;

/* Returns: (transfer full) */
WtPlate *wt_plate_new (const WtView *view, WtPlateStyle style, double width, double height);
void wt_plate_free (WtPlate *plate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtPlate, wt_plate_free)
/* Returns: how much of its height it uses, from the top. */
double wt_plate_height (const WtPlate *plate);
/* Draws it at the origin. Of the map, only what is near the clip of @cr is drawn. */
void wt_plate_draw (cairo_t *cr, const WtPlate *plate);

/* A plate spread over sheets of @width by @height: @across of them in a row, and as many rows as
 * the map fills, up to the same number. */
typedef struct WtPoster WtPoster;
#define WT_POSTER_MOST_ACROSS 8

/* Returns: (transfer full) */
WtPoster *wt_poster_new (const WtView *view, WtPlateStyle style, double width, double height,
                         guint across);
void wt_poster_free (WtPoster *poster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtPoster, wt_poster_free)
guint wt_poster_n_pages (const WtPoster *poster);
/* Draws a whole sheet, margins and all, at the origin. @page: from 0. */
void wt_poster_draw_page (cairo_t *cr, const WtPoster *poster, guint page);

/* A counter for each force of the view, on sheets of @width by @height. At least one page. */
guint wt_counters_n_pages (const WtView *view, double width, double height);
/* Draws a whole sheet, margins and all, at the origin. @page: from 0. */
void wt_counters_draw_page (cairo_t *cr, const WtView *view, WtPlateStyle style, double width,
                            double height, guint page);
