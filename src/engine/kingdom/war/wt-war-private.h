/* What the parts of the kernel share. */
#pragma once

#include "wt-encounter-log.h"
#include "wt-war.h"

/* K63 */
typedef enum {
  WT_WAR_UNROLLED,
  WT_WAR_MELEE_STRIKE,
  WT_WAR_RANGED_STRIKE,
  WT_WAR_MANEUVER_CHECK,
  WT_WAR_MORALE_CHECK,
  WT_WAR_SCOUTING_CHECK,
} WtWarTrait;

typedef struct {
  int cost;
  WtWarTrait trait;
  WtSituation when;
  WtGrants grant; /* 0 for a basic action */
  guint classes;  /* WT_BIT (WtArmyClass); 0 for all */
  int shots;
  int damage[WT_N_DEGREES];
} WtWarVerbRules;

extern const WtWarVerbRules wt_war_verb_rules[WT_N_WAR_VERBS];

static inline gboolean
wt_war_is_strike (WtWarVerb verb)
{
  return wt_war_verb_rules[verb].trait == WT_WAR_MELEE_STRIKE ||
         wt_war_verb_rules[verb].trait == WT_WAR_RANGED_STRIKE;
}

static inline gboolean
wt_war_knows (const WtWarArmy *army, WtWarVerb verb)
{
  return (army->verbs & WT_BIT (verb)) != 0;
}

static inline gboolean
wt_war_is (const WtWarArmy *army, WtWarState state)
{
  return (army->state & state) != 0;
}

static inline gboolean
wt_war_has_knack (const WtWarArmy *army, WtKnacks knack)
{
  return (army->profile->knacks & knack) != 0;
}

static inline int
wt_war_shots (const WtWarArmy *army)
{
  return wt_war_has_knack (army, WT_KNACK_RANGED)
             ? MAX (army->profile->shots - army->shots_spent, 0)
             : 0;
}

/* K81. @condition: mired, shaken or weary. */
static inline int
wt_war_condition (const WtWarArmy *army, WtWarEffectKind condition)
{
  return MAX (army->lasting[condition], army->brief[condition]);
}

/* K92 */
static inline gboolean
wt_war_is_pinned (const WtWarArmy *army)
{
  return wt_war_condition (army, WT_WAR_EFFECT_MIRED) >= WT_MAX_CONDITION;
}

/* K91 */
static inline gboolean
wt_war_is_outflanked (const WtWarArmy *army, int by, gboolean melee)
{
  return wt_war_has (army->marked[WT_WAR_EFFECT_OUTFLANKED] |
                         (melee ? army->marked[WT_WAR_EFFECT_FEINTED] : 0),
                     by) ||
         wt_war_is_pinned (army);
}

/* Both include those that are out of the fight. */
static inline WtWarSet
wt_war_enemies (const WtWar *war, int army)
{
  return war->hosts[wt_war_other_camp (war->armies[army].camp)].armies;
}

static inline WtWarSet
wt_war_allies (const WtWar *war, int army)
{
  return war->hosts[war->armies[army].camp].armies & ~WT_BIT (army);
}

/* K58, K88 */
static inline gboolean
wt_war_has_room (const WtWarArmy *army)
{
  return !army->fortified && wt_war_count (army->engaged) < WT_WAR_MAX_LINKS;
}

/* Returns: (transfer none): a new next task, to be filled in. */
static inline WtWarTask *
wt_war_push (WtWar *war, WtWarStepKind kind, int army)
{
  WtWarTask *task = &war->tasks[war->n_tasks++];
  *task = (WtWarTask){
    .kind = kind,
    .camp = army >= 0 ? war->armies[army].camp : WT_WAR_ATTACKERS,
    .army = army,
    .target = WT_WAR_NOBODY,
    .ally = WT_WAR_NOBODY,
  };
  return task;
}

/* wt-war-log.c. Each returns (transfer none) (nullable) the entry: NULL where nothing is logged. */
WtLogEntry *wt_war_write (WtWar *war, WtEncounterLogKind kind, int army, int other);

static inline WtLogEntry *
wt_war_log (WtWar *war, WtEncounterLogKind kind, int army, int other)
{
  return G_UNLIKELY (war->play) ? wt_war_write (war, kind, army, other) : NULL;
}

/* For what both sides see. */
WtLogEntry *wt_war_log_sides (WtWar *war, WtEncounterLogKind kind, WtWarCamp camp);
/* For what only a kingdom learns. */
WtLogEntry *wt_war_log_kingdom (WtWar *war, WtEncounterLogKind kind, WtWarCamp camp, int other,
                                int amount);
