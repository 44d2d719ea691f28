/* The kingdom system's door: WT_COMMAND_KINGDOM comes here.
 *
 * An action is a record of a type of its own, which is never saved. To add one, describe its record
 * beside its WtPlayFunc, and add the pair to the table in wt-kingdom-actions.c. Its fields are
 * checked against their table before it is played, and the campaign is checked after. */
#pragma once

#include "wt-campaign.h"
#include "wt-dice.h"

/* @dice: (nullable). Returns: (transfer full): the next campaign, or NULL with @error set. */
WtCampaign *wt_kingdom_apply (const WtCampaign *campaign, gconstpointer action, WtDiceScript *dice,
                              GError **error);
