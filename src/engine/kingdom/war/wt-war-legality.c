/* Which actions and answers the rules allow. */
#include "wt-war-private.h"

#define INFANTRY WT_BIT (WT_INFANTRY)
#define CAVALRY WT_BIT (WT_CAVALRY)
#define SKIRMISHER WT_BIT (WT_SKIRMISHER)

/* K64-K80. Damage runs from a critical failure up. */
const WtWarVerbRules wt_war_verb_rules[WT_N_WAR_VERBS] = {
  [WT_WAR_MELEE] = { 1, WT_WAR_MELEE_STRIKE, .damage = { 0, 0, 1, 2 } },
  [WT_WAR_SHOOT] = { 1, WT_WAR_RANGED_STRIKE, .shots = 1, .damage = { 0, 0, 1, 2 } },
  [WT_WAR_ADVANCE] = { 1, .trait = WT_WAR_MANEUVER_CHECK },
  [WT_WAR_DISENGAGE] = { 2, WT_WAR_MANEUVER_CHECK, .when = WT_IF_DISENGAGE },
  [WT_WAR_GUARD] = { 1, WT_WAR_MANEUVER_CHECK, .when = WT_IF_GUARD },
  [WT_WAR_RALLY] = { 2, WT_WAR_MORALE_CHECK, .when = WT_IF_RALLY },
  [WT_WAR_RETREAT] = { .cost = 3 },
  [WT_WAR_ASSAULT] = { 2, WT_WAR_MELEE_STRIKE, .grant = WT_GRANT_ALL_OUT_ASSAULT,
                       .classes = INFANTRY | CAVALRY, .damage = { 0, 1, 2, 3 } },
  [WT_WAR_MEDICINE] = { 3, WT_WAR_SCOUTING_CHECK, .grant = WT_GRANT_BATTLEFIELD_MEDICINE,
                        .classes = INFANTRY | SKIRMISHER },
  [WT_WAR_COVERING_FIRE] = { 2, WT_WAR_RANGED_STRIKE, .grant = WT_GRANT_COVERING_FIRE,
                             .classes = INFANTRY | CAVALRY | SKIRMISHER, .shots = 1,
                             .damage = { 0, 1, 1, 2 } },
  [WT_WAR_STANCE] = { 2, WT_WAR_MANEUVER_CHECK, .grant = WT_GRANT_DEFENSIVE_STANCE,
                      .classes = INFANTRY },
  [WT_WAR_DIRTY_MELEE] = { 1, WT_WAR_MELEE_STRIKE, .grant = WT_GRANT_DIRTY_FIGHTING,
                           .classes = SKIRMISHER },
  [WT_WAR_DIRTY_SHOT] = { 1, WT_WAR_RANGED_STRIKE, .grant = WT_GRANT_DIRTY_FIGHTING,
                          .classes = SKIRMISHER, .shots = 1 },
  [WT_WAR_FEINT] = { 1, WT_WAR_MANEUVER_CHECK, .grant = WT_GRANT_FEINT,
                     .classes = INFANTRY | SKIRMISHER },
  [WT_WAR_OUTFLANK] = { 2, WT_WAR_MANEUVER_CHECK, .grant = WT_GRANT_OUTFLANK,
                        .classes = CAVALRY | SKIRMISHER },
  [WT_WAR_BOMBARD] = { 2, WT_WAR_RANGED_STRIKE, .grant = WT_GRANT_OVERWHELMING_BOMBARDMENT,
                       .classes = WT_BIT (WT_SIEGE), .shots = 2, .damage = { 0, 1, 1, 2 } },
  [WT_WAR_TAUNT] = { 1, WT_WAR_MORALE_CHECK, .grant = WT_GRANT_TAUNT },
  [WT_WAR_COUNTERATTACK] = { 0, WT_WAR_MELEE_STRIKE, .grant = WT_GRANT_COUNTERATTACK,
                             .classes = INFANTRY | SKIRMISHER, .damage = { 0, 0, 1, 1 } },
  [WT_WAR_FALSE_RETREAT] = { 0, WT_WAR_MORALE_CHECK, .grant = WT_GRANT_FALSE_RETREAT,
                             .classes = INFANTRY | SKIRMISHER },
};

int
wt_war_cost (WtWarVerb verb)
{
  return wt_war_verb_rules[verb].cost;
}

