/* A sheet of pixels, each labelled with the region that it belongs to. */
#pragma once

#include "wt-mosaic.h"

typedef struct {
  int width, height;
  guint labels[]; /* row by row; WT_NO_REGION for none */
} WtRaster;

/* Returns: (transfer full): a sheet of WT_NO_REGION, to be freed with g_free(). */
WtRaster *wt_raster_new (int width, int height);

static inline guint *
wt_raster_row (const WtRaster *raster, int y)
{
  return (guint *) raster->labels + (gsize) y * (gsize) raster->width;
}

/* Labels the pixels whose middles lie inside a ring. */
void wt_raster_fill (WtRaster *raster, const WtPoint *ring, guint len, guint label);

/* Shares each gap of at most @widest pixels, in a row or a column, between the labels at its ends.
 * @is_gap: (nullable): by label; WT_NO_REGION always is one.
 * @to_edge: whether a gap that ends at the sheet's edge is closed too. */
void wt_raster_bridge (WtRaster *raster, const gboolean *is_gap, int widest, gboolean to_edge);

/* Gives @draft's regions smooth outlines. With @join, those that share a pixel's side border each
 * other. The error names no file. */
gboolean wt_raster_trace (const WtRaster *raster, WtDraft *draft, gboolean join, GError **error);
