/* One chapter's events under their phases, each with its rule. A battle opens into its working.
 * Sentences are made only for the rows in sight.
 *
 * Signals:
 *   "place" (WtId province): a line was clicked that happened there. */
#pragma once

#include <adwaita.h>

#include "wt-campaign.h"

#define WT_TYPE_ACCOUNT_LIST (wt_account_list_get_type ())
G_DECLARE_FINAL_TYPE (WtAccountList, wt_account_list, WT, ACCOUNT_LIST, AdwBin)

/* Holds @chapter (nullable). */
void wt_account_list_show (WtAccountList *self, const WtChapter *chapter, gboolean battles_only);
