/* What one faction knows of a kingdom campaign (K107). */
#pragma once

#include "wt-view.h"

/* @viewer: a faction, or NULL for the GM.
 * Returns: (transfer full) (nullable): NULL, with @error set, if there is no such faction. */
WtView *wt_kingdom_view (const WtCampaign *campaign, const char *viewer, GError **error);

/* The same, for the report of a @turn: the state in which it ended, with its part of the log and
 * its stories; or the bare land, where that state is not recorded. As in a theater report, the
 * campaign's `chapter` is one past the number reported. */
WtView *wt_kingdom_view_of_turn (const WtCampaign *campaign, int turn, const char *viewer,
                                 GError **error);
/* Returns: the earliest turn that there is a report of. */
int wt_kingdom_first_turn (const WtCampaign *campaign);
