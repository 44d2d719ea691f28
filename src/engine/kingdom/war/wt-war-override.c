#include "wt-war-private.h"

#include <glib/gi18n-lib.h>

#define MOST_INITIATIVE 999

static WtWarState
state_of (WtWarSetting setting)
{
  static const WtWarState states[WT_N_WAR_SETTINGS] = {
    [WT_WAR_SET_DISTANT] = WT_WAR_IS_DISTANT,     [WT_WAR_SET_CONCEALED] = WT_WAR_IS_CONCEALED,
    [WT_WAR_SET_ROUTED] = WT_WAR_IS_ROUTED,       [WT_WAR_SET_FLED] = WT_WAR_IS_FLED,
    [WT_WAR_SET_DESTROYED] = WT_WAR_IS_DESTROYED,
  };
  return states[setting];
}

static gboolean
is_marked (const WtWarArmy *self)
{
  for (WtWarEffectKind kind = 0; kind < WT_N_WAR_EFFECTS; kind++)
    if (self->marked[kind])
      return TRUE;
  return FALSE;
}

static int
read_switch (const WtWarArmy *self, WtWarSetting setting, int other)
{
  switch (setting) {
  case WT_WAR_SET_REACTION:
    return !wt_war_is (self, WT_WAR_HAS_REACTED);
  case WT_WAR_SET_FORTIFIED:
    return self->fortified;
  case WT_WAR_SET_OUTFLANKED:
    return self->marked[WT_WAR_EFFECT_OUTFLANKED] == WT_WAR_ALL;
  case WT_WAR_SET_ENGAGED:
    return wt_war_has (self->engaged, other);
  case WT_WAR_SET_EFFECTS:
    return is_marked (self);
  default:
    return wt_war_is (self, state_of (setting));
  }
}

int
wt_war_setting (const WtWar *war, WtWarSetting setting, int army, int other, int *least, int *most)
{
  const WtWarArmy *self = &war->armies[MAX (army, 0)];

  *least = 0;
  switch (setting) {
  case WT_WAR_SET_MIRED:
  case WT_WAR_SET_SHAKEN:
  case WT_WAR_SET_WEARY:
    *most = WT_MAX_CONDITION;
    return self->lasting[setting];
  case WT_WAR_SET_HP:
    *most = wt_war_is (self, WT_WAR_IS_DESTROYED) ? 0 : self->profile->max_hp;
    return self->hp;
  case WT_WAR_SET_SHOTS:
    *most = wt_war_has_knack (self, WT_KNACK_RANGED) ? self->profile->shots : 0;
    return wt_war_shots (self);
  case WT_WAR_SET_POTIONS:
    *most = WT_MAX_POTIONS;
    return self->potions;
  case WT_WAR_SET_INITIATIVE:
    *least = -(*most = MOST_INITIATIVE);
    return self->initiative;
  case WT_WAR_SET_MODIFIER:
    *least = -(*most = WT_MAX_MODIFIER);
    return self->modifier;
  case WT_WAR_SET_ACTIONS:
    *most = army == war->acting ? WT_WAR_ACTIONS : 0;
    return army == war->acting ? war->actions : 0;
  case WT_WAR_SET_FORT_HP:
    *most = war->fort ? war->fort->hp : 0;
    return war->fort_hp;
  default:
    *most = setting == WT_WAR_SET_EFFECTS ? is_marked (self) : 1;
    return read_switch (self, setting, other);
  }
}

static void
set_switch (WtWar *war, WtWarSetting setting, int army, int other, gboolean on)
{
  WtWarArmy *self = &war->armies[army];

  switch (setting) {
  case WT_WAR_SET_REACTION:
    self->state ^= WT_WAR_HAS_REACTED;
    break;
  case WT_WAR_SET_FORTIFIED:
    self->fortified = on;
    break;
  case WT_WAR_SET_OUTFLANKED:
    if (on)
      wt_war_mark (war, (WtWarMark){ WT_WAR_EFFECT_OUTFLANKED, WT_WAR_ENDS_NEVER, 0, (gint16) army,
                                     WT_WAR_NOBODY, WT_WAR_NOBODY, WT_WAR_NOBODY });
    else
      wt_war_unmark (war, army, WT_WAR_EFFECT_OUTFLANKED, WT_WAR_NOBODY);
    break;
  case WT_WAR_SET_ENGAGED:
    if (on)
      wt_war_engage (war, army, other);
    else
      wt_war_unlink (war, army, other);
    break;
  case WT_WAR_SET_EFFECTS:
    for (WtWarEffectKind kind = 0; kind < WT_N_WAR_EFFECTS; kind++)
      wt_war_unmark (war, army, kind, WT_WAR_NOBODY);
    break;
  default:
    self->state ^= state_of (setting);
    if (wt_war_is (self, WT_WAR_IS_FLED))
      self->state = setting == WT_WAR_SET_ROUTED ? self->state & ~WT_WAR_IS_FLED
                                                 : self->state | WT_WAR_IS_ROUTED;
    if (wt_war_is (self, WT_WAR_IS_DESTROYED)) {
      self->wounds += self->hp;
      self->hp = 0;
    }
    break;
  }
}

