/* The map's inks and papers. */
#pragma once

#include "wt-shape.h"

#include <cairo.h>

typedef guint32 WtColour; /* 0xRRGGBB */

typedef struct {
  WtColour paper, margin, ink, faint_ink;
  WtColour sea, shallows, ripple, sea_ink;
  WtColour leaf, reed, rock, roof;
  WtColour alarm;
  WtColour veil; /* laid thinly over what the viewer does not see now */
  gboolean night;
  gboolean printed; /* nothing can be zoomed or pointed at, and all stays a drawing */
  gboolean grey;
} WtPalette;

/* Tokens and badges are counters laid on the map, and look the same by day and by night. */
#define WT_COLOUR_IVORY 0xfbf4e0
#define WT_COLOUR_SABLE 0x2b2118
#define WT_COLOUR_BLOOD 0xb3201b

#define WT_VEIL_OPACITY 0.5

const WtPalette *wt_palette_get (gboolean night);
const WtPalette *wt_palette_for_print (gboolean grey);
/* Returns: the colour @share of the way from @from to @to. */
WtColour wt_colour_mix (WtColour from, WtColour to, double share);
/* Returns: ivory or sable, whichever reads better on @ground. */
WtColour wt_colour_on (WtColour ground);
/* Returns: @colour, darkened or lightened so that a line of it reads on the palette's paper. */
WtColour wt_palette_line (const WtPalette *palette, WtColour colour);
/* While this is on, colours set on @cr become greys, and shields are hatched and not painted.
 * Returns: whether it was on. */
gboolean wt_set_monochrome (cairo_t *cr, gboolean monochrome);
gboolean wt_is_monochrome (cairo_t *cr);
/* Whether @cr makes a file of drawings, and not pixels. */
gboolean wt_is_paged (cairo_t *cr);
void wt_set_colour (cairo_t *cr, WtColour colour, double alpha);

/* Adds @box to the path. */
void wt_trace_box (cairo_t *cr, WtBox box);
void wt_fill_box (cairo_t *cr, WtBox box, WtColour colour, double alpha);
