/* The patterns by which factions differ where there is no colour. */
#include "wt-glyph.h"
#include "wt-heraldry.h"

#include <math.h>

#define PERIOD 8
#define DOTS 2
#define FINEST_SWATCH 16
/* On a shield, which is 100 units wide. */
#define TILES_ON_SHIELD 4

static const char *const hatches[WT_N_HATCHES] = {
  "M-2 2 2 -2 M-2 6 6 -2 M-2 10 10 -2 M2 10 10 2 M6 10 10 6",
  "M-1 1 9 1 M-1 5 9 5",
  [DOTS] = "M1 1 1 1 M5 1 5 1 M3 5 3 5 M7 5 7 5",
  "M1 -1 1 9 M5 -1 5 9",
  "M-2 6 2 10 M-2 2 6 10 M-2 -2 10 10 M2 -2 10 6 M6 -2 10 2",
  "M-2 -2 10 10 M-2 10 10 -2",
};

static void
stroke_hatch (cairo_t *cr, int hatch, WtColour colour, double alpha)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, hatch == DOTS ? 2 : 0.9);
  wt_set_colour (cr, colour, alpha);
  cairo_stroke (cr);
}

void
wt_set_hatching (cairo_t *cr, WtLivery livery, double alpha, WtPoint origin)
{
  cairo_matrix_t matrix;

  /* A swatch of pixels needs as many as it will cover. */
  cairo_get_matrix (cr, &matrix);
  int fineness =
      wt_is_paged (cr) ? 1 : (int) CLAMP (ceil (hypot (matrix.xx, matrix.yx)), 1, FINEST_SWATCH);
  cairo_surface_t *swatch = cairo_surface_create_similar (
      cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA, PERIOD * fineness, PERIOD * fineness);
  cairo_t *pen = cairo_create (swatch);

  cairo_scale (pen, fineness, fineness);
  cairo_translate (pen, 0.5, 0.5);
  wt_glyph_trace (pen, hatches[livery.hatch]);
  stroke_hatch (pen, livery.hatch, wt_is_monochrome (cr) ? 0 : livery.colour, alpha);
  cairo_destroy (pen);

  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (swatch);
  cairo_matrix_init_scale (&matrix, fineness, fineness);
  cairo_matrix_translate (&matrix, fmod (origin.x, PERIOD), fmod (origin.y, PERIOD));
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (swatch);
}

void
wt_hatch_square (cairo_t *cr, int hatch)
{
  double scale = 100.0 / (TILES_ON_SHIELD * PERIOD);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  for (int row = 0; row < TILES_ON_SHIELD; row++)
    for (int column = 0; column < TILES_ON_SHIELD; column++) {
      cairo_save (cr);
      cairo_translate (cr, column * PERIOD, row * PERIOD);
      wt_glyph_trace (cr, hatches[hatch]);
      cairo_restore (cr);
    }
  stroke_hatch (cr, hatch, 0, 1);
  cairo_restore (cr);
}
