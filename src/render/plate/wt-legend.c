/* Drawing a legend. */
#include "wt-plate-private.h"

#define ROW 23
#define SAMPLE 42
#define TYPE_SIZE 13.5

static guint
columns_in (double width)
{
  return (guint) MAX (1, floor (width / WT_LEGEND_COLUMN));
}

static guint
rows_for (guint n_keys, double width)
{
  return (n_keys + columns_in (width) - 1) / columns_in (width);
}

double
wt_legend_height (guint n_keys, double width)
{
  return rows_for (n_keys, width) * ROW;
}

static void
draw_swatch (cairo_t *cr, const WtPalette *palette, WtColour colour, const WtLivery *hatching)
{
  cairo_rectangle (cr, -19, -8, hatching ? 18 : 38, 16);
  wt_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  if (hatching) {
    wt_set_hatching (cr, *hatching, 0.9, (WtPoint){ 0, 0 });
    cairo_fill_preserve (cr);
  }
  wt_set_colour (cr, palette->faint_ink, 1);
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);
}

/* A mark from the map itself, without its badges and counts. */
static void
draw_example (cairo_t *cr, const WtPalette *palette, WtMark mark)
{
  WtPoint centre = wt_box_centre (mark.box);
  double height = mark.kind == WT_MARK_TOKEN ? ROW - 4 : MIN (mark.size * 1.3, 18);

  if (mark.kind == WT_MARK_TOKEN && !mark.token.arms.age) {
    mark.token.arms.status = 0;
    centre = wt_token_centre (&mark);
  } else if (mark.kind == WT_MARK_ICON && mark.icon.which != WT_ICON_AGE) {
    mark.icon.count = 1;
    centre.x = mark.box.x0 + mark.size / 2;
  }
  cairo_scale (cr, height / mark.size, height / mark.size);
  cairo_translate (cr, -centre.x, -centre.y);
  wt_draw_mark (cr, &mark, palette);
}

/* Draws round the origin. */
static void
draw_sample (cairo_t *cr, const WtSheet *sheet, const WtKey *key)
{
  const WtPalette *palette = sheet->scene->palette;

  switch (key->kind) {
  case WT_KEY_FACTION:
    if (key->faction.holds_land)
      draw_swatch (cr, palette, palette->paper, &key->faction.livery);
    wt_draw_shield (cr, key->faction.livery, 10, 0, 21);
    break;
  case WT_KEY_MARK:
    draw_example (cr, palette, key->mark);
    break;
  case WT_KEY_ARM:
    wt_draw_arm (cr, key->arm, palette->ink, 0, 0, 13);
    break;
  case WT_KEY_STATUS:
    wt_draw_status (cr, key->status, 0, 0, 17);
    break;
  case WT_KEY_STROKE: {
    WtStroke stroke = key->stroke;
    stroke.len = 2;
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    wt_draw_stroke (cr, sheet, &stroke, (const WtPoint[]){ { -17, 0 }, { 17, 0 } });
    break;
  }
  case WT_KEY_WAY:
    wt_draw_way_sample (cr, palette, key->way);
    break;
  case WT_KEY_TERRAIN:
    wt_glyph_draw (cr, wt_terrain_glyph (key->terrain, 0), wt_terrain_inks (palette, key->terrain),
                   0, 0, key->terrain == WT_TERRAIN_FOREST ? 20 : 26);
    break;
  case WT_KEY_VEIL:
    draw_swatch (cr, palette, wt_colour_mix (palette->paper, palette->veil, WT_VEIL_OPACITY), NULL);
    break;
  }
}

void
wt_legend_draw (cairo_t *cr, const WtSheet *sheet, const GArray *keys, WtBox box)
{
  double scale = 1;

  while (wt_legend_height (keys->len, (box.x1 - box.x0) / scale) * scale > box.y1 - box.y0 + 1)
    scale *= 0.97;
  double width = (box.x1 - box.x0) / scale;
  double column_width = width / columns_in (width);
  guint rows = rows_for (keys->len, width);

  for (guint i = 0; i < keys->len; i++) {
    const WtKey *key = &g_array_index (keys, WtKey, i);
    guint column = i / rows;
    cairo_save (cr);
    cairo_translate (cr, box.x0, box.y0);
    cairo_scale (cr, scale, scale);
    cairo_translate (cr, column * column_width + SAMPLE / 2.0, (i % rows + 0.5) * ROW);
    wt_draw_line_in (cr, (WtText){ key->label, -1, WT_FACE_ROMAN, TYPE_SIZE },
                     (WtBox){ SAMPLE / 2.0 + 3, 0, column_width - SAMPLE / 2.0 - 3, 0 },
                     WT_FLUSH_LEFT, sheet->scene->palette->ink);
    draw_sample (cr, sheet, key);
    cairo_restore (cr);
  }
}
