/* Rivers, roads and bridges on a map of hexes. */
#pragma once

#include "wt-hex.h"
#include "wt-sheet.h"

/* A stretch that leans toward @control, in the map's coordinates. */
typedef struct {
  WtWay way;
  WtPoint from, control, to;
  double weight; /* of a river: from 0 at a spring to 1 */
  WtBox box;
} WtBend;

/* Returns: (transfer full) (element-type WtBend) */
GArray *wt_ways_trace (const WtList *hexes, const WtScene *scene);
/* Gives the ends of the side between two provinces. Returns: FALSE if they share none. */
gboolean wt_hexes_side (const WtAtlas *atlas, int a, int b, WtPoint ends[2]);

static inline WtPoint
wt_hex_centre (const WtAtlas *atlas, int index)
{
  return wt_box_centre (atlas->regions[index].bounds);
}

void wt_map_draw_ways (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
/* Draws a short stretch round the origin, for a legend. */
void wt_draw_way_sample (cairo_t *cr, const WtPalette *palette, WtWay way);
/* Appends to @boxes (WtBox) where the ways near @viewport run, in the sheet's pixels. */
void wt_ways_add_footprints (const WtSheet *sheet, const WtViewport *viewport, GArray *boxes);
/* Returns: @hash with all that wt_map_draw_ways() would draw stirred in. */
guint64 wt_ways_digest (guint64 hash, const WtSheet *sheet, const WtViewport *viewport);
