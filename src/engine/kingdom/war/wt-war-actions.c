/* K64-K80: declaring a war action, and what each degree of its check does. */
#include "wt-war-private.h"

static WtWarMark
mark_on (int army, WtWarEffectKind kind, int cause, WtWarEnding ends, int turn_of)
{
  return (WtWarMark){
    .kind = kind,
    .ends = ends,
    .army = (gint16) army,
    .cause = (gint16) MAX (cause, WT_WAR_NOBODY),
    .against = WT_WAR_NOBODY,
    .turn_of = (gint16) turn_of,
  };
}

/* K63: until the acting army's next turn starts. */
static WtWarMark
briefly_on_self (const WtWarTask *task, WtWarEffectKind kind)
{
  return mark_on (task->army, kind, task->target, WT_WAR_ENDS_AT_START, task->army);
}

static WtWarMark
briefly_on_target (const WtWarTask *task, WtWarEffectKind kind)
{
  return mark_on (task->target, kind, task->army, WT_WAR_ENDS_AT_START, task->army);
}

static WtWarMark
valued (WtWarMark mark, int value)
{
  mark.value = (gint16) value;
  return mark;
}

static WtWarMark
only_against (WtWarMark mark, int army)
{
  mark.against = (gint16) army;
  return mark;
}

WtWarTask
wt_war_check_of (const WtWar *war, int army, const WtWarMove *move)
{
  return (WtWarTask){
    .kind = WT_WAR_STEP_CHECK,
    .camp = war->armies[army].camp,
    .army = army,
    .target = move->target,
    .ally = move->ally,
    .verb = move->verb,
    .ruling = move->ruling,
  };
}

/* K69 */
static void
retreat (WtWar *war, int army)
{
  wt_war_log_verb (war, WT_WAR_RETREAT, army, WT_WAR_NOBODY);
  wt_war_unfortify (war, army);
  if (!wt_war_is (&war->armies[army], WT_WAR_IS_DISTANT)) {
    wt_war_set_distant (war, army, TRUE);
    return;
  }
  war->armies[army].state |= WT_WAR_IS_FLED | WT_WAR_IS_ROUTED;
  wt_war_log (war, WT_ENCOUNTER_LOG_FLED, army, WT_WAR_NOBODY);
  wt_war_review (war, army);
}

/* K33, K72, K88. Tasks are pushed last first. */
static void
begin_maneuver (WtWar *war, int army, WtWarVerb verb)
{
  wt_war_unfortify (war, army);
  if (war->armies[army].potions > 0)
    wt_war_push (war, WT_WAR_STEP_POTION, army)->verb = verb;
  for (int enemy = war->armies[army].engaged ? war->n_armies : 0; enemy-- > 0;) {
    if (!wt_war_can_counter (war, enemy, army))
      continue;
    WtWarTask *offer = wt_war_push (war, WT_WAR_STEP_COUNTER, enemy);
    offer->target = army;
    offer->verb = verb;
  }
}

void
wt_war_act (WtWar *war, int army, const WtWarMove *move)
{
  WtWarArmy *self = &war->armies[army];

  war->actions -= move->verb == WT_WAR_END_TURN ? war->actions : wt_war_cost (move->verb);
  if (!wt_war_is_strike (move->verb))
    wt_war_unmark (war, army, WT_WAR_EFFECT_ASSAULTING, WT_WAR_NOBODY);
  if (move->verb == WT_WAR_RETREAT)
    retreat (war, army);
  if (wt_war_verb_rules[move->verb].trait == WT_WAR_UNROLLED)
    return;

  WtWarTask *check = &war->tasks[war->n_tasks++];
  *check = wt_war_check_of (war, army, move);
  if (move->verb == WT_WAR_DISENGAGE)
    check->among = self->engaged & ~WT_BIT (move->target);
  if (move->verb == WT_WAR_RALLY && wt_war_is (self, WT_WAR_IS_ROUTED))
    self->state |= WT_WAR_HAS_RALLIED;
  if (wt_war_verb_rules[move->verb].trait == WT_WAR_MANEUVER_CHECK)
    begin_maneuver (war, army, move->verb);
}

