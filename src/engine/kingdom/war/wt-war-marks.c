#include "wt-war-private.h"

#include <string.h>

static WtWarSet
reach_of (const WtWarMark *mark)
{
  if (mark->kind == WT_WAR_EFFECT_ASSAULTING && mark->cause >= 0)
    return ~WT_BIT (mark->cause);
  return mark->against >= 0 ? WT_BIT (mark->against) : WT_WAR_ALL;
}

static void
tally (WtWarArmy *army, const WtWarMark *mark)
{
  army->marked[mark->kind] |= reach_of (mark);
  if (mark->kind < WT_N_WAR_CONDITIONS)
    army->brief[mark->kind] = MAX (army->brief[mark->kind], mark->value);
}

void
wt_war_tally_marks (WtWar *war, int army)
{
  WtWarArmy *self = &war->armies[army];

  memset (self->brief, 0, sizeof self->brief);
  memset (self->marked, 0, sizeof self->marked);
  for (int i = 0; i < war->n_marks; i++)
    if (war->marks[i].army == army)
      tally (self, &war->marks[i]);
}

static void
log_mark (WtWar *war, WtEncounterLogKind kind, const WtWarMark *mark)
{
  static const char *const rules[WT_N_WAR_EFFECTS] = { "K90", "K94", "K95", "K91", "K77",
                                                       "K67", "K73", "K76", "K37", "K70" };
  WtLogEntry *entry = wt_war_log (war, kind, mark->army, mark->against);

  if (entry) {
    entry->thing = wt_id (wt_war_effect_words.words[mark->kind]);
    entry->rule = wt_id (rules[mark->kind]);
    entry->amount = mark->value;
  }
}

void
wt_war_mark (WtWar *war, WtWarMark mark)
{
  log_mark (war, WT_ENCOUNTER_LOG_AFFECTED, &mark);
  /* Play alone never comes near the limit: an army leaves at most a dozen marks at a time. */
  if (war->n_marks < WT_WAR_MAX_EFFECTS) {
    war->marks[war->n_marks++] = mark;
    tally (&war->armies[mark.army], &mark);
  }
}

/* The log says so only where nothing else keeps the effect on the army. */
static void
remove_at (WtWar *war, int index)
{
  WtWarMark mark = war->marks[index];

  war->n_marks--;
  memmove (&war->marks[index], &war->marks[index + 1],
           (gsize) (war->n_marks - index) * sizeof mark);
  wt_war_tally_marks (war, mark.army);
  if (war->play && mark.kind < WT_WAR_EFFECT_AMBUSHING && wt_war_has (war->standing, mark.army) &&
      (reach_of (&mark) & ~war->armies[mark.army].marked[mark.kind]))
    log_mark (war, WT_ENCOUNTER_LOG_UNAFFECTED, &mark);
}

void
wt_war_unmark (WtWar *war, int army, WtWarEffectKind kind, int cause)
{
  for (int i = war->armies[army].marked[kind] ? war->n_marks : 0; i-- > 0;) {
    const WtWarMark *mark = &war->marks[i];
    if (mark->army == army && mark->kind == kind &&
        (cause == WT_WAR_NOBODY || mark->cause == cause))
      remove_at (war, i);
  }
}

void
wt_war_ease_marks (WtWar *war, int army, WtWarEffectKind condition, int amount)
{
  for (int i = war->n_marks; i-- > 0;) {
    WtWarMark *mark = &war->marks[i];
    if (mark->army != army || mark->kind != condition)
      continue;
    if (mark->value <= amount)
      remove_at (war, i);
    else
      mark->value = (gint16) (mark->value - amount);
  }
  wt_war_tally_marks (war, army);
}

void
wt_war_expire (WtWar *war, int army, WtWarEnding moment)
{
  for (int i = war->n_marks; i-- > 0;) {
    WtWarMark *mark = &war->marks[i];
    if (mark->turn_of != army)
      continue;
    if (mark->ends == moment)
      remove_at (war, i);
    else if (mark->ends == WT_WAR_ENDS_AT_NEXT_END && moment == WT_WAR_ENDS_AT_END)
      mark->ends = WT_WAR_ENDS_AT_END;
  }
}
