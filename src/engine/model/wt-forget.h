/* Taking something out of a campaign, with everything that names it. */
#pragma once

#include "wt-campaign.h"

/* Call once @record, which is keyed, has been taken out of @campaign. A field that named it is
 * cleared, and whatever cannot do without it goes too: a faction's commanders, a commander's
 * orders (their forces go rogue), a unit type's units. An order gives way to a Hold where others
 * follow it, so that they keep their phases. */
void wt_campaign_forget (WtCampaign *campaign, gconstpointer record);

/* Returns: (transfer full): the provinces, factions, commanders, forces, WtOrders, downtime,
 * rulings and templates that removing @record would change or take with it. */
WtList *wt_campaign_referrers (const WtCampaign *campaign, gconstpointer record);

/* Likewise forgets the forces that a Reorganize of @was would have made, and none now will. */
void wt_campaign_forget_unmade (WtCampaign *campaign, const WtCampaign *was);
