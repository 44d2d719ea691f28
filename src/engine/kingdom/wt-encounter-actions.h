/* The actions of WT_COMMAND_KINGDOM that play a war encounter. The command's dice are used in the
 * order of rolling. */
#pragma once

#include "wt-war.h"

/* Answers what the encounter waits for, and plays on as far as the next turn or human choice. */
typedef struct {
  WtRecord record;
  WtId encounter; /* (nullable): else the pending one */
  WtWarVerb verb;
  WtId army; /* (nullable): who the sender thinks is to answer */
  WtId target, ally;
  gboolean at_fort;
  int party_level; /* K106; 0 for the level of the kingdom that the target is fighting */
  WtWarRuling ruling;
} WtWarOrder;
WT_DECLARE_RECORD (WtWarOrder, wt_war_order_type)

typedef struct {
  WtRecord record;
  WtId encounter; /* (nullable) */
  WtWarSetting setting;
  WtId army, other; /* (nullable) */
  int value;
} WtWarOverride;
WT_DECLARE_RECORD (WtWarOverride, wt_war_override_type)

/* Returns: (transfer full): the order that makes @move. */
WtWarOrder *wt_war_order_new (const WtWar *war, const WtWarMove *move);

/* Returns: (transfer none): the encounter with this @id, or with NULL the pending one; NULL with
 * @error set. */
const WtEncounter *wt_campaign_encounter (const WtCampaign *campaign, const char *id,
                                          GError **error);

/* Returns: whether @move answers @task; if not, @error says why, with the rule. */
gboolean wt_war_check_move (const WtWar *war, const WtWarTask *task, const WtWarMove *move,
                            GError **error);

gboolean wt_play_war_order (WtPlay *play, gconstpointer action, GError **error);
gboolean wt_play_war_override (WtPlay *play, gconstpointer action, GError **error);
