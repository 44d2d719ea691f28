/* Saving a campaign that owes nothing to the file that it replaces. */
#pragma once

#include "wt-campaign.h"

/* A different file at @path is first copied aside, and a line on stderr says where to. */
gboolean wt_cli_save_new (const WtCampaign *campaign, const char *path, GError **error);
