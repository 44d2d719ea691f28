/* The grid, the spot heights, the frame with its coordinates, and the weather's compass. */
#include "wt-glyph.h"
#include "wt-grid-layers.h"
#include "wt-lettering.h"

#include <glib/gi18n-lib.h>

#define MAJOR 5 /* every so many lines is heavier */
#define LEAST_SQUARE_FOR_LINES 8
#define LEAST_SQUARE_FOR_HEIGHTS 17
#define LABEL_SIZE 13
#define LABEL_ROOM 17.0

static void
rule (const WtGridCanvas *canvas, WtBox line, int index)
{
  if (index % MAJOR == 0 || canvas->viewport->scale >= LEAST_SQUARE_FOR_LINES)
    wt_fill_box (canvas->cr, line, canvas->palette->ink,
                 (index % MAJOR == 0 ? 0.2 : 0.1) * (canvas->palette->printed ? 1.7 : 1));
}

/* Height decides a melee (F18), so the open ground of each terrace says its own here and there. */
static void
draw_spot_height (const WtGridCanvas *canvas, int x, int y)
{
  const WtGridLand *land = canvas->land;
  int index = y * land->columns + x;
  char figure[] = { (char) ('0' + land->heights[index]), '\0' };
  WtPoint at = wt_viewport_from_map (canvas->viewport, wt_square_centre (wt_square (x, y)));

  if (y % 2 == 0 || (x + y) % 4 != 0 || land->heights[index] == 0 ||
      land->cover[index] != WT_GRID_OPEN || (land->seen && !land->seen[index]))
    return;
  wt_text_draw (
      canvas->cr,
      (WtText){ figure, 1, WT_FACE_ITALIC, CLAMP (canvas->viewport->scale * 0.4, 11, 20) }, at.x,
      at.y, canvas->palette->faint_ink, NULL);
}

void
wt_grid_draw_lines (const WtGridCanvas *canvas)
{
  WtGridSpan span = wt_grid_canvas_span (canvas, 1);
  double width = canvas->palette->printed ? 0.7 : 1;

  for (int x = span.left; x <= span.right; x++) {
    double at = wt_grid_canvas_box (canvas, (WtGridSpan){ .left = x }).x0;
    rule (canvas, (WtBox){ at, 0, at + width, canvas->viewport->height }, x);
  }
  for (int y = span.top; y <= span.bottom; y++) {
    double at = wt_grid_canvas_box (canvas, (WtGridSpan){ .top = y }).y0;
    rule (canvas, (WtBox){ 0, at, canvas->viewport->width, at + width }, y);
    for (int x = span.left; canvas->viewport->scale >= LEAST_SQUARE_FOR_HEIGHTS && x <= span.right;
         x++)
      draw_spot_height (canvas, x, y);
  }
}

int
wt_grid_label_stride (double square)
{
  static const int strides[] = { 1, 2, 5, 10, 20 };

  for (gsize i = 0; i < G_N_ELEMENTS (strides); i++)
    if (strides[i] * square >= LABEL_ROOM)
      return strides[i];
  return 50;
}

void
wt_grid_draw_coordinate (cairo_t *cr, const char *label, const WtPalette *palette, WtPoint centre)
{
  WtText text = { label, -1, WT_FACE_ROMAN, LABEL_SIZE };

  /* A gap is left, or AA AB AC would run together. */
  text.size *= MIN (1, (LABEL_ROOM - 3.0) / wt_text_width (text));
  wt_text_draw (cr, text, centre.x, centre.y, palette->ink, NULL);
}

static void
draw_label (const WtGridCanvas *canvas, const char *label, double x, double y)
{
  WtBox shown = { 0, 0, canvas->viewport->width, canvas->viewport->height };

  if (wt_box_holds (wt_box_grow (shown, LABEL_ROOM), (WtPoint){ x, y }))
    wt_grid_draw_coordinate (canvas->cr, label, canvas->palette, (WtPoint){ x, y });
}

static void
draw_coordinates (const WtGridCanvas *canvas, WtGridSpan framed, WtBox middle)
{
  const WtViewport *viewport = canvas->viewport;
  int stride = wt_grid_label_stride (viewport->scale);

  for (int x = framed.left; x <= framed.right; x++)
    for (int end = 0; (x + 1) % stride == 0 && end < 2; end++)
      draw_label (canvas, wt_column_label (x).text, (x + 0.5) * viewport->scale - viewport->x,
                  end ? middle.y1 : middle.y0);
  for (int y = framed.top; y <= framed.bottom; y++)
    for (int end = 0; (y + 1) % stride == 0 && end < 2; end++) {
      char figures[12];
      g_snprintf (figures, sizeof figures, "%d", y + 1);
      draw_label (canvas, figures, end ? middle.x1 : middle.x0,
                  (y + 0.5) * viewport->scale - viewport->y);
    }
}

