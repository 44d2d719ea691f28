/* Telling drawn border lines from provinces, and taking them out. */
#pragma once

#include "wt-raster.h"

#define WT_CLEAR_COLOUR 0x1000000U

/* One colour of a picture. Its place among the others is its label in the raster. */
typedef struct {
  guint rgb; /* or WT_CLEAR_COLOUR */
  gboolean listed;
  gboolean erased; /* it was only a line or a speck */
  gsize pixels;
  gsize sides; /* of its pixels, against another colour */
  gsize frame; /* of its pixels, on the picture's edge */
} WtSwatch;

/* Counts the @swatches' pixels. Where lines part the provinces, gives the lines' pixels to the
 * provinces on either side, and notes that. @has_table: whether any could be listed. */
void wt_bitmap_erase_lines (WtRaster *raster, GArray *swatches, gboolean has_table, WtDraft *draft);
