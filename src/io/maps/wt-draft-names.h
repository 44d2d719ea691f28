/* Names for the regions that came without one. */
#pragma once

#include "wt-draft.h"

/* Makes up names or leaves the regions to be numbered, as is chosen, and notes which.
 * @borders: (element-type WtPair): each once. */
gboolean wt_draft_name_regions (WtDraft *draft, const GArray *borders, GError **error);
