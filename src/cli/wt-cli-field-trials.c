/* The field system's calculators. Each sets up a small battle and lets the rules run. */
#include "wt-cli-field.h"
#include "wt-error.h"
#include "wt-grid-output.h"
#include "wt-grid-text.h"

#define LEAST_BATTLE (-10)
#define MOST_BATTLE 20

typedef struct {
  char *type, *formation;
  int men; /* WT_CLI_UNSET for all */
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
      !(trial->faces = wt_cli_parse_faces (trial->dice, error)))
    return FALSE;
  trial->script = wt_cli_script (trial->faces);
  return TRUE;
}

static gboolean
check_formation (const WtGridRules *rules, const WtGridUnitType *type, const char *id,
                 GError **error)
{
  const WtGridFormation *formation =
      wt_cli_choose (rules->formations, id, _ ("no formation '%s'"), error);

  if (!formation)
    return FALSE;
  if (wt_grid_may_form (rules, type, formation))
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
               _ ("the unit type '%s' cannot take the formation '%s' (F32)"), type->id, id);
  return FALSE;
}

static gboolean
check_party (const WtGridBattle *battle, Party *party, GError **error)
{
  const WtGridUnitType *type =
      wt_cli_choose (battle->rules->unit_types, party->type, _ ("no unit type '%s'"), error);

  if (!type)
    return FALSE;
  party->men = party->men == WT_CLI_UNSET ? type->men : party->men;
  return wt_cli_check_range (party->men_option, party->men, 1, type->men, error) &&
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
  g_auto (Trial) trial = { .parties = { { .men = WT_CLI_UNSET, .men_option = "--attacker-men" },
                                        { .men = WT_CLI_UNSET, .men_option = "--defender-men" } } };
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
      !wt_cli_check_range ("--battle", trial.battle, LEAST_BATTLE, MOST_BATTLE, error) ||
      !wt_cli_check_range ("--flankers", trial.flankers, 0, WT_GRID_N_DIRECTIONS - 1, error))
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
  g_auto (Trial) trial = { .parties = { { .men = WT_CLI_UNSET },
                                        { .men = WT_CLI_UNSET, .men_option = "--target-men" } },
                           .distance = WT_CLI_UNSET };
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
      !wt_cli_require (trial.parties[1].type, "--target", error) ||
      !wt_cli_require_number (trial.distance, "--distance", error) ||
      !wt_cli_check_range ("--distance", trial.distance, 1, WT_MAX_SQUARES - 1, error))
    return FALSE;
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
