/* All that a kingdom campaign holds besides its map and factions. */
#pragma once

#include "wt-campaign.h"
#include "wt-hex.h"
#include "wt-kingdom.h"

struct WtRealms {
  WtRecord record;
  int turn;         /* K19 */
  WtList *kingdoms; /* WtKingdom, by faction */
  WtList *hexes;    /* WtHex, by province */
};
WT_DECLARE_RECORD (WtRealms, wt_realms_type)
