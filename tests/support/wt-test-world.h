/* Made-up campaigns of any size, for tests and benchmarks. */
#pragma once

#include "wt-campaign.h"

/* A map of provinces with 42 corners each, with seas, realms, commanders, forces and a chapter's
 * orders. The same arguments give the same campaign. @n_provinces: at least 1.
 * Returns: (transfer full): a settled campaign. */
WtCampaign *wt_test_world_new (guint n_provinces, guint n_forces, guint64 seed);
