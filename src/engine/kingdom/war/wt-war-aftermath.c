/* K93, K102-K106: the end of an encounter. */
#include "wt-war-private.h"

static int
xp_for (int level, int kingdom_level)
{
  static const int xp[] = { 10, 15, 20, 30, 40, 60, 80, 120, 160 };
  int above = level - kingdom_level;
  return above < -4 ? 0 : xp[MIN (above, 4) + 4];
}

/* K26, K104, K106 */
static void
reward (WtWar *war, WtWarCamp camp)
{
  WtWarHost *host = &war->hosts[camp];

  WT_FOREACH_ARMY (enemy, war->hosts[wt_war_other_camp (camp)].armies)
  {
    const WtWarArmy *beaten = &war->armies[enemy];
    int level = beaten->profile->army->level;
    /* One that came to the battle defeated was not defeated in it. */
    gboolean defeated = beaten->hp == 0 && beaten->wounds > 0;
    if (defeated)
      host->spoils = MAX (host->spoils, level);
    if (!host->kingdom || wt_war_is (beaten, WT_WAR_IS_SMITTEN) ||
        !(defeated || wt_war_is (beaten, WT_WAR_IS_ROUTED)))
      continue;
    host->xp += xp_for (level, host->kingdom->level);
    wt_war_log_kingdom (war, WT_ENCOUNTER_LOG_XP, camp, enemy,
                        xp_for (level, host->kingdom->level));
  }
}

static gboolean
is_wiped_out (const WtWar *war, WtWarCamp camp)
{
  WT_FOREACH_ARMY (army, war->hosts[camp].armies)
  if (war->armies[army].hp > 0)
    return FALSE;
  return TRUE;
}

static void
log_result (WtWar *war)
{
  if (war->result == WT_WAR_DRAWN) {
    wt_war_log_sides (war, WT_ENCOUNTER_LOG_DRAWN, WT_WAR_ATTACKERS);
  } else if (war->result == WT_WAR_STALEMATED) {
    WtLogEntry *entry = wt_war_log_sides (war, WT_ENCOUNTER_LOG_STALEMATE, WT_WAR_ATTACKERS);
    if (entry)
      entry->amount = war->quiet;
  } else {
    wt_war_log_sides (war, WT_ENCOUNTER_LOG_WON,
                      war->result == WT_WAR_ATTACKERS_WON ? WT_WAR_ATTACKERS : WT_WAR_DEFENDERS);
  }
}

void
wt_war_decide (WtWar *war, WtWarResult result)
{
  war->result = result;
  war->phase = WT_WAR_AFTERMATH;
  war->acting = WT_WAR_NOBODY;
  war->n_tasks = 0;
  log_result (war);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    war->hosts[camp].wiped_out = is_wiped_out (war, camp);
    reward (war, camp);
  }
  WT_FOREACH_ARMY (army, war->routed)
  if (!wt_war_is (&war->armies[army], WT_WAR_IS_DESTROYED))
    wt_war_add_condition (war, army, WT_WAR_EFFECT_SHAKEN, 1);
  for (int camp = result < WT_WAR_DRAWN ? WT_N_WAR_CAMPS : 0; camp-- > 0;)
    wt_war_push (war, war->hosts[camp].duel ? WT_WAR_STEP_DUEL : WT_WAR_STEP_AFTERMATH,
                 WT_WAR_NOBODY)
        ->camp = (WtWarCamp) camp;
}

void
wt_war_call_stalemate (WtWar *war)
{
  war->quiet = 0;
  wt_war_decide (war, WT_WAR_STALEMATED);
}

void
wt_war_smite (WtWar *war, int army)
{
  WtWarArmy *self = &war->armies[army];

  self->wounds += self->hp;
  self->hp = 0;
  self->state |= WT_WAR_IS_SMITTEN;
  wt_war_log (war, WT_ENCOUNTER_LOG_SMITTEN, army, WT_WAR_NOBODY);
  wt_war_review (war, army);
}

static void
heal_each (WtWar *war, WtWarCamp camp, gboolean only_defeated)
{
  WT_FOREACH_ARMY (army, war->hosts[camp].armies)
  if (!wt_war_is (&war->armies[army], WT_WAR_IS_DESTROYED) &&
      (!only_defeated || war->armies[army].hp == 0))
    wt_war_heal (war, army, 1, "K102");
}

static void
take_toll (WtWar *war, WtWarCamp camp, gboolean only_wounded, int amount)
{
  for (int army = war->n_armies; army-- > 0;)
    if (war->armies[army].camp == camp && (!only_wounded || war->armies[army].wounds > 0))
      wt_war_push (war, WT_WAR_STEP_TOLL, army)->amount = amount;
}

static void
apply_victory (WtWar *war, WtWarCamp camp, WtDegree degree)
{
  if (degree >= WT_SUCCESS)
    heal_each (war, camp, FALSE);
  if (degree == WT_CRITICAL_SUCCESS) {
    war->hosts[camp].triumphs++;
    wt_war_log_kingdom (war, WT_ENCOUNTER_LOG_TRIUMPH, camp, WT_WAR_NOBODY, 1);
  } else if (degree == WT_CRITICAL_FAILURE) {
    take_toll (war, camp, TRUE, 1);
  }
}

static void
apply_loss (WtWar *war, WtWarCamp camp, WtDegree degree)
{
  if (degree == WT_CRITICAL_FAILURE) {
    wt_war_push (war, WT_WAR_STEP_UNREST, WT_WAR_NOBODY)->camp = camp;
    /* Nobody is asked about armies that K103 is about to destroy. */
    if (!war->hosts[camp].wiped_out)
      take_toll (war, camp, FALSE, 2);
  } else if (degree == WT_CRITICAL_SUCCESS) {
    heal_each (war, camp, TRUE);
  } else {
    war->hosts[camp].unrest++;
    wt_war_log_kingdom (war, WT_ENCOUNTER_LOG_UNREST, camp, WT_WAR_NOBODY, 1);
  }
  if (degree >= WT_SUCCESS)
    wt_war_push (war, WT_WAR_STEP_HEAL, WT_WAR_NOBODY)->camp = camp;
}

void
wt_war_apply_aftermath (WtWar *war, WtWarCamp camp, WtDegree degree)
{
  if (war->result == wt_war_victory_of (camp))
    apply_victory (war, camp, degree);
  else
    apply_loss (war, camp, degree);
}

/* K103. Who was routed, or fled, stays on the record. */
void
wt_war_finish (WtWar *war)
{
  war->n_marks = 0;
  for (int army = 0; army < war->n_armies; army++) {
    WtWarArmy *self = &war->armies[army];
    if (war->hosts[self->camp].wiped_out && self->hp == 0 && !wt_war_is (self, WT_WAR_IS_DESTROYED))
      wt_war_destroy (war, army);
    self->state &= WT_WAR_IS_ROUTED | WT_WAR_IS_FLED | WT_WAR_IS_DESTROYED | WT_WAR_IS_SMITTEN;
    self->engaged = 0;
    self->shots_spent = 0;
    wt_war_tally_marks (war, army);
  }
  war->phase = WT_WAR_OVER;
}