guint
wt_war_known_verbs (const WtProfile *profile)
{
  guint verbs = 0;

  for (WtWarVerb verb = 0; verb <= WT_WAR_FALSE_RETREAT; verb++) {
    const WtWarVerbRules *rules = &wt_war_verb_rules[verb];
    if (!(rules->grant & ~profile->grants) &&
        (!rules->classes || (rules->classes & WT_BIT (profile->army_class))))
      verbs |= WT_BIT (verb);
  }
  return verbs;
}

/* K93 */
static gboolean
is_open_to_routed (const WtWar *war, int army, WtWarVerb verb)
{
  switch (verb) {
  case WT_WAR_RETREAT:
  case WT_WAR_DISENGAGE:
    return TRUE;
  case WT_WAR_RALLY:
    return !wt_war_is (&war->armies[army], WT_WAR_HAS_RALLIED);
  case WT_WAR_END_TURN:
    return wt_war_refuse_verb (war, army,
                               war->armies[army].engaged ? WT_WAR_DISENGAGE : WT_WAR_RETREAT) !=
           WT_WAR_REFUSED_NONE;
  default:
    return FALSE;
  }
}

WtWarRefusal
wt_war_refuse_verb (const WtWar *war, int army, WtWarVerb verb)
{
  const WtWarArmy *self = &war->armies[army];
  const WtWarVerbRules *rules = &wt_war_verb_rules[verb];

  if (!wt_war_knows (self, verb))
    return WT_WAR_REFUSED_UNKNOWN;
  if (rules->cost > war->actions)
    return WT_WAR_REFUSED_NO_ACTIONS;
  if (wt_war_is (self, WT_WAR_IS_ROUTED) && !is_open_to_routed (war, army, verb))
    return WT_WAR_REFUSED_MUST_RETREAT;
  if (rules->trait == WT_WAR_MANEUVER_CHECK && wt_war_is_pinned (self))
    return WT_WAR_REFUSED_PINNED;
  if (rules->trait == WT_WAR_MELEE_STRIKE && !wt_war_has_knack (self, WT_KNACK_MELEE))
    return WT_WAR_REFUSED_NO_MELEE;
  if (rules->shots > wt_war_shots (self))
    return wt_war_has_knack (self, WT_KNACK_RANGED) ? WT_WAR_REFUSED_NO_SHOTS
                                                    : WT_WAR_REFUSED_NO_RANGED;
  if (self->engaged && (verb == WT_WAR_RETREAT || verb == WT_WAR_OUTFLANK))
    return WT_WAR_REFUSED_ENGAGED;
  return WT_WAR_REFUSED_NONE;
}

/* K15, K101 */
static WtWarRefusal
refuse_fort (const WtWar *war, int army, WtWarVerb verb)
{
  if (verb != WT_WAR_SHOOT && verb != WT_WAR_BOMBARD)
    return WT_WAR_REFUSED_NEEDS_ENEMY;
  if (!wt_war_has_knack (&war->armies[army], WT_KNACK_SIEGE_ENGINE))
    return WT_WAR_REFUSED_NOT_SIEGE;
  return war->fort_hp > 0 && war->holder != war->armies[army].camp ? WT_WAR_REFUSED_NONE
                                                                   : WT_WAR_REFUSED_NEEDS_FORT;
}

/* K71 */
static WtWarRefusal
refuse_patient (const WtWar *war, int army, int patient)
{
  if (!wt_war_has (wt_war_allies (war, army), patient))
    return WT_WAR_REFUSED_NEEDS_ALLY;
  if (!wt_war_has (war->present, patient))
    return WT_WAR_REFUSED_TARGET_GONE;
  if (wt_war_is (&war->armies[patient], WT_WAR_WAS_TREATED))
    return WT_WAR_REFUSED_TARGET_TREATED;
  return war->armies[patient].hp < war->armies[patient].profile->max_hp
             ? WT_WAR_REFUSED_NONE
             : WT_WAR_REFUSED_TARGET_UNHURT;
}

