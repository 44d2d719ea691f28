/* The field system's calculators. Each sets up a small battle and lets the rules run. */
#include "wt-cli-field.h"
#include "wt-error.h"
#include "wt-grid-output.h"
#include "wt-grid-text.h"
#include "wt-suggest.h"

#define LEAST_BATTLE (-10)
#define MOST_BATTLE 20

typedef struct {
  char *type, *formation;
  int men; /* 0 for all */
  const char *men_option;
} Party;

typedef struct {
  Party parties[2]; /* who strikes, and who is struck */
  char *dice, *seed;
  int distance, flankers, battle;
  guint64 number;
  GArray *faces;
  WtDiceScript script;
} Trial;

static void
trial_clear (Trial *trial)
{
  for (guint i = 0; i < G_N_ELEMENTS (trial->parties); i++) {
    g_free (trial->parties[i].type);
    g_free (trial->parties[i].formation);
  }
  g_free (trial->dice);
  g_free (trial->seed);
  g_clear_pointer (&trial->faces, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

static gboolean
parse (WtCli *cli, Trial *trial, const GOptionEntry *options, GError **error)
{
  if (!wt_cli_parse (cli, NULL, options, error) ||
      !wt_cli_parse_seed (trial->seed, &trial->number, error) ||
      !(trial->faces = wt_cli_parse_faces (trial->dice, 20, error)))
    return FALSE;
  trial->script = (WtDiceScript){ (const int *) trial->faces->data, trial->faces->len, 0 };
  return TRUE;
}

/* @problem: (transfer full): what to say if @id is none of the @known. */
static gboolean
check_id (const WtList *known, const char *id, char *problem, GError **error)
{
  g_autofree char *said = problem;

  if (wt_list_find (known, id))
    return TRUE;

  WtSuggestion suggestion = { .typed = id };
  g_autoptr (GString) choices = g_string_new (NULL);
  for (guint i = 0; i < known->len; i++)
    g_string_append_printf (choices, "%s%s", i ? ", " : "", wt_record_id (known->items[i]));
  g_autofree char *advice = g_strdup_printf (_ ("choose from %s"), choices->str);
  wt_suggestion_offer_records (&suggestion, known);
  wt_suggestion_set_error (&suggestion, said, advice, error);
  return FALSE;
}

static gboolean
check_formation (const WtGridRules *rules, const WtGridUnitType *type, const char *id,
                 GError **error)
{
  g_autofree char *quoted = wt_excerpt (id);

  if (!check_id (rules->formations, id, g_strdup_printf (_ ("no formation '%s'"), quoted), error))
    return FALSE;
  if (wt_grid_may_form (rules, type, wt_list_find (rules->formations, id)))
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
               _ ("the unit type '%s' cannot take the formation '%s' (F32)"), type->id, id);
  return FALSE;
}

static gboolean
check_party (const WtGridBattle *battle, Party *party, GError **error)
{
  const WtGridUnitType *type = wt_grid_unit_type (battle, party->type);
  g_autofree char *quoted = wt_excerpt (party->type);

  return check_id (battle->rules->unit_types, party->type,
                   g_strdup_printf (_ ("no unit type '%s'"), quoted), error) &&
         wt_cli_field_settle (party->men_option, &party->men, 1, type->men, type->men, error) &&
         (!party->formation || check_formation (battle->rules, type, party->formation, error));
}

static WtGridUnit *
add_unit (WtGridBattle *battle, const char *type, WtId commander, WtSquare at)
{
  WtGridUnit *unit = wt_grid_unit_new (battle, wt_id (type), commander);

  unit->at = at;
  wt_list_append (&battle->units, unit);
  return unit;
}

/* F19: more of the attacker's kind, clockwise from his left, already engaged with the defender. */
static void
add_flankers (WtGridBattle *battle, int count)
{
  const WtGridUnit *attacker = wt_grid_unit (battle, 1);
  WtGridUnit *defender = wt_list_edit (&battle->units, 1);

  for (int i = 1; i <= count; i++) {
    WtGridDirection way = wt_grid_rotate (WT_GRID_SOUTH, i);
    WtGridUnit *flanker =
        add_unit (battle, attacker->type, attacker->commander, wt_grid_step (defender->at, way, 1));
    flanker->facing = wt_grid_opposite (way);
    flanker->engaged = 1U << flanker->facing;
    defender->engaged |= 1U << way;
  }
}

/* Returns: (transfer full) (nullable): the battle after unit 1 has done that to unit 2. */
static WtGridBattle *
run (Trial *trial, WtGridOrderKind kind, GError **error)
{
  int top = trial->flankers > 0;
  g_autoptr (WtGridBattle) battle =
      wt_grid_battle_new (wt_built_in_grid_rules (), 3, top + trial->distance + 1);
  g_autoptr (WtList) orders = NULL;

  for (guint i = 0; i < 2; i++) {
    Party *party = &trial->parties[i];
    if (!check_party (battle, party, error))
      return NULL;
    WtGridCommander *commander = wt_list_add_new (&battle->commanders, &wt_grid_commander_type);
    commander->id = commander->army = wt_record_id (wt_list_get (battle->armies, i));
    commander->battle = i == 0 ? trial->battle : 0;
    WtGridUnit *unit = add_unit (battle, party->type, commander->id,
                                 wt_square (1, top + (i == 0 ? trial->distance : 0)));
    unit->men = party->men;
    unit->formation = party->formation ? wt_id (party->formation) : NULL;
  }
  add_flankers (battle, trial->flankers);
  battle->phase = WT_GRID_FIGHTING;
  battle->round = 1;
  battle->turn = wt_grid_unit (battle, 1)->commander;
  wt_grid_order_add (&orders, kind, 1)->target = 2;

  g_autoptr (WtGridBattle) after =
      wt_grid_try_order (battle, wt_list_get (orders, 0), trial->number, &trial->script, error);
  const WtGridEvent *first = after ? wt_list_get (after->events, 0) : NULL;
  if (!first || first->kind != WT_GRID_EVENT_REFUSED)
    return g_steal_pointer (&after);
  g_autofree char *reason = wt_grid_refusal_text (after, first);
  g_set_error (error, WT_ERROR, WT_ERROR_REFUSED, "%s (%s)", reason, wt_grid_event_rule (first));
  return NULL;
}

static json_t *
fate_to_json (const WtGridBattle *battle, int number)
{
  const WtGridUnit *unit = wt_grid_unit (battle, number);
  return json_pack ("{si ss}", "men", unit->men, "state", wt_grid_state_words.words[unit->state]);
}

/* @json: (transfer full) */
static gboolean
report (const WtCli *cli, WtGridBattle *battle, json_t *json, GError **error)
{
  battle->turn = NULL;
  if (cli->json)
    return wt_cli_print_json (json, error);
  g_autoptr (GString) text = g_string_new (NULL);
  json_decref (json);
  wt_grid_log_to_text (battle, 0, TRUE, text);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_field_melee (WtCli *cli, GError **error)
{
  g_auto (Trial) trial = { .parties = { { .men_option = "--attacker-men" },
                                        { .men_option = "--defender-men" } } };
  gboolean charge = FALSE;
  const GOptionEntry options[] = {
    { "attacker", 0, 0, G_OPTION_ARG_STRING, &trial.parties[0].type,
      N_ ("The attacker’s unit type"), "TYPE" },
    { "defender", 0, 0, G_OPTION_ARG_STRING, &trial.parties[1].type,
      N_ ("The defender’s unit type"), "TYPE" },
    { "attacker-men", 0, 0, G_OPTION_ARG_INT, &trial.parties[0].men,
      N_ ("How many men the attacker has left"), "N" },
    { "defender-men", 0, 0, G_OPTION_ARG_INT, &trial.parties[1].men,
      N_ ("How many men the defender has left"), "N" },
    { "attacker-formation", 0, 0, G_OPTION_ARG_STRING, &trial.parties[0].formation,
      N_ ("The attacker’s formation"), "ID" },
    { "defender-formation", 0, 0, G_OPTION_ARG_STRING, &trial.parties[1].formation,
      N_ ("The defender’s formation"), "ID" },
    { "battle", 0, 0, G_OPTION_ARG_INT, &trial.battle,
      N_ ("The Battle trait of the attacker’s commander"), "N" },
    { "charge", 0, 0, G_OPTION_ARG_NONE, &charge, N_ ("The attack is a charge"), NULL },
    { "flankers", 0, 0, G_OPTION_ARG_INT, &trial.flankers,
      N_ ("How many other units already engage the defender"), "N" },
    WT_CLI_FIELD_DICE_OPTION (&trial.dice),
    WT_CLI_FIELD_SEED_OPTION (&trial.seed),
    G_OPTION_ENTRY_NULL,
  };
  if (!parse (cli, &trial, options, error) ||
      !wt_cli_require (trial.parties[0].type, "--attacker", error) ||
      !wt_cli_require (trial.parties[1].type, "--defender", error) ||
      !wt_cli_field_settle ("--battle", &trial.battle, LEAST_BATTLE, 0, MOST_BATTLE, error) ||
      !wt_cli_field_settle ("--flankers", &trial.flankers, 0, 0, WT_GRID_N_DIRECTIONS - 1, error))
    return FALSE;
  trial.distance = charge ? 2 : 1;
  g_autoptr (WtGridBattle) after = run (&trial, WT_GRID_ORDER_ATTACK, error);
  return after && report (cli, after,
                          json_pack ("{so so}", "attacker", fate_to_json (after, 1), "defender",
                                     fate_to_json (after, 2)),
                          error);
}

gboolean
wt_cli_field_volley (WtCli *cli, GError **error)
{
  g_auto (Trial) trial = { .parties[1].men_option = "--target-men" };
  const GOptionEntry options[] = {
    { "shooter", 0, 0, G_OPTION_ARG_STRING, &trial.parties[0].type, N_ ("The shooter’s unit type"),
      "TYPE" },
    { "target", 0, 0, G_OPTION_ARG_STRING, &trial.parties[1].type, N_ ("The target’s unit type"),
      "TYPE" },
    { "target-men", 0, 0, G_OPTION_ARG_INT, &trial.parties[1].men,
      N_ ("How many men the target has left"), "N" },
    { "distance", 0, 0, G_OPTION_ARG_INT, &trial.distance, N_ ("How far apart they are"),
      "SQUARES" },
    WT_CLI_FIELD_DICE_OPTION (&trial.dice),
    WT_CLI_FIELD_SEED_OPTION (&trial.seed),
    G_OPTION_ENTRY_NULL,
  };
  if (!parse (cli, &trial, options, error) ||
      !wt_cli_require (trial.parties[0].type, "--shooter", error) ||
      !wt_cli_require (trial.parties[1].type, "--target", error))
    return FALSE;
  if (trial.distance < 1 || trial.distance >= WT_MAX_SQUARES) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--distance must be given, from 1 to %d"), WT_MAX_SQUARES - 1);
    return FALSE;
  }
  g_autoptr (WtGridBattle) after = run (&trial, WT_GRID_ORDER_SHOOT, error);
  return after && report (cli, after, json_pack ("{so}", "target", fate_to_json (after, 2)), error);
}

gboolean
wt_cli_field_weather (WtCli *cli, GError **error)
{
  g_auto (Trial) trial = { 0 };
  const GOptionEntry options[] = {
    WT_CLI_FIELD_DICE_OPTION (&trial.dice),
    WT_CLI_FIELD_SEED_OPTION (&trial.seed),
    G_OPTION_ENTRY_NULL,
  };
  if (!parse (cli, &trial, options, error))
    return FALSE;
  g_autoptr (WtGridBattle) battle = wt_grid_battle_new (wt_built_in_grid_rules (), 2, 2);
  g_autoptr (WtGridAction) roll = wt_grid_action_new (WT_GRID_ROLL_WEATHER, NULL);
  g_autoptr (WtGridBattle) after = wt_grid_apply (battle, roll, trial.number, &trial.script, error);
  return after && report (cli, after, wt_grid_weather_to_json (after->weather), error);
}
