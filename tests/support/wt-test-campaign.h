/* Reading, resolving and saving, each of which fails the test where the call under it would fail.
 */
#pragma once

#include "wt-campaign.h"

/* Each returns (transfer full). */
WtCampaign *wt_test_parse (const char *xml);
WtCampaign *wt_test_load (const char *path);
WtCampaign *wt_test_resolve (const WtCampaign *campaign);
char *wt_test_to_xml (const WtCampaign *campaign);

/* Checks that @campaign reads back the same, and then saves to the same bytes. */
void wt_test_round_trip (const WtCampaign *campaign);
