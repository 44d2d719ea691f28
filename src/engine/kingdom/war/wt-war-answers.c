/* What a die or a choice does to the task that waits for it. */
#include "wt-war-private.h"

#define UNREST_DIE 4 /* K102 */

/* @modifier, @dc: (inout). Returns: the WtDegree of a check, or else the total. */
static int
throw_for (WtWar *war, const WtWarTask *task, WtSum *modifier, WtSum *dc, WtRoll **record)
{
  WtRoller *roller = &war->roller;
  WtRollKind kind = wt_war_figure (war, task, modifier, dc);
  WtDegree degree;

  if (kind == WT_ROLL_TOTAL)
    return wt_roller_total (roller, modifier, record);
  if (kind == WT_ROLL_DIE)
    return wt_roller_die (roller, UNREST_DIE, record);
  if (kind == WT_ROLL_FLAT)
    degree = wt_roller_flat (roller, wt_sum_value (dc), record) ? WT_SUCCESS : WT_FAILURE;
  else
    degree = wt_roller_check (roller, modifier, dc,
                              task->kind == WT_WAR_STEP_AFTERMATH ? task->amount : 0, record);
  if (task->ruling.verdict == 0)
    return (int) degree;

  int ruled = task->ruling.verdict - 1;
  if (kind == WT_ROLL_FLAT)
    ruled = CLAMP (ruled, WT_FAILURE, WT_SUCCESS);
  if (record)
    (*record)->degree = (WtDegree) ruled;
  return ruled;
}

/* Each army has its own run of dice, so that what one does leaves the others' as they were. */
static int
roll (WtWar *war, const WtWarTask *task)
{
  int *rolls = task->army >= 0 ? &war->armies[task->army].rolls : &war->hosts[task->camp].rolls;
  g_auto (WtSum) modifier = { .explain = war->play != NULL };
  g_auto (WtSum) dc = { .explain = war->play != NULL };
  WtRoll *record = NULL;

  war->roller.key = task->army >= 0 ? war->armies[task->army].key : war->hosts[task->camp].key;
  war->roller.count = (guint) (*rolls)++;
  WtDiceScript *script = war->roller.script;
  WtDiceScript own = { &task->ruling.die, 1, 0 };
  war->roller.script = task->ruling.die ? &own : script;
  int result = throw_for (war, task, &modifier, &dc, war->play ? &record : NULL);
  war->roller.script = script;
  if (record)
    wt_war_log_roll (war, task, record);
  return result;
}

/* K61 */
static void
apply_rout_check (WtWar *war, int army, WtDegree degree)
{
  if (degree >= WT_SUCCESS)
    wt_war_push (war, WT_WAR_STEP_FEIGN, army);
  if (degree == WT_CRITICAL_SUCCESS) {
    war->armies[army].state |= WT_WAR_IS_RESOLUTE;
    wt_war_log (war, WT_ENCOUNTER_LOG_RESOLUTE, army, WT_WAR_NOBODY);
  } else if (degree == WT_FAILURE) {
    wt_war_add_condition (war, army, WT_WAR_EFFECT_SHAKEN, 1);
  } else if (degree == WT_CRITICAL_FAILURE) {
    wt_war_rout (war, army);
  }
}

static void
apply_roll (WtWar *war, const WtWarTask *task, int result)
{
  switch (task->kind) {
  case WT_WAR_STEP_CHECK:
    wt_war_apply_check (war, task, (WtDegree) result);
    break;
  case WT_WAR_STEP_INITIATIVE:
    war->armies[task->army].initiative = result;
    break;
  case WT_WAR_STEP_FLAME:
    wt_war_damage (war, task->army, task->amount + (result < WT_SUCCESS));
    break;
  case WT_WAR_STEP_NERVE:
    if (result < WT_SUCCESS)
      wt_war_add_condition (war, task->army, WT_WAR_EFFECT_SHAKEN, 1);
    break;
  case WT_WAR_STEP_SURVIVAL:
    if (result < WT_SUCCESS)
      wt_war_destroy (war, task->army);
    break;
  case WT_WAR_STEP_ROUT:
    apply_rout_check (war, task->army, (WtDegree) result);
    break;
  case WT_WAR_STEP_AFTERMATH:
    wt_war_apply_aftermath (war, task->camp, (WtDegree) result);
    break;
  default:
    war->hosts[task->camp].unrest += result;
    break;
  }
}

/* K42, K79 */
static void
splash (WtWar *war, const WtWarTask *task, int target)
{
  if (target == WT_WAR_FORT) {
    wt_war_damage_fort (war, 1);
    return;
  }
  if (task->kind == WT_WAR_STEP_RUBBLE && task->amount > 1) {
    WtWarTask *second = wt_war_push (war, WT_WAR_STEP_RUBBLE, task->army);
    second->among = task->among & ~WT_BIT (target);
    second->amount = task->amount - 1;
  }
  WtLogEntry *entry = wt_war_log_verb (war, WT_WAR_SPLASH, task->army, target);
  if (entry)
    entry->rule = wt_id (wt_war_step_rule (task->kind));
  wt_war_damage (war, target, 1);
}

