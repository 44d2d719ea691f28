/* The computer's war actions. It weighs each by what it is expected to win, together with what the
 * rest of the turn could then still win. It never looks at the dice. */
#include "wt-war-plan.h"

#define CONTACT_VALUE 0.3F /* of being engaged as the turn ends */
#define GUARD_VALUE 0.3F   /* the damage that +2 AC saves in one enemy's turn */
#define COUNTER_RISK 0.6F  /* the chance that a Counterattack hits */
#define LEAST_VALUE 0.01F

static void
offer_strikes (WtWarPlan *plan)
{
  const WtWarBlow *blow = &plan->blow;
  WtWarVerb heavy = wt_blow_heavy_verb (blow);

  if (blow->target == WT_WAR_NOBODY)
    return;
  wt_plan_offer (plan, blow->verb, blow->target,
                 wt_plan_value_of (plan, blow, blow->verb, plan->war->attacks) +
                     wt_plan_value_after (plan, blow, blow->verb));
  if (!wt_plan_may (plan, heavy))
    return;
  float splash = heavy == WT_WAR_BOMBARD
                     ? wt_war_passing (wt_war_chances_at (blow->margin)) * plan->self->might
                     : 0;
  wt_plan_offer (plan, heavy, blow->target,
                 wt_plan_value_of (plan, blow, heavy, plan->war->attacks) + splash +
                     wt_plan_value_after (plan, blow, heavy));
}

/* Returns: the enemy that is likeliest to Strike it. @threats: (out): about how many will. */
static int
find_threat (const WtWarPlan *plan, float *threats)
{
  int worst = WT_WAR_NOBODY;
  float highest = 0;

  *threats = 0;
  WT_FOREACH_ARMY (enemy, plan->enemies & ~plan->war->routed)
  {
    const WtWarArmy *other = &plan->war->armies[enemy];
    gboolean free = wt_war_shots (other) > 0 ||
                    (!other->engaged && !other->fortified && wt_war_can_hurt (other));
    float threat = wt_war_has (plan->self->engaged, enemy) ? 1 : 0.25F * (float) free;
    *threats += threat;
    if (worst < 0 || threat > highest) {
      worst = enemy;
      highest = threat;
    }
  }
  return worst;
}

/* Returns: its value. @target: (out) */
static float
weigh_guard (const WtWarPlan *plan, int *target)
{
  float threats;

  *target = plan->self->fortified || !wt_plan_may (plan, WT_WAR_GUARD)
                ? WT_WAR_NOBODY
                : find_threat (plan, &threats);
  if (*target < 0)
    return 0;
  if (plan->self->marked[WT_WAR_EFFECT_GUARDED] || threats == 0)
    return wt_plan_value_of_maneuvering (plan);

  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_GUARD, *target);
  float one = MIN (threats, wt_war_has (plan->self->engaged, *target) ? 1 : 0.25F);
  return GUARD_VALUE * plan->worth *
             (chances->of[WT_CRITICAL_SUCCESS] * threats + chances->of[WT_SUCCESS] * one) -
         chances->of[WT_CRITICAL_FAILURE] * WT_WAR_STUMBLE_COST * plan->self->might +
         wt_plan_value_of_maneuvering (plan);
}

static float
strength_of (const WtWar *war, WtWarSet armies)
{
  float strength = 0;

  WT_FOREACH_ARMY (army, armies & war->standing & ~war->routed)
  strength += wt_war_can_hurt (&war->armies[army])
                  ? war->armies[army].might * (float) war->armies[army].hp
                  : 0;
  return strength;
}

/* A garrison comes out to help its friends in the open, or when it is plainly the stronger. */
static gboolean
would_sally (const WtWarPlan *plan)
{
  const WtWar *war = plan->war;

  if (plan->blow.target != WT_WAR_NOBODY)
    return FALSE;
  WT_FOREACH_ARMY (ally, wt_war_allies (war, plan->army) & war->standing & ~war->routed)
  if (war->armies[ally].engaged)
    return TRUE;
  return strength_of (war, war->hosts[plan->self->camp].armies) >
         1.25F * strength_of (war, plan->enemies);
}

/* @verb: Advance or Outflank. */
static void
offer_charge (WtWarPlan *plan, WtWarVerb verb, WtWarBlow blow)
{
  const WtWarArmy *enemy = &plan->war->armies[blow.target];
  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, verb, blow.target);
  gboolean far = verb == WT_WAR_ADVANCE && (wt_war_is (enemy, WT_WAR_IS_DISTANT) ||
                                            wt_war_is (plan->self, WT_WAR_IS_DISTANT));
  /* Closing on a distant army is half the way there. */
  float reach = far ? chances->of[WT_CRITICAL_SUCCESS] + chances->of[WT_SUCCESS] / 2
                    : wt_war_passing (chances);
  float contact = plan->self->engaged & ~plan->war->routed ? 0 : CONTACT_VALUE * blow.harm[1];

  if (verb == WT_WAR_OUTFLANK) {
    blow.margin += 2;
    contact += GUARD_VALUE * blow.harm[1] * (float) wt_war_count (enemy->engaged);
  }
  float won = contact + wt_plan_value_after (plan, &blow, verb);
  float lost = wt_plan_value_after (plan, &plan->blow, verb);
  /* After a failure it can try again. */
  if (plan->war->actions > wt_war_cost (verb))
    lost = MAX (lost, reach * won / 2);
  wt_plan_offer (plan, verb, blow.target,
                 reach * won + (1 - reach) * lost + wt_plan_value_of_maneuvering (plan) +
                     LEAST_VALUE);
}