static void
set_figure (WtWar *war, WtWarSetting setting, int army, int value)
{
  WtWarArmy *self = &war->armies[army];

  switch (setting) {
  case WT_WAR_SET_HP:
    self->wounds = MAX (self->wounds + self->hp - value, 0);
    self->hp = value;
    break;
  case WT_WAR_SET_SHOTS:
    self->shots_spent = self->profile->shots - value;
    break;
  case WT_WAR_SET_POTIONS:
    self->potions = value;
    break;
  case WT_WAR_SET_INITIATIVE:
    self->initiative = value;
    break;
  case WT_WAR_SET_MODIFIER:
    self->modifier = value;
    break;
  case WT_WAR_SET_ACTIONS:
    war->actions = value;
    break;
  default:
    self->lasting[setting] = value;
    break;
  }
}

static gboolean
may_link (const WtWar *war, int army, int other, gboolean on, GError **error)
{
  if (!wt_war_has (wt_war_enemies (war, army), other))
    return wt_refuse (error, "K58", _ ("an engagement links two enemies"));
  if (!on || wt_war_has (war->armies[army].engaged, other))
    return TRUE;
  if (!wt_war_has (war->standing, army) || !wt_war_has (war->standing, other))
    return wt_refuse (error, "K83", _ ("an army that is out of the fight cannot be engaged"));
  if (war->armies[army].fortified || war->armies[other].fortified)
    return wt_refuse (error, "K88", _ ("a fortified army cannot be engaged"));
  if (!wt_war_has_room (&war->armies[army]) || !wt_war_has_room (&war->armies[other]))
    return wt_refuse (error, "K58", _ ("an army can be engaged with at most four others"));
  return TRUE;
}

static void
log_override (WtWar *war, WtWarSetting setting, int army, int other, int value)
{
  WtLogEntry *entry = setting == WT_WAR_SET_FORT_HP
                          ? wt_war_log_sides (war, WT_ENCOUNTER_LOG_OVERRIDDEN, war->holder)
                          : wt_war_log (war, WT_ENCOUNTER_LOG_OVERRIDDEN, army,
                                        setting == WT_WAR_SET_ENGAGED ? other : WT_WAR_NOBODY);
  if (entry) {
    entry->thing = wt_id (wt_war_setting_words.words[setting]);
    entry->amount = value;
    entry->told = WT_TOLD_GM;
  }
}

gboolean
wt_war_override (WtWar *war, WtWarSetting setting, int army, int other, int value, GError **error)
{
  int least;
  int most;

  if (army < 0 && setting != WT_WAR_SET_FORT_HP)
    return wt_refuse (error, NULL, _ ("name an army of this encounter"));
  int now = wt_war_setting (war, setting, army, other, &least, &most);
  if (value < least || value > most)
    return wt_refuse (error, NULL, _ ("'%s' can be set from %d to %d"),
                      wt_war_setting_words.words[setting], least, most);
  if (setting == WT_WAR_SET_ENGAGED && !may_link (war, army, other, value, error))
    return FALSE;
  if (value == now)
    return TRUE;

  log_override (war, setting, army, other, value);
  if (setting == WT_WAR_SET_FORT_HP) {
    wt_war_damage_fort (war, now - value);
    war->fort_hp = value;
    return TRUE;
  }
  if (setting >= WT_WAR_SET_REACTION)
    set_switch (war, setting, army, other, value);
  else
    set_figure (war, setting, army, value);
  wt_war_review (war, army);
  if (setting == WT_WAR_SET_SHAKEN || (setting == WT_WAR_SET_HP && now == 0))
    wt_war_rout_if_broken (war, army);
  return TRUE;
}
