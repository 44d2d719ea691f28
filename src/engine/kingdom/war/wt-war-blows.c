/* What the computer expects of a check, and what it thinks a Strike is worth. */
#include "wt-war-plan.h"

#define SHOT_VALUE 0.2F /* what a shot is likely to do if it is kept for later */

#define WIDEST_MARGIN 31

const WtWarChances *
wt_war_chances_at (int margin)
{
  static WtWarChances table[2 * WIDEST_MARGIN + 1];
  static gsize filled;

  if (g_once_init_enter (&filled)) {
    for (int i = 0; i <= 2 * WIDEST_MARGIN; i++) {
      WtDegreeOdds odds = wt_degree_odds (i - WIDEST_MARGIN, 0, 0);
      for (int degree = 0; degree < WT_N_DEGREES; degree++)
        table[i].of[degree] = (float) odds.faces[degree] / 20;
    }
    g_once_init_leave (&filled, 1);
  }
  return &table[CLAMP (margin, -WIDEST_MARGIN, WIDEST_MARGIN) + WIDEST_MARGIN];
}

const WtWarChances *
wt_war_chances (const WtWar *war, int army, WtWarVerb verb, int target)
{
  const WtWarMove move = wt_war_move (verb, target);
  const WtWarTask check = wt_war_check_of (war, army, &move);
  WtSum modifier = { 0 };
  WtSum dc = { 0 };

  wt_war_figure (war, &check, &modifier, &dc);
  return wt_war_chances_at (wt_sum_value (&modifier) - wt_sum_value (&dc));
}

int
wt_war_easiest (const WtWar *war, int army, WtWarVerb verb, WtWarSet among)
{
  int best = WT_WAR_NOBODY;
  float highest = -2;

  WT_FOREACH_ARMY (enemy, among)
  {
    const WtWarChances *chances = wt_war_chances (war, army, verb, enemy);
    float value = wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS] -
                  chances->of[WT_CRITICAL_FAILURE];
    if (value > highest) {
      highest = value;
      best = enemy;
    }
  }
  return best;
}

/* Bringing it down exposes everybody inside, if the shots will last that long. */
static float
worth_of_fort_hp (const WtWarPlan *plan)
{
  float inside = 0;

  if (plan->war->fort_hp > 2 * wt_war_shots (plan->self))
    return 0;
  WT_FOREACH_ARMY (army, wt_war_occupants (plan->war) & plan->enemies)
  inside += plan->war->armies[army].might;
  return 3 * inside / (float) plan->war->fort_hp;
}

WtWarBlow
wt_plan_blow_on (const WtWarPlan *plan, WtWarVerb verb, int target)
{
  const WtWar *war = plan->war;
  gboolean ranged = verb == WT_WAR_SHOOT;
  int hp = target >= 0 ? war->armies[target].hp : war->fort_hp;
  float worth = target >= 0 ? wt_war_worth_of_hp (&war->armies[target]) : worth_of_fort_hp (plan);
  int flames = ranged && target >= 0 && wt_war_has_knack (plan->self, WT_KNACK_FLAMING_SHOT);
  WtWarBlow blow = { .verb = verb, .target = target };
  WtSum modifier = { 0 };
  WtSum ac = { 0 };

  wt_war_add_strike (war, plan->army, target, ranged, 0, &modifier, &ac);
  blow.margin = wt_sum_value (&modifier) - wt_sum_value (&ac);
  for (int damage = 1; damage < 4; damage++)
    blow.harm[damage] = worth * (float) (MIN (damage, hp) + MIN (damage + flames, hp)) / 2;
  /* A shot is never kept back from the best chance that it will have. */
  if (ranged) {
    float best = 0.9F * blow.harm[1] * wt_war_passing (wt_war_chances_at (blow.margin));
    blow.cost = MIN (SHOT_VALUE * plan->self->might, best);
  }
  return blow;
}

float
wt_plan_value_of (const WtWarPlan *plan, const WtWarBlow *blow, WtWarVerb verb, int earlier)
{
  const int *damage = wt_war_verb_rules[verb].damage;
  int step = wt_war_has_knack (plan->self, WT_KNACK_PRESSURE) ? 4 : 5;
  const WtWarChances *chances = wt_war_chances_at (blow->margin - step * MIN (earlier, 2));

  return chances->of[WT_FAILURE] * blow->harm[damage[WT_FAILURE]] +
         chances->of[WT_SUCCESS] * blow->harm[damage[WT_SUCCESS]] +
         chances->of[WT_CRITICAL_SUCCESS] * blow->harm[damage[WT_CRITICAL_SUCCESS]] - blow->cost;
}

/* What @actions are worth, if they go on @blow (nullable) and at most one on something else. */
static float
value_of_rest (const WtWarPlan *plan, const WtWarBlow *blow, int actions, int earlier)
{
  if (actions <= 0)
    return 0;
  if (!blow || blow->target == WT_WAR_NOBODY)
    return plan->spare;

  float first = wt_plan_value_of (plan, blow, blow->verb, earlier);
  if (actions == 1)
    return MAX (first, plan->spare);
  float value = MAX (first, 0) + value_of_rest (plan, blow, actions - 1, earlier + 1);
  if (!wt_war_knows (plan->self, wt_blow_heavy_verb (blow)))
    return value;
  float heavy = wt_plan_value_of (plan, blow, wt_blow_heavy_verb (blow), earlier);
  return MAX (value, heavy);
}

float
wt_plan_value_after (const WtWarPlan *plan, const WtWarBlow *blow, WtWarVerb verb)
{
  return value_of_rest (plan, blow, plan->war->actions - wt_war_verb_rules[verb].cost,
                        plan->war->attacks + wt_war_is_strike (verb));
}

/* @highest: (inout) */
static void
try_blow (WtWarPlan *plan, WtWarVerb verb, int target, float *highest)
{
  if (!wt_plan_may_aim (plan, verb, target))
    return;
  WtWarBlow blow = wt_plan_blow_on (plan, verb, target);
  float value = wt_plan_value_of (plan, &blow, verb, plan->war->attacks);
  if (value > *highest) {
    *highest = value;
    plan->blow = blow;
  }
}

void
wt_plan_find_blow (WtWarPlan *plan)
{
  float highest = 0;

  if (wt_war_has_knack (plan->self, WT_KNACK_MELEE))
    WT_FOREACH_ARMY (enemy, plan->self->engaged)
  try_blow (plan, WT_WAR_MELEE, enemy, &highest);
  if (wt_war_shots (plan->self) == 0)
    return;
  WT_FOREACH_ARMY (enemy, plan->enemies)
  try_blow (plan, WT_WAR_SHOOT, enemy, &highest);
  try_blow (plan, WT_WAR_SHOOT, WT_WAR_FORT, &highest);
}
