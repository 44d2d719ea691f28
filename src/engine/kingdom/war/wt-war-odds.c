#include "wt-war-odds.h"

#include <math.h>

/* Only what is in use is copied, which is a small part of the whole. */
static void
rewind_to (WtWar *trial, const WtWar *war, int run)
{
  memcpy (trial, war, offsetof (WtWar, armies) + (gsize) war->n_armies * sizeof (WtWarArmy));
  memcpy (trial->marks, war->marks, (gsize) war->n_marks * sizeof (WtWarMark));
  memcpy (trial->tasks, war->tasks, (gsize) war->n_tasks * sizeof (WtWarTask));
  trial->play = NULL;
  trial->roller.script = NULL;

  WtDiceKey key = wt_dice_key_text (wt_dice_key ((guint64) run), "odds");
  for (int army = 0; army < war->n_armies; army++)
    trial->armies[army].key = wt_dice_key_number (key, army);
  for (int camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    trial->hosts[camp].key = wt_dice_key_number (key, -1 - camp);
}

static void
play_once (WtWar *trial, const WtWar *war, WtWarOdds *odds)
{
  if (trial->phase == WT_WAR_MUSTERING)
    wt_war_start (trial);
  wt_war_run (trial, WT_WAR_TO_RESULT);
  odds->results[trial->result]++;
  odds->rounds += trial->round;
  for (int army = 0; army < war->n_armies; army++) {
    const WtWarArmy *self = &trial->armies[army];
    odds->armies[army].defeated += self->hp == 0;
    odds->armies[army].routed += self->hp > 0 && wt_war_has (trial->routed, army);
    odds->armies[army].hp_lost += war->armies[army].hp - self->hp;
  }
  wt_war_run (trial, WT_WAR_TO_END);
  for (int army = 0; army < war->n_armies; army++)
    odds->armies[army].destroyed += (trial->armies[army].state & WT_WAR_IS_DESTROYED) != 0;
}

static void
average (WtWarOdds *odds, const WtWar *war)
{
  double runs = odds->runs;

  for (int result = 0; result < WT_N_WAR_RESULTS; result++) {
    double chance = odds->results[result] /= runs;
    /* Agresti and Coull's interval, which is not empty for what never or always happened. */
    double held = (chance * runs + 2) / (runs + 4);
    odds->error = MAX (odds->error, 1.96 * sqrt (held * (1 - held) / (runs + 4)));
  }
  odds->rounds /= runs;
  for (int army = 0; army < war->n_armies; army++) {
    WtWarArmyOdds *self = &odds->armies[army];
    self->army = wt_war_id (war, army);
    self->camp = war->armies[army].camp;
    self->defeated /= runs;
    self->routed /= runs;
    self->hp_lost /= runs;
    self->destroyed /= runs;
  }
}

gboolean
wt_war_odds (const WtWar *war, int runs, const int *cancelled, WtWarOdds *odds)
{
  g_autofree WtWar *trial = g_new (WtWar, 1);

  *odds = (WtWarOdds){ .runs = runs, .n_armies = war->n_armies };
  for (int run = 0; run < runs; run++) {
    if (cancelled && g_atomic_int_get (cancelled))
      return FALSE;
    rewind_to (trial, war, run);
    play_once (trial, war, odds);
  }
  average (odds, war);
  return TRUE;
}
