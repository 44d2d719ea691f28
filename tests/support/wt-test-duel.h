/* Two random forces of the built-in roster, "a" and "b", in one province. */
#pragma once

#include "wt-odds.h"

/* One in four has walls. Returns: (transfer full): a settled campaign. */
WtCampaign *wt_test_duel_new (GRand *rand, int attackers, int defenders);

static inline WtMatch
wt_test_duel_match (const WtCampaign *duel)
{
  return (WtMatch){ duel, { wt_campaign_force (duel, "a"), wt_campaign_force (duel, "b") }, FALSE };
}
