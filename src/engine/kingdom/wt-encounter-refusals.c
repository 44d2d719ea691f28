#include "wt-encounter-actions.h"

#include <glib/gi18n-lib.h>

static const char *
name_of (const WtWar *war, int army)
{
  return army >= 0 ? wt_name (war->armies[army].profile->army) : "";
}

static char *
reason_for (WtWarRefusal refusal, const WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  const char *self = name_of (war, task->army);
  const char *target = name_of (war, move->target);
  const char *verb = wt_war_verb_words.words[move->verb];

  switch (refusal) {
  case WT_WAR_REFUSED_NONE:
  case WT_WAR_REFUSED_NOT_NOW:
    return g_strdup_printf (_ ("'%s' is no answer now: the encounter waits for '%s'"), verb,
                            wt_war_step_is_roll (task->kind) ? "roll"
                                                             : wt_war_step_words.words[task->kind]);
  case WT_WAR_REFUSED_UNKNOWN:
    return g_strdup_printf (_ ("%s lacks the tactic or the type for '%s'"), self, verb);
  case WT_WAR_REFUSED_NO_ACTIONS:
    return g_strdup_printf (_ ("'%s' takes %d actions, and %s has %d left"), verb,
                            wt_war_cost (move->verb), self, war->actions);
  case WT_WAR_REFUSED_MUST_RETREAT:
    return g_strdup_printf (_ ("%s is routed, and must Disengage or Retreat, or Rally once"), self);
  case WT_WAR_REFUSED_PINNED:
    return g_strdup_printf (_ ("%s is pinned, and can take no Maneuver action"), self);
  case WT_WAR_REFUSED_NO_MELEE:
    return g_strdup_printf (_ ("%s has no melee Strike"), self);
  case WT_WAR_REFUSED_NO_RANGED:
    return g_strdup_printf (_ ("%s has no ranged Strike"), self);
  case WT_WAR_REFUSED_NO_SHOTS:
    return g_strdup_printf (_ ("%s has too few shots left"), self);
  case WT_WAR_REFUSED_ENGAGED:
    return g_strdup_printf (_ ("%s is engaged, and must Disengage first"), self);
  case WT_WAR_REFUSED_TAKES_NO_TARGET:
    return g_strdup_printf (_ ("'%s' names no such army"), verb);
  case WT_WAR_REFUSED_NEEDS_ENEMY:
    return g_strdup_printf (_ ("'%s' needs an enemy army as its target"), verb);
  case WT_WAR_REFUSED_NEEDS_ALLY:
    return g_strdup_printf (_ ("'%s' needs an allied army as its target"), verb);
  case WT_WAR_REFUSED_NEEDS_FORT:
    return g_strdup (_ ("the target must be an enemy’s fortification that still stands"));
  case WT_WAR_REFUSED_NOT_SIEGE:
    return g_strdup (_ ("only a siege army can damage a fortification"));
  case WT_WAR_REFUSED_TARGET_GONE:
    return g_strdup_printf (_ ("%s has left the field"), target);
  case WT_WAR_REFUSED_TARGET_DEFEATED:
    return g_strdup_printf (_ ("%s is defeated, and can only be shot at"), target);
  case WT_WAR_REFUSED_TARGET_NOT_ENGAGED:
    return g_strdup_printf (_ ("%s is not engaged with %s"), self, target);
  case WT_WAR_REFUSED_TARGET_ENGAGED:
    return g_strdup_printf (_ ("%s is already engaged with %s"), self, target);
  case WT_WAR_REFUSED_TARGET_IN_MELEE:
    return g_strdup_printf (_ ("%s is engaged, so siege engines cannot attack it"), target);
  case WT_WAR_REFUSED_TARGET_UNDETECTED:
    return g_strdup_printf (_ ("%s is distant, and %s cannot see it"), target, self);
  case WT_WAR_REFUSED_TARGET_DISTANT:
    return g_strdup_printf (_ ("%s is distant"), target);
  case WT_WAR_REFUSED_TARGET_NOT_OUTFLANKED:
    return g_strdup_printf (_ ("%s is not outflanked"), target);
  case WT_WAR_REFUSED_TARGET_UNHURT:
    return g_strdup_printf (_ ("%s is not damaged"), target);
  case WT_WAR_REFUSED_TARGET_TREATED:
    return g_strdup_printf (_ ("%s has already been treated in this encounter"), target);
  case WT_WAR_REFUSED_NEEDS_OUTFLANKED_ALLY:
    return g_strdup (_ ("Defensive Stance needs an ally that is outflanked"));
  case WT_WAR_REFUSED_NOT_OFFERED:
    return g_strdup_printf (_ ("that is not among the targets that '%s' may have now"), verb);
  }
  g_assert_not_reached ();
}

gboolean
wt_war_check_move (const WtWar *war, const WtWarTask *task, const WtWarMove *move, GError **error)
{
#define RULE(name, rule) rule,
  static const char *const rules[] = { WT_WAR_REFUSALS (RULE) };
#undef RULE
  WtWarRefusal refusal = wt_war_refusal (war, task, move);

  if (refusal == WT_WAR_REFUSED_NONE)
    return TRUE;
  g_autofree char *reason = reason_for (refusal, war, task, move);
  const char *usual = task->kind == WT_WAR_STEP_ACTION && refusal != WT_WAR_REFUSED_NOT_NOW
                          ? wt_war_verb_rule (move->verb)
                          : wt_war_step_rule (task->kind);
  return wt_refuse (error, rules[refusal] ? rules[refusal] : usual, "%s", reason);
}
