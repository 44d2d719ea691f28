/* Playing whatever campaign has been read. Each call returns (transfer full) (nullable): NULL if
 * the rules refuse. */
#pragma once

#include "wt-campaign.h"

/* Plays a chapter, part or all of an encounter, or a turn of a field battle. */
WtCampaign *wt_fuzz_play (const WtCampaign *campaign);
/* Rewinds to the first chapter, or to a field battle's last turn. */
WtCampaign *wt_fuzz_go_back (const WtCampaign *campaign);
