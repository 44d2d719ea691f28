/* The computer's weighing of one army's next action. */
#pragma once

#include "wt-war-computer.h"

#define WT_WAR_STUMBLE_COST 0.2F /* of a critical failure that leaves it mired or outflanked */

/* A Strike that could be made again and again. */
typedef struct {
  WtWarVerb verb;
  int target;
  int margin;    /* its modifier less the AC, before the multiple attack penalty */
  float harm[4]; /* the value of each amount of damage */
  float cost;
} WtWarBlow;

typedef struct {
  const WtWar *war;
  const WtWarArmy *self;
  int army;
  WtWarSet enemies; /* that are standing */
  float worth;      /* of one of its own HP */
  float risk;       /* of starting a Maneuver action */
  WtWarBlow blow;   /* the best that it has now; its target may be WT_WAR_NOBODY */
  float spare;      /* what an action is worth that is not spent on a Strike */
  WtWarMove best;
  float score;
} WtWarPlan;

static inline void
wt_plan_offer (WtWarPlan *plan, WtWarVerb verb, int target, float score)
{
  if (score > plan->score) {
    plan->score = score;
    plan->best = wt_war_move (verb, target);
  }
}

static inline gboolean
wt_plan_may (const WtWarPlan *plan, WtWarVerb verb)
{
  return wt_war_knows (plan->self, verb) && !wt_war_refuse_verb (plan->war, plan->army, verb);
}

static inline gboolean
wt_plan_may_aim (const WtWarPlan *plan, WtWarVerb verb, int target)
{
  return !wt_war_refuse_target (plan->war, plan->army, verb, target);
}

/* The Strike that costs two actions, of the same sort as @blow. */
static inline WtWarVerb
wt_blow_heavy_verb (const WtWarBlow *blow)
{
  if (blow->target == WT_WAR_FORT)
    return WT_WAR_BOMBARD;
  return blow->verb == WT_WAR_MELEE ? WT_WAR_ASSAULT : WT_WAR_COVERING_FIRE;
}

/* What starting any Maneuver action brings: a potion, and Counterattacks. */
static inline float
wt_plan_value_of_maneuvering (const WtWarPlan *plan)
{
  const WtWarArmy *self = plan->self;
  return (self->potions > 0 && self->hp < self->profile->max_hp ? plan->worth : 0) - plan->risk;
}

/* wt-war-blows.c */
/* @margin: a modifier less its DC. */
const WtWarChances *wt_war_chances_at (int margin);
WtWarBlow wt_plan_blow_on (const WtWarPlan *plan, WtWarVerb verb, int target);
/* Sets the plan's `blow`. */
void wt_plan_find_blow (WtWarPlan *plan);
/* What one Strike is worth. @earlier: the Attack actions before it this turn. */
float wt_plan_value_of (const WtWarPlan *plan, const WtWarBlow *blow, WtWarVerb verb, int earlier);
/* What is left of this turn after @verb is worth, if it goes on @blow. */
float wt_plan_value_after (const WtWarPlan *plan, const WtWarBlow *blow, WtWarVerb verb);

/* wt-war-ploys.c */
void wt_plan_offer_ploys (WtWarPlan *plan);
