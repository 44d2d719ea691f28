/* The ground of a field: terraces with hachures, woods, wetland, crags and rivers, and the mist. */
#include "wt-grid-layers.h"
#include "wt-isolines.h"
#include "wt-map.h"
#include "wt-stamps.h"

#define WANDER 0.13
/* Under a half, so that squares which touch at a corner run together. */
#define EDGE_OF_COVER 0.44
#define THIN_MIST 0.42
#define MOST_HACHURE 11.0
#define LEAST_SQUARE_FOR_MARKS 8
#define LEAST_SQUARE_FOR_HACHURES 10

static void
paint_loops (cairo_t *cr, const GPtrArray *loops, WtColour fill, double alpha)
{
  wt_loops_trace (cr, loops, 0);
  wt_set_colour (cr, fill, alpha);
  cairo_fill_preserve (cr);
}

static void
stroke_in (cairo_t *cr, WtColour ink, double alpha, double width)
{
  wt_set_colour (cr, ink, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static WtColour
terrace_colour (const WtPalette *palette, int height)
{
  WtColour vale = wt_colour_mix (palette->paper, palette->leaf, 0.12);
  WtColour upland = palette->night ? 0x85724f : 0xdcb474;

  if (palette->grey)
    return palette->paper;
  return height == 0 ? vale : wt_colour_mix (palette->paper, upland, 1 - pow (0.77, height - 0.4));
}

/* Strokes down the slope, which are longer on the side away from the light. */
static void
trace_hachures (cairo_t *cr, const GArray *loop, double step, double length)
{
  for (guint i = 0; i < loop->len; i++) {
    WtPoint from = g_array_index (loop, WtPoint, i);
    WtPoint to = g_array_index (loop, WtPoint, (i + 1) % loop->len);
    double span = wt_point_distance (from, to);

    if (span < step * 0.6)
      continue;
    WtPoint at = wt_point_between (from, to, 0.5);
    WtPoint down = { (from.y - to.y) / span, (to.x - from.x) / span };
    double reach = length * (0.68 + 0.22 * (down.x + down.y));
    cairo_move_to (cr, at.x + down.y * 0.55, at.y - down.x * 0.55);
    cairo_rel_line_to (cr, -down.y * 1.1, down.x * 1.1);
    cairo_line_to (cr, at.x + down.x * reach, at.y + down.y * reach);
    cairo_close_path (cr);
  }
}

static void
draw_terrace (const WtGridCanvas *canvas, const WtIsolines *relief, int height)
{
  cairo_t *cr = canvas->cr;
  const WtPalette *palette = canvas->palette;
  double square = canvas->viewport->scale;
  double depth = CLAMP (square * 0.2, 1.5, MOST_HACHURE * 0.7);
  WtColour ink = palette->grey || palette->night ? palette->faint_ink : 0x8a6236;
  g_autoptr (GPtrArray) loops = wt_isolines_loops (relief, height - 0.5);

  wt_set_colour (cr, palette->night || palette->grey ? 0 : 0x6b4a22, palette->night ? 0.11 : 0.06);
  for (int i = 1; i <= 3; i++) {
    wt_loops_trace (cr, loops, depth * i / 3);
    cairo_fill (cr);
  }
  wt_set_colour (cr, ink, 0.6);
  for (guint i = 0; square >= LEAST_SQUARE_FOR_HACHURES && i < loops->len; i++) {
    trace_hachures (cr, loops->pdata[i], relief->step, MIN (square * 0.32, MOST_HACHURE));
    cairo_fill (cr);
  }
  paint_loops (cr, loops, terrace_colour (palette, height), 1);
  stroke_in (cr, ink, 0.75, square >= LEAST_SQUARE_FOR_HACHURES ? 0.9 : 0.6);
}

static void
draw_relief (const WtGridCanvas *canvas)
{
  const WtGridLand *land = canvas->land;
  WtMeasure measure = { land->columns, land->rows, land->heights, -1, 0.62, WANDER };
  g_auto (WtIsolines) relief = wt_isolines_read (&measure, canvas->viewport, MOST_HACHURE + 2);
  int lowest = (int) floorf (relief.least + 0.5F);

  wt_set_colour (canvas->cr, terrace_colour (canvas->palette, lowest), 1);
  cairo_paint (canvas->cr);
  for (int height = lowest + 1; height - 0.5 < relief.most; height++)
    draw_terrace (canvas, &relief, height);
}

/* Returns: (transfer full) */
static GPtrArray *
outline (const WtGridCanvas *canvas, const WtMeasure *measure, double level)
{
  g_auto (WtIsolines) isolines = wt_isolines_read (measure, canvas->viewport, 8);
  return wt_isolines_loops (&isolines, level);
}

static void
draw_cover (const WtGridCanvas *canvas, WtGridCover cover, WtColour tint, double alpha)
{
  const WtGridLand *land = canvas->land;
  const WtPalette *palette = canvas->palette;
  WtMeasure measure = { land->columns, land->rows, land->cover, (int) cover, 0.4, WANDER * 1.3 };
  g_autoptr (GPtrArray) loops = outline (canvas, &measure, EDGE_OF_COVER);

  paint_loops (canvas->cr, loops, palette->grey ? 0 : tint, palette->grey ? alpha * 0.13 : alpha);
  stroke_in (canvas->cr, wt_colour_mix (tint, palette->ink, 0.5), 0.5, 0.8);
}

static void
draw_river (const WtGridCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  const WtGridLand *land = canvas->land;
  const WtPalette *palette = canvas->palette;
  WtMeasure measure = { land->columns, land->rows, land->cover, WT_GRID_RIVER, 0.5, WANDER * 0.7 };
  g_auto (WtIsolines) water = wt_isolines_read (&measure, canvas->viewport, 8);
  g_autoptr (GPtrArray) banks = wt_isolines_loops (&water, 0.4);
  g_autoptr (GPtrArray) deeps = wt_isolines_loops (&water, 0.6);

  paint_loops (cr, banks, palette->shallows, 1);
  stroke_in (cr, palette->sea_ink, 0.85, CLAMP (canvas->viewport->scale * 0.035, 0.7, 1.4));
  paint_loops (cr, deeps, palette->grey ? 0xd8d8d8 : palette->sea, 1);
  stroke_in (cr, palette->ripple, 0.5, 0.6);
}

void
wt_grid_draw_land (const WtGridCanvas *canvas)
{
  const WtPalette *palette = canvas->palette;

  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_BEVEL);
  draw_relief (canvas);
  draw_cover (canvas, WT_GRID_WETLAND, palette->reed, 0.42);
  draw_cover (canvas, WT_GRID_FOREST, palette->leaf, palette->night ? 0.6 : 0.36);
  draw_cover (canvas, WT_GRID_IMPASSABLE, palette->rock, 0.6);
  draw_river (canvas);
}

typedef struct {
  WtGridCover cover;
  WtTerrain mark;
  double size, least, most; /* as a share of a square, and then in pixels */
  double spacing;           /* as a share of the size */
  guint chance;             /* out of 100 */
} Scatter;

static const Scatter *
scatter_of (WtGridCover cover)
{
  static const Scatter scatters[] = {
    { WT_GRID_FOREST, WT_TERRAIN_FOREST, 0.6, 10, 30, 0.72, 92 },
    { WT_GRID_WETLAND, WT_TERRAIN_SWAMP, 0.62, 12, 26, 0.85, 75 },
    { WT_GRID_RIVER, WT_TERRAIN_WATER, 0.5, 4, 26, 2, 40 },
    { WT_GRID_IMPASSABLE, WT_TERRAIN_MOUNTAINS, 0.9, 12, 44, 0.6, 100 },
    { WT_GRID_OPEN, WT_TERRAIN_PLAINS, 0.5, 14, 22, 1.6, 9 },
  };
  const Scatter *scatter = scatters;

  while (scatter->cover != cover && scatter->cover != WT_GRID_OPEN)
    scatter++;
  return scatter;
}

/* Marks stand within their own square, so that none misleads about its neighbour. */
static void
scatter_square (const WtGridCanvas *canvas, WtStamps *stamps, int column, int row)
{
  const WtViewport *viewport = canvas->viewport;
  const Scatter *scatter = scatter_of (canvas->land->cover[row * canvas->land->columns + column]);
  double square = viewport->scale;
  int size = 2 * (int) round (CLAMP (square * scatter->size, scatter->least, scatter->most) / 2);
  double room = square / (size * scatter->spacing);
  int count = MAX ((int) round (room), 1);
  double chance = scatter->chance * MIN (room * room, 1);
  double looseness = scatter->cover == WT_GRID_RIVER ? 0.1 : 0.5;

  /* Odd rows of open high ground are left to the spot heights. */
  if (scatter->cover == WT_GRID_OPEN && row % 2 &&
      canvas->land->heights[row * canvas->land->columns + column] > 0)
    return;
  for (int i = 0; i < count * count; i++) {
    guint64 lot = wt_hash (wt_hash (wt_hash (wt_hash (scatter->mark, row), column), i), 0);
    int line = i / count;
    double stagger = count > 1 ? ((row * count + line) % 2 - 0.5) * 0.4 : 0;
    WtPoint at = { column + (i % count + 0.5 + stagger + wt_jitter (lot, 8) * looseness) / count,
                   row + (line + 0.5 + wt_jitter (lot, 16) * looseness) / count };

    at = (WtPoint){ round (at.x * square) - viewport->x, round (at.y * square) - viewport->y };
    if ((double) ((lot >> 32) % 100) < chance &&
        wt_box_meets (wt_box_around (at, size, size),
                      (WtBox){ 0, 0, viewport->width, viewport->height }))
      wt_stamps_put (stamps, scatter->mark, (lot >> 48) % WT_N_TERRAIN_VARIANTS, size, at);
  }
}

void
wt_grid_draw_cover (const WtGridCanvas *canvas)
{
  g_auto (WtStamps) stamps = { .cr = canvas->cr, .palette = canvas->palette };
  const WtGridLand *land = canvas->land;
  WtGridSpan span = wt_grid_canvas_span (canvas, 1);

  if (canvas->viewport->scale < LEAST_SQUARE_FOR_MARKS)
    return;
  for (int row = span.top; row <= span.bottom; row++)
    for (int column = span.left; column <= span.right; column++)
      if (!land->seen || land->seen[row * land->columns + column])
        scatter_square (canvas, &stamps, column, row);
}

/* Leaves as the path the outline of the mist over all but the @clear squares. */
static void
paint_mist (const WtGridCanvas *canvas, const guint8 *clear, double opacity)
{
  const WtGridLand *land = canvas->land;
  g_autoptr (GPtrArray) loops =
      outline (canvas, &(WtMeasure){ land->columns, land->rows, clear, FALSE, 0.3, 0 }, 0.54);

  paint_loops (canvas->cr, loops,
               wt_colour_mix (canvas->palette->paper, canvas->palette->veil, 0.85), opacity);
}

void
wt_grid_draw_mist (const WtGridCanvas *canvas)
{
  cairo_t *cr = canvas->cr;
  const WtGridLand *land = canvas->land;
  double depth = CLAMP (canvas->viewport->scale * 0.25, 3, 10);
  WtColour shade = wt_colour_mix (canvas->palette->veil, 0, 0.45);

  if (land->watched) {
    paint_mist (canvas, land->watched, THIN_MIST);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    stroke_in (cr, shade, 0.45, 1);
  }
  if (!land->seen)
    return;
  paint_mist (canvas, land->seen, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  wt_set_colour (cr, shade, 0.1);
  cairo_set_line_width (cr, depth);
  cairo_stroke_preserve (cr);
  stroke_in (cr, shade, 0.3, 1);
}
