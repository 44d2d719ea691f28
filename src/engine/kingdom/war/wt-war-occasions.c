/* Whether a reaction, a choice or a roll still has its occasion, and whom it may name. */
#include "wt-war-private.h"

static gboolean
can_react (const WtWarArmy *self, WtWarVerb verb)
{
  return wt_war_knows (self, verb) && !wt_war_is (self, WT_WAR_HAS_REACTED) &&
         !self->marked[WT_WAR_EFFECT_DISORDERED];
}

gboolean
wt_war_can_counter (const WtWar *war, int reactor, int mover)
{
  const WtWarArmy *self = &war->armies[reactor];
  return can_react (self, WT_WAR_COUNTERATTACK) && wt_war_has_knack (self, WT_KNACK_MELEE) &&
         !self->marked[WT_WAR_EFFECT_SUPPRESSED] && wt_war_has (self->engaged, mover);
}

static gboolean
is_players (const WtWarHost *host)
{
  return host->kingdom && host->kingdom->players;
}

gboolean
wt_war_is_ahead (const WtWar *war, int army, int other)
{
  const WtWarArmy *a = &war->armies[army];
  const WtWarArmy *b = &war->armies[other];

  if (a->initiative != b->initiative)
    return a->initiative > b->initiative;
  if (is_players (&war->hosts[a->camp]) != is_players (&war->hosts[b->camp]))
    return is_players (&war->hosts[b->camp]);
  return army < other;
}

gboolean
wt_war_may_open_with (const WtWar *war, int army, WtKnacks knack)
{
  if (!wt_war_has_knack (&war->armies[army], knack) || war->armies[army].engaged)
    return FALSE;
  WT_FOREACH_ARMY (enemy, wt_war_enemies (war, army) & war->standing)
  if (!wt_war_is_ahead (war, army, enemy))
    return FALSE;
  return TRUE;
}

static WtWarSet
ambushable (const WtWar *war, int army)
{
  WtWarSet found = 0;

  if (wt_war_may_open_with (war, army, WT_KNACK_AMBUSH) && wt_war_has_room (&war->armies[army]))
    WT_FOREACH_ARMY (enemy, wt_war_enemies (war, army) & war->standing)
  found |= wt_war_has_room (&war->armies[enemy]) ? WT_BIT (enemy) : 0;
  return found;
}

static WtWarSet
healable (const WtWar *war, WtWarCamp camp)
{
  WtWarSet found = 0;

  WT_FOREACH_ARMY (army, war->hosts[camp].armies)
  {
    const WtWarArmy *self = &war->armies[army];
    found |= !wt_war_is (self, WT_WAR_IS_DESTROYED) && self->hp < self->profile->max_hp
                 ? WT_BIT (army)
                 : 0;
  }
  return found;
}

WtWarSet
wt_war_candidates (const WtWar *war, const WtWarTask *task)
{
  if (task->kind == WT_WAR_STEP_HEAL)
    return healable (war, task->camp);

  const WtWarArmy *self = &war->armies[task->army];
  WtWarSet enemies = wt_war_enemies (war, task->army) & war->standing;
  WtWarSet target = task->target >= 0 ? enemies & WT_BIT (task->target) : 0;

  switch (task->kind) {
  case WT_WAR_STEP_OPENING:
    return ambushable (war, task->army);
  case WT_WAR_STEP_COUNTER:
    return wt_war_can_counter (war, task->army, task->target) ? target : 0;
  case WT_WAR_STEP_FEIGN:
    return can_react (self, WT_WAR_FALSE_RETREAT) ? enemies : 0;
  case WT_WAR_STEP_ENGAGE:
    return target && wt_war_has_room (self) && wt_war_has_room (&war->armies[task->target])
               ? target & ~self->engaged
               : 0;
  case WT_WAR_STEP_DISENGAGE:
    return task->among & self->engaged;
  case WT_WAR_STEP_SPLASH:
  case WT_WAR_STEP_BREACH:
  case WT_WAR_STEP_RUBBLE:
    return task->among & enemies;
  default:
    return 0;
  }
}

