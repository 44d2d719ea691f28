/* What a viewer knows of a campaign, whatever its system. */
#pragma once

#include "wt-view.h"

/* @viewer: a commander, else a faction, or NULL for the GM.
 * Returns: (transfer full) (nullable): NULL, with @error set, if there is no such viewer. */
WtView *wt_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error);
