/* What a map is given where neither a file nor the GM has said, whether imported or drawn. */
#pragma once

#include "wt-campaign.h"

/* Returns: (transfer full): a city of so many @thousands of people that can levy troops, a village
 * that grows rations, or a poor resource site. */
WtSettlement *wt_settlement_new_usual (WtSettlementKind kind, double thousands);

/* Turns on the house rule without which a force beaten on unowned land is annihilated (B12). */
void wt_allow_neutral_refuge (WtCampaign *campaign);
