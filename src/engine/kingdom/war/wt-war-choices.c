/* The computer's reactions, and every other choice that is no war action. */
#include "wt-war-computer.h"

/* Returns: the one of @among whose HP matter most. */
static int
most_precious (const WtWar *war, WtWarSet among)
{
  int best = WT_WAR_NOBODY;

  WT_FOREACH_ARMY (army, among)
  {
    if (best < 0) {
      best = army;
      continue;
    }
    const WtWarArmy *self = &war->armies[army];
    const WtWarArmy *rival = &war->armies[best];
    if ((self->hp == 0) != (rival->hp == 0)
            ? self->hp == 0
            : wt_war_worth_of_hp (self) > wt_war_worth_of_hp (rival))
      best = army;
  }
  return best;
}

static WtWarMove
plainly (WtWarVerb verb, gboolean wanted)
{
  return wt_war_move (wanted ? verb : WT_WAR_DECLINE, WT_WAR_NOBODY);
}

static WtWarMove
aimed (WtWarVerb verb, int target)
{
  return wt_war_move (target == WT_WAR_NOBODY ? WT_WAR_DECLINE : verb, target);
}

/* Being distant spoils its own shots too (K58), so it is for an army that needs the safety. */
static WtWarMove
choose_opening (const WtWar *war, const WtWarTask *task)
{
  const WtWarArmy *self = &war->armies[task->army];
  const WtWarMove salvo = wt_war_move (WT_WAR_SALVO, WT_WAR_NOBODY);

  if (self->hp == 1 && !self->fortified && !wt_war_refusal (war, task, &salvo))
    return salvo;
  return aimed (WT_WAR_AMBUSH,
                wt_war_has_knack (self, WT_KNACK_MELEE)
                    ? wt_war_choose_prey (war, task->army, wt_war_candidates (war, task))
                    : WT_WAR_NOBODY);
}

static WtWarMove
choose_false_retreat (const WtWar *war, const WtWarTask *task)
{
  WtWarSet among = wt_war_candidates (war, task);
  WtWarSet near = among & war->armies[task->army].engaged;
  int enemy = wt_war_easiest (war, task->army, WT_WAR_FALSE_RETREAT, near ? near : among);
  const WtWarChances *chances = wt_war_chances (war, task->army, WT_WAR_FALSE_RETREAT, enemy);

  return aimed (WT_WAR_FALSE_RETREAT,
                wt_war_passing (chances) > 2 * chances->of[WT_CRITICAL_FAILURE] ? enemy
                                                                                : WT_WAR_NOBODY);
}

/* It costs more AC than it gives, so it is for enemies that will hardly Strike back. */
static gboolean
is_worth_recklessness (const WtWar *war, int army)
{
  WT_FOREACH_ARMY (enemy, war->armies[army].engaged & ~war->routed)
  if (wt_war_has_knack (&war->armies[enemy], WT_KNACK_MELEE) &&
      (war->armies[enemy].hp > 1 || war->actions == 0))
    return FALSE;
  return TRUE;
}

/* Weary costs AC in every fight, and shaken little until it nears 4. */
static WtWarMove
choose_toll (const WtWarArmy *self, int amount)
{
  int shaken = self->lasting[WT_WAR_EFFECT_SHAKEN];
  gboolean room = shaken + amount <= 2 || shaken <= self->lasting[WT_WAR_EFFECT_WEARY];
  return wt_war_move (room ? WT_WAR_TAKE_SHAKEN : WT_WAR_TAKE_WEARY, WT_WAR_NOBODY);
}

WtWarMove
wt_war_choose (const WtWar *war, const WtWarTask *task)
{
  switch (task->kind) {
  case WT_WAR_STEP_ACTION:
    return wt_war_choose_action (war, task->army);
  case WT_WAR_STEP_OPENING:
    return choose_opening (war, task);
  case WT_WAR_STEP_COUNTER:
    return wt_war_move (WT_WAR_COUNTERATTACK, task->target);
  case WT_WAR_STEP_FEIGN:
    return choose_false_retreat (war, task);
  case WT_WAR_STEP_POTION:
    return plainly (WT_WAR_DRINK, TRUE);
  case WT_WAR_STEP_RECKLESS:
    return plainly (WT_WAR_RECKLESS, is_worth_recklessness (war, task->army));
  case WT_WAR_STEP_ENGAGE:
    return aimed (WT_WAR_ENGAGE, wt_war_has_knack (&war->armies[task->army], WT_KNACK_MELEE)
                                     ? task->target
                                     : WT_WAR_NOBODY);
  case WT_WAR_STEP_DISENGAGE:
    return wt_war_move (WT_WAR_DISENGAGE, wt_war_easiest (war, task->army, WT_WAR_DISENGAGE,
                                                          wt_war_candidates (war, task)));
  case WT_WAR_STEP_BREACH:
    if (war->fort_hp == 1 || !wt_war_candidates (war, task))
      return wt_war_move (WT_WAR_SPLASH, WT_WAR_FORT);
    G_GNUC_FALLTHROUGH;
  case WT_WAR_STEP_SPLASH:
  case WT_WAR_STEP_RUBBLE:
    return wt_war_move (WT_WAR_SPLASH, most_precious (war, wt_war_candidates (war, task)));
  case WT_WAR_STEP_HEAL:
    return wt_war_move (WT_WAR_HEAL, most_precious (war, wt_war_candidates (war, task)));
  case WT_WAR_STEP_TOLL:
    return choose_toll (&war->armies[task->army], task->amount);
  default:
    return plainly (WT_WAR_ROLL, wt_war_step_is_roll (task->kind));
  }
}
