/* Land that a bitmap shows and its table does not list, which would otherwise be drawn as sea. */
#pragma once

#include "wt-bitmap-lines.h"

/* Gives @draft a picture of that land, if there is much. @regions: by label. */
void wt_bitmap_keep_scenery (const WtRaster *raster, const GArray *swatches, const guint *regions,
                             WtDraft *draft);
