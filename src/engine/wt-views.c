#include "wt-views.h"

#include "wt-grid-dispatch.h"
#include "wt-grid.h"
#include "wt-kingdom-view.h"
#include "wt-realms.h"
#include "wt-theater.h"
#include "wt-viewer.h"

/* A player who is in the battle that the chapter waits for sees that too. Some battailes have a
 * commander only on the field, who sees nothing else. */
static WtView *
theater_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  if (!viewer || !campaign->field)
    return wt_theater_view (campaign, viewer, error);
  if (!wt_campaign_commander (campaign, viewer) && !wt_viewer_faction (campaign, viewer) &&
      (wt_grid_commander (campaign->field, viewer) || wt_grid_side (campaign->field, viewer)))
    return wt_grid_campaign_view (campaign, viewer, error);

  WtView *view = wt_theater_view (campaign, viewer, error);
  if (view)
    view->campaign->field = wt_grid_view_remembering (campaign->field, viewer);
  return view;
}

WtView *
wt_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  if (campaign->system == WT_SYSTEM_KINGDOM)
    return wt_kingdom_view (campaign, viewer, error);
  if (campaign->system == WT_SYSTEM_FIELD)
    return wt_grid_campaign_view (campaign, viewer, error);
  return theater_view (campaign, viewer, error);
}

int
wt_campaign_first_report (const WtCampaign *campaign)
{
  const WtChapter *first = wt_list_get (campaign->history, 0);

  if (campaign->realms)
    return wt_kingdom_first_turn (campaign);
  if (campaign->system == WT_SYSTEM_FIELD)
    return 0;
  return (first ? first->before : campaign)->chapter - 1;
}

int
wt_campaign_last_report (const WtCampaign *campaign)
{
  if (campaign->system == WT_SYSTEM_FIELD)
    return (int) wt_list_len (campaign->field->turns);
  return campaign->realms ? campaign->realms->turn : campaign->chapter - 1;
}

WtView *
wt_campaign_report_view (const WtCampaign *campaign, int number, const char *viewer, GError **error)
{
  if (campaign->system == WT_SYSTEM_FIELD)
    return (WtView *) wt_grid_dispatch_new (campaign, viewer, number, error);
  return campaign->realms ? wt_kingdom_view_of_turn (campaign, number, viewer, error)
                          : wt_theater_view_of_chapter (campaign, number, viewer, error);
}

WtList *
wt_campaign_players (const WtCampaign *campaign)
{
  WtList *players = NULL;

  if (campaign->system == WT_SYSTEM_FIELD)
    return wt_list_ref (campaign->field->commanders);
  if (!campaign->realms)
    return wt_list_ref (campaign->commanders);
  WT_FOREACH (WtKingdom, kingdom, campaign->realms->kingdoms)
    if (kingdom->players)
      wt_list_append (&players, wt_record_ref (wt_campaign_faction (campaign, kingdom->id)));
  return players ? players : wt_list_ref (campaign->factions);
}
