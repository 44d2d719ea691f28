/* What everybody knows of a faction, in any rule system. */
#pragma once

#include "wt-faction.h"

/* Returns: (transfer full): the name, arms and public note of @truth, and its alliance with
 * @viewer, if there is one. */
WtFaction *wt_faction_as_known_to (const WtFaction *truth, const WtFaction *viewer);
