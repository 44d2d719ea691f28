/* Looking back through a campaign's chapters. */
#pragma once

#include "wt-campaign.h"

/* Returns: the place in campaign->history of the chapter with this number, or -1. */
int wt_campaign_find_chapter (const WtCampaign *campaign, int number);

/* Each returns (transfer full) a settled campaign, to be viewed like any other; or NULL where a
 * file's history was edited into nonsense. @index: a place in campaign->history. */

/* As it stood before that chapter resolved, with its orders and the history up to it. */
WtCampaign *wt_campaign_before (const WtCampaign *campaign, guint index, GError **error);
/* As that chapter left it, which is then the last of its history. */
WtCampaign *wt_campaign_after (const WtCampaign *campaign, guint index, GError **error);
/* As it stood at the end of a stage of that chapter, with no orders and the history up to it.
 * From WT_STAGE_SUPPLY on, this is wt_campaign_after(). */
WtCampaign *wt_campaign_during (const WtCampaign *campaign, guint index, WtStage stage,
                                GError **error);

/* Compares two runs of a chapter. @dropped, @added: (out) (transfer full): the WtEvents that only
 * @was has, and that only @now has, each in order. */
void wt_chapter_compare (const WtChapter *was, const WtChapter *now, WtList **dropped,
                         WtList **added);