static WtWarRefusal
refuse_strike (const WtWar *war, int army, WtWarVerb verb, int target)
{
  const WtWarArmy *self = &war->armies[army];
  const WtWarArmy *enemy = &war->armies[target];
  gboolean melee = wt_war_verb_rules[verb].trait == WT_WAR_MELEE_STRIKE;

  if (melee && !wt_war_has (self->engaged, target))
    return WT_WAR_REFUSED_TARGET_NOT_ENGAGED;
  if (enemy->engaged && wt_war_has_knack (self, WT_KNACK_SIEGE_ENGINE))
    return WT_WAR_REFUSED_TARGET_IN_MELEE;
  if (self->sight == WT_WAR_SIGHT_BLIND && wt_war_is (enemy, WT_WAR_IS_DISTANT))
    return WT_WAR_REFUSED_TARGET_UNDETECTED;
  if (verb != WT_WAR_DIRTY_MELEE && verb != WT_WAR_DIRTY_SHOT)
    return WT_WAR_REFUSED_NONE;
  if (wt_war_is (enemy, WT_WAR_IS_DISTANT))
    return WT_WAR_REFUSED_TARGET_DISTANT;
  return wt_war_is_outflanked (enemy, army, melee) ? WT_WAR_REFUSED_NONE
                                                   : WT_WAR_REFUSED_TARGET_NOT_OUTFLANKED;
}

static WtWarRefusal
refuse_contest (const WtWar *war, int army, WtWarVerb verb, int target)
{
  gboolean engaged = wt_war_has (war->armies[army].engaged, target);

  if (verb == WT_WAR_ADVANCE && engaged)
    return WT_WAR_REFUSED_TARGET_ENGAGED;
  if (verb == WT_WAR_DISENGAGE && !engaged)
    return WT_WAR_REFUSED_TARGET_NOT_ENGAGED;
  if (verb == WT_WAR_OUTFLANK && wt_war_is (&war->armies[target], WT_WAR_IS_DISTANT))
    return WT_WAR_REFUSED_TARGET_DISTANT;
  return WT_WAR_REFUSED_NONE;
}

WtWarRefusal
wt_war_refuse_target (const WtWar *war, int army, WtWarVerb verb, int target)
{
  const WtWarVerbRules *rules = &wt_war_verb_rules[verb];

  if (rules->trait == WT_WAR_UNROLLED)
    return target == WT_WAR_NOBODY ? WT_WAR_REFUSED_NONE : WT_WAR_REFUSED_TAKES_NO_TARGET;
  if (verb == WT_WAR_MEDICINE)
    return refuse_patient (war, army, target);
  if (target == WT_WAR_FORT)
    return refuse_fort (war, army, verb);
  if (verb == WT_WAR_BOMBARD)
    return WT_WAR_REFUSED_NEEDS_FORT;
  if (!wt_war_has (wt_war_enemies (war, army), target))
    return WT_WAR_REFUSED_NEEDS_ENEMY;
  if (!wt_war_has (war->present, target))
    return WT_WAR_REFUSED_TARGET_GONE;
  /* K83: all that can be done to a defeated army is to damage it. */
  if (!wt_war_has (war->standing, target) && verb != WT_WAR_SHOOT && verb != WT_WAR_COVERING_FIRE)
    return WT_WAR_REFUSED_TARGET_DEFEATED;
  return wt_war_is_strike (verb) ? refuse_strike (war, army, verb, target)
                                 : refuse_contest (war, army, verb, target);
}

/* K74 */
static WtWarRefusal
refuse_ally (const WtWar *war, int army, WtWarVerb verb, int ally)
{
  if (verb != WT_WAR_STANCE)
    return ally == WT_WAR_NOBODY ? WT_WAR_REFUSED_NONE : WT_WAR_REFUSED_TAKES_NO_TARGET;
  return wt_war_has (wt_war_allies (war, army) & war->standing, ally) &&
                 war->armies[ally].marked[WT_WAR_EFFECT_OUTFLANKED]
             ? WT_WAR_REFUSED_NONE
             : WT_WAR_REFUSED_NEEDS_OUTFLANKED_ALLY;
}

