/* The one form of a campaign that is saved and compared. */
#pragma once

#include "wt-campaign.h"

/* Sorts what has no order of its own, makes borders mutual, and drops what says nothing.
 * @settled: (nullable): a canonical campaign; what is shared with it is passed over. */
void wt_campaign_make_canonical (WtCampaign *campaign, const WtCampaign *settled);

/* Returns: whether *@cursor, a place in another version of a sorted list, comes to @record itself
 * when moved up to its id. */
gboolean wt_list_shares (const gconstpointer **cursor, gconstpointer record);

/* Returns: (nullable): @was (nullable), if it is of @record's type and so can be an earlier
 * @record. */
static inline gconstpointer
wt_record_if_like (gconstpointer was, gconstpointer record)
{
  return was && wt_record_type (was) == wt_record_type (record) ? was : NULL;
}
