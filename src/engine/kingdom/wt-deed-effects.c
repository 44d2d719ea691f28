/* What follows from a deed. */
#include "wt-deed-private.h"

#include "wt-encounter-setup.h"

WtLogEntry *
wt_doing_log (WtDoing *doing, WtRealmLogKind kind)
{
  WtLogEntry *entry = wt_play_log (doing->play, kind, doing->army, NULL);

  entry->faction = doing->faction;
  return entry;
}

static WtLogEntry *
log_change (WtDoing *doing, WtRealmLogKind kind, int before, int now)
{
  WtLogEntry *entry = wt_doing_log (doing, kind);

  entry->rule = wt_id (doing->rule);
  entry->amount = now;
  entry->limit = before;
  return entry;
}

WtLogEntry *
wt_doing_roll (WtDoing *doing, WtRealmLogKind kind)
{
  const WtProspect *prospect = doing->prospect;
  WtLogEntry *entry = wt_doing_log (doing, kind);

  entry->thing = doing->deed->thing;
  entry->note = wt_id (wt_skill_words.words[prospect->skill]);
  doing->degree = wt_roller_check (&doing->play->roller, &prospect->modifier, &prospect->dc,
                                   prospect->shift, &entry->roll);
  return entry;
}

WtKingdom *
wt_doing_kingdom (WtDoing *doing)
{
  return wt_list_edit_id (&wt_play_realms (doing->play)->kingdoms, doing->faction);
}

/* @roll: (transfer full) (nullable) */
static void
change_unrest (WtDoing *doing, int change, WtRoll *roll)
{
  WtKingdom *kingdom = wt_doing_kingdom (doing);
  int before = kingdom->unrest;

  wt_kingdom_figure_add (&kingdom->unrest, change);
  if (roll || kingdom->unrest != before)
    log_change (doing, WT_REALM_LOG_UNREST, before, kingdom->unrest)->roll = roll;
}

void
wt_doing_add_unrest (WtDoing *doing, int change)
{
  change_unrest (doing, change, NULL);
}

void
wt_doing_roll_unrest (WtDoing *doing)
{
  WtRoll *roll = NULL;
  int die = wt_roller_die (&doing->play->roller, 4, &roll);

  change_unrest (doing, die, roll);
}

void
wt_doing_add_condition (WtDoing *doing, WtAffliction condition, int change)
{
  WtArmy *army = doing->army;
  int *const values[] = { &army->mired, &army->shaken, &army->weary };
  int *value = values[condition - WT_AFFLICTION_MIRED];
  int before = *value;

  *value = wt_condition_add (before, change);
  if (*value != before)
    log_change (doing, WT_REALM_LOG_CONDITION, before, *value)->thing =
        wt_id (wt_affliction_words.words[condition]);
}

void
wt_doing_add_hp (WtDoing *doing, int change)
{
  /* A profile holds its army, which must stay unshared. */
  g_autoptr (WtArmy) copy = wt_record_copy (doing->army);
  g_autoptr (WtProfile) profile = wt_profile_new (doing->play->campaign, copy);

  wt_army_set_hp (doing->army, profile, profile->hp + change);
  log_change (doing, WT_REALM_LOG_HP, profile->hp, profile->max_hp - doing->army->damage);
}

static gboolean
survives (WtDoing *doing, int dc, const char *rule)
{
  WtLogEntry *entry = wt_doing_log (doing, WT_REALM_LOG_PERIL);

  entry->rule = wt_id (rule);
  doing->rule = rule;
  return wt_roller_flat (&doing->play->roller, dc, &entry->roll);
}

void
wt_doing_risk_hp (WtDoing *doing, int dc)
{
  if (survives (doing, dc, "K23"))
    return;
  if (doing->prospect->profile->hp > 0) {
    wt_doing_add_hp (doing, -1);
  } else if (!survives (doing, WT_SURVIVAL_DC, "K83")) {
    wt_doing_remove (doing, WT_REALM_LOG_DESTROYED);
    return;
  }
  if (doing->army->shaken > 0 && !survives (doing, WT_NERVE_DC, "K94"))
    wt_doing_add_condition (doing, WT_AFFLICTION_SHAKEN, 1);
}

void
wt_doing_grant_efficient (WtDoing *doing)
{
  if (doing->degree != WT_CRITICAL_SUCCESS || doing->army->activities > 1)
    return;
  doing->army->efficient = TRUE;
  wt_doing_log (doing, WT_REALM_LOG_EFFICIENT);
}

/* A battle that has lost a whole side before it starts is called off. */
static void
withdraw (WtPlay *play, WtId army)
{
  WtRealms *realms = wt_play_realms (play);

  for (guint i = wt_list_len (realms->encounters); i-- > 0;) {
    const WtEncounter *waiting = wt_list_get (realms->encounters, i);
    WtWarCamp camp = WT_WAR_ATTACKERS;
    if (waiting->phase != WT_WAR_MUSTERING || !wt_encounter_find (waiting, army, &camp))
      continue;
    if (wt_list_len (waiting->sides[camp]->combatants) > 1) {
      wt_encounter_withdraw (wt_list_edit (&realms->encounters, i), army);
      continue;
    }
    /* The players may never have known that it was to be fought. */
    WtLogEntry *entry = wt_play_log (play, WT_REALM_LOG_CALLED_OFF, NULL, NULL);
    entry->hex = waiting->hex;
    entry->told = WT_TOLD_GM;
    wt_list_remove (&realms->encounters, i);
  }
}

void
wt_doing_remove (WtDoing *doing, WtRealmLogKind why)
{
  WtId id = doing->army->id;

  wt_doing_log (doing, why);
  withdraw (doing->play, id);
  wt_play_remove (doing->play, id);
  doing->army = NULL;
}

void
wt_doing_move (WtDoing *doing, WtId hex)
{
  WtArmy *army = doing->army;

  withdraw (doing->play, army->id);
  army->hex = hex;
  army->garrison = WT_GARRISON_NONE;
  wt_play_reinforce (doing->play, army);
}