/* A check was legal when it was declared, so this asks only whether it can still be rolled. */
static gboolean
is_check_moot (const WtWar *war, const WtWarTask *task)
{
  if (wt_war_verb_rules[task->verb].trait == WT_WAR_UNROLLED)
    return TRUE;
  if (task->target == WT_WAR_FORT || task->verb == WT_WAR_BOMBARD)
    return wt_war_refuse_target (war, task->army, task->verb, task->target) != WT_WAR_REFUSED_NONE;
  if (task->verb == WT_WAR_MEDICINE)
    return !wt_war_has (wt_war_allies (war, task->army) & war->present, task->target);
  return !wt_war_has (wt_war_enemies (war, task->army) &
                          (wt_war_is_strike (task->verb) ? war->present : war->standing),
                      task->target) ||
         (task->verb == WT_WAR_STANCE && task->ally < 0);
}

/* K61 */
static gboolean
is_wavering (const WtWar *war, int army)
{
  const WtWarArmy *self = &war->armies[army];
  return wt_profile_is_bloodied (self->profile, self->hp) &&
         !wt_war_is (self, WT_WAR_IS_ROUTED | WT_WAR_IS_RESOLUTE) &&
         (wt_war_enemies (war, army) & war->standing);
}

/* For a task of an army that is standing. */
static gboolean
is_deed_moot (const WtWar *war, const WtWarTask *task)
{
  const WtWarArmy *self = &war->armies[task->army];

  switch (task->kind) {
  case WT_WAR_STEP_CHECK:
    return is_check_moot (war, task);
  case WT_WAR_STEP_ACTION:
    return task->army != war->acting || war->actions == 0 || war->n_tasks > 1 ||
           !(wt_war_enemies (war, task->army) & war->standing & ~war->routed) ||
           !(war->hosts[self->camp].armies & war->standing & ~war->routed);
  case WT_WAR_STEP_ROUT:
    return !is_wavering (war, task->army);
  case WT_WAR_STEP_POTION:
    return self->potions == 0 || self->hp == self->profile->max_hp;
  case WT_WAR_STEP_RECKLESS:
    return !self->engaged || wt_war_is (self, WT_WAR_IS_RECKLESS);
  case WT_WAR_STEP_OPENING:
    return !wt_war_candidates (war, task) &&
           !wt_war_may_open_with (war, task->army, WT_KNACK_OPENING_SALVO);
  case WT_WAR_STEP_BREACH:
    return !wt_war_candidates (war, task) && war->fort_hp == 0;
  default:
    return !wt_war_candidates (war, task);
  }
}

gboolean
wt_war_is_moot (const WtWar *war, const WtWarTask *task)
{
  gboolean after = war->phase == WT_WAR_AFTERMATH;

  switch (task->kind) {
  case WT_WAR_STEP_AFTERMATH:
  case WT_WAR_STEP_UNREST:
  case WT_WAR_STEP_DUEL:
    return !after || !war->hosts[task->camp].kingdom;
  case WT_WAR_STEP_HEAL:
    return !after || !wt_war_candidates (war, task);
  case WT_WAR_STEP_TOLL:
    return !after || task->army < 0 || wt_war_is (&war->armies[task->army], WT_WAR_IS_DESTROYED);
  case WT_WAR_STEP_FLAME:
    return !wt_war_has (war->present, task->army) || task->target < 0;
  case WT_WAR_STEP_INITIATIVE:
  case WT_WAR_STEP_NERVE:
    return !wt_war_has (war->present, task->army);
  case WT_WAR_STEP_SURVIVAL:
    return !wt_war_has (war->present & ~war->standing, task->army);
  default:
    return after || !wt_war_has (war->standing, task->army) || is_deed_moot (war, task);
  }
}
