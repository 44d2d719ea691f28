/* Drawing the map, on any cairo surface and any thread.
 *
 * Each call draws the part of @sheet that @viewport shows, at the origin of @cr. The viewport's
 * scale must be the sheet's. For a finer image, set the surface's device scale. */
#pragma once

#include "wt-sheet.h"

/* All of the layers below, in order. */
void wt_map_draw (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);

/* Sea, coasts, land, frontiers and borders. */
void wt_map_draw_ground (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
/* Only in provinces whose area is that of a square of this many pixels. */
#define WT_LEAST_GIRTH_FOR_TERRAIN 34
gboolean wt_sheet_shows_terrain (const WtSheet *sheet, const WtRegion *region);
void wt_map_draw_terrain (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
/* Mist over the provinces that the viewer does not see now. */
void wt_map_draw_veil (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
/* The paper's mottling, and the frame. */
void wt_map_draw_paper (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
void wt_draw_mottling (cairo_t *cr, const WtPalette *palette, const WtViewport *viewport);
/* Returns: what @colour comes to, on average, under the mottling. */
WtColour wt_mottled (const WtPalette *palette, WtColour colour);
/* Links, supply lines and arrows. */
void wt_map_draw_strokes (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);
/* Tokens, names, icons and orders' numbers. */
void wt_map_draw_marks (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport);

/* Returns: a hash of all that wt_map_draw() would draw. Of sheets with the same scale and
 * palette, those with the same digest give the same picture. */
guint64 wt_map_digest (const WtSheet *sheet, const WtViewport *viewport);

WtInks wt_terrain_inks (const WtPalette *palette, WtTerrain terrain);
/* Each draws one, in the coordinates of @cr. */
void wt_draw_mark (cairo_t *cr, const WtMark *mark, const WtPalette *palette);
void wt_draw_stroke (cairo_t *cr, const WtSheet *sheet, const WtStroke *stroke,
                     const WtPoint *points);

/* Returns: the colour of what lies beyond the map. */
WtColour wt_map_backdrop (const WtScene *scene);

/* These two work at any scale, for what is drawn over the map. */
/* Adds the outline of the province at @index to the path, for filling by the even-odd rule. */
void wt_map_trace_province (cairo_t *cr, const WtAtlas *atlas, int index,
                            const WtViewport *viewport);
/* Draws an order's arrow along @points, in the coordinates of @cr. */
void wt_draw_arrow (cairo_t *cr, const WtStroke *stroke, const WtPoint *points, guint len,
                    double token_size);