/* Returns: the verb with which @kind of choice names an army, or WT_WAR_DECLINE. */
static WtWarVerb
aimed_verb (WtWarStepKind kind)
{
  switch (kind) {
  case WT_WAR_STEP_OPENING:
    return WT_WAR_AMBUSH;
  case WT_WAR_STEP_COUNTER:
    return WT_WAR_COUNTERATTACK;
  case WT_WAR_STEP_FEIGN:
    return WT_WAR_FALSE_RETREAT;
  case WT_WAR_STEP_ENGAGE:
    return WT_WAR_ENGAGE;
  case WT_WAR_STEP_DISENGAGE:
    return WT_WAR_DISENGAGE;
  case WT_WAR_STEP_SPLASH:
  case WT_WAR_STEP_BREACH:
  case WT_WAR_STEP_RUBBLE:
    return WT_WAR_SPLASH;
  case WT_WAR_STEP_HEAL:
    return WT_WAR_HEAL;
  default:
    return WT_WAR_DECLINE;
  }
}

/* Whether @verb, naming nobody, answers @task. */
static gboolean
is_plain_answer (const WtWar *war, const WtWarTask *task, WtWarVerb verb)
{
  switch (task->kind) {
  case WT_WAR_STEP_OPENING:
    return verb == WT_WAR_DECLINE ||
           (verb == WT_WAR_SALVO && wt_war_may_open_with (war, task->army, WT_KNACK_OPENING_SALVO));
  case WT_WAR_STEP_POTION:
    return verb == WT_WAR_DECLINE || verb == WT_WAR_DRINK;
  case WT_WAR_STEP_RECKLESS:
    return verb == WT_WAR_DECLINE || verb == WT_WAR_RECKLESS;
  case WT_WAR_STEP_DUEL:
    return verb == WT_WAR_DECLINE || verb == WT_WAR_DUEL_WON || verb == WT_WAR_DUEL_LOST;
  case WT_WAR_STEP_TOLL:
    return verb == WT_WAR_TAKE_SHAKEN || verb == WT_WAR_TAKE_WEARY;
  case WT_WAR_STEP_COUNTER:
  case WT_WAR_STEP_FEIGN:
  case WT_WAR_STEP_ENGAGE:
  case WT_WAR_STEP_RUBBLE:
    return verb == WT_WAR_DECLINE;
  default:
    return verb == WT_WAR_ROLL && wt_war_step_is_roll (task->kind);
  }
}

static WtWarRefusal
refuse_answer (const WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  if (is_plain_answer (war, task, move->verb))
    return move->target == WT_WAR_NOBODY ? WT_WAR_REFUSED_NONE : WT_WAR_REFUSED_TAKES_NO_TARGET;
  if (move->verb == WT_WAR_DECLINE || move->verb != aimed_verb (task->kind))
    return WT_WAR_REFUSED_NOT_NOW;
  if (move->target == WT_WAR_FORT && task->kind == WT_WAR_STEP_BREACH && war->fort_hp > 0)
    return WT_WAR_REFUSED_NONE;
  return wt_war_has (wt_war_candidates (war, task), move->target) ? WT_WAR_REFUSED_NONE
                                                                  : WT_WAR_REFUSED_NOT_OFFERED;
}

WtWarRefusal
wt_war_refusal (const WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  WtWarRefusal refusal = WT_WAR_REFUSED_NOT_NOW;

  if (task->kind != WT_WAR_STEP_ACTION) {
    refusal = refuse_answer (war, task, move);
  } else if (move->verb <= WT_WAR_END_TURN) {
    refusal = wt_war_refuse_verb (war, task->army, move->verb);
    if (!refusal)
      refusal = wt_war_refuse_target (war, task->army, move->verb, move->target);
  }
  return refusal ? refusal : refuse_ally (war, task->army, move->verb, move->ally);
}

int
wt_war_options (const WtWar *war, const WtWarTask *task, WtWarMove options[WT_WAR_MAX_OPTIONS])
{
  int count = 0;

  for (WtWarVerb verb = 0; verb <= WT_WAR_ROLL; verb++) {
    if (task->kind == WT_WAR_STEP_ACTION &&
        (verb > WT_WAR_END_TURN || wt_war_refuse_verb (war, task->army, verb)))
      continue;
    int n_allies = verb == WT_WAR_STANCE ? war->n_armies : 0;
    for (WtWarMove move = wt_war_move (verb, WT_WAR_FORT); move.target < war->n_armies;
         move.target++)
      for (move.ally = WT_WAR_NOBODY; move.ally < n_allies; move.ally++)
        if (!wt_war_refusal (war, task, &move))
          options[count++] = move;
  }
  return count;
}