/* What a Strike uses up, whatever comes of it. */
static void
spend_strike (WtWar *war, const WtWarTask *task)
{
  const WtWarVerbRules *rules = &wt_war_verb_rules[task->verb];
  WtWarArmy *self = &war->armies[task->army];

  /* The GM may have taken its shots away since it declared the action. */
  self->shots_spent = MIN (self->shots_spent + rules->shots, self->profile->shots);
  if (rules->trait == WT_WAR_MELEE_STRIKE)
    wt_war_unmark (war, task->target, WT_WAR_EFFECT_FEINTED, task->army);
  if (task->verb == WT_WAR_COUNTERATTACK)
    return;
  if (wt_war_has (self->marked[WT_WAR_EFFECT_AMBUSHING], task->target))
    wt_war_unmark (war, task->army, WT_WAR_EFFECT_AMBUSHING, WT_WAR_NOBODY);
  if (self->marked[WT_WAR_EFFECT_ASSAULTING])
    wt_war_unmark (war, task->army, WT_WAR_EFFECT_ASSAULTING, WT_WAR_NOBODY);
  if (war->attacks == 0)
    war->focus = task->target;
  war->scattered |= war->focus != task->target;
  war->attacks = MIN (war->attacks + 1, WT_WAR_ACTIONS);
}

/* K42 */
static void
offer_splash (WtWar *war, const WtWarTask *task)
{
  WtWarSet among = 0;

  WT_FOREACH_ARMY (enemy, wt_war_enemies (war, task->army) & war->standing & ~WT_BIT (task->target))
  among |= wt_war_is (&war->armies[enemy], WT_WAR_IS_DISTANT) ? 0 : WT_BIT (enemy);
  wt_war_push (war, WT_WAR_STEP_SPLASH, task->army)->among = among;
}

static void
hit_army (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  const WtWarArmy *self = &war->armies[task->army];
  int damage = wt_war_verb_rules[task->verb].damage[degree];
  gboolean ranged_hit = wt_war_verb_rules[task->verb].shots > 0 && degree >= WT_SUCCESS;

  if (ranged_hit && degree == WT_CRITICAL_SUCCESS &&
      wt_war_has_knack (self, WT_KNACK_EXPLOSIVE_SHOT) &&
      !wt_war_is (&war->armies[task->target], WT_WAR_IS_DISTANT))
    offer_splash (war, task);
  if (ranged_hit && wt_war_has_knack (self, WT_KNACK_FLAMING_SHOT)) {
    WtWarTask *flame = wt_war_push (war, WT_WAR_STEP_FLAME, task->target);
    flame->target = task->army;
    flame->amount = damage;
  } else {
    wt_war_damage (war, task->target, damage);
  }
}

/* K65, K79 */
static void
hit_fort (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  if (task->verb == WT_WAR_BOMBARD && degree >= WT_SUCCESS) {
    WtWarTask *more = wt_war_push (
        war, degree == WT_SUCCESS ? WT_WAR_STEP_BREACH : WT_WAR_STEP_RUBBLE, task->army);
    more->among = wt_war_occupants (war);
    more->amount = degree == WT_SUCCESS ? 1 : 2;
  }
  if (task->verb == WT_WAR_BOMBARD && degree == WT_CRITICAL_FAILURE)
    wt_war_mark (war, briefly_on_self (task, WT_WAR_EFFECT_OUTFLANKED));
  wt_war_damage_fort (war, wt_war_verb_rules[task->verb].damage[degree]);
}

/* K75, K80 */
static void
afflict (WtWar *war, const WtWarTask *task, WtWarEffectKind condition, WtDegree degree)
{
  if (degree >= WT_SUCCESS)
    wt_war_mark (war, valued (briefly_on_target (task, condition), degree == WT_SUCCESS ? 1 : 2));
  else if (degree == WT_CRITICAL_FAILURE)
    wt_war_add_condition (war, task->target, condition, -1);
}

