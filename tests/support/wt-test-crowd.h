/* Small, crowded, lawless campaigns, in which every rule meets every other. */
#pragma once

#include "wt-campaign.h"

/* Returns: (transfer full): a settled campaign with orders. */
WtCampaign *wt_test_crowd_new (GRand *rand);
/* Returns: (transfer full): @campaign with fresh orders and downtime, many of them doomed. */
WtCampaign *wt_test_crowd_give_orders (const WtCampaign *campaign, GRand *rand);

/* Each returns (transfer full), and fails the test where the call under it would fail. */
WtCampaign *wt_test_parse (const char *xml);
WtCampaign *wt_test_resolve (const WtCampaign *campaign);
char *wt_test_to_xml (const WtCampaign *campaign);
