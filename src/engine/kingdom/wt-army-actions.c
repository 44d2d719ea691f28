#include "wt-army-actions.h"

#include "wt-army-log.h"
#include "wt-fields.h"
#include "wt-kingdom-private.h"
#include "wt-profile.h"

#include <glib/gi18n-lib.h>

#define RECORD WtArmyCheck
static const WtField check_fields[] = {
  { F_KEY ("army", army) },
  { F_ENUM ("stat", stat, wt_stat_words) },
  { F_FLAGS ("when", when, wt_situation_words) },
  { F_INT ("dc", dc, 0, 99) },
  { F_LIST ("bonus", bonuses, 50, &wt_bonus_type) },
};
const WtRecordType wt_army_check_type = { DESCRIBE ("army-check", check_fields) };
#undef RECORD

#define RECORD WtLogNote
static const WtField note_fields[] = {
  { F_TEXT ("text", text) },
  { F_ID ("faction", faction) },
  { F_INT ("told", told, WT_TOLD_INVOLVED, WT_TOLD_GM) },
};
const WtRecordType wt_log_note_type = { DESCRIBE ("log-note", note_fields) };
#undef RECORD

static WtSum
modifier_for (const WtCampaign *campaign, const WtArmyCheck *check)
{
  g_autoptr (WtProfile) profile =
      wt_profile_new (campaign, wt_realms_army (campaign->realms, check->army));
  WtStance stance = wt_profile_stance (profile);
  WtSum modifier = { .explain = TRUE };

  stance.when |= check->when | WT_IF_CHECK;
  wt_profile_add (profile, check->stat, &stance, &modifier);
  wt_sum_add_bonuses (&modifier, check->bonuses);
  return modifier;
}

WtRoll *
wt_army_check_preview (const WtCampaign *campaign, const WtArmyCheck *check)
{
  g_auto (WtSum) modifier = modifier_for (campaign, check);
  return wt_roll_preview (&modifier, &(WtSum){ .untyped = check->dc }, 0);
}

gboolean
wt_play_army_check (WtPlay *play, gconstpointer action, GError **error)
{
  const WtArmyCheck *check = action;
  const WtArmy *army = wt_play_army (play, check->army, error);

  if (!army)
    return FALSE;
  if (!wt_stat_is_rolled (check->stat))
    return wt_refuse (error, "K1", _ ("only Scouting, Maneuver, Morale and Strikes are rolled"));

  g_auto (WtSum) modifier = modifier_for (play->campaign, check);
  wt_play_key (play, "check", army->id,
               wt_log_count_this_turn (play->campaign->realms, WT_ARMY_LOG_CHECKED, army->faction,
                                       army->id));
  WtLogEntry *entry = wt_play_log (play, WT_ARMY_LOG_CHECKED, army, NULL);
  entry->thing = wt_id (wt_stat_words.words[check->stat]);
  wt_roller_check (&play->roller, &modifier, &(WtSum){ .untyped = check->dc }, 0, &entry->roll);
  return TRUE;
}

gboolean
wt_play_log_note (WtPlay *play, gconstpointer action, GError **error)
{
  const WtLogNote *note = action;

  if (!note->text || !*note->text)
    return wt_refuse (error, NULL, _ ("the note is empty"));
  WtLogEntry *entry = wt_play_log (play, WT_ARMY_LOG_NOTE, NULL, NULL);
  entry->note = note->text;
  entry->faction = note->faction;
  entry->told = note->told;
  return TRUE;
}
