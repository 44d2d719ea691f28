/* Peaks, trees, reeds and hillocks, scattered over a lattice that is fixed to the sheet. */
#include "wt-canvas.h"
#include "wt-stamps.h"
#include "wt-ways.h"

#define LEAST_HEX_FOR_TERRAIN 18 /* pixels */

static const struct {
  double size;         /* in pixels, at full growth */
  double across, down; /* the lattice, as shares of that */
  guint chance;        /* out of 100 */
  double least;        /* the growth below which it would be a smudge */
  double strength;     /* of the ink */
} scatters[WT_N_TERRAINS] = {
  [WT_TERRAIN_PLAINS] = { 19, 2.0, 1.6, 34, 0.9, 0.55 },
  [WT_TERRAIN_HILLS] = { 28, 1.05, 0.62, 78, 0.55, 0.8 },
  [WT_TERRAIN_FOREST] = { 17, 0.82, 0.66, 80, 0.6, 0.8 },
  [WT_TERRAIN_SWAMP] = { 21, 1.05, 0.78, 78, 0.6, 0.75 },
  [WT_TERRAIN_MOUNTAINS] = { 32, 0.74, 0.46, 88, 0.5, 1 },
  [WT_TERRAIN_WATER] = { 24, 3.0, 2.2, 26, 0.9, 0.7 },
};

typedef struct {
  WtCanvas *canvas;
  GArray *taken; /* WtBox: the marks near the viewport */
  WtStamps stamps;
} Scatterer;

static int
stamp_size (const WtSheet *sheet, WtTerrain terrain)
{
  double growth = MIN (0.25 + sheet->grain * 0.005, 0.55 + sheet->grain * 0.003);
  /* Each hex must show its terrain, and so has fewer and larger marks. */
  if (sheet->scene->ways)
    growth = MIN (0.3 + sheet->grain * 0.009, 0.6 + sheet->grain * 0.004);
  growth = CLAMP (growth, scatters[terrain].least, 1.35);
  return 2 * (int) round (scatters[terrain].size * growth / 2);
}

WtInks
wt_terrain_inks (const WtPalette *palette, WtTerrain terrain)
{
  gboolean sea = terrain == WT_TERRAIN_WATER;
  WtColour ink = sea ? palette->ripple : palette->faint_ink;
  double strength = scatters[terrain].strength * (palette->night ? 0.7 : 1);

  if (!palette->grey && (terrain == WT_TERRAIN_FOREST || terrain == WT_TERRAIN_SWAMP))
    ink = wt_colour_mix (ink, palette->night ? 0x8fb890 : 0x2f5538, 0.5);
  return (WtInks){
    .ink = wt_colour_mix (sea ? palette->sea : palette->paper, ink, strength),
    .body = wt_colour_mix (palette->paper, palette->rock, 0.12),
    .accent = wt_colour_mix (palette->paper, palette->leaf, 0.62),
  };
}

/* A wood or a range runs on across the sides of its hexes. */
static gboolean
suits (const WtScene *scene, const WtRegion *region, WtPoint point)
{
  if (!region)
    return wt_atlas_find (scene->atlas, point, WT_NOWHERE) == WT_NOWHERE;
  if (wt_region_holds (region, point))
    return TRUE;
  int other = scene->ways ? wt_atlas_find (scene->atlas, point, WT_NOWHERE) : WT_NOWHERE;
  return other >= 0 &&
         scene->grounds[other].terrain == scene->grounds[region - scene->atlas->regions].terrain;
}

static gboolean
has_room (const Scatterer *scatterer, const WtRegion *region, WtPoint centre, double size)
{
  static const WtPoint feelers[] = { { -0.5, 0.35 }, { 0.5, 0.35 }, { 0, -0.5 }, { 0, 0.5 } };
  WtBox box = wt_box_around (centre, size * 0.8, size * 0.62);
  const WtSheet *sheet = scatterer->canvas->sheet;

  if (sheet->scene->ways) {
    if (region && !wt_region_holds (region, wt_point_scale (centre, 1 / sheet->scale)))
      return FALSE;
    size *= 0.7;
  }
  for (guint i = 0; i < G_N_ELEMENTS (feelers); i++) {
    WtPoint point = { centre.x + feelers[i].x * size, centre.y + feelers[i].y * size };
    if (!suits (sheet->scene, region, wt_point_scale (point, 1 / sheet->scale)))
      return FALSE;
  }
  for (guint i = 0; i < scatterer->taken->len; i++)
    if (wt_box_meets (box, g_array_index (scatterer->taken, WtBox, i)))
      return FALSE;
  return TRUE;
}

