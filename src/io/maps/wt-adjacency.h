/* Which shapes border which. */
#pragma once

#include "wt-draft.h"

typedef struct {
  guint a, b;
} WtPair;

/* Two regions are adjacent if their outlines run together for some length; a corner is not enough.
 * @regions: (element-type WtRegion): after wt_mend_regions().
 * Returns: (transfer full) (element-type WtPair): indices into @regions, each pair once. */
GArray *wt_find_adjacent (const GPtrArray *regions);
