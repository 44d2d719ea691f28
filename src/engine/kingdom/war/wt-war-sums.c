#include "wt-war-private.h"

#include "wt-kingdom-private.h"
#include "wt-kingdom-sums.h"

#define MEDICINE_DC 25 /* K71 */

void
wt_war_set_sight (WtWarArmy *army, const WtWarGround *ground)
{
  gboolean dark = ground->light == WT_WAR_DARKNESS && !wt_war_has_knack (army, WT_KNACK_DARKVISION);
  gboolean dim = ground->light == WT_WAR_DIM_LIGHT &&
                 !wt_war_has_knack (army, WT_KNACK_DARKVISION | WT_KNACK_LOW_LIGHT);

  if (dark || ground->weather == WT_WAR_HEAVY_FOG) {
    army->sight = WT_WAR_SIGHT_BLIND;
    army->sight_cause = dark ? WT_CAUSE_DARKNESS : WT_CAUSE_HEAVY_FOG;
  } else if (dim || ground->weather != WT_WAR_CLEAR) {
    army->sight = WT_WAR_SIGHT_DIM;
    army->sight_cause = dim ? WT_CAUSE_DIM_LIGHT : WT_CAUSE_FOG_OR_RAIN;
  }
}

/* K82, K96, K97, K100 */
static inline gboolean
is_concealed (const WtWarArmy *army, WtWarSight sight)
{
  return wt_war_is (army, WT_WAR_IS_CONCEALED) || sight == WT_WAR_SIGHT_BLIND ||
         (sight == WT_WAR_SIGHT_DIM && wt_war_is (army, WT_WAR_IS_DISTANT));
}

static inline void
add_stat (const WtWar *war, int army, int opponent, WtStat stat, WtSituation when, WtSum *sum)
{
  const WtWarArmy *self = &war->armies[army];
  const WtStance stance = {
    .when = when | self->always |
            (wt_profile_is_bloodied (self->profile, self->hp) ? WT_IF_BLOODIED : 0) |
            (self->fortified ? WT_IF_FORTIFIED : 0) |
            (wt_war_is (self, WT_WAR_IS_RECKLESS) ? WT_IF_RECKLESS : 0) |
            (wt_war_is (self, WT_WAR_IS_ROUTED) ? WT_IF_ROUTED : 0) |
            (is_concealed (self, self->sight) ? WT_IF_CONCEALED : 0),
    .against = opponent >= 0 ? WT_BIT (war->armies[opponent].profile->army_class) : 0,
    .mired = wt_war_condition (self, WT_WAR_EFFECT_MIRED),
    .shaken = wt_war_condition (self, WT_WAR_EFFECT_SHAKEN),
    .weary = wt_war_condition (self, WT_WAR_EFFECT_WEARY),
  };
  wt_profile_add (self->profile, stat, &stance, sum);
}

/* What @army adds to a check of @stat that is no Strike. */
static void
add_check (const WtWar *war, int army, int opponent, WtStat stat, WtSituation when, WtSum *sum)
{
  const WtWarArmy *self = &war->armies[army];

  add_stat (war, army, opponent, stat, when | WT_IF_CHECK, sum);
  if (stat == WT_STAT_MANEUVER && self->sight == WT_WAR_SIGHT_DIM)
    wt_sum_add (sum, self->sight_cause, WT_CIRCUMSTANCE, 1);
  if (stat == WT_STAT_MANEUVER && war->ground.difficult)
    wt_sum_add (sum, WT_CAUSE_DIFFICULT_TERRAIN, WT_CIRCUMSTANCE, -2);
  if (stat == WT_STAT_SCOUTING)
    wt_sum_add (sum, self->sight_cause, WT_CIRCUMSTANCE, -2 * (int) self->sight);
  if (war->hosts[self->camp].magic)
    wt_sum_add (sum, WT_CAUSE_GREAT_MAGIC, WT_CIRCUMSTANCE, war->hosts[self->camp].magic);
  if (self->modifier)
    wt_sum_add (sum, WT_CAUSE_GM, WT_UNTYPED, self->modifier);
}

