/* A unit's Strength and Fortitude for one battle (B4). */
#pragma once

#include "wt-campaign.h"

/* Fills in @fighter's figures, and the terms that lead to them from its type's.
 * @post: (nullable): where its force is Garrisoned. Returns: whether it loses all Strength. */
gboolean wt_fighter_reckon (WtFighter *fighter, const WtCampaign *campaign, const WtForce *force,
                            const WtUnit *unit, WtTerrain terrain, const WtPost *post);
