/* Formations as short texts, for comparing. */
#pragma once

#include "wt-campaign.h"

/* Returns: (transfer none): the ids of the units in @files, as in "a1+a2 a3". */
const char *wt_test_files_text (const WtList *files);
/* Likewise for the force with this id; NULL where there is none. */
const char *wt_test_force_text (const WtCampaign *campaign, const char *id);
