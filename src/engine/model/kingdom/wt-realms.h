/* All that a kingdom campaign holds besides its map and factions. */
#pragma once

#include "wt-campaign.h"

struct WtRealms {
  WtRecord record;
  int turn; /* K19 */
};
WT_DECLARE_RECORD (WtRealms, wt_realms_type)
