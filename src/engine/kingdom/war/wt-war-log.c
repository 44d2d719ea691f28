#include "wt-war-private.h"

static const WtArmy *
record_of (const WtWar *war, int army)
{
  return army >= 0 ? war->armies[army].profile->army : NULL;
}

WtLogEntry *
wt_war_write (WtWar *war, WtEncounterLogKind kind, int army, int other)
{
  war->play->round = war->round;
  WtLogEntry *entry =
      wt_play_log (war->play, (int) kind, record_of (war, army), record_of (war, other));

  entry->hex = war->encounter->hex;
  /* K107: nobody sees the field until the start. */
  if (war->phase == WT_WAR_MUSTERING)
    entry->told = WT_TOLD_GM;
  return entry;
}

WtLogEntry *
wt_war_log_sides (WtWar *war, WtEncounterLogKind kind, WtWarCamp camp)
{
  WtLogEntry *entry = wt_war_log (war, kind, WT_WAR_NOBODY, WT_WAR_NOBODY);

  if (entry) {
    entry->faction = war->hosts[camp].faction;
    entry->other_faction = war->hosts[wt_war_other_camp (camp)].faction;
  }
  return entry;
}

WtLogEntry *
wt_war_log_kingdom (WtWar *war, WtEncounterLogKind kind, WtWarCamp camp, int other, int amount)
{
  WtLogEntry *entry = wt_war_log (war, kind, WT_WAR_NOBODY, other);

  if (entry) {
    entry->faction = war->hosts[camp].faction;
    entry->amount = amount;
    wt_ids_take (&entry->witnesses, NULL);
  }
  return entry;
}

WtLogEntry *
wt_war_log_verb (WtWar *war, WtWarVerb verb, int army, int other)
{
  WtLogEntry *entry = wt_war_log (war, WT_ENCOUNTER_LOG_ACTED, army, other);

  if (entry) {
    entry->thing = wt_id (wt_war_verb_words.words[verb]);
    entry->rule = wt_id (wt_war_verb_rule (verb));
  }
  return entry;
}

static WtLogEntry *
log_task (WtWar *war, const WtWarTask *task, const WtRoll *roll)
{
  switch (task->kind) {
  case WT_WAR_STEP_INITIATIVE:
    return wt_war_log (war, WT_ENCOUNTER_LOG_INITIATIVE, task->army, WT_WAR_NOBODY);
  case WT_WAR_STEP_FLAME:
    return wt_war_log (war, WT_ENCOUNTER_LOG_FLAME, task->army, task->target);
  case WT_WAR_STEP_NERVE:
    return wt_war_log (war, WT_ENCOUNTER_LOG_NERVE, task->army, WT_WAR_NOBODY);
  case WT_WAR_STEP_SURVIVAL:
    return wt_war_log (war, WT_ENCOUNTER_LOG_SURVIVAL, task->army, WT_WAR_NOBODY);
  case WT_WAR_STEP_ROUT:
    return wt_war_log (war, WT_ENCOUNTER_LOG_ROUT_CHECK, task->army,
                       wt_war_most_daunting (war, task->army));
  case WT_WAR_STEP_AFTERMATH:
    return wt_war_log_kingdom (war,
                               war->result == wt_war_victory_of (task->camp)
                                   ? WT_ENCOUNTER_LOG_VICTORY_CHECK
                                   : WT_ENCOUNTER_LOG_LOSS_CHECK,
                               task->camp, WT_WAR_NOBODY, 0);
  case WT_WAR_STEP_UNREST:
    return wt_war_log_kingdom (war, WT_ENCOUNTER_LOG_UNREST, task->camp, WT_WAR_NOBODY, roll->die);
  default:
    return wt_war_log_verb (war, task->verb, task->army, task->target);
  }
}

void
wt_war_log_roll (WtWar *war, const WtWarTask *task, WtRoll *roll)
{
  WtLogEntry *entry = log_task (war, task, roll);

  entry->roll = roll;
  if (task->ruling.verdict == 0 || (roll->kind != WT_ROLL_CHECK && roll->kind != WT_ROLL_FLAT))
    return;
  /* K107: only those who see the die need its degree explained. */
  if (task->army >= 0)
    wt_ids_take (&wt_war_write (war, WT_ENCOUNTER_LOG_RULED, task->army, WT_WAR_NOBODY)->witnesses,
                 NULL);
  else
    wt_war_log_kingdom (war, WT_ENCOUNTER_LOG_RULED, task->camp, WT_WAR_NOBODY, 0);
}
