/* Made-up campaigns of any size, for tests and benchmarks. */
#pragma once

#include "wt-campaign.h"

/* What wt_generate() makes with its other dials as usual. @n_provinces: at least 1.
 * Returns: (transfer full): a settled campaign. */
WtCampaign *wt_test_world_new (guint n_provinces, guint n_forces, guint64 seed);
