#include "wt-play.h"

#include "wt-encounter.h"
#include "wt-error.h"
#include "wt-forget.h"
#include "wt-kingdom-private.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>

gboolean
wt_refuse (GError **error, const char *rule, const char *format, ...)
{
  if (!error)
    return FALSE;

  va_list arguments;
  va_start (arguments, format);
  g_autofree char *reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (rule)
    g_set_error (error, WT_ERROR, WT_ERROR_REFUSED, C_ ("reason (rule id)", "%s (%s)"), reason,
                 rule);
  else
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED, reason);
  return FALSE;
}

static char *
missing_text (const WtRecordType *type, const char *id)
{
  if (type == &wt_army_type)
    return id ? g_strdup_printf (_ ("no army '%s'"), id) : g_strdup (_ ("choose an army"));
  if (type == &wt_encounter_type && id)
    return g_strdup_printf (_ ("no encounter '%s'"), id);
  if (type == &wt_province_type)
    return id ? g_strdup_printf (_ ("no hex '%s'"), id) : g_strdup (_ ("choose a hex"));
  if (type == &wt_faction_type)
    return id ? g_strdup_printf (_ ("no faction '%s'"), id) : g_strdup (_ ("choose a faction"));
  if (type == &wt_tactic_type)
    return id ? g_strdup_printf (_ ("no tactic '%s'"), id) : g_strdup (_ ("choose a tactic"));
  if (type == &wt_gear_type)
    return id ? g_strdup_printf (_ ("no gear '%s'"), id) : g_strdup (_ ("choose a piece of gear"));
  return id ? g_strdup_printf (_ ("no army type '%s'"), id) : g_strdup (_ ("choose an army type"));
}

gconstpointer
wt_kingdom_find (const WtList *records, const WtRecordType *type, WtId id, GError **error)
{
  gconstpointer found = wt_list_find (records, id);

  if (found || !error)
    return found;
  WtSuggestion suggestion = { .typed = id ? id : "" };
  g_autofree char *quoted = id ? wt_excerpt (id) : NULL;
  g_autofree char *problem = missing_text (type, quoted);
  wt_suggestion_offer_records (&suggestion, id ? records : NULL);
  wt_suggestion_set_error (&suggestion, problem, NULL, error);
  return NULL;
}

WtRealms *
wt_play_realms (WtPlay *play)
{
  return wt_record_edit (&play->campaign->realms);
}

WtArmy *
wt_play_army (WtPlay *play, const char *id, GError **error)
{
  WtArmy *army = wt_list_edit_id (&wt_play_realms (play)->armies, id);

  if (!army)
    wt_kingdom_find (play->campaign->realms->armies, &wt_army_type, id, error);
  return army;
}

void
wt_play_remove (WtPlay *play, WtId army)
{
  g_autoptr (WtArmy) gone = wt_record_ref (wt_realms_army (play->campaign->realms, army));

  if (gone) {
    wt_list_remove_id (&wt_play_realms (play)->armies, army);
    wt_campaign_forget (play->campaign, gone);
  }
}

void
wt_play_key (WtPlay *play, const char *occasion, const char *subject, int repeat)
{
  const WtCampaign *campaign = play->campaign;
  WtDiceKey key = wt_dice_key_number (wt_dice_key (campaign->seed), campaign->realms->turn);

  key = wt_dice_key_text (wt_dice_key_text (key, occasion), subject ? subject : "");
  play->roller.key = wt_dice_key_number (key, repeat);
  play->roller.count = 0;
}

WtLogEntry *
wt_play_log (WtPlay *play, int kind, const WtArmy *army, const WtArmy *other)
{
  WtRealms *realms = wt_play_realms (play);
  WtLogEntry *entry = wt_log_entry_new (kind);

  entry->turn = realms->turn;
  entry->encounter = play->encounter;
  entry->round = play->round;
  entry->witnesses = wt_ids_ref (play->witnesses);
  if (army) {
    entry->army = army->id;
    entry->army_name = army->name;
    entry->faction = army->faction;
    entry->hex = army->hex;
  }
  if (other) {
    entry->other = other->id;
    entry->other_name = other->name;
    entry->other_faction = other->faction;
  }
  wt_list_append (&realms->log, entry);
  return entry;
}

int
wt_log_count_this_turn (const WtRealms *realms, int kind, WtId faction, WtId army)
{
  int count = 0;

  for (guint i = wt_list_len (realms->log); i-- > 0;) {
    const WtLogEntry *entry = wt_list_get (realms->log, i);
    if (entry->turn != realms->turn)
      break;
    count +=
        wt_log_kind (entry) == kind && entry->faction == faction && (!army || entry->army == army);
  }
  return count;
}
