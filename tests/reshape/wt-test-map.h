/* What the tests of map edits share. */
#pragma once

#include "wt-reshape.h"
#include "wt-test-campaign.h"

/* Carries out @edit (transfer full), which must be accepted. Returns: its subject. */
WtId wt_test_apply (WtCampaign **campaign, WtMapEdit *edit);
double wt_test_area (const WtProvince *province);
/* Asserts that shapes are valid and do not overlap, and that borders are mutual and, unless pinned,
 * where shapes meet. Returns: the area of all the provinces. */
double wt_test_check_map (const WtCampaign *campaign);
