#include "wt-kingdom-output.h"
#include "wt-war-text.h"

static const char *
target_word (const WtWar *war, int target)
{
  return target == WT_WAR_FORT ? WT_WAR_FORT_WORD : wt_war_id (war, target);
}

static json_t *
option_to_json (const WtWar *war, const WtWarTask *task, const WtWarMove *move)
{
  g_autoptr (WtRoll) roll = wt_war_preview (war, task, move);
  json_t *json =
      json_pack ("{ss ss? ss? si ss?}", "action", wt_war_verb_words.words[move->verb], "target",
                 target_word (war, move->target), "ally", wt_war_id (war, move->ally), "cost",
                 task->kind == WT_WAR_STEP_ACTION ? wt_war_cost (move->verb) : 0, "rule",
                 wt_war_verb_rule (move->verb));
  WtDegreeOdds odds;

  if (!roll || !wt_preview_odds (roll, &odds))
    return json;
  json_t *chances = json_object ();
  for (int degree = WT_N_DEGREES; degree-- > 0;)
    json_object_set_new (chances, wt_degree_words.words[degree],
                         json_real (odds.faces[degree] / 20.0));
  json_object_update_new (json, json_pack ("{si si so}", "modifier", roll->modifier, "dc", roll->dc,
                                           "chances", chances));
  return json;
}

static json_t *
task_to_json (const WtWar *war, const WtWarTask *task)
{
  g_autofree char *text = wt_war_task_text (war, task);
  g_autofree WtWarMove *options = g_new (WtWarMove, WT_WAR_MAX_OPTIONS);
  int count = wt_war_options (war, task, options);
  json_t *actions = json_array ();

  for (int i = 0; i < count; i++)
    json_array_append_new (actions, option_to_json (war, task, &options[i]));
  return json_pack ("{ss ss ss? ss so}", "for", wt_war_step_words.words[task->kind], "side",
                    wt_war_camp_words.words[task->camp], "army", wt_war_id (war, task->army),
                    "text", text, "actions", actions);
}

static json_t *
army_to_json (const WtWar *war, const WtWarArmy *self)
{
  json_t *json =
      wt_record_to_json (wt_encounter_find (war->encounter, self->profile->army->id, NULL));

  json_object_update_new (json,
                          json_pack ("{ss si sb}", "side", wt_war_camp_words.words[self->camp],
                                     "hp", self->hp, "fortified", self->fortified));
  for (int condition = 0; condition < WT_N_WAR_CONDITIONS; condition++)
    json_object_set_new (json, wt_war_effect_words.words[condition],
                         json_integer (MAX (self->lasting[condition], self->brief[condition])));
  return json;
}

json_t *
wt_war_to_json (const WtWar *war, const WtWarTask *task)
{
  const WtEncounter *encounter = war->encounter;
  json_t *armies = json_object ();

  for (int army = 0; army < war->n_armies; army++)
    json_object_set_new (armies, wt_war_id (war, army), army_to_json (war, &war->armies[army]));
  return json_pack ("{ss? si ss ss ss so so?}", "winner", wt_encounter_winner (encounter), "rounds",
                    encounter->round, "encounter", encounter->id, "phase",
                    wt_war_phase_words.words[encounter->phase], "result",
                    wt_war_result_words.words[encounter->result], "armies", armies, "waiting",
                    task ? task_to_json (war, task) : NULL);
}

json_t *
wt_war_odds_to_json (const WtWarOdds *odds)
{
  json_t *json = json_object ();
  json_t *armies = json_object ();

  for (WtWarResult result = WT_WAR_ATTACKERS_WON; result < WT_N_WAR_RESULTS; result++)
    json_object_set_new (json, wt_war_result_words.words[result],
                         json_real (odds->results[result]));
  for (const WtWarArmyOdds *army = odds->armies; army < odds->armies + odds->n_armies; army++)
    json_object_set_new (armies, army->army,
                         json_pack ("{sf sf sf sf}", "hp_lost", army->hp_lost, "routed",
                                    army->routed, "defeated", army->defeated, "destroyed",
                                    army->destroyed));
  json_object_update_new (json, json_pack ("{sf si sf so}", "error", odds->error, "runs",
                                           odds->runs, "rounds", odds->rounds, "armies", armies));
  return json;
}
