/* The field system's calculators. Each sets up a small battle and lets the rules run. */
#include "wt-cli-field.h"
#include "wt-error.h"
#include "wt-grid-output.h"
#include "wt-grid-text.h"
#include "wt-suggest.h"

typedef struct {
  char *types[2], *dice, *seed;
  int distance;
  guint64 number;
  GArray *faces;
  WtDiceScript script;
} Trial;

static void
trial_clear (Trial *trial)
{
  g_free (trial->types[0]);
  g_free (trial->types[1]);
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

static gboolean
check_type (const WtGridBattle *battle, const char *type, GError **error)
{
  if (wt_grid_unit_type (battle, type))
    return TRUE;

  WtSuggestion suggestion = { .typed = type };
  g_autofree char *quoted = wt_excerpt (type);
  g_autofree char *problem = g_strdup_printf (_ ("no unit type '%s'"), quoted);
  g_autoptr (GString) choices = g_string_new (NULL);
  WT_FOREACH (WtGridUnitType, known, battle->rules->unit_types)
    g_string_append_printf (choices, "%s%s", choices->len ? ", " : "", known->id);
  g_autofree char *advice = g_strdup_printf (_ ("choose from %s"), choices->str);
  wt_suggestion_offer_records (&suggestion, battle->rules->unit_types);
  wt_suggestion_set_error (&suggestion, problem, advice, error);
  return FALSE;
}

/* Returns: (transfer full) (nullable): the battle after unit 1 has done that to unit 2. */
static WtGridBattle *
run (Trial *trial, WtGridOrderKind kind, GError **error)
{
  g_autoptr (WtGridBattle) battle =
      wt_grid_battle_new (wt_built_in_grid_rules (), 2, trial->distance + 1);
  g_autoptr (WtList) orders = NULL;

  for (guint i = 0; i < 2; i++) {
    if (!check_type (battle, trial->types[i], error))
      return NULL;
    WtGridCommander *commander = wt_list_add_new (&battle->commanders, &wt_grid_commander_type);
    commander->id = commander->army = wt_record_id (wt_list_get (battle->armies, i));
    WtGridUnit *unit = wt_grid_unit_new (battle, wt_id (trial->types[i]), commander->id);
    unit->at = wt_square (0, i == 0 ? trial->distance : 0);
    wt_list_append (&battle->units, unit);
  }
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
  g_auto (Trial) trial = { .distance = 1 };
  const GOptionEntry options[] = {
    { "attacker", 0, 0, G_OPTION_ARG_STRING, &trial.types[0], N_ ("The attacker’s unit type"),
      "TYPE" },
    { "defender", 0, 0, G_OPTION_ARG_STRING, &trial.types[1], N_ ("The defender’s unit type"),
      "TYPE" },
    WT_CLI_FIELD_DICE_OPTION (&trial.dice),
    WT_CLI_FIELD_SEED_OPTION (&trial.seed),
    G_OPTION_ENTRY_NULL,
  };
  if (!parse (cli, &trial, options, error) ||
      !wt_cli_require (trial.types[0], "--attacker", error) ||
      !wt_cli_require (trial.types[1], "--defender", error))
    return FALSE;
  g_autoptr (WtGridBattle) after = run (&trial, WT_GRID_ORDER_ATTACK, error);
  return after && report (cli, after,
                          json_pack ("{so so}", "attacker", fate_to_json (after, 1), "defender",
                                     fate_to_json (after, 2)),
                          error);
}

gboolean
wt_cli_field_volley (WtCli *cli, GError **error)
{
  g_auto (Trial) trial = { 0 };
  const GOptionEntry options[] = {
    { "shooter", 0, 0, G_OPTION_ARG_STRING, &trial.types[0], N_ ("The shooter’s unit type"),
      "TYPE" },
    { "target", 0, 0, G_OPTION_ARG_STRING, &trial.types[1], N_ ("The target’s unit type"), "TYPE" },
    { "distance", 0, 0, G_OPTION_ARG_INT, &trial.distance, N_ ("How far apart they are"),
      "SQUARES" },
    WT_CLI_FIELD_DICE_OPTION (&trial.dice),
    WT_CLI_FIELD_SEED_OPTION (&trial.seed),
    G_OPTION_ENTRY_NULL,
  };
  if (!parse (cli, &trial, options, error) ||
      !wt_cli_require (trial.types[0], "--shooter", error) ||
      !wt_cli_require (trial.types[1], "--target", error))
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
