#include "wt-plate-private.h"

/* Points to a pixel: the least of the map's type comes out at over 6 points. */
#define UNIT 0.62
/* A smaller plate is this one, shrunk. */
#define LEAST_SIDE 620
#define GAP 10
#define LARGEST_LEGEND 0.3
#define USUAL_KEYS 20

/* Makes the map's marks smaller until every force has room. */
static void
lay_out_map (WtPlate *plate, const WtScene *scene, double width, double height)
{
  for (;;) {
    plate->viewport = wt_frame_knowledge (scene, width / plate->zoom, height / plate->zoom);
    g_clear_pointer (&plate->sheet, wt_sheet_free);
    plate->sheet = wt_sheet_new_within (scene, plate->viewport.scale,
                                        wt_box_grow (wt_viewport_box (&plate->viewport), -2));
    if (!plate->sheet->crowded)
      break;
    plate->zoom *= 0.8;
  }
  g_clear_pointer (&plate->keys, g_array_unref);
  plate->keys = wt_legend_keys (plate->sheet);
}

static void
place_map (WtPlate *plate, double x, double y)
{
  plate->map = (WtBox){ x, y, x + plate->viewport.width * plate->zoom,
                        y + plate->viewport.height * plate->zoom };
}

static void
lay_out_wide (WtPlate *plate, const WtScene *scene, double width, double height)
{
  double top = WT_HEADING_HEIGHT + WT_FRAME_WIDTH;
  double room = width - WT_LEGEND_COLUMN - GAP - 2 * WT_FRAME_WIDTH;

  lay_out_map (plate, scene, room, height - top - WT_FRAME_WIDTH);
  double spare = (room - plate->viewport.width * plate->zoom) / 2;
  place_map (plate, spare + WT_FRAME_WIDTH, top);
  plate->heading = (WtBox){ spare, 0, width - spare, WT_HEADING_HEIGHT };
  plate->legend =
      (WtBox){ plate->map.x1 + WT_FRAME_WIDTH + GAP, WT_HEADING_HEIGHT, width - spare, height };
}

/* The legend lists what is on the map, whose size depends on the legend's. */
static void
lay_out_tall (WtPlate *plate, const WtScene *scene, double width, double height)
{
  double top = WT_HEADING_HEIGHT + WT_FRAME_WIDTH;
  double room = width - 2 * WT_FRAME_WIDTH;
  double depth = wt_legend_height (USUAL_KEYS, width);

  for (int pass = 0; pass < 2; pass++) {
    lay_out_map (plate, scene, room, height - top - WT_FRAME_WIDTH - GAP - depth);
    double wanted = MIN (wt_legend_height (plate->keys->len, width), height * LARGEST_LEGEND);
    if (wanted <= height - top - WT_FRAME_WIDTH - GAP - plate->viewport.height * plate->zoom + 1)
      break;
    depth = wanted;
  }
  place_map (plate, (width - plate->viewport.width * plate->zoom) / 2, top);
  plate->heading = (WtBox){ 0, 0, width, WT_HEADING_HEIGHT };
  plate->legend = (WtBox){ 0, plate->map.y1 + WT_FRAME_WIDTH + GAP, width, height };
}

WtPlate *
wt_plate_new (const WtView *view, WtPlateStyle style, double width, double height)
{
  g_autoptr (WtScene) scene =
      wt_scene_new (view, NULL, wt_palette_for_print (style.grey), style.atlas);
  WtPlate *plate = g_new0 (WtPlate, 1);

  g_assert (width > 0 && height > 0);
  plate->draft = style.draft;
  plate->unit = MIN (UNIT, MIN (width, height) / LEAST_SIDE);
  plate->zoom = 1;
  (width > height * 1.15 ? lay_out_wide : lay_out_tall) (plate, scene, width / plate->unit,
                                                         height / plate->unit);
  plate->compass = wt_frame_find_corner (plate->sheet);
  return plate;
}

double
wt_plate_height (const WtPlate *plate)
{
  const WtBox *legend = &plate->legend;
  double keys_end = legend->y0 + wt_legend_height (plate->keys->len, legend->x1 - legend->x0);
  return MAX (plate->map.y1 + WT_FRAME_WIDTH, MIN (keys_end, legend->y1)) * plate->unit;
}

void
wt_plate_free (WtPlate *plate)
{
  wt_sheet_free (plate->sheet);
  g_array_unref (plate->keys);
  g_free (plate);
}

static WtBox
clip_of (cairo_t *cr)
{
  WtBox clip;
  cairo_clip_extents (cr, &clip.x0, &clip.y0, &clip.x1, &clip.y1);
  return clip;
}

static void
draw_map (cairo_t *cr, const WtPlate *plate)
{
  WtBox whole = wt_viewport_box (&plate->viewport);

  cairo_save (cr);
  cairo_translate (cr, plate->map.x0, plate->map.y0);
  cairo_scale (cr, plate->zoom, plate->zoom);
  cairo_translate (cr, -whole.x0, -whole.y0);
  WtBox part = wt_box_crop (whole, wt_box_grow (clip_of (cr), 2));
  WtViewport viewport = { plate->viewport.scale, part.x0, part.y0, part.x1 - part.x0,
                          part.y1 - part.y0 };
  if (viewport.width > 0 && viewport.height > 0) {
    cairo_translate (cr, part.x0, part.y0);
    cairo_rectangle (cr, 0, 0, viewport.width, viewport.height);
    cairo_clip (cr);
    wt_map_draw (cr, plate->sheet, &viewport);
    cairo_translate (cr, -part.x0, -part.y0);
    if (wt_box_meets (plate->compass, part))
      wt_draw_compass (cr, plate->sheet->scene->palette, plate->compass);
  }
  cairo_restore (cr);
}

void
wt_plate_draw (cairo_t *cr, const WtPlate *plate)
{
  const WtScene *scene = plate->sheet->scene;
  gboolean was_monochrome = wt_set_monochrome (cr, scene->palette->grey);
  WtBox heading = plate->heading;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, plate->unit, plate->unit);
  draw_map (cr, plate);
  wt_draw_frame (cr, scene, plate->map);
  /* Where the map has no room for a compass, the heading gives up its end. */
  if (plate->compass.x0 > plate->compass.x1) {
    heading.x1 -= WT_HEADING_HEIGHT;
    wt_draw_compass (cr, scene->palette,
                     (WtBox){ heading.x1 + GAP, 0, plate->heading.x1, heading.y1 - GAP });
  }
  if (wt_box_meets (heading, clip_of (cr)))
    wt_draw_heading (cr, scene, plate->draft, heading);
  if (wt_box_meets (plate->legend, clip_of (cr)))
    wt_legend_draw (cr, plate->sheet, plate->keys, plate->legend);
  cairo_restore (cr);
  wt_set_monochrome (cr, was_monochrome);
}
