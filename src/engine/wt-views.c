#include "wt-views.h"

#include "wt-kingdom-view.h"
#include "wt-theater.h"

WtView *
wt_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  if (campaign->system == WT_SYSTEM_KINGDOM)
    return wt_kingdom_view (campaign, viewer, error);
  return wt_theater_view (campaign, viewer, error);
}
