#pragma once

#include "wt-triplea.h"

/* Adds a region for each territory, and the game's borders, realms and armies.
 * @regions: gains each territory's name, by wt_draft_text() → its region's index. */
gboolean wt_triplea_read_xml (const char *path, WtDraft *draft, GHashTable *regions,
                              GError **error);
gboolean wt_triplea_read_polygons (const char *path, WtDraft *draft, GHashTable *regions,
                                   GError **error);
