/* Putting a campaign in its one canonical form, and checking that it holds together. */
#pragma once

#include "wt-campaign.h"

/* Sorts whatever has no order of its own, makes borders mutual, and checks every number, text and
 * reference of the present state. A campaign that passes can be resolved, and saved and read back.
 * @line: (out) (optional): where a file had the record at fault, or 0. */
gboolean wt_campaign_settle (WtCampaign *campaign, guint *line, GError **error);

/* The same, but quick where @campaign is an edit of @settled: it passes over what the two share. */
gboolean wt_campaign_resettle (WtCampaign *campaign, const WtCampaign *settled, GError **error);

/* Checks each state in the history likewise, which opening a campaign leaves until it is used.
 * @line: (out) (optional) */
gboolean wt_campaign_check_history (const WtCampaign *campaign, guint *line, GError **error);
