/* Small, crowded, lawless campaigns, in which every rule meets every other. */
#pragma once

#include "wt-test-campaign.h"

/* Returns: (transfer full): a settled campaign with orders. */
WtCampaign *wt_test_crowd_new (GRand *rand);
/* Returns: (transfer full): @campaign with fresh orders and downtime, many of them doomed. */
WtCampaign *wt_test_crowd_give_orders (const WtCampaign *campaign, GRand *rand);
/* Returns: (transfer full): a seeded crowd after @n_chapters, with orders for the next. */
WtCampaign *wt_test_crowd_after (guint seed, int n_chapters);
