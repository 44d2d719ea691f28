/* K59-K62: the order in which things happen. */
#include "wt-war-private.h"

/* So that they come up in roster order. */
static void
push_for_each (WtWar *war, WtWarStepKind kind, WtWarSet armies)
{
  for (int army = war->n_armies; army-- > 0;)
    if (wt_war_has (armies, army))
      wt_war_push (war, kind, army);
}

/* K101 */
static void
fill_fort (WtWar *war)
{
  int inside = 0;

  WT_FOREACH_ARMY (army, wt_war_occupants (war))
  {
    if (++inside <= war->fort->armies)
      continue;
    war->armies[army].fortified = FALSE;
    wt_war_log (war, WT_ENCOUNTER_LOG_CROWDED_OUT, army, WT_WAR_NOBODY);
  }
}

void
wt_war_start (WtWar *war)
{
  war->phase = WT_WAR_OPENING;
  war->n_tasks = 0;
  wt_war_log_sides (war, WT_ENCOUNTER_LOG_BEGAN, WT_WAR_ATTACKERS);
  fill_fort (war);
  /* What the GM took off beforehand was not lost in this battle. */
  for (int army = 0; army < war->n_armies; army++) {
    war->armies[army].wounds = 0;
    wt_war_rout_if_broken (war, army);
  }
  push_for_each (war, WT_WAR_STEP_OPENING, war->standing);
  push_for_each (war, WT_WAR_STEP_INITIATIVE, war->present);
}

static void
begin_round (WtWar *war)
{
  if (war->quiet == WT_WAR_QUIET_ROUNDS || war->round == WT_WAR_MAX_ROUND) {
    wt_war_decide (war, WT_WAR_STALEMATED);
    return;
  }
  war->phase = WT_WAR_TURNS;
  war->round++;
  war->quiet++;
  for (int army = 0; army < war->n_armies; army++)
    war->armies[army].state &= ~WT_WAR_HAS_ACTED;
  wt_war_log_sides (war, WT_ENCOUNTER_LOG_ROUND, WT_WAR_ATTACKERS);
}

static int
next_in_initiative (const WtWar *war)
{
  int next = WT_WAR_NOBODY;

  for (int army = 0; army < war->n_armies; army++)
    if (!wt_war_is (&war->armies[army], WT_WAR_HAS_ACTED) &&
        (next < 0 || wt_war_is_ahead (war, army, next)))
      next = army;
  return next;
}

static void
clear_turn (WtWar *war)
{
  war->acting = war->focus = WT_WAR_NOBODY;
  war->actions = war->attacks = 0;
  war->scattered = FALSE;
}

/* An army that is out of the fight has an empty turn, so that what it caused still ends on time. */
static void
pass_turn (WtWar *war)
{
  if (war->acting >= 0)
    wt_war_expire (war, war->acting, WT_WAR_ENDS_AT_END);
  clear_turn (war);
  war->acting = next_in_initiative (war);
  if (war->acting < 0) {
    war->phase = WT_WAR_ROUTS;
    push_for_each (war, WT_WAR_STEP_ROUT, war->standing);
    return;
  }
  WtWarArmy *self = &war->armies[war->acting];
  self->state = (self->state | WT_WAR_HAS_ACTED) & ~WT_WAR_HAS_REACTED;
  if (wt_war_has (war->standing, war->acting)) {
    war->actions = WT_WAR_ACTIONS;
    wt_war_log (war, WT_ENCOUNTER_LOG_TURN, war->acting, WT_WAR_NOBODY);
  }
  wt_war_expire (war, war->acting, WT_WAR_ENDS_AT_START);
}

/* K62 */
static WtWarResult
result_now (const WtWar *war)
{
  WtWarSet fighting = war->standing & ~war->routed;
  gboolean attackers = (war->hosts[WT_WAR_ATTACKERS].armies & fighting) != 0;
  gboolean defenders = (war->hosts[WT_WAR_DEFENDERS].armies & fighting) != 0;

  if (attackers == defenders)
    return attackers ? WT_WAR_UNDECIDED : WT_WAR_DRAWN;
  return attackers ? WT_WAR_ATTACKERS_WON : WT_WAR_DEFENDERS_WON;
}

/* With no task left. Only now can the encounter end, which makes rout checks simultaneous. */
static void
move_on (WtWar *war)
{
  if (war->phase == WT_WAR_AFTERMATH) {
    clear_turn (war);
    wt_war_finish (war);
  } else if (result_now (war) != WT_WAR_UNDECIDED) {
    wt_war_decide (war, result_now (war));
  } else if (war->phase != WT_WAR_TURNS) {
    begin_round (war);
  } else if (war->actions > 0 && wt_war_has (war->standing, war->acting)) {
    wt_war_push (war, WT_WAR_STEP_ACTION, war->acting);
  } else {
    pass_turn (war);
  }
}

const WtWarTask *
wt_war_next (WtWar *war)
{
  while (war->phase != WT_WAR_MUSTERING && war->phase != WT_WAR_OVER) {
    if (war->n_tasks == 0)
      move_on (war);
    else if (wt_war_is_moot (war, &war->tasks[war->n_tasks - 1]))
      war->n_tasks--;
    else
      return &war->tasks[war->n_tasks - 1];
  }
  return NULL;
}

static gboolean
has_one_answer (const WtWar *war, const WtWarTask *task)
{
  switch (task->kind) {
  case WT_WAR_STEP_BREACH:
    return wt_war_count (wt_war_candidates (war, task)) + (war->fort_hp > 0) == 1;
  case WT_WAR_STEP_DISENGAGE:
  case WT_WAR_STEP_SPLASH:
  case WT_WAR_STEP_HEAL:
    return wt_war_count (wt_war_candidates (war, task)) == 1;
  default:
    return FALSE;
  }
}

/* @lent: the army whose turn the computer has been asked to play, or WT_WAR_NOBODY. */
static gboolean
must_wait (const WtWar *war, const WtWarTask *task, WtWarPace pace, int lent)
{
  const WtDiceScript *script = war->roller.script;

  if (wt_war_step_is_roll (task->kind))
    return war->hosts[task->camp].typed_dice && !task->ruling.die &&
           !(script && script->used < script->len);
  if (task->kind == WT_WAR_STEP_DUEL)
    return TRUE;
  if ((lent >= 0 && task->army == lent) || has_one_answer (war, task))
    return FALSE;
  return !war->hosts[task->camp].computer ||
         (pace != WT_WAR_TO_HUMAN && task->kind == WT_WAR_STEP_ACTION &&
          war->actions == WT_WAR_ACTIONS);
}

void
wt_war_run (WtWar *war, WtWarPace pace)
{
  const WtWarTask *task = wt_war_next (war);
  int round = war->round;
  int lent = pace == WT_WAR_THROUGH_TURN ? war->acting : WT_WAR_NOBODY;

  for (; task; task = wt_war_next (war)) {
    if (war->acting != lent || war->round != round || war->result != WT_WAR_UNDECIDED)
      lent = WT_WAR_NOBODY;
    if (pace < WT_WAR_TO_RESULT ? must_wait (war, task, pace, lent)
                                : pace == WT_WAR_TO_RESULT && war->result != WT_WAR_UNDECIDED)
      return;
    const WtWarMove move = wt_war_choose (war, task);
    wt_war_answer (war, &move);
  }
}
