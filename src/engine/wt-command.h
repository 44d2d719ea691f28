/* The one door through which a campaign changes. */
#pragma once

#include "wt-campaign.h"
#include "wt-dice.h"

typedef enum {
  /* Adds each record, or replaces the one with its id: a WtProvince, WtFaction, WtCommander,
   * WtForce, WtOrders, WtNicknames, WtUnitType, WtTemplate, WtStory or WtDowntime. A WtRuling
   * replaces the one for its occasion, a WtRules, WtPicture, WtRealms or WtGridBattle replaces the
   * campaign's,
   * and a WtCampaign gives its name, seed, season, notes, `draft` and `ticked`. */
  WT_COMMAND_PUT,
  /* Removes each such record, with what cannot do without it: see wt-forget.h. */
  WT_COMMAND_REMOVE,
  /* T29: puts each record, and has each WtForce among them raised by the city of its province. */
  WT_COMMAND_LEVY,
  /* T30: the charnel field of each WtProvince rises. */
  WT_COMMAND_RAISE_DEAD,
  /* Resolves the chapter, which becomes the last of the history. */
  WT_COMMAND_RESOLVE,
  /* Goes back to just before `chapter` resolved, orders and rulings included. */
  WT_COMMAND_REWIND,
  /* Each plays the action that `record` is, by that system's rules. */
  WT_COMMAND_KINGDOM,
  WT_COMMAND_FIELD,
} WtCommandKind;

typedef struct {
  WtCommandKind kind;
  gconstpointer record;  /* (transfer none) (nullable) */
  const WtList *more;    /* (transfer none) (nullable): further records, taken in the same step */
  const WtList *without; /* (transfer none) (nullable): records to remove in that step, first */
  WtDiceScript *dice;    /* (nullable): for a command that rolls */
  int chapter;           /* for WT_COMMAND_REWIND */
} WtCommand;

/* Returns: (transfer full): the next campaign, or NULL with @error set. @campaign is left as it
 * was, so undoing is keeping it. Safe on any thread. */
WtCampaign *wt_campaign_apply (const WtCampaign *campaign, const WtCommand *command,
                               GError **error);