/* The side of @box that is at @edge, from the north, and reaches @width pixels outside it. */
static WtBox
border (WtBox box, int edge, double width)
{
  WtBox outer = wt_box_grow (box, width);
  const WtBox sides[] = { { outer.x0, outer.y0, outer.x1, box.y0 },
                          { box.x1, outer.y0, outer.x1, outer.y1 },
                          { outer.x0, box.y1, outer.x1, outer.y1 },
                          { outer.x0, outer.y0, box.x0, outer.y1 } };
  return sides[edge];
}

void
wt_grid_draw_frame (const WtGridCanvas *canvas, WtGridSpan framed)
{
  const WtPalette *palette = canvas->palette;
  const int *homes = canvas->scene->homes;
  const gboolean is_edge[] = { framed.top == 0, framed.right == canvas->land->columns - 1,
                               framed.bottom == canvas->land->rows - 1, framed.left == 0 };
  WtColour ink = wt_colour_mix (palette->ink, palette->margin, palette->night ? 0.55 : 0.15);
  WtBox ground = wt_grid_canvas_box (canvas, framed);

  for (int edge = 0; edge < 4; edge++)
    wt_fill_box (canvas->cr, border (ground, edge, WT_GRID_FRAME - 2), palette->paper, 1);
  for (int edge = 0; edge < 4; edge++) {
    /* A thin rule says that the field goes on, beyond the picture. */
    wt_fill_box (canvas->cr,
                 border (wt_box_grow (ground, WT_GRID_FRAME - 2), edge, is_edge[edge] ? 2 : 0.5),
                 ink, 1);
    if (is_edge[edge] && homes[edge] != WT_NO_COLOUR)
      wt_fill_box (canvas->cr, border (ground, edge, 4), homes[edge], 1);
    wt_fill_box (canvas->cr, border (ground, edge, 1), ink, 1);
  }
  draw_coordinates (canvas, framed, wt_box_grow (ground, WT_GRID_FRAME / 2.0 + 1));
}

void
wt_grid_draw_weather (cairo_t *cr, const WtGridWeather *weather, const WtPalette *palette,
                      WtPoint centre, double size)
{
  static const WtGlyph dial = {
    .body = "O50 50 34",
    .solid = "M46 16 54 16 50 22 Z M46 84 54 84 50 78 Z M16 46 16 54 22 50 Z M84 46 84 54 78 50 Z",
    .lines = "O50 50 37",
    .pen = 1
  };
  static const WtGlyph winds[] = {
    [WT_GRID_CALM] = { .accent = "O50 50 5", .lines = "O50 50 11", .pen = 2 },
    [WT_GRID_LIGHT_WIND] = { .accent = "M50 20 61 42 53 39 53 76 50 72 47 76 47 39 39 42 Z",
                             .pen = 1 },
    [WT_GRID_STRONG_WIND] = { .accent = "M50 18 66 41 55 37 55 42 66 56 55 52 55 80 50 74 45 80 45 "
                                        "52 34 56 45 42 45 37 34 41 Z",
                              .pen = 1 },
  };
  static const WtGlyph skies[] = {
    [WT_GRID_RAIN] = { .lines = "M33 30 29 40 M70 30 66 40 M35 60 31 70 M72 58 68 68 M27 48 24 55 "
                                "M62 68 59 76",
                       .pen = 3 },
    [WT_GRID_SNOW] = { .solid = "O32 34 3 O68 34 3 O32 66 3 O68 66 3 O40 26 2 O74 58 2 O26 42 2 "
                                "O60 74 2" },
  };
  WtInks inks = { palette->ink, palette->paper, palette->grey ? 0 : palette->roof };

  wt_glyph_draw (cr, &dial, inks, centre.x, centre.y + size * 0.1, size);
  wt_text_draw (cr, (WtText){ C_ ("compass", "N"), -1, WT_FACE_ROMAN, size * 0.22 }, centre.x,
                centre.y - size * 0.39, palette->ink, NULL);
  if (!weather)
    return;
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y + size * 0.1);
  wt_glyph_draw (cr, &skies[weather->sky], (WtInks){ .ink = palette->ripple }, 0, 0, size);
  cairo_rotate (cr, weather->toward * G_PI_4);
  wt_glyph_draw (cr, &winds[weather->wind], inks, 0, 0, size);
  cairo_restore (cr);
}
