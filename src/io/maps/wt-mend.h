/* Making imported outlines fit to draw and to measure. */
#pragma once

#include "wt-draft.h"

/* Brings the regions to the usual scale, rounds them, makes each a valid polygon, cuts enclaves
 * out of what surrounds them, and drops those with no ground left. A tiled draft needs
 * neither of the last two. Notes what it changed. */
void wt_mend_regions (WtDraft *draft);
