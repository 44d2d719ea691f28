/* Which shapes border which. */
#pragma once

#include "wt-draft.h"

/* Two regions are adjacent if their outlines run together for some length; a corner is not enough.
 * @regions: (element-type WtRegion): after wt_mend_regions().
 * Returns: (transfer full) (element-type WtPair): indices into @regions, each pair once. */
GArray *wt_find_adjacent (const GPtrArray *regions);

/* Likewise, for a map that comes round to itself after @girth in x, unless that is 0. A pair may
 * then be listed twice. */
GArray *wt_find_adjacent_around (const GPtrArray *regions, double girth);
