/* Actions that belong to no activity or battle. */
#pragma once

#include "wt-play.h"

/* A check that the GM calls for, such as a Maneuver save against an area attack (K14). */
typedef struct {
  WtRecord record;
  WtId army;
  WtStat stat;
  WtSituation when;
  int dc;
  WtList *bonuses; /* WtBonus */
} WtArmyCheck;
WT_DECLARE_RECORD (WtArmyCheck, wt_army_check_type)

/* The GM's own line in the log. */
typedef struct {
  WtRecord record;
  const char *text;
  WtId faction; /* (nullable): who is told, with WT_TOLD_INVOLVED */
  WtTold told;
} WtLogNote;
WT_DECLARE_RECORD (WtLogNote, wt_log_note_type)

/* @check must name an army. Returns: (transfer full): it, as wt_roll_preview() gives it. */
WtRoll *wt_army_check_preview (const WtCampaign *campaign, const WtArmyCheck *check);

gboolean wt_play_army_check (WtPlay *play, gconstpointer action, GError **error);
gboolean wt_play_log_note (WtPlay *play, gconstpointer action, GError **error);
