#include "wt-war-private.h"

static void
log_figure (WtWar *war, WtEncounterLogKind kind, int army, int amount, const char *rule)
{
  WtLogEntry *entry = wt_war_log (war, kind, army, WT_WAR_NOBODY);

  if (entry) {
    entry->amount = amount;
    entry->rule = wt_id (rule);
  }
}

static WtWarSet
with (WtWarSet set, int army, gboolean member)
{
  return member ? set | WT_BIT (army) : set & ~WT_BIT (army);
}

void
wt_war_review (WtWar *war, int army)
{
  const WtWarArmy *self = &war->armies[army];
  gboolean present = !wt_war_is (self, WT_WAR_IS_FLED | WT_WAR_IS_DESTROYED);

  war->present = with (war->present, army, present);
  war->standing = with (war->standing, army, present && self->hp > 0);
  war->routed = with (war->routed, army, wt_war_is (self, WT_WAR_IS_ROUTED));
  if (!wt_war_has (war->standing, army) || self->fortified || wt_war_is (self, WT_WAR_IS_DISTANT))
    WT_FOREACH_ARMY (enemy, self->engaged)
  wt_war_unlink (war, army, enemy);
}

void
wt_war_damage (WtWar *war, int army, int amount)
{
  WtWarArmy *self = &war->armies[army];
  int lost = MIN (amount, self->hp);

  if (amount <= 0)
    return;
  /* The damage dealt is logged, and not the HP lost, which would tell an enemy how many were left.
   */
  log_figure (war, WT_ENCOUNTER_LOG_DAMAGED, army, amount, "K63");
  /* Tasks are pushed last first, so K83 comes before K94. */
  if (wt_war_condition (self, WT_WAR_EFFECT_SHAKEN) > 0)
    wt_war_push (war, WT_WAR_STEP_NERVE, army);
  if (lost == 0) {
    wt_war_push (war, WT_WAR_STEP_SURVIVAL, army);
    return;
  }
  self->hp -= lost;
  self->wounds += lost;
  war->quiet = 0;
  if (self->hp == 0) {
    wt_war_log (war, WT_ENCOUNTER_LOG_DEFEATED, army, WT_WAR_NOBODY);
    wt_war_review (war, army);
  }
}

void
wt_war_heal (WtWar *war, int army, int amount, const char *rule)
{
  WtWarArmy *self = &war->armies[army];
  int gained = MIN (amount, self->profile->max_hp - self->hp);

  if (gained <= 0)
    return;
  self->hp += gained;
  log_figure (war, WT_ENCOUNTER_LOG_HEALED, army, gained, rule);
  wt_war_review (war, army);
  wt_war_rout_if_broken (war, army);
}

void
wt_war_destroy (WtWar *war, int army)
{
  war->armies[army].state |= WT_WAR_IS_DESTROYED;
  war->armies[army].hp = 0;
  wt_war_log (war, WT_ENCOUNTER_LOG_DESTROYED, army, WT_WAR_NOBODY);
  wt_war_review (war, army);
}

void
wt_war_rout (WtWar *war, int army)
{
  if (wt_war_has (war->routed, army))
    return;
  war->armies[army].state |= WT_WAR_IS_ROUTED;
  wt_war_log (war, WT_ENCOUNTER_LOG_ROUTED, army, WT_WAR_NOBODY);
  wt_war_review (war, army);
}

void
wt_war_rout_if_broken (WtWar *war, int army)
{
  if (war->armies[army].lasting[WT_WAR_EFFECT_SHAKEN] == WT_MAX_CONDITION &&
      war->phase != WT_WAR_MUSTERING && war->phase < WT_WAR_AFTERMATH &&
      wt_war_has (war->standing, army))
    wt_war_rout (war, army);
}