static void
strike (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  spend_strike (war, task);
  if (task->target == WT_WAR_FORT) {
    hit_fort (war, task, degree);
    return;
  }
  if (task->verb == WT_WAR_DIRTY_MELEE || task->verb == WT_WAR_DIRTY_SHOT) {
    afflict (war, task, WT_WAR_EFFECT_WEARY, degree);
    return;
  }
  hit_army (war, task, degree);
  if (task->verb == WT_WAR_ASSAULT && degree == WT_CRITICAL_SUCCESS && war->actions > 0)
    wt_war_mark (war, mark_on (task->army, WT_WAR_EFFECT_ASSAULTING, task->target,
                               WT_WAR_ENDS_AT_END, task->army));
  if (task->verb == WT_WAR_ASSAULT && degree == WT_CRITICAL_FAILURE)
    wt_war_mark (war, briefly_on_self (task, WT_WAR_EFFECT_OUTFLANKED));
  if (task->verb == WT_WAR_COVERING_FIRE && degree >= WT_SUCCESS &&
      wt_war_has (war->standing, task->target))
    wt_war_mark (war, briefly_on_target (task, WT_WAR_EFFECT_SUPPRESSED));
  if (task->verb == WT_WAR_COUNTERATTACK && degree == WT_CRITICAL_SUCCESS)
    wt_war_add_condition (war, task->target, WT_WAR_EFFECT_SHAKEN, 1);
}

/* K64, K55 */
static void
advance (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  gboolean far = wt_war_is (&war->armies[task->army], WT_WAR_IS_DISTANT) ||
                 wt_war_is (&war->armies[task->target], WT_WAR_IS_DISTANT);

  if (degree == WT_CRITICAL_FAILURE)
    wt_war_mark (war, valued (briefly_on_self (task, WT_WAR_EFFECT_MIRED), 1));
  if (degree < WT_SUCCESS)
    return;
  wt_war_set_distant (war, task->army, FALSE);
  wt_war_set_distant (war, task->target, FALSE);
  if ((degree == WT_CRITICAL_SUCCESS || !far) && wt_war_engage (war, task->army, task->target) &&
      wt_war_has_knack (&war->armies[task->army], WT_KNACK_RECKLESS))
    wt_war_push (war, WT_WAR_STEP_RECKLESS, task->army);
}

/* K66 */
static void
disengage (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  WtWarSet freed = degree >= WT_SUCCESS ? WT_BIT (task->target) : 0;

  if (degree == WT_CRITICAL_SUCCESS)
    freed |= task->among;
  else if (degree != WT_CRITICAL_FAILURE)
    wt_war_push (war, WT_WAR_STEP_DISENGAGE, task->army)->among = task->among;
  WT_FOREACH_ARMY (enemy, freed & war->armies[task->army].engaged)
  {
    wt_war_unlink (war, task->army, enemy);
    wt_war_log (war, WT_ENCOUNTER_LOG_DISENGAGED, task->army, enemy);
  }
}

/* K67 */
static void
guard (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  if (degree >= WT_SUCCESS)
    wt_war_mark (war, only_against (briefly_on_self (task, WT_WAR_EFFECT_GUARDED),
                                    degree == WT_SUCCESS ? task->target : WT_WAR_NOBODY));
  else if (degree == WT_CRITICAL_FAILURE &&
           war->armies[task->army].lasting[WT_WAR_EFFECT_MIRED] == 0)
    wt_war_add_condition (war, task->army, WT_WAR_EFFECT_MIRED, 1);
}

/* K68 */
static void
rally (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  static const int shaken[WT_N_DEGREES] = { 1, 0, -1, -2 };

  if (degree == WT_CRITICAL_SUCCESS && wt_war_has (war->routed, task->army)) {
    war->armies[task->army].state &= ~WT_WAR_IS_ROUTED;
    wt_war_log (war, WT_ENCOUNTER_LOG_RALLIED, task->army, WT_WAR_NOBODY);
    wt_war_review (war, task->army);
  }
  if (shaken[degree])
    wt_war_add_condition (war, task->army, WT_WAR_EFFECT_SHAKEN, shaken[degree]);
}

/* K71 */
static void
treat (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  war->armies[task->target].state |= WT_WAR_WAS_TREATED;
  if (degree >= WT_SUCCESS)
    wt_war_heal (war, task->target, degree == WT_SUCCESS ? 1 : 2, "K71");
  else if (degree == WT_CRITICAL_FAILURE)
    wt_war_add_condition (war, task->target, WT_WAR_EFFECT_WEARY, 1);
}