static void
add_dc (const WtWar *war, int owner, int opponent, WtStat stat, WtSituation when, WtSum *sum)
{
  add_stat (war, owner, opponent, stat, when | WT_IF_DC, sum);
}

/* K58, K99 */
static inline void
add_range (const WtWar *war, int army, int target, WtSum *sum)
{
  gboolean far = wt_war_is (&war->armies[army], WT_WAR_IS_DISTANT) ||
                 (target >= 0 && wt_war_is (&war->armies[target], WT_WAR_IS_DISTANT));
  gboolean windy = war->ground.wind != WT_WAR_CALM;

  if (windy)
    wt_sum_add (sum, WT_CAUSE_WIND, WT_CIRCUMSTANCE,
                war->ground.wind == WT_WAR_WINDSTORM ? -2 : -1);
  if (far)
    wt_sum_add_named (sum, WT_CAUSE_DISTANT, WT_UNTYPED, windy ? -10 : -5, NULL,
                      windy ? "K99" : NULL);
}

void
wt_war_add_strike (const WtWar *war, int army, int target, gboolean ranged, WtSituation when,
                   WtSum *modifier, WtSum *ac)
{
  add_check (war, army, target, ranged ? WT_STAT_RANGED : WT_STAT_MELEE, when, modifier);
  if (ranged)
    add_range (war, army, target, modifier);
  if (target == WT_WAR_FORT) {
    wt_sum_add_named (ac, WT_CAUSE_FORTIFICATION, WT_UNTYPED, war->fort->ac, wt_name (war->fort),
                      NULL);
    return;
  }
  const WtWarArmy *enemy = &war->armies[target];
  if (is_concealed (enemy, war->armies[army].sight))
    wt_sum_add (modifier, WT_CAUSE_TARGET_CONCEALED, WT_CIRCUMSTANCE, -2);
  add_dc (war, target, army, WT_STAT_AC,
          (wt_war_has (enemy->marked[WT_WAR_EFFECT_GUARDED], army) ? WT_IF_GUARDED : 0) |
              (wt_war_is_outflanked (enemy, army, !ranged) ? WT_IF_OUTFLANKED : 0),
          ac);
}

/* K6, K37, K50, K70: what a Strike has for being an Attack action. */
static void
figure_attack (const WtWar *war, const WtWarTask *task, gboolean ranged, WtSum *modifier, WtSum *ac)
{
  const WtWarArmy *self = &war->armies[task->army];
  gboolean ambush = wt_war_has (self->marked[WT_WAR_EFFECT_AMBUSHING], task->target);

  wt_war_add_strike (war, task->army, task->target, ranged, ambush ? WT_IF_AMBUSH : 0, modifier,
                     ac);
  if (wt_war_has (self->marked[WT_WAR_EFFECT_ASSAULTING], task->target))
    wt_sum_add (modifier, WT_CAUSE_ASSAULT, WT_CIRCUMSTANCE, 1);
  wt_sum_add_multiple_attack (modifier, war->attacks,
                              wt_war_has_knack (self, WT_KNACK_PRESSURE) && !war->scattered &&
                                  war->focus == task->target);
}

static void
figure_contest (const WtWar *war, int army, int enemy, WtStat stat, WtSituation when,
                WtSum *modifier, WtSum *dc)
{
  add_check (war, army, enemy, stat, when, modifier);
  add_dc (war, enemy, army, stat, when & WT_IF_DISENGAGE, dc);
}

