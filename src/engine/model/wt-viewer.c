#include "wt-viewer.h"

#include <string.h>

#define FACTION "faction/"

const WtFaction *
wt_viewer_faction (const WtCampaign *campaign, const char *viewer)
{
  if (viewer && g_str_has_prefix (viewer, FACTION))
    return wt_campaign_faction (campaign, viewer + strlen (FACTION));
  return wt_campaign_commander (campaign, viewer) ? NULL : wt_campaign_faction (campaign, viewer);
}

WtId
wt_viewer_for_faction (const WtCampaign *campaign, WtId faction)
{
  if (!wt_campaign_commander (campaign, faction))
    return faction;
  g_autofree char *viewer = g_strconcat (FACTION, faction, NULL);
  return wt_id (viewer);
}
