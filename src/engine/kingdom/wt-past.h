/* Keeping the state in which each turn ends, and bringing it back. */
#pragma once

#include "wt-realms.h"

/* Adds the present state to the past, as that of its turn. @campaign: an unshared one. */
void wt_past_keep (WtCampaign *campaign);

/* Returns: (transfer full) (nullable): @campaign as it stood when @turn ended, with the whole log
 * and no past; NULL if that was not kept. */
WtCampaign *wt_past_recall (const WtCampaign *campaign, int turn);
