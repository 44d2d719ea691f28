#include "wt-war-text.h"

#include "wt-army-labels.h"
#include "wt-chance-text.h"
#include "wt-labels.h"
#include "wt-log-text.h"
#include "wt-plain-text.h"
#include "wt-roll-text.h"
#include "wt-war-labels.h"
#include "wt-war-tokens.h"

#include <glib/gi18n-lib.h>

const char *
wt_war_name (const WtWar *war, int army)
{
  if (army == WT_WAR_FORT)
    return war->fort ? wt_name (war->fort) : "";
  return army >= 0 ? wt_name (war->armies[army].profile->army) : "";
}

static const char *
side_name (const WtWar *war, WtWarCamp camp)
{
  return wt_name (wt_campaign_faction (war->campaign, war->hosts[camp].faction));
}

char *
wt_war_task_text (const WtWar *war, const WtWarTask *task)
{
  const char *army = wt_war_name (war, task->army);
  const char *target = wt_war_name (war, task->target);
  const char *verb = wt_war_verb_label (task->verb);
  const char *side = side_name (war, task->camp);

  switch (task->kind) {
  case WT_WAR_STEP_INITIATIVE:
    return g_strdup_printf (_ ("%s is to roll initiative."), army);
  case WT_WAR_STEP_CHECK:
    return g_strdup_printf (_ ("%s is to roll for “%s” on %s."), army, verb, target);
  case WT_WAR_STEP_FLAME:
    return g_strdup_printf (_ ("%s is to roll Maneuver against the Flaming Shot of %s."), army,
                            target);
  case WT_WAR_STEP_NERVE:
    return g_strdup_printf (_ ("%s was hit while shaken: a flat check, or shaken +1."), army);
  case WT_WAR_STEP_SURVIVAL:
    return g_strdup_printf (_ ("%s was hit while defeated: a flat check, or it is destroyed."),
                            army);
  case WT_WAR_STEP_ROUT:
    return g_strdup_printf (_ ("%s is to make a rout check."), army);
  case WT_WAR_STEP_AFTERMATH:
    return war->result == wt_war_victory_of (task->camp)
               ? g_strdup_printf (_ ("%s is to roll Warfare for its victory."), side)
               : g_strdup_printf (_ ("%s is to roll Defense for its loss."), side);
  case WT_WAR_STEP_UNREST:
    return g_strdup_printf (_ ("%s is to roll 1d4 for Unrest."), side);
  case WT_WAR_STEP_ACTION:
    return g_strdup_printf (
        WT_PLURAL ("%s has %d action left.", "%s has %d actions left.", war->actions), army,
        war->actions);
  case WT_WAR_STEP_OPENING:
    return g_strdup_printf (_ ("%s is ahead of every enemy, and may choose where it starts."),
                            army);
  case WT_WAR_STEP_COUNTER:
    return g_strdup_printf (_ ("%s may Counterattack: %s is starting “%s”."), army, target, verb);
  case WT_WAR_STEP_FEIGN:
    return g_strdup_printf (_ ("%s passed a Morale check, and may make a False Retreat."), army);
  case WT_WAR_STEP_POTION:
    return g_strdup_printf (_ ("%s may spend a Healing Potion during “%s”."), army, verb);
  case WT_WAR_STEP_RECKLESS:
    return g_strdup_printf (_ ("%s has engaged, and may fight recklessly."), army);
  case WT_WAR_STEP_ENGAGE:
    return g_strdup_printf (_ ("%s has outflanked %s, and may engage it."), army, target);
  case WT_WAR_STEP_DISENGAGE:
    return g_strdup_printf (_ ("%s chooses whom to Disengage from next."), army);
  case WT_WAR_STEP_SPLASH:
  case WT_WAR_STEP_BREACH:
  case WT_WAR_STEP_RUBBLE:
    return g_strdup_printf (_ ("%s chooses what else its shot catches."), army);
  case WT_WAR_STEP_TOLL:
    return g_strdup_printf (
        _ ("The battle takes its toll: %s becomes more shaken or more weary, by %d."), army,
        task->amount);
  case WT_WAR_STEP_DUEL:
    return g_strdup_printf (_ ("The heroes of %s now fight their chosen foe. How does it go?"),
                            side);
  case WT_WAR_STEP_HEAL:
    return g_strdup_printf (_ ("%s chooses a damaged army that escaped the worst."), side);
  }
  g_assert_not_reached ();
}

