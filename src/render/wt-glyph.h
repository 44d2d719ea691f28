/* Small drawings, kept as paths in a square of 100 units.
 *
 * A path is written as in SVG, with whole numbers and only M, L, Q, C and Z. "O x y r" is a circle.
 */
#pragma once

#include "wt-palette.h"

/* Its parts are drawn in this order, and any may be NULL. */
typedef struct {
  const char *body;   /* filled with the body colour, and outlined */
  const char *accent; /* filled with the accent colour, and outlined */
  const char *shade;  /* filled with thinned ink */
  const char *solid;  /* filled with ink */
  const char *lines;
  int pen; /* the width of lines and outlines */
} WtGlyph;

typedef struct {
  WtColour ink, body, accent;
} WtInks;

/* Adds @path, in its own units, to the current path. */
void wt_glyph_trace (cairo_t *cr, const char *path);
/* Draws @glyph @size wide, centred on @x, @y. */
void wt_glyph_draw (cairo_t *cr, const WtGlyph *glyph, WtInks inks, double x, double y,
                    double size);
