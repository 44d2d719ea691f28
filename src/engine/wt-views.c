#include "wt-views.h"

#include "wt-theater.h"

WtView *
wt_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  return wt_theater_view (campaign, viewer, error);
}