const char *
wt_war_task_caution (const WtWar *war, const WtWarTask *task)
{
  switch (task->kind) {
  case WT_WAR_STEP_ACTION:
    return war->armies[task->army].fortified
               ? _ ("It stops being fortified if it Retreats, or takes a Maneuver action such as "
                    "Advance or Guard.")
               : NULL;
  case WT_WAR_STEP_AFTERMATH:
  case WT_WAR_STEP_DUEL:
  case WT_WAR_STEP_HEAL:
    return war->hosts[task->camp].wiped_out
               ? _ ("All of its armies were defeated. Any that is left at 0 HP will be destroyed.")
               : NULL;
  default:
    return NULL;
  }
}

const char *
wt_war_task_outcome (const WtWar *war, const WtWarTask *task, WtDegree degree)
{
  /* Each from a critical failure up. */
  static const char *const rout[] = { N_ ("Routed"), N_ ("Shaken +1"), N_ ("No change"),
                                      N_ ("No more rout checks") };
  static const char *const victory[] = {
    N_ ("Each army that was damaged: shaken or weary +1"), N_ ("No change"),
    N_ ("Each damaged army: +1 HP"),
    N_ ("Each damaged army: +1 HP. Next turn, +1 Fame or Infamy and −1 Unrest")
  };
  static const char *const loss[] = {
    N_ ("Each army: shaken or weary +2. +1d4 Unrest"), N_ ("+1 Unrest"),
    N_ ("One damaged army: +1 HP. +1 Unrest"),
    N_ ("Defeated armies are back at 1 HP. One damaged army: +1 HP")
  };

  if (task->kind == WT_WAR_STEP_ROUT)
    return _ (rout[degree]);
  if (task->kind == WT_WAR_STEP_AFTERMATH)
    return _ (war->result == wt_war_victory_of (task->camp) ? victory[degree] : loss[degree]);
  return NULL;
}

char *
wt_war_move_text (const WtWar *war, const WtWarMove *move)
{
  const char *verb = wt_war_verb_label (move->verb);

  if (move->ally >= 0)
    return g_strdup_printf (C_ ("an action, its target and an ally", "%s: %s, for %s"), verb,
                            wt_war_name (war, move->target), wt_war_name (war, move->ally));
  if (move->target != WT_WAR_NOBODY)
    return g_strdup_printf (C_ ("an action and its target", "%s: %s"), verb,
                            wt_war_name (war, move->target));
  return g_strdup (verb);
}

char *
wt_preview_text (const WtRoll *roll)
{
  g_autofree char *modifier = wt_modifier_text (roll->modifier);

  switch (roll->kind) {
  case WT_ROLL_CHECK:
    return g_strdup_printf (_ ("%s against DC %d"), modifier, roll->dc);
  case WT_ROLL_FLAT:
    return g_strdup_printf (_ ("Flat DC %d"), roll->dc);
  case WT_ROLL_TOTAL:
    return g_steal_pointer (&modifier);
  default:
    return g_strdup_printf (C_ ("a die, by its sides", "1d%d"), roll->sides);
  }
}

gboolean
wt_preview_odds (const WtRoll *roll, WtDegreeOdds *odds)
{
  guint8 passing = (guint8) wt_flat_odds (roll->dc);

  if (roll->kind == WT_ROLL_FLAT)
    *odds = (WtDegreeOdds){ { 0, 20 - passing, passing, 0 } };
  else
    *odds = wt_degree_odds (roll->modifier, roll->dc, roll->shift);
  return roll->kind == WT_ROLL_CHECK || roll->kind == WT_ROLL_FLAT;
}

char *
wt_preview_chances_text (const WtRoll *roll)
{
  GString *text = g_string_new (NULL);
  WtDegreeOdds odds;

  for (int degree = wt_preview_odds (roll, &odds) ? WT_N_DEGREES : 0; degree-- > 0;) {
    g_autofree char *chance = wt_chance_text (odds.faces[degree] / 20.0);
    g_autofree char *item =
        g_strdup_printf (C_ ("a degree and its chance", "%s %s"), wt_degree_label (degree), chance);
    if (odds.faces[degree] > 0)
      wt_text_list_add (text, item);
  }
  return g_string_free (text, FALSE);
}

