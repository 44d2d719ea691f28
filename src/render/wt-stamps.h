/* Marks of terrain, each drawn once and then copied. */
#pragma once

#include "wt-geometry.h"
#include "wt-icons.h"

/* Begin with the first two, and the rest zero. */
typedef struct {
  cairo_t *cr;
  const WtPalette *palette;
  cairo_surface_t *made[WT_N_TERRAINS][WT_N_TERRAIN_VARIANTS];
} WtStamps;

void wt_stamps_clear (WtStamps *stamps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtStamps, wt_stamps_clear)

/* @size: an even number of pixels, and the same for every mark of one terrain. */
void wt_stamps_put (WtStamps *stamps, WtTerrain terrain, guint variant, int size, WtPoint centre);

/* Returns: from -0.5 to 0.5, by the byte of @lot that begins at the bit @shift. */
static inline double
wt_jitter (guint64 lot, int shift)
{
  return (double) ((lot >> shift) & 0xff) / 255 - 0.5;
}