WtLogEntry *wt_war_log_verb (WtWar *war, WtWarVerb verb, int army, int other);
/* Logs the roll of @task. @roll: (transfer full) */
void wt_war_log_roll (WtWar *war, const WtWarTask *task, WtRoll *roll);

/* wt-war-state.c: changes to one army, each with what follows from it. */
/* Brings `present`, `standing`, `routed` and its links into line with its HP and state. */
void wt_war_review (WtWar *war, int army);
void wt_war_damage (WtWar *war, int army, int amount);
void wt_war_heal (WtWar *war, int army, int amount, const char *rule);
void wt_war_destroy (WtWar *war, int army);
void wt_war_rout (WtWar *war, int army);
/* K94: routs an army that is in the fight at shaken 4. */
void wt_war_rout_if_broken (WtWar *war, int army);
/* K81: "+1", or "-1", which lowers a timed value too. */
void wt_war_add_condition (WtWar *war, int army, WtWarEffectKind condition, int change);
void wt_war_set_distant (WtWar *war, int army, gboolean distant);
void wt_war_unfortify (WtWar *war, int army);
/* Returns: FALSE where K58 or K88 bars it. */
gboolean wt_war_engage (WtWar *war, int army, int enemy);
void wt_war_unlink (WtWar *war, int army, int enemy);
/* K101. Returns: the armies in the fortification. */
WtWarSet wt_war_occupants (const WtWar *war);
void wt_war_damage_fort (WtWar *war, int amount);

/* wt-war-marks.c */
void wt_war_mark (WtWar *war, WtWarMark mark);
/* Takes from @army the marks of @kind that came of @cause, or with WT_WAR_NOBODY all of them. */
void wt_war_unmark (WtWar *war, int army, WtWarEffectKind kind, int cause);
/* Lowers the timed values of a @condition. */
void wt_war_ease_marks (WtWar *war, int army, WtWarEffectKind condition, int amount);
/* Ends what lasts until the start, or the end, of @army's turn. */
void wt_war_expire (WtWar *war, int army, WtWarEnding moment);
/* Works out `brief` and `marked` afresh. */
void wt_war_tally_marks (WtWar *war, int army);

/* wt-war-sums.c */
void wt_war_set_sight (WtWarArmy *army, const WtWarGround *ground);
/* A Strike, without the multiple attack penalty, and the AC that it meets. */
void wt_war_add_strike (const WtWar *war, int army, int target, gboolean ranged, WtSituation when,
                        WtSum *modifier, WtSum *ac);
/* The sums of a roll, and its kind. For a flat check, @dc alone is filled. */
WtRollKind wt_war_figure (const WtWar *war, const WtWarTask *task, WtSum *modifier, WtSum *dc);
/* K61. Returns: the standing enemy with the highest Morale DC, or WT_WAR_NOBODY. */
int wt_war_most_daunting (const WtWar *war, int army);

/* wt-war-legality.c */
/* The two halves of an action's legality: whether it may take it, and then on @target. */
WtWarRefusal wt_war_refuse_verb (const WtWar *war, int army, WtWarVerb verb);
WtWarRefusal wt_war_refuse_target (const WtWar *war, int army, WtWarVerb verb, int target);

/* wt-war-occasions.c */
/* K37, K54: whether @army has the @knack, and is placed to use it. */
gboolean wt_war_may_open_with (const WtWar *war, int army, WtKnacks knack);
gboolean wt_war_can_counter (const WtWar *war, int reactor, int mover);
/* Returns: the armies that an answer to @task may name. It is a choice, and no action. */
WtWarSet wt_war_candidates (const WtWar *war, const WtWarTask *task);
/* Whether @task has lost its occasion. */
gboolean wt_war_is_moot (const WtWar *war, const WtWarTask *task);
/* Whether @army is ahead of @other in initiative (K59). */
gboolean wt_war_is_ahead (const WtWar *war, int army, int other);

/* wt-war-actions.c */
void wt_war_act (WtWar *war, int army, const WtWarMove *move);
/* Returns: the check that @move makes @army roll. */
WtWarTask wt_war_check_of (const WtWar *war, int army, const WtWarMove *move);
void wt_war_apply_check (WtWar *war, const WtWarTask *task, WtDegree degree);
/* K37 */
void wt_war_spring_ambush (WtWar *war, int army, int target);

/* wt-war-aftermath.c */
void wt_war_decide (WtWar *war, WtWarResult result);
void wt_war_apply_aftermath (WtWar *war, WtWarCamp camp, WtDegree degree);
void wt_war_finish (WtWar *war);