static void
add_option (const WtWar *war, const WtWarTask *task, const WtWarMove *move, gboolean explain,
            GString *out)
{
  g_autoptr (GString) words = g_string_new (wt_war_verb_words.words[move->verb]);
  g_autoptr (WtRoll) roll = wt_war_preview (war, task, move);

  if (move->target != WT_WAR_NOBODY)
    g_string_append_printf (words, " --target %s",
                            move->target >= 0 ? wt_war_id (war, move->target) : WT_WAR_FORT_WORD);
  if (move->ally >= 0)
    g_string_append_printf (words, " --ally %s", wt_war_id (war, move->ally));
  if (!roll) {
    wt_text_add_line (out, 1, "%s", words->str);
    return;
  }
  g_autofree char *sum = wt_preview_text (roll);
  g_autofree char *chances = wt_preview_chances_text (roll);
  g_autofree char *modifier = wt_summands_text (roll->summands);
  g_autofree char *dc = wt_summands_text (roll->dc_summands);
  wt_text_add_line (out, 1, "%-39s %s%s%s", words->str, sum, *chances ? " · " : "", chances);
  if (explain && *modifier)
    wt_text_add_line (out, 3, "%s = %s", _ ("Modifier"), modifier);
  if (explain && *dc)
    wt_text_add_line (out, 3, "%s = %s", _ ("DC"), dc);
}

static void
add_armies (const WtWar *war, GString *out)
{
  g_autoptr (GArray) tokens = wt_war_tokens_new (war->campaign, war->encounter);

  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    wt_text_add_line (out, 0, C_ ("heading: list", "%s: %s"), wt_war_camp_label (camp),
                      side_name (war, camp));
    for (guint i = 0; i < tokens->len; i++) {
      const WtWarToken *token = &g_array_index (tokens, WtWarToken, i);
      g_autofree char *text = wt_war_token_text (tokens, token);
      if (token->camp == camp)
        wt_text_add_line (out, 1, "%s", text);
    }
  }
}

void
wt_war_to_text (const WtWar *war, const WtWarTask *task, gboolean explain, GString *out)
{
  g_autofree char *title = wt_encounter_heading (war->campaign, war->encounter->id);
  g_autofree char *stage = wt_encounter_stage_text (war->campaign, war->encounter);
  g_autofree char *ground = wt_war_ground_text (&war->ground);

  wt_text_add_line (out, 0, "%s · %s%s%s", title, stage, *ground ? " · " : "", ground);
  if (war->fort)
    wt_text_add_line (out, 0, _ ("%s: HP %d/%d"), wt_name (war->fort), war->fort_hp, war->fort->hp);
  add_armies (war, out);
  if (!task)
    return;

  g_autofree char *question = wt_war_task_text (war, task);
  g_autofree WtWarMove *options = g_new (WtWarMove, WT_WAR_MAX_OPTIONS);
  int count = wt_war_options (war, task, options);
  g_string_append_c (out, '\n');
  wt_text_add_line (out, 0, "%s (%s)", question, wt_war_step_rule (task->kind));
  if (wt_war_task_caution (war, task))
    wt_text_add_line (out, 0, "%s", wt_war_task_caution (war, task));
  for (int i = 0; i < count; i++)
    add_option (war, task, &options[i], explain, out);
}

void
wt_war_odds_to_text (const WtWar *war, const WtWarOdds *odds, GString *out)
{
  g_autofree char *title = wt_encounter_heading (war->campaign, war->encounter->id);
  g_autofree char *margin = wt_error_text (odds->error);
  g_autofree char *neither =
      wt_chance_text (odds->results[WT_WAR_DRAWN] + odds->results[WT_WAR_STALEMATED]);

  wt_text_add_line (out, 0, "%s (%s)", title, margin);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    g_autofree char *chance = wt_chance_text (odds->results[wt_war_victory_of (camp)]);
    wt_text_add_line (out, 0, _ ("%s wins: %s"), side_name (war, camp), chance);
    WT_FOREACH_ARMY (army, war->hosts[camp].armies)
    {
      g_autofree char *defeated = wt_chance_text (odds->armies[army].defeated);
      g_autofree char *routed = wt_chance_text (odds->armies[army].routed);
      g_autofree char *destroyed = wt_chance_text (odds->armies[army].destroyed);
      wt_text_add_line (out, 1, _ ("%s: loses %.1f HP; routed %s, defeated %s, destroyed %s"),
                        wt_war_name (war, army), odds->armies[army].hp_lost, routed, defeated,
                        destroyed);
    }
  }
  wt_text_add_line (out, 0, _ ("A draw or stalemate: %s"), neither);
  wt_text_add_line (out, 0, _ ("Rounds, on average: %.1f"), odds->rounds);
}
