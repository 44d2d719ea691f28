#include "wt-bitmap-scenery.h"

#include "wt-picture-file.h"

#include <glib/gi18n-lib.h>

#define LONGEST_SIDE 4096
/* Less than this share of the provinces' pixels is not worth a picture. */
#define LEAST_SHARE 0.05

/* Like the map's own, by day. */
typedef enum { INK_SEA = 0xadc6cf, INK_SCENERY = 0xd9d3bf, INK_LAND = 0xf8edcf } Ink;

/* Returns: (transfer full) (nullable): the ink of each label, unless little is scenery. */
static Ink *
choose_inks (const GArray *swatches, const guint *regions, const WtDraft *draft)
{
  const WtSwatch *all = (const WtSwatch *) swatches->data;
  g_autofree Ink *inks = g_new (Ink, swatches->len);
  gsize scenery = 0;
  gsize provinces = 0;
  guint sea = 0;

  for (guint i = 0; i < swatches->len; i++)
    sea = all[i].frame > all[sea].frame ? i : sea;
  for (guint i = 0; i < swatches->len; i++) {
    if (regions[i] != WT_NO_REGION) {
      inks[i] =
          wt_draft_region (draft, regions[i])->terrain == WT_TERRAIN_WATER ? INK_SEA : INK_LAND;
      provinces += all[i].pixels;
    } else {
      inks[i] = i == sea || all[i].erased || all[i].rgb == WT_CLEAR_COLOUR ? INK_SEA : INK_SCENERY;
      scenery += inks[i] == INK_SCENERY ? all[i].pixels : 0;
    }
  }
  return (double) scenery > LEAST_SHARE * (double) provinces ? g_steal_pointer (&inks) : NULL;
}

void
wt_bitmap_keep_scenery (const WtRaster *raster, const GArray *swatches, const guint *regions,
                        WtDraft *draft)
{
  g_autofree Ink *inks = choose_inks (swatches, regions, draft);
  int step = (MAX (raster->width, raster->height) - 1) / LONGEST_SIDE + 1;
  int width = (raster->width - 1) / step + 1;
  int height = (raster->height - 1) / step + 1;

  if (!inks)
    return;
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  for (int y = 0; y < height; y++) {
    const guint *row = wt_raster_row (raster, y * step);
    guchar *out =
        gdk_pixbuf_get_pixels (pixels) + (gsize) y * (gsize) gdk_pixbuf_get_rowstride (pixels);
    for (int x = 0; x < raster->width; x += step)
      for (int shift = 16; shift >= 0; shift -= 8)
        *out++ = (guchar) (inks[row[x]] >> shift);
  }
  draft->picture = wt_picture_encode (pixels);
  draft->picture_box = (WtBox){ 0, 0, raster->width, raster->height };
  wt_draft_note (draft, _ ("Land of the colours that were left out is shown in grey, as a picture "
                           "under the map. No force can enter it."));
}