/* K74 */
static void
take_stance (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  if (degree >= WT_SUCCESS)
    wt_war_unmark (war, task->ally, WT_WAR_EFFECT_OUTFLANKED,
                   degree == WT_SUCCESS ? task->target : WT_WAR_NOBODY);
  else if (degree == WT_CRITICAL_FAILURE)
    wt_war_mark (war,
                 only_against (briefly_on_self (task, WT_WAR_EFFECT_OUTFLANKED), task->target));
}

/* K76 */
static void
feign (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  if (degree == WT_CRITICAL_SUCCESS) {
    wt_war_mark (war, briefly_on_target (task, WT_WAR_EFFECT_OUTFLANKED));
    wt_war_mark (war, briefly_on_target (task, WT_WAR_EFFECT_DISORDERED));
  } else if (degree == WT_SUCCESS) {
    wt_war_mark (war, mark_on (task->target, WT_WAR_EFFECT_OUTFLANKED, task->army,
                               WT_WAR_ENDS_AT_START, task->target));
  } else if (degree == WT_CRITICAL_FAILURE) {
    wt_war_mark (war, briefly_on_self (task, WT_WAR_EFFECT_OUTFLANKED));
  }
}

/* K77 */
static void
feint (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  if (degree == WT_CRITICAL_SUCCESS)
    wt_war_mark (war, mark_on (task->target, WT_WAR_EFFECT_OUTFLANKED, task->army,
                               WT_WAR_ENDS_AT_END, task->army));
  else if (degree == WT_SUCCESS)
    wt_war_mark (war, only_against (mark_on (task->target, WT_WAR_EFFECT_FEINTED, task->army,
                                             WT_WAR_ENDS_AT_END, task->army),
                                    task->army));
  else if (degree == WT_CRITICAL_FAILURE)
    wt_war_mark (war, only_against (mark_on (task->army, WT_WAR_EFFECT_OUTFLANKED, task->target,
                                             WT_WAR_ENDS_AT_NEXT_END, task->army),
                                    task->target));
}

/* K78 */
static void
outflank (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  if (degree >= WT_SUCCESS)
    wt_war_mark (war, briefly_on_target (task, WT_WAR_EFFECT_OUTFLANKED));
  if (degree == WT_CRITICAL_SUCCESS)
    wt_war_push (war, WT_WAR_STEP_ENGAGE, task->army)->target = task->target;
  else if (degree == WT_SUCCESS)
    wt_war_engage (war, task->army, task->target);
  else if (degree == WT_CRITICAL_FAILURE)
    wt_war_mark (war, briefly_on_self (task, WT_WAR_EFFECT_OUTFLANKED));
}

static void
taunt (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  afflict (war, task, WT_WAR_EFFECT_SHAKEN, degree);
}

void
wt_war_apply_check (WtWar *war, const WtWarTask *task, WtDegree degree)
{
  static void (*const results[WT_N_WAR_VERBS]) (WtWar *, const WtWarTask *, WtDegree) = {
    [WT_WAR_ADVANCE] = advance,     [WT_WAR_DISENGAGE] = disengage, [WT_WAR_GUARD] = guard,
    [WT_WAR_RALLY] = rally,         [WT_WAR_MEDICINE] = treat,      [WT_WAR_STANCE] = take_stance,
    [WT_WAR_FALSE_RETREAT] = feign, [WT_WAR_FEINT] = feint,         [WT_WAR_OUTFLANK] = outflank,
    [WT_WAR_TAUNT] = taunt,
  };

  if (wt_war_is_strike (task->verb)) {
    strike (war, task, degree);
    return;
  }
  if (wt_war_verb_rules[task->verb].trait == WT_WAR_MORALE_CHECK && degree >= WT_SUCCESS)
    wt_war_push (war, WT_WAR_STEP_FEIGN, task->army);
  results[task->verb](war, task, degree);
}

void
wt_war_spring_ambush (WtWar *war, int army, int target)
{
  wt_war_engage (war, army, target);
  wt_war_mark (
      war, only_against (mark_on (army, WT_WAR_EFFECT_AMBUSHING, target, WT_WAR_ENDS_AT_END, army),
                         target));
}