void
wt_war_add_condition (WtWar *war, int army, WtWarEffectKind condition, int change)
{
  WtWarArmy *self = &war->armies[army];
  int before = self->lasting[condition];

  self->lasting[condition] = wt_condition_add (before, change);
  if (self->lasting[condition] != before) {
    WtLogEntry *entry = wt_war_log (
        war, change > 0 ? WT_ENCOUNTER_LOG_WORSENED : WT_ENCOUNTER_LOG_EASED, army, WT_WAR_NOBODY);
    if (entry) {
      entry->thing = wt_id (wt_war_effect_words.words[condition]);
      entry->amount = self->lasting[condition];
      entry->private_figures = TRUE;
    }
  }
  if (change < 0)
    wt_war_ease_marks (war, army, condition, -change);
  else if (condition == WT_WAR_EFFECT_SHAKEN)
    wt_war_rout_if_broken (war, army);
}

void
wt_war_set_distant (WtWar *war, int army, gboolean distant)
{
  if (wt_war_is (&war->armies[army], WT_WAR_IS_DISTANT) == distant)
    return;
  war->armies[army].state ^= WT_WAR_IS_DISTANT;
  wt_war_log (war, distant ? WT_ENCOUNTER_LOG_DISTANT : WT_ENCOUNTER_LOG_NEAR, army, WT_WAR_NOBODY);
}

void
wt_war_unfortify (WtWar *war, int army)
{
  if (!war->armies[army].fortified)
    return;
  war->armies[army].fortified = FALSE;
  wt_war_log (war, WT_ENCOUNTER_LOG_UNFORTIFIED, army, WT_WAR_NOBODY);
}

gboolean
wt_war_engage (WtWar *war, int army, int enemy)
{
  if (!wt_war_has_room (&war->armies[army]) || !wt_war_has_room (&war->armies[enemy])) {
    wt_war_log (war, WT_ENCOUNTER_LOG_BARRED, army, enemy);
    return FALSE;
  }
  wt_war_set_distant (war, army, FALSE);
  wt_war_set_distant (war, enemy, FALSE);
  war->armies[army].engaged |= WT_BIT (enemy);
  war->armies[enemy].engaged |= WT_BIT (army);
  wt_war_log (war, WT_ENCOUNTER_LOG_ENGAGED, army, enemy);
  return TRUE;
}

static void
drop_link (WtWarArmy *self, int enemy)
{
  self->engaged &= ~WT_BIT (enemy);
  if (!self->engaged)
    self->state &= ~WT_WAR_IS_RECKLESS;
}

void
wt_war_unlink (WtWar *war, int army, int enemy)
{
  drop_link (&war->armies[army], enemy);
  drop_link (&war->armies[enemy], army);
}

WtWarSet
wt_war_occupants (const WtWar *war)
{
  WtWarSet inside = 0;

  WT_FOREACH_ARMY (army, war->fort_hp > 0 ? war->hosts[war->holder].armies & war->present : 0)
  inside = with (inside, army, war->armies[army].fortified);
  return inside;
}

static void
log_fort (WtWar *war, WtEncounterLogKind kind, int amount)
{
  WtLogEntry *entry = wt_war_log_sides (war, kind, war->holder);

  if (entry) {
    entry->thing = war->fort->id;
    entry->amount = amount;
    entry->limit = war->fort_hp;
  }
}

void
wt_war_damage_fort (WtWar *war, int amount)
{
  WtWarSet inside = wt_war_occupants (war);
  int lost = MIN (amount, war->fort_hp);

  if (lost <= 0)
    return;
  war->fort_hp -= lost;
  war->quiet = 0;
  log_fort (war, WT_ENCOUNTER_LOG_FORT_DAMAGED, lost);
  if (war->fort_hp > 0)
    return;
  log_fort (war, WT_ENCOUNTER_LOG_FORT_FELL, 0);
  WT_FOREACH_ARMY (army, inside)
  {
    wt_war_unfortify (war, army);
    wt_war_add_condition (war, army, WT_WAR_EFFECT_SHAKEN, 1);
  }
}
