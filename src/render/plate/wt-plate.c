#include "wt-plate.h"

#include "wt-map.h"

#define UNIT 0.62

struct WtPlate {
  WtSheet *sheet;
  WtViewport viewport;
};

WtPlate *
wt_plate_new (const WtView *view, WtPlateStyle style, double width, double height)
{
  g_autoptr (WtScene) scene = wt_scene_new (view, NULL, wt_palette_get (FALSE), NULL);
  WtPlate *plate = g_new (WtPlate, 1);
  plate->viewport = wt_viewport_fit (scene->atlas->bounds, width / UNIT, height / UNIT, 8);
  plate->sheet = wt_sheet_new (scene, plate->viewport.scale);
  return plate;
}

void
wt_plate_free (WtPlate *plate)
{
  wt_sheet_unref (plate->sheet);
  g_free (plate);
}

void
wt_plate_draw (cairo_t *cr, const WtPlate *plate)
{
  cairo_save (cr);
  cairo_scale (cr, UNIT, UNIT);
  cairo_rectangle (cr, 0, 0, plate->viewport.width, plate->viewport.height);
  cairo_clip (cr);
  wt_map_draw_ground (cr, plate->sheet, &plate->viewport);
  wt_map_draw_strokes (cr, plate->sheet, &plate->viewport);
  wt_map_draw_marks (cr, plate->sheet, &plate->viewport);
  cairo_restore (cr);
}

void
wt_plate_paint (cairo_t *cr, const WtView *view, WtPlateStyle style, WtBox box)
{
  g_autoptr (WtPlate) plate = wt_plate_new (view, style, box.x1 - box.x0, box.y1 - box.y0);
  cairo_save (cr);
  cairo_translate (cr, box.x0, box.y0);
  wt_plate_draw (cr, plate);
  cairo_restore (cr);
}
