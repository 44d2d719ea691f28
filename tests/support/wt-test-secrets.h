/* Changing what a commander cannot know, and seeing whether it shows. */
#pragma once

#include "wt-view.h"

/* Changes hidden forces, enemy formations, stock, others' orders and stories, distant provinces,
 * the GM's notes and the seed. @campaign: the caller's own, with history. @view: a commander's. */
void wt_test_change_secrets (WtCampaign *campaign, const WtView *view);

/* Returns: (transfer full): a digest of the names and bytes of some WtReportFiles. */
char *wt_test_digest (const GPtrArray *files);
