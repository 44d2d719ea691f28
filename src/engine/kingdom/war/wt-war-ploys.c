/* The computer's use of the actions that do no damage themselves. */
#include "wt-war-plan.h"

#define NERVE_VALUE 0.15F /* of a point of shaken on an army near its Rout Threshold */
#define AIM_CHANCE 0.4F   /* that an army with shots will choose a given target */

static void
offer_feint (WtWarPlan *plan)
{
  WtWarBlow blow = plan->blow;

  if (blow.target < 0 || blow.verb != WT_WAR_MELEE || plan->war->actions < 2 ||
      !wt_plan_may (plan, WT_WAR_FEINT) ||
      wt_war_is_outflanked (&plan->war->armies[blow.target], plan->army, TRUE))
    return;
  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_FEINT, blow.target);
  float plain = wt_plan_value_after (plan, &blow, WT_WAR_FEINT);
  float one = -wt_plan_value_of (plan, &blow, WT_WAR_MELEE, plan->war->attacks);

  blow.margin += 2;
  one += wt_plan_value_of (plan, &blow, WT_WAR_MELEE, plan->war->attacks);
  wt_plan_offer (plan, WT_WAR_FEINT, blow.target,
                 plain + chances->of[WT_SUCCESS] * one +
                     chances->of[WT_CRITICAL_SUCCESS] *
                         (wt_plan_value_after (plan, &blow, WT_WAR_FEINT) - plain) -
                     chances->of[WT_CRITICAL_FAILURE] * WT_WAR_STUMBLE_COST * plan->worth +
                     wt_plan_value_of_maneuvering (plan));
}

static gboolean
faces_rout_checks (const WtWarArmy *army, int within)
{
  return army->profile->rout_threshold > 0 && army->hp <= army->profile->rout_threshold + within &&
         !wt_war_is (army, WT_WAR_IS_ROUTED | WT_WAR_IS_RESOLUTE);
}

static void
offer_taunts (WtWarPlan *plan)
{
  WT_FOREACH_ARMY (enemy, wt_plan_may (plan, WT_WAR_TAUNT) ? plan->enemies : 0)
  {
    const WtWarArmy *other = &plan->war->armies[enemy];
    if (!faces_rout_checks (other, 0) || wt_war_condition (other, WT_WAR_EFFECT_SHAKEN) > 0)
      continue;
    const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_TAUNT, enemy);
    float points = wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS];
    wt_plan_offer (plan, WT_WAR_TAUNT, enemy,
                   NERVE_VALUE * points * wt_war_worth_of_hp (other) +
                       wt_plan_value_after (plan, &plan->blow, WT_WAR_TAUNT));
  }
}

static void
offer_rally (WtWarPlan *plan)
{
  int shaken = plan->self->lasting[WT_WAR_EFFECT_SHAKEN];

  if (shaken == 0 || !wt_plan_may (plan, WT_WAR_RALLY))
    return;
  int enemy = wt_war_easiest (plan->war, plan->army, WT_WAR_RALLY, plan->enemies);
  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_RALLY, enemy);
  float points = wt_war_passing (chances) +
                 chances->of[WT_CRITICAL_SUCCESS] * (float) (shaken > 1) -
                 chances->of[WT_CRITICAL_FAILURE];

  if (points > 0)
    wt_plan_offer (plan, WT_WAR_RALLY, enemy,
                   NERVE_VALUE * (float) shaken * points * plan->worth +
                       wt_plan_value_after (plan, &plan->blow, WT_WAR_RALLY));
}

static void
offer_medicine (WtWarPlan *plan)
{
  WT_FOREACH_ARMY (ally,
                   wt_plan_may (plan, WT_WAR_MEDICINE) ? wt_war_allies (plan->war, plan->army) : 0)
  {
    if (!wt_plan_may_aim (plan, WT_WAR_MEDICINE, ally))
      continue;
    const WtWarArmy *patient = &plan->war->armies[ally];
    const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_MEDICINE, ally);
    float hp = wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS] *
                                              (float) (patient->hp + 2 <= patient->profile->max_hp);
    wt_plan_offer (plan, WT_WAR_MEDICINE, ally,
                   hp * wt_war_worth_of_hp (patient) * (patient->hp > 0 ? 0.7F : 1));
  }
}

/* Returns: the damage that a turn of @army's Strikes should do to @target, were its AC @lower by so
 * much. An army that is engaged with others may well Strike them instead. */
static float
damage_in_a_turn (const WtWar *war, int army, int target, int lower)
{
  const WtWarArmy *self = &war->armies[army];
  gboolean melee = wt_war_has (self->engaged, target) && wt_war_has_knack (self, WT_KNACK_MELEE);
  int strikes = melee ? WT_WAR_ACTIONS : MIN (wt_war_shots (self), WT_WAR_ACTIONS);
  WtSum modifier = { 0 };
  WtSum ac = { 0 };
  float damage = 0;

  if (strikes == 0 || (!melee && wt_war_refuse_target (war, army, WT_WAR_SHOOT, target)))
    return 0;
  wt_war_add_strike (war, army, target, !melee, 0, &modifier, &ac);
  for (int earlier = 0; earlier < strikes; earlier++) {
    const WtWarChances *chances =
        wt_war_chances_at (wt_sum_value (&modifier) - wt_sum_value (&ac) + lower - 5 * earlier);
    damage += wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS];
  }
  return damage * (melee ? 1 : AIM_CHANCE) /
         (float) (wt_war_count (self->engaged & ~WT_BIT (target)) + 1);
}

