/* Naming whose view it is. A viewer is a commander's id, or else a faction's. The two can share an
 * id, so "faction/ID" always means the faction. */
#pragma once

#include "wt-campaign.h"

/* Returns: (transfer none) (nullable): the faction that @viewer itself is, not a commander's. */
const WtFaction *wt_viewer_faction (const WtCampaign *campaign, const char *viewer);
/* Returns: the shortest viewer that means this @faction. */
WtId wt_viewer_for_faction (const WtCampaign *campaign, WtId faction);
