/* What a viewer knows of a campaign, whatever its system. */
#pragma once

#include "wt-view.h"

/* @viewer: a commander, else a faction, or NULL for the GM.
 * Returns: (transfer full) (nullable): NULL, with @error set, if there is no such viewer. */
WtView *wt_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error);

/* The numbers of the chapters, or of the kingdom's or the field's turns, that there are reports of.
 */
int wt_campaign_first_report (const WtCampaign *campaign);
int wt_campaign_last_report (const WtCampaign *campaign);
/* As wt_campaign_view(), for the report with that @number. */
WtView *wt_campaign_report_view (const WtCampaign *campaign, int number, const char *viewer,
                                 GError **error);
/* Returns: (transfer full): a WtNamed for each player. They are the commanders; or the factions of
 * the players' kingdoms, and every faction where none is marked so. */
WtList *wt_campaign_players (const WtCampaign *campaign);
