/* From a geographer's coordinates, with north up, to the flat page. */
#pragma once

#include "wt-draft.h"

/* Turns y downward. Longitudes and latitudes, told by their range, are also brought together
 * across the date line and narrowed to their true width. Notes which it took them for.
 * @planar: whether the file says that they are not degrees. */
gboolean wt_project_regions (WtDraft *draft, gboolean planar, GError **error);
