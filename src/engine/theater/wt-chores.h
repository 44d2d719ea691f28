/* What the rules leave for the GM to do between chapters. */
#pragma once

#include "wt-campaign.h"

/* Returns: (transfer full): WtEvents: the last chapter's WT_EVENT_RISK and WT_EVENT_VANITY, a
 * WT_EVENT_STARVING for each hungry force, and a WT_EVENT_DEAD_MAY_RISE or WT_EVENT_DEAD_STIRRING
 * for each charnel field that is due now or at the end of the pending chapter. */
WtList *wt_theater_chores (const WtCampaign *campaign);

/* Returns: what stands for @chore in campaign->ticked. */
WtId wt_chore_key (const WtEvent *chore);

/* T30: turns the charnel field in @province_id into a rogue force, with a unit for each of its
 * dead.
 * @campaign is the caller's own. */
gboolean wt_theater_raise_dead (WtCampaign *campaign, WtId province_id, GError **error);
