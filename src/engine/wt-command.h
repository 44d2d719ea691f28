/* The one door through which a campaign changes. */
#pragma once

#include "wt-campaign.h"
#include "wt-dice.h"

typedef enum {
  /* Adds each record, or replaces the one with its id: a WtProvince, WtFaction, WtCommander,
   * WtForce, WtOrders, WtUnitType or WtDowntime. A WtRules replaces the house rules, and a
   * WtCampaign gives its name, seed and season. */
  WT_COMMAND_PUT,
  /* Removes each such record. A force takes with it the orders and scouts' marks that name it;
   * anything else that is still referred to is refused. */
  WT_COMMAND_REMOVE,
  /* T29: raises each WtForce at the city of its province, which pays for it. */
  WT_COMMAND_LEVY,
  /* Resolves the chapter, which becomes the last of the history. */
  WT_COMMAND_RESOLVE,
} WtCommandKind;

typedef struct {
  WtCommandKind kind;
  gconstpointer record; /* (transfer none) (nullable) */
  const WtList *more;   /* (transfer none) (nullable): further records, taken in the same step */
  WtDiceScript *dice;   /* (nullable): for WT_COMMAND_RESOLVE */
} WtCommand;

/* Returns: (transfer full): the next campaign, or NULL with @error set. @campaign is left as it
 * was, so undoing is keeping it. Safe on any thread. */
WtCampaign *wt_campaign_apply (const WtCampaign *campaign, const WtCommand *command,
                               GError **error);