static float
damage_from (const WtWar *war, WtWarSet armies, int target, int lower)
{
  float damage = 0;

  WT_FOREACH_ARMY (army, armies & war->standing & ~war->routed)
  damage += damage_in_a_turn (war, army, target, lower);
  return damage;
}

/* K75. It gives up a Strike for a point or two of AC, which pays only where many friends will
 * Strike an army that can outlast them. */
static void
offer_dirty_fighting (WtWarPlan *plan)
{
  const WtWar *war = plan->war;
  WtWarBlow blow = plan->blow;
  WtWarVerb verb = blow.verb == WT_WAR_MELEE ? WT_WAR_DIRTY_MELEE : WT_WAR_DIRTY_SHOT;

  if (blow.target < 0 || !wt_plan_may (plan, verb) || !wt_plan_may_aim (plan, verb, blow.target) ||
      wt_war_condition (&war->armies[blow.target], WT_WAR_EFFECT_WEARY) > 0)
    return;
  const WtWarArmy *enemy = &war->armies[blow.target];
  WtWarSet allies = wt_war_allies (war, plan->army);
  const WtWarChances *chances = wt_war_chances (war, plan->army, verb, blow.target);
  float plain = wt_plan_value_after (plan, &blow, verb);
  float damage = damage_from (war, allies, blow.target, 0);
  float score = plain - blow.cost;

  for (int weary = 1; weary <= 2; weary++) {
    float more = MIN (damage_from (war, allies, blow.target, weary), (float) enemy->hp) - damage;
    blow.margin++;
    score += chances->of[weary == 1 ? WT_SUCCESS : WT_CRITICAL_SUCCESS] *
             (wt_plan_value_after (plan, &blow, verb) - plain +
              MAX (more, 0) * wt_war_worth_of_hp (enemy));
  }
  wt_plan_offer (plan, verb, blow.target, score);
}

/* Returns: the enemies that will have a turn while @mark lasts, and against which it holds. */
static WtWarSet
profiteers (const WtWarPlan *plan, const WtWarMark *mark)
{
  const WtWar *war = plan->war;
  WtWarSet among = plan->enemies & (mark->against >= 0 ? WT_BIT (mark->against) : WT_WAR_ALL);
  WtWarSet found = 0;

  if (mark->ends == WT_WAR_ENDS_NEVER)
    return among;
  gboolean this_round = wt_war_is_ahead (war, plan->army, mark->turn_of);
  WT_FOREACH_ARMY (enemy, among)
  {
    gboolean later = wt_war_is_ahead (war, plan->army, enemy);
    gboolean in_time = wt_war_is_ahead (war, enemy, mark->turn_of);
    if (enemy == mark->turn_of ? mark->ends != WT_WAR_ENDS_AT_START
                               : (this_round ? later && in_time : later || in_time))
      found |= WT_BIT (enemy);
  }
  return found;
}

/* K74 */
static void
offer_stance (WtWarPlan *plan, const WtWarMark *mark)
{
  const WtWar *war = plan->war;
  const WtWarArmy *ally = &war->armies[mark->army];
  gboolean answerable = wt_war_has (plan->enemies, mark->cause);
  int enemy =
      answerable ? mark->cause : wt_war_easiest (war, plan->army, WT_WAR_STANCE, plan->enemies);
  WtWarSet enemies = profiteers (plan, mark);
  float saved = MIN (damage_from (war, enemies, mark->army, 0), (float) ally->hp) -
                damage_from (war, enemies, mark->army, -2);
  const WtWarChances *chances = wt_war_chances (war, plan->army, WT_WAR_STANCE, enemy);
  float lifted = answerable ? wt_war_passing (chances) : chances->of[WT_CRITICAL_SUCCESS];
  float score = lifted * saved * wt_war_worth_of_hp (ally) -
                chances->of[WT_CRITICAL_FAILURE] * WT_WAR_STUMBLE_COST * plan->worth +
                wt_plan_value_of_maneuvering (plan) +
                wt_plan_value_after (plan, &plan->blow, WT_WAR_STANCE);

  if (saved > 0 && score > plan->score) {
    wt_plan_offer (plan, WT_WAR_STANCE, enemy, score);
    plan->best.ally = mark->army;
  }
}

static void
offer_stances (WtWarPlan *plan)
{
  const WtWar *war = plan->war;

  if (plan->self->fortified || !wt_plan_may (plan, WT_WAR_STANCE))
    return;
  for (const WtWarMark *mark = war->marks; mark < war->marks + war->n_marks; mark++)
    if (mark->kind == WT_WAR_EFFECT_OUTFLANKED &&
        wt_war_has (wt_war_allies (war, plan->army) & war->standing, mark->army) &&
        !wt_war_is_pinned (&war->armies[mark->army]))
      offer_stance (plan, mark);
}

void
wt_plan_offer_ploys (WtWarPlan *plan)
{
  offer_feint (plan);
  offer_dirty_fighting (plan);
  offer_taunts (plan);
  offer_rally (plan);
  offer_medicine (plan);
  offer_stances (plan);
}
