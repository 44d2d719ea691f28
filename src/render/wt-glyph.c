#include "wt-glyph.h"

static void
read_numbers (const char **at, double *numbers, int count)
{
  for (int i = 0; i < count; i++)
    numbers[i] = (double) g_ascii_strtoll (*at, (char **) at, 10);
}

static void
quadratic_to (cairo_t *cr, const double *n)
{
  double x;
  double y;
  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, (x + 2 * n[0]) / 3, (y + 2 * n[1]) / 3, (n[2] + 2 * n[0]) / 3,
                  (n[3] + 2 * n[1]) / 3, n[2], n[3]);
}

void
wt_glyph_trace (cairo_t *cr, const char *path)
{
  char verb = 'M';
  double n[6];

  while (*path) {
    if (*path == ' ') {
      path++;
      continue;
    }
    if (g_ascii_isupper (*path))
      verb = *path++;

    switch (verb) {
    case 'M':
      read_numbers (&path, n, 2);
      cairo_move_to (cr, n[0], n[1]);
      verb = 'L';
      break;
    case 'L':
      read_numbers (&path, n, 2);
      cairo_line_to (cr, n[0], n[1]);
      break;
    case 'Q':
      read_numbers (&path, n, 4);
      quadratic_to (cr, n);
      break;
    case 'C':
      read_numbers (&path, n, 6);
      cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      break;
    case 'O':
      read_numbers (&path, n, 3);
      cairo_new_sub_path (cr);
      cairo_arc (cr, n[0], n[1], n[2], 0, 2 * G_PI);
      break;
    default:
      cairo_close_path (cr);
      verb = 'M';
    }
  }
}

static void
draw_outlined (cairo_t *cr, const char *path, WtColour fill, WtColour ink)
{
  if (!path)
    return;
  wt_glyph_trace (cr, path);
  wt_set_colour (cr, fill, 1);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, ink, 1);
  cairo_stroke (cr);
}

static void
draw_inked (cairo_t *cr, const char *path, WtColour ink, double alpha, void (*finish) (cairo_t *))
{
  if (!path)
    return;
  wt_glyph_trace (cr, path);
  wt_set_colour (cr, ink, alpha);
  finish (cr);
}

void
wt_glyph_draw (cairo_t *cr, const WtGlyph *glyph, WtInks inks, double x, double y, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size / 100, size / 100);
  cairo_set_line_width (cr, glyph->pen);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_outlined (cr, glyph->body, inks.body, inks.ink);
  draw_outlined (cr, glyph->accent, inks.accent, inks.ink);
  draw_inked (cr, glyph->shade, inks.ink, 0.4, cairo_fill);
  draw_inked (cr, glyph->solid, inks.ink, 1, cairo_fill);
  draw_inked (cr, glyph->lines, inks.ink, 1, cairo_stroke);
  cairo_restore (cr);
}
