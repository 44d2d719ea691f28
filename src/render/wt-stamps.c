#include "wt-stamps.h"

#include "wt-map.h"

static void
draw_mark (cairo_t *cr, const WtPalette *palette, WtTerrain terrain, guint variant, int size,
           WtPoint centre)
{
  wt_glyph_draw (cr, wt_terrain_glyph (terrain, variant), wt_terrain_inks (palette, terrain),
                 centre.x, centre.y, size);
}

void
wt_stamps_put (WtStamps *stamps, WtTerrain terrain, guint variant, int size, WtPoint centre)
{
  cairo_surface_t **stamp = &stamps->made[terrain][variant];
  double half = size / 2.0;

  /* A picture of a page can be at any resolution, which a stamp's pixels would not match. */
  if (stamps->palette->printed && !wt_is_paged (stamps->cr)) {
    draw_mark (stamps->cr, stamps->palette, terrain, variant, size, centre);
    return;
  }
  if (!*stamp) {
    /* A surface like the target, so that on paper a stamp stays a drawing. */
    *stamp = cairo_surface_create_similar (cairo_get_target (stamps->cr), CAIRO_CONTENT_COLOR_ALPHA,
                                           size, size);
    cairo_t *cr = cairo_create (*stamp);
    draw_mark (cr, stamps->palette, terrain, variant, size, (WtPoint){ half, half });
    cairo_destroy (cr);
  }
  cairo_set_source_surface (stamps->cr, *stamp, centre.x - half, centre.y - half);
  cairo_paint (stamps->cr);
}

void
wt_stamps_clear (WtStamps *stamps)
{
  for (int terrain = 0; terrain < WT_N_TERRAINS; terrain++)
    for (int variant = 0; variant < WT_N_TERRAIN_VARIANTS; variant++)
      cairo_surface_destroy (stamps->made[terrain][variant]);
}
