#include "wt-cli.h"
#include "wt-command.h"
#include "wt-encounter-actions.h"
#include "wt-encounter-setup.h"
#include "wt-file.h"
#include "wt-kingdom-output.h"
#include "wt-labels.h"
#include "wt-war-text.h"

#define MOST_RUNS 10000000

/* The options that take a text. */
typedef enum {
  ID,
  OUTPUT,
  SEED,
  DICE,
  BEGIN,
  ATTACKERS,
  LIGHT,
  WEATHER,
  WIND,
  COMPUTER,
  TAKE,
  ARMY,
  TARGET,
  ALLY,
  DEGREE,
  SET,
  N_TEXTS,
} Text;

typedef struct {
  char *texts[N_TEXTS];
  gboolean automatic, odds, explain, area;
  int runs, bonus, party_level, value;
} Options;

static void
options_clear (Options *given)
{
  for (int i = 0; i < N_TEXTS; i++)
    g_free (given->texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
check_options (const Options *given, GError **error)
{
  char *const *texts = given->texts;

  if (given->automatic + given->odds + !!texts[TAKE] + !!texts[SET] > 1)
    return wt_cli_misuse (error, _ ("give only one of --auto, --odds, --take and --set"));
  if (!texts[TAKE] &&
      (texts[ALLY] || texts[DEGREE] || given->bonus || given->area || given->party_level))
    return wt_cli_misuse (error,
                          _ ("--ally, --bonus, --degree, --area and --party-level go with --take"));
  if (!texts[TAKE] && !texts[SET] && (texts[ARMY] || texts[TARGET]))
    return wt_cli_misuse (error, _ ("--army and --target go with --take or --set"));
  return wt_cli_check_range ("--runs", given->runs, 1, MOST_RUNS, error) &&
         (!texts[DICE] || given->automatic || wt_cli_require (texts[TAKE], "--take", error)) &&
         (!texts[BEGIN] || wt_cli_require (texts[ATTACKERS], "--attackers", error)) &&
         (!texts[ATTACKERS] || wt_cli_require (texts[BEGIN], "--begin", error)) &&
         (!texts[SET] || wt_cli_require_number (given->value, "--to", error)) &&
         (given->value == WT_CLI_UNSET || wt_cli_require (texts[SET], "--set", error));
}

static gboolean
parse (WtCli *cli, Options *given, GError **error)
{
#define TEXT(name, index, help, value)                                                             \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_STRING, &given->texts[index], help, value                             \
  }
  const GOptionEntry options[] = {
    { "auto", 0, 0, G_OPTION_ARG_NONE, &given->automatic,
      N_ ("Fight it to the end, with the computer on both sides"), NULL },
    TEXT ("seed", SEED, N_ ("Roll by this seed, in place of the campaign’s"), "N"),
    { "odds", 0, 0, G_OPTION_ARG_NONE, &given->odds, N_ ("Give its odds and likely losses"), NULL },
    { "runs", 0, 0, G_OPTION_ARG_INT, &given->runs, N_ ("How often to fight it for the odds"),
      "N" },
    TEXT ("begin", BEGIN, N_ ("Begin an encounter between the armies in this hex"), "HEX"),
    TEXT ("attackers", ATTACKERS, N_ ("The faction that begins it"), "ID"),
    TEXT ("id", ID, N_ ("The encounter, if not the pending one"), "ID"),
    TEXT ("light", LIGHT, "daylight, dim, darkness", "WORD"),
    TEXT ("weather", WEATHER, "clear, rain, light-fog, heavy-fog", "WORD"),
    TEXT ("wind", WIND, "calm, strong, windstorm", "WORD"),
    TEXT ("computer", COMPUTER, N_ ("Whom the computer plays: none, attackers, defenders, both"),
          "WORD"),
    TEXT ("take", TAKE,
          N_ ("Take one of the listed actions, or start, auto-turn, stalemate or great-magic"),
          "ACTION"),
    TEXT ("target", TARGET, N_ ("An army, or “fortification”"), "ID"),
    TEXT ("ally", ALLY, N_ ("Whom a Defensive Stance is for"), "ID"),
    TEXT ("army", ARMY, N_ ("Who acts, or whose figure is set"), "ID"),
    TEXT ("dice", DICE, N_ ("Single dice, in the order rolled; then the seeded dice go on"),
          "N,N,…"),
    { "bonus", 0, 0, G_OPTION_ARG_INT, &given->bonus, N_ ("The GM’s modifier to its roll"), "N" },
    TEXT ("degree", DEGREE, N_ ("The degree that its roll is to have, such as success"), "WORD"),
    { "area", 0, 0, G_OPTION_ARG_NONE, &given->area,
      N_ ("Its roll is against an area or mental attack"), NULL },
    { "party-level", 0, 0, G_OPTION_ARG_INT, &given->party_level, N_ ("For great magic"), "N" },
    TEXT ("set", SET, N_ ("Override a figure, such as hp, shaken or distant"), "WORD"),
    { "to", 0, 0, G_OPTION_ARG_INT, &given->value, N_ ("Its new value; 1 or 0 for a condition"),
      "N" },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &given->explain, N_ ("Give the sum behind each total"),
      NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given->texts[OUTPUT],
      N_ ("Save the campaign to this file; without it, a dry run"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
#undef TEXT
  return wt_cli_parse (cli, "FILE", options, error) && check_options (given, error);
}

/* @campaign: (inout) */
static gboolean
apply (WtCampaign **campaign, WtCommandKind kind, gconstpointer record, WtDiceScript *dice,
       GError **error)
{
  WtCampaign *next = wt_campaign_apply (
      *campaign, &(WtCommand){ .kind = kind, .record = record, .dice = dice }, error);

  if (next)
    wt_record_take (campaign, next);
  return next != NULL;
}

/* Returns: (transfer full) (nullable): a record of your own. */
static WtEncounter *
choose_encounter (const WtCampaign *campaign, char *const *texts, GError **error)
{
  if (!texts[BEGIN]) {
    const WtEncounter *found = wt_campaign_encounter (campaign, texts[ID], error);
    return found ? wt_record_copy (found) : NULL;
  }
  if (!wt_cli_find (campaign->provinces, texts[BEGIN], _ ("no hex '%s'"), NULL, error) ||
      !wt_cli_find (campaign->factions, texts[ATTACKERS], _ ("no faction '%s'"), NULL, error))
    return NULL;
  if (wt_list_find (campaign->realms->encounters, texts[ID])) {
    wt_refuse (error, NULL, _ ("there is already an encounter '%s'"), texts[ID]);
    return NULL;
  }
  WtEncounter *fresh =
      wt_encounter_new_in_hex (campaign, wt_id (texts[BEGIN]), wt_id (texts[ATTACKERS]), error);
  if (fresh && texts[ID])
    fresh->id = wt_id (texts[ID]);
  return fresh;
}

static gboolean
adjust (WtEncounter *encounter, char *const *texts, GError **error)
{
  static const char *const sets[] = { "none", "attackers", "defenders", "both" };
  int computer = 0;

  if (!wt_cli_parse_word (texts[COMPUTER], "--computer", &(WtWords){ sets, G_N_ELEMENTS (sets) },
                          &computer, error))
    return FALSE;
  for (WtWarCamp camp = 0; texts[COMPUTER] && camp < WT_N_WAR_CAMPS; camp++)
    ((WtWarSide *) wt_record_edit (&encounter->sides[camp]))->computer =
        (computer & WT_BIT (camp)) != 0;
  return wt_cli_parse_word (texts[LIGHT], "--light", &wt_war_light_words, &encounter->ground.light,
                            error) &&
         wt_cli_parse_word (texts[WEATHER], "--weather", &wt_war_weather_words,
                            &encounter->ground.weather, error) &&
         wt_cli_parse_word (texts[WIND], "--wind", &wt_war_wind_words, &encounter->ground.wind,
                            error);
}

static gboolean
override (WtCampaign **campaign, WtId id, const Options *given, GError **error)
{
  g_autoptr (WtWarOverride) action = wt_record_new (&wt_war_override_type);

  action->encounter = id;
  action->army = wt_id (given->texts[ARMY]);
  action->other = wt_id (given->texts[TARGET]);
  action->value = given->value;
  return wt_cli_parse_word (given->texts[SET], "--set", &wt_war_setting_words, &action->setting,
                            error) &&
         apply (campaign, WT_COMMAND_KINGDOM, action, NULL, error);
}

/* Where the computer has one side, it then plays until the other has a choice to make. */
static gboolean
let_computer_reply (WtCampaign **campaign, WtId id, WtDiceScript *dice, GError **error)
{
  const WtEncounter *encounter = wt_campaign_encounter (*campaign, id, NULL);
  g_autoptr (WtWarOrder) order = wt_record_new (&wt_war_order_type);

  order->encounter = id;
  order->verb = WT_WAR_CONTINUE;
  return encounter->phase == WT_WAR_OVER ||
         encounter->sides[WT_WAR_ATTACKERS]->computer ==
             encounter->sides[WT_WAR_DEFENDERS]->computer ||
         apply (campaign, WT_COMMAND_KINGDOM, order, dice, error);
}

static gboolean
take (WtCampaign **campaign, WtId id, const Options *given, GError **error)
{
  char *const *texts = given->texts;
  g_autoptr (WtWarOrder) order = wt_record_new (&wt_war_order_type);
  g_autoptr (GArray) faces = wt_cli_parse_faces (texts[DICE], error);

  if (!faces)
    return FALSE;
  WtDiceScript dice = wt_cli_script (faces);
  order->encounter = id;
  order->verb = WT_WAR_AUTO;
  order->army = wt_id (texts[ARMY]);
  order->at_fort = g_strcmp0 (texts[TARGET], WT_WAR_FORT_WORD) == 0 &&
                   !wt_realms_army ((*campaign)->realms, texts[TARGET]);
  order->target = order->at_fort ? NULL : wt_id (texts[TARGET]);
  order->ally = wt_id (texts[ALLY]);
  order->party_level = given->party_level;
  order->ruling = (WtWarRuling){ .bonus = given->bonus, .area = given->area };
  return wt_cli_parse_word (texts[TAKE], "--take", &wt_war_verb_words, &order->verb, error) &&
         wt_cli_parse_word (texts[DEGREE], "--degree", &wt_war_verdict_words,
                            &order->ruling.verdict, error) &&
         apply (campaign, WT_COMMAND_KINGDOM, order, &dice, error) &&
         let_computer_reply (campaign, id, &dice, error);
}

static gboolean
set_seed (WtCampaign **campaign, guint64 seed, GError **error)
{
  g_autoptr (WtCampaign) settings = wt_record_copy (*campaign);

  settings->seed = seed;
  return apply (campaign, WT_COMMAND_PUT, settings, NULL, error);
}

/* @campaign: (inout). @id: (out): the encounter's. */
static gboolean
play (WtCampaign **campaign, const Options *given, guint64 seed, WtId *id, GError **error)
{
  g_autoptr (WtEncounter) encounter = choose_encounter (*campaign, given->texts, error);
  guint64 own_seed = (*campaign)->seed;

  if (!encounter || !adjust (encounter, given->texts, error) ||
      !apply (campaign, WT_COMMAND_PUT, encounter, NULL, error))
    return FALSE;
  *id = encounter->id;
  if (given->texts[SET])
    return override (campaign, *id, given, error);
  return (!given->automatic && !given->texts[TAKE]) ||
         (set_seed (campaign, seed, error) && take (campaign, *id, given, error) &&
          set_seed (campaign, own_seed, error));
}

static gboolean
print_odds (const WtCli *cli, const WtWar *war, int runs, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  WtWarOdds odds;

  wt_war_odds (war, runs, NULL, &odds);
  if (cli->json)
    return wt_cli_print_json (wt_war_odds_to_json (&odds), error);
  wt_war_odds_to_text (war, &odds, text);
  return wt_cli_print (text, error);
}

/* @first: the place in the log of the first new entry. */
static gboolean
print_state (const WtCli *cli, WtWar *war, guint first, gboolean explain, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const WtWarTask *task = wt_war_next (war);

  if (cli->json) {
    json_t *json = wt_war_to_json (war, task);
    json_object_set_new (json, "log", wt_log_to_json (war->campaign, first));
    return wt_cli_print_json (json, error);
  }
  wt_log_to_text (war->campaign, first, explain, text);
  if (text->len > 0)
    g_string_append_c (text, '\n');
  wt_war_to_text (war, task, explain, text);
  if (!task && war->encounter->phase != WT_WAR_OVER) {
    g_string_append_c (text, '\n');
    wt_text_add_line (text, 0, _ ("Go on with --take continue, or with --auto."));
  }
  return wt_cli_print (text, error);
}

gboolean
wt_cli_encounter (WtCli *cli, GError **error)
{
  g_auto (Options) given = { .runs = WT_WAR_ODDS_RUNS, .value = WT_CLI_UNSET };
  g_autoptr (WtCampaign) campaign =
      parse (cli, &given, error) ? wt_cli_load (cli->path, WT_SYSTEM_KINGDOM, error) : NULL;
  WtId id = NULL;

  if (!campaign)
    return FALSE;
  guint first = wt_list_len (campaign->realms->log);
  guint64 seed = campaign->seed;
  if (!wt_cli_parse_seed (given.texts[SEED], &seed, error))
    return FALSE;
  if (!play (&campaign, &given, seed, &id, error)) {
    if ((*error)->domain != G_OPTION_ERROR)
      wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }
  if (given.texts[OUTPUT] && !wt_campaign_save (campaign, given.texts[OUTPUT], error))
    return FALSE;

  g_autoptr (WtWar) war = wt_war_new (campaign, wt_campaign_encounter (campaign, id, NULL));
  return given.odds ? print_odds (cli, war, given.runs, error)
                    : print_state (cli, war, first, given.explain, error);
}