static void
figure_check (const WtWar *war, const WtWarTask *task, WtSituation when, WtSum *modifier, WtSum *dc)
{
  const WtWarVerbRules *rules = &wt_war_verb_rules[task->verb];

  if (task->verb == WT_WAR_COUNTERATTACK) {
    wt_war_add_strike (war, task->army, task->target, FALSE, 0, modifier, dc);
  } else if (wt_war_is_strike (task->verb)) {
    figure_attack (war, task, rules->trait == WT_WAR_RANGED_STRIKE, modifier, dc);
  } else if (rules->trait == WT_WAR_SCOUTING_CHECK) {
    add_check (war, task->army, WT_WAR_NOBODY, WT_STAT_SCOUTING, when, modifier);
    wt_sum_add (dc, WT_CAUSE_MEDICINE, WT_UNTYPED, MEDICINE_DC);
  } else {
    figure_contest (war, task->army, task->target,
                    rules->trait == WT_WAR_MANEUVER_CHECK ? WT_STAT_MANEUVER : WT_STAT_MORALE,
                    when | rules->when, modifier, dc);
  }
}

int
wt_war_most_daunting (const WtWar *war, int army)
{
  int best = WT_WAR_NOBODY;
  int highest = G_MININT;

  WT_FOREACH_ARMY (enemy, wt_war_enemies (war, army) & war->standing)
  {
    WtSum dc = { 0 };
    add_dc (war, enemy, army, WT_STAT_MORALE, 0, &dc);
    if (wt_sum_value (&dc) > highest) {
      highest = wt_sum_value (&dc);
      best = enemy;
    }
  }
  return best;
}

/* K102 */
static void
figure_aftermath (const WtWar *war, WtWarCamp camp, WtSum *modifier, WtSum *dc)
{
  const WtWarHost *host = &war->hosts[camp];

  wt_kingdom_add_skill (
      host->kingdom, war->result == wt_war_victory_of (camp) ? WT_SKILL_WARFARE : WT_SKILL_DEFENSE,
      modifier);
  if (dc->explain)
    wt_kingdom_add_control_dc (war->campaign, host->kingdom, dc);
  else
    *dc = host->control_dc;
}

WtRollKind
wt_war_figure (const WtWar *war, const WtWarTask *task, WtSum *modifier, WtSum *dc)
{
  WtSituation when = task->ruling.area ? WT_IF_AREA_OR_MENTAL : 0;
  WtRollKind kind = WT_ROLL_CHECK;

  switch (task->kind) {
  case WT_WAR_STEP_CHECK:
    figure_check (war, task, when, modifier, dc);
    break;
  case WT_WAR_STEP_INITIATIVE:
    add_check (war, task->army, WT_WAR_NOBODY, WT_STAT_SCOUTING, WT_IF_INITIATIVE, modifier);
    wt_sum_add (modifier, WT_CAUSE_GAMBIT, WT_CIRCUMSTANCE, war->hosts[task->camp].gambit);
    kind = WT_ROLL_TOTAL;
    break;
  case WT_WAR_STEP_FLAME:
    add_check (war, task->army, task->target, WT_STAT_MANEUVER, when, modifier);
    add_dc (war, task->target, task->army, WT_STAT_RANGED, 0, dc);
    break;
  case WT_WAR_STEP_ROUT:
    figure_contest (war, task->army, wt_war_most_daunting (war, task->army), WT_STAT_MORALE,
                    when | WT_IF_ROUT, modifier, dc);
    break;
  case WT_WAR_STEP_AFTERMATH:
    figure_aftermath (war, task->camp, modifier, dc);
    break;
  case WT_WAR_STEP_NERVE:
  case WT_WAR_STEP_SURVIVAL:
    dc->untyped = task->kind == WT_WAR_STEP_NERVE ? WT_NERVE_DC : WT_SURVIVAL_DC;
    return WT_ROLL_FLAT;
  default:
    return WT_ROLL_DIE;
  }
  if (task->ruling.bonus)
    wt_sum_add (modifier, WT_CAUSE_GM, task->ruling.bonus_type, task->ruling.bonus);
  return kind;
}
