/* Other tools' words for terrain. */
#pragma once

#include "wt-draft.h"

/* The last word that names a terrain decides, as in "Temperate forests".
 * Returns: a WtTerrain, or -1. */
int wt_terrain_from_words (const char *text);

/* Gives each region the terrain that its text names, and notes the texts that name none.
 * @texts: (element-type utf8): one for each region, interned or NULL. */
void wt_draft_read_terrain (WtDraft *draft, const GPtrArray *texts);