/* K105 */
static void
end_duel (WtWar *war, WtWarCamp camp, WtWarVerb verb)
{
  int shift = (verb == WT_WAR_DUEL_WON) - (verb == WT_WAR_DUEL_LOST);
  WtWarTask *check = wt_war_push (war, WT_WAR_STEP_AFTERMATH, WT_WAR_NOBODY);

  check->camp = camp;
  check->amount = shift;
  if (shift != 0)
    wt_war_log_kingdom (war, WT_ENCOUNTER_LOG_DUEL, camp, WT_WAR_NOBODY, shift);
}

/* A reaction, or a further roll of a Disengage. */
static void
follow_with_check (WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  WtWarTask *check = &war->tasks[war->n_tasks++];

  *check = wt_war_check_of (war, task->army, move);
  if (move->verb == WT_WAR_DISENGAGE)
    check->among = task->among & ~WT_BIT (move->target);
  else
    war->armies[task->army].state |= WT_WAR_HAS_REACTED;
}

static void
apply_choice (WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  if (move->verb >= WT_WAR_AMBUSH && move->verb <= WT_WAR_RECKLESS)
    wt_war_log_verb (war, move->verb, task->army, move->target);
  switch (move->verb) {
  case WT_WAR_COUNTERATTACK:
  case WT_WAR_FALSE_RETREAT:
  case WT_WAR_DISENGAGE:
    follow_with_check (war, task, move);
    break;
  case WT_WAR_AMBUSH:
    wt_war_spring_ambush (war, task->army, move->target);
    break;
  case WT_WAR_SALVO:
    wt_war_unfortify (war, task->army);
    wt_war_set_distant (war, task->army, TRUE);
    break;
  case WT_WAR_DRINK:
    war->armies[task->army].potions--;
    wt_war_heal (war, task->army, 1, "K33");
    break;
  case WT_WAR_RECKLESS:
    war->armies[task->army].state |= WT_WAR_IS_RECKLESS;
    break;
  case WT_WAR_ENGAGE:
    wt_war_engage (war, task->army, move->target);
    break;
  case WT_WAR_SPLASH:
    splash (war, task, move->target);
    break;
  case WT_WAR_HEAL:
    wt_war_heal (war, move->target, 1, "K102");
    break;
  case WT_WAR_TAKE_SHAKEN:
  case WT_WAR_TAKE_WEARY:
    wt_war_add_condition (war, task->army,
                          move->verb == WT_WAR_TAKE_SHAKEN ? WT_WAR_EFFECT_SHAKEN
                                                           : WT_WAR_EFFECT_WEARY,
                          task->amount);
    break;
  default:
    break;
  }
}

/* The GM's word at the roll adds to the one given as the action was declared. */
static WtWarTask
ruled_task (const WtWarTask *task, const WtWarRuling *ruling)
{
  WtWarTask ruled = *task;

  if (ruling->bonus) {
    ruled.ruling.bonus += ruling->bonus;
    ruled.ruling.bonus_type = ruling->bonus_type;
  }
  if (ruling->die)
    ruled.ruling.die = ruling->die;
  if (ruling->verdict)
    ruled.ruling.verdict = ruling->verdict;
  ruled.ruling.area |= ruling->area;
  return ruled;
}

void
wt_war_answer (WtWar *war, const WtWarMove *move)
{
  const WtWarTask task = ruled_task (&war->tasks[--war->n_tasks], &move->ruling);

  if (wt_war_step_is_roll (task.kind))
    apply_roll (war, &task, roll (war, &task));
  else if (task.kind == WT_WAR_STEP_ACTION)
    wt_war_act (war, task.army, move);
  else if (task.kind == WT_WAR_STEP_DUEL)
    end_duel (war, task.camp, move->verb);
  else
    apply_choice (war, &task, move);
}

WtRoll *
wt_war_preview (const WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  if (move->verb != WT_WAR_ROLL && wt_war_verb_rules[move->verb].trait == WT_WAR_UNROLLED)
    return NULL;

  const WtWarTask check = move->verb == WT_WAR_ROLL ? ruled_task (task, &move->ruling)
                                                    : wt_war_check_of (war, task->army, move);
  g_auto (WtSum) modifier = { .explain = TRUE };
  g_auto (WtSum) dc = { .explain = TRUE };
  WtRollKind kind = wt_war_figure (war, &check, &modifier, &dc);
  WtRoll *preview =
      wt_roll_preview (&modifier, &dc, check.kind == WT_WAR_STEP_AFTERMATH ? check.amount : 0);

  preview->kind = kind;
  preview->sides = kind == WT_ROLL_DIE ? UNREST_DIE : 20;
  return preview;
}
