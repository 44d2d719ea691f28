/* What one faction knows of a kingdom campaign (K107). */
#pragma once

#include "wt-view.h"

/* @viewer: a faction, or NULL for the GM.
 * Returns: (transfer full) (nullable): NULL, with @error set, if there is no such faction. */
WtView *wt_kingdom_view (const WtCampaign *campaign, const char *viewer, GError **error);