/* Returns: the best Strike that it could make by first engaging; its target may be WT_WAR_NOBODY.
 */
static WtWarBlow
find_prey (const WtWarPlan *plan, WtWarSet among, gboolean by_advance)
{
  WtWarBlow prey = { .target = WT_WAR_NOBODY };
  float highest = -1;

  WT_FOREACH_ARMY (enemy, among)
  {
    WtWarBlow blow = wt_plan_blow_on (plan, WT_WAR_MELEE, enemy);
    float value = wt_plan_value_of (plan, &blow, WT_WAR_MELEE, 0);
    /* Joining an ally's fight brings that enemy down sooner. */
    value *= plan->war->armies[enemy].engaged ? 1.25F : 1;
    value *= wt_war_is (&plan->war->armies[enemy], WT_WAR_IS_DISTANT) ? 0.5F : 1;
    if (by_advance)
      value *=
          wt_war_passing (wt_war_chances (plan->war, plan->army, WT_WAR_ADVANCE, enemy)) + 0.1F;
    if (value > highest) {
      highest = value;
      prey = blow;
    }
  }
  return prey;
}

static void
offer_charges (WtWarPlan *plan)
{
  const WtWarArmy *self = plan->self;
  gboolean busy = (self->engaged & ~plan->war->routed) != 0;
  WtWarSet among = 0;

  if (!wt_war_has_knack (self, WT_KNACK_MELEE) || (busy && plan->war->actions < 2) ||
      wt_war_count (self->engaged) == WT_WAR_MAX_LINKS || !wt_plan_may (plan, WT_WAR_ADVANCE) ||
      (self->fortified && !would_sally (plan)))
    return;
  WT_FOREACH_ARMY (enemy, plan->enemies & ~self->engaged)
  {
    const WtWarArmy *other = &plan->war->armies[enemy];
    if (wt_war_has_room (other) &&
        (!busy || wt_war_worth_of_hp (other) > 1.5F * plan->blow.harm[1]))
      among |= WT_BIT (enemy);
  }
  if (!among)
    return;
  WtWarBlow prey = find_prey (plan, among, TRUE);
  offer_charge (plan, WT_WAR_ADVANCE, prey);
  if (wt_plan_may (plan, WT_WAR_OUTFLANK) && wt_plan_may_aim (plan, WT_WAR_OUTFLANK, prey.target))
    offer_charge (plan, WT_WAR_OUTFLANK, prey);
}

/* K93 */
static WtWarMove
choose_when_routed (const WtWarPlan *plan)
{
  if (wt_plan_may (plan, WT_WAR_RALLY)) {
    int enemy = wt_war_easiest (plan->war, plan->army, WT_WAR_RALLY, plan->enemies);
    if (wt_war_chances (plan->war, plan->army, WT_WAR_RALLY, enemy)->of[WT_CRITICAL_SUCCESS] > 0.1F)
      return wt_war_move (WT_WAR_RALLY, enemy);
  }
  if (plan->self->engaged && wt_plan_may (plan, WT_WAR_DISENGAGE))
    return wt_war_move (WT_WAR_DISENGAGE, wt_war_easiest (plan->war, plan->army, WT_WAR_DISENGAGE,
                                                          plan->self->engaged));
  return wt_war_move (wt_plan_may (plan, WT_WAR_RETREAT) ? WT_WAR_RETREAT : WT_WAR_END_TURN,
                      WT_WAR_NOBODY);
}

static WtWarPlan
plan_for (const WtWar *war, int army)
{
  WtWarPlan plan = {
    .war = war,
    .self = &war->armies[army],
    .army = army,
    .enemies = wt_war_enemies (war, army) & war->standing,
    .worth = wt_war_worth_of_hp (&war->armies[army]),
    .blow.target = WT_WAR_NOBODY,
    .best = wt_war_move (WT_WAR_END_TURN, WT_WAR_NOBODY),
  };
  WT_FOREACH_ARMY (enemy, plan.self->engaged)
  if (wt_war_knows (&war->armies[enemy], WT_WAR_COUNTERATTACK) &&
      wt_war_can_counter (war, enemy, army))
    plan.risk += COUNTER_RISK * plan.worth;
  return plan;
}

WtWarMove
wt_war_choose_action (const WtWar *war, int army)
{
  WtWarPlan plan = plan_for (war, army);
  int guard = WT_WAR_NOBODY;

  if (wt_war_is (plan.self, WT_WAR_IS_ROUTED))
    return choose_when_routed (&plan);
  wt_plan_find_blow (&plan);
  /* Guard is as good last as first, so it waits, unless there is a potion to drink with it. */
  if (war->actions == 1 || plan.blow.target == WT_WAR_NOBODY ||
      wt_plan_value_of_maneuvering (&plan) > 0)
    plan.spare = weigh_guard (&plan, &guard);
  plan.spare = MAX (plan.spare, 0);
  offer_strikes (&plan);
  offer_charges (&plan);
  wt_plan_offer_ploys (&plan);
  if (plan.spare > 0 &&
      (war->actions == 1 || plan.best.verb == WT_WAR_END_TURN || plan.spare > plan.score / 2))
    wt_plan_offer (&plan, WT_WAR_GUARD, guard, war->actions == 1 ? plan.spare : G_MAXFLOAT);
  return plan.best;
}

int
wt_war_choose_prey (const WtWar *war, int army, WtWarSet among)
{
  const WtWarPlan plan = plan_for (war, army);
  return find_prey (&plan, among, FALSE).target;
}
