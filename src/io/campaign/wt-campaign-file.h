/* Campaign files (docs/file-format.md). Every call is safe on any thread. */
#pragma once

#include "wt-campaign.h"

#define WT_MAX_FILE_MIB 512

/* Returns: (transfer none): the roster and effects of data/theater-rules.xml. */
const WtRules *wt_built_in_rules (void);
/* Likewise for data/field-rules.xml. */
const struct WtGridRules *wt_built_in_grid_rules (void);
/* Gives a kingdom campaign its WtRealms, if it has none, and data/kingdom-rules.xml. Opening a file
 * does so; one that is made in code needs it before it is settled. */
void wt_campaign_add_realms (WtCampaign *campaign);

/* Each returns (transfer full), or NULL with an error that reads "FILE:LINE: what is wrong". */
WtCampaign *wt_campaign_load (const char *path, GError **error);
WtCampaign *wt_campaign_parse (const char *xml, gsize length, const char *name, GError **error);

/* Returns: (transfer full): the same bytes for the same campaign. */
GBytes *wt_campaign_to_bytes (const WtCampaign *campaign);
/* Replaces the file whole, or leaves it as it was. */
gboolean wt_campaign_save (const WtCampaign *campaign, const char *path, GError **error);