/* @region: (nullable): NULL for the open sea, outside every province. */
static void
scatter (Scatterer *scatterer, const WtRegion *region, WtTerrain terrain)
{
  const WtCanvas *canvas = scatterer->canvas;
  double size = stamp_size (canvas->sheet, terrain);
  double across = size * scatters[terrain].across;
  double down = size * scatters[terrain].down;
  WtBox seen = wt_box_grow (wt_viewport_box (canvas->viewport), size / 2);
  WtBox land = region ? wt_box_scale (region->bounds, canvas->sheet->scale) : seen;
  gint64 first = llround (MAX (seen.x0, land.x0) / across) - 1;
  gint64 last = llround (MIN (seen.x1, land.x1) / across) + 1;
  gint64 last_row = llround (MIN (seen.y1, land.y1) / down);

  for (gint64 row = llround (MAX (seen.y0, land.y0) / down); row <= last_row; row++)
    for (gint64 column = first; column <= last; column++) {
      guint64 lot = wt_hash (wt_hash (wt_hash (terrain, row), column), 0);
      WtPoint centre = {
        round (((double) column + (row & 1 ? 0.5 : 0) + wt_jitter (lot, 8) * 0.55) * across),
        round (((double) row + wt_jitter (lot, 16) * 0.55) * down),
      };
      if ((lot >> 32) % 100 >= scatters[terrain].chance || !wt_box_holds (seen, centre) ||
          !has_room (scatterer, region, centre, terrain == WT_TERRAIN_WATER ? size * 2 : size))
        continue;
      wt_stamps_put (&scatterer->stamps, terrain, (lot >> 48) % WT_N_TERRAIN_VARIANTS, (int) size,
                     (WtPoint){ centre.x - canvas->viewport->x, centre.y - canvas->viewport->y });
    }
}

static gboolean
hides_terrain (const WtSheet *sheet)
{
  const WtPicture *picture = sheet->scene->view->campaign->picture;
  return picture && picture->hide_terrain;
}

gboolean
wt_sheet_shows_terrain (const WtSheet *sheet, const WtRegion *region)
{
  if (hides_terrain (sheet))
    return FALSE;
  if (sheet->scene->ways)
    return sheet->grain >= LEAST_HEX_FOR_TERRAIN;
  return sqrt (region->area) * sheet->scale >= WT_LEAST_GIRTH_FOR_TERRAIN;
}

void
wt_map_draw_terrain (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  if (hides_terrain (sheet))
    return;

  g_auto (WtCanvas) canvas = wt_canvas_begin (cr, sheet, viewport);
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (WtBox));
  Scatterer scatterer = { .canvas = &canvas,
                          .taken = taken,
                          .stamps = { .cr = cr, .palette = canvas.palette } };
  WtBox around = wt_box_grow (wt_viewport_box (viewport), WT_MARK_REACH);

  for (guint i = 0; i < sheet->marks->len; i++) {
    WtBox box = g_array_index (sheet->marks, WtMark, i).box;
    if (wt_box_meets (box, around))
      g_array_append_val (taken, box);
  }
  wt_ways_add_footprints (sheet, viewport, taken);
  for (guint i = 0; i < canvas.nearby->len; i++) {
    int index = g_array_index (canvas.nearby, int, i);
    const WtRegion *region = &canvas.atlas->regions[index];
    if (wt_sheet_shows_terrain (sheet, region))
      scatter (&scatterer, region, canvas.scene->grounds[index].terrain);
  }
  if (!canvas.atlas->framed)
    scatter (&scatterer, NULL, WT_TERRAIN_WATER);
  wt_stamps_clear (&scatterer.stamps);
}
