/* What the GM has written, which is no part of the war and so outlives a rewind: stories, notes,
 * nicknames and formation templates. */
#pragma once

#include "wt-campaign.h"

/* Gives @past, an earlier state of @present, whatever was written since. What is about something
 * that @past does not have is left behind, but a template brings its unit types.
 * @past: (transfer full) (nullable). Returns: (transfer full): NULL if it is, or on an error. */
WtCampaign *wt_campaign_keep_writings (WtCampaign *past, const WtCampaign *present, GError **error);
