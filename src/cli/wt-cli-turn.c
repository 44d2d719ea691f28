/* How a kingdom turn stands, and each of its deeds. */
#include "wt-cli.h"
#include "wt-command.h"
#include "wt-file.h"
#include "wt-kingdom-output.h"
#include "wt-turn-output.h"
#include "wt-views.h"

#define FOR(kind) WT_BIT (WT_DEED_##kind)
#define ROLLING                                                                                    \
  (FOR (RECRUIT) | FOR (DEPLOY) | FOR (GARRISON) | FOR (GAMBIT) | FOR (OUTFIT) | FOR (RECOVER) |   \
   FOR (TRAIN))
#define OF_KINGDOM (FOR (UPKEEP) | FOR (RECRUIT) | FOR (TRAVEL) | FOR (LEVEL))
#define OF_ARMY (~(OF_KINGDOM | FOR (END_TURN)))

typedef struct {
  char *faction, *army, *other, *hex, *thing, *skill, *name, *dice, *output;
  char **things, **bonuses;
  gboolean chances;
} Given;

static void
given_clear (Given *given)
{
  char *const texts[] = { given->faction, given->army, given->other, given->hex,   given->thing,
                          given->skill,   given->name, given->dice,  given->output };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_strfreev (given->things);
  g_strfreev (given->bonuses);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Given, given_clear)

/* Each deed takes only the options that mean something to it. */
static gboolean
parse (WtCli *cli, WtDeed *deed, Given *given, GError **error)
{
/* clang-format off */
#define TEXT(name, member, help, value) { name, 0, 0, G_OPTION_ARG_STRING, &given->member, help, value }
#define TEXTS(name, member, help, value) { name, 0, 0, G_OPTION_ARG_STRING_ARRAY, &given->member, help, value }
#define FLAG(name, place, help) { name, 0, 0, G_OPTION_ARG_NONE, place, help, NULL }
  /* clang-format on */
  const struct {
    guint deeds;
    GOptionEntry entry;
  } all[] = {
    { OF_KINGDOM,
      TEXT ("faction", faction, N_ ("Whose kingdom; the players’ unless given"), "ID") },
    { OF_ARMY, TEXT ("army", army, N_ ("The army that does it"), "ID") },
    { FOR (DEPLOY) | FOR (TRAVEL) | FOR (PLACE), TEXT ("to", hex, N_ ("Where to"), "HEX") },
    { FOR (RECRUIT) | FOR (RECOVER),
      TEXT ("in", hex, N_ ("Where it is raised, or is found if it was lost"), "HEX") },
    { FOR (RECRUIT), TEXT ("type", thing, N_ ("The type of army"), "ID") },
    { FOR (RECRUIT), TEXT ("name", name, N_ ("Its name"), "NAME") },
    { FOR (RECRUIT), TEXTS ("tactic", things, N_ ("A tactic for it; one for each slot"), "ID") },
    { FOR (TRAIN), TEXT ("tactic", thing, N_ ("The tactic to learn"), "ID") },
    { FOR (TRAIN), TEXT ("replace", other, N_ ("The tactic to give up for it"), "ID") },
    { FOR (OUTFIT) | FOR (PASS_GEAR), TEXT ("gear", thing, N_ ("The piece of gear"), "ID") },
    { FOR (PASS_GEAR), TEXT ("to", other, N_ ("The army that takes it"), "ID") },
    { FOR (GAMBIT), TEXT ("target", other, N_ ("The enemy that a critical success shakes"), "ID") },
    { FOR (GAMBIT), FLAG ("no-check", &deed->unchecked, N_ ("Offer battle without a check")) },
    { FOR (RECOVER) | FOR (EASE),
      TEXT ("from", thing, N_ ("lost, defeated, damaged, mired, shaken or weary"), "AFFLICTION") },
    { FOR (DEPLOY), FLAG ("forced", &deed->forced, N_ ("Make a forced march")) },
    { FOR (UPKEEP), FLAG ("withhold", &deed->withhold, N_ ("Spend no RP on missing Food")) },
    { FOR (UPKEEP), TEXTS ("ruin", things, N_ ("The Ruin that a disbanding army raises"), "RUIN") },
    { FOR (LEVEL),
      { "level", 0, 0, G_OPTION_ARG_INT, &deed->level, N_ ("The next, unless given"), "N" } },
    { ROLLING, TEXT ("skill", skill, N_ ("The skill to roll; the best unless given"), "SKILL") },
    { ROLLING,
      TEXTS ("bonus", bonuses, N_ ("The GM’s modifier, such as 2 or 1:item"), "N[:TYPE]") },
    { ROLLING | FOR (UPKEEP),
      TEXT ("dice", dice, N_ ("Single dice in the order rolled; then the seeded dice go on"),
            "N,N,…") },
    { ROLLING | FOR (UPKEEP),
      FLAG ("chances", &given->chances, N_ ("Give the check and its chances, and roll nothing")) },
    { G_MAXUINT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output,
        N_ ("Save the campaign afterwards to this file"), "OUT" } },
  };
  GOptionEntry options[G_N_ELEMENTS (all) + 1] = { G_OPTION_ENTRY_NULL };
  guint len = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].deeds & WT_BIT (deed->kind))
      options[len++] = all[i].entry;
  return wt_cli_parse (cli, "FILE", options, error) &&
         (!(OF_ARMY & WT_BIT (deed->kind)) || wt_cli_require (given->army, "--army", error));
}

static gboolean
read_bonus (const char *text, WtDeed *deed, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  int type = parts[0] && parts[1] ? wt_words_find (&wt_bonus_type_words, parts[1]) : WT_UNTYPED;
  gint64 value = 0;

  if (type < 0 || !parts[0] ||
      !g_ascii_string_to_signed (parts[0], 10, -WT_MAX_MODIFIER, WT_MAX_MODIFIER, &value, NULL))
    return wt_cli_misuse (
        error,
        _ ("--bonus takes a number from -%d to %d, which :circumstance, :status or :item "
           "may follow"),
        WT_MAX_MODIFIER, WT_MAX_MODIFIER);
  WtBonus *bonus = wt_list_add_new (&deed->bonuses, &wt_bonus_type);
  bonus->value = (int) value;
  bonus->type = type;
  return TRUE;
}

static gboolean
fill_in (WtDeed *deed, const Given *given, GError **error)
{
  deed->faction = wt_id (given->faction);
  deed->army = wt_id (given->army);
  deed->other = wt_id (given->other);
  deed->hex = wt_id (given->hex);
  deed->thing = wt_id (given->thing);
  deed->skill = wt_id (given->skill);
  deed->name = wt_id (given->name);
  for (char **thing = given->things; thing && *thing; thing++)
    wt_ids_append (&deed->things, wt_id (*thing));
  for (char **bonus = given->bonuses; bonus && *bonus; bonus++)
    if (!read_bonus (*bonus, deed, error))
      return FALSE;
  return TRUE;
}

/* @next: (nullable): NULL where nothing was rolled. */
static gboolean
report (const WtCli *cli, const WtProspect *prospect, const WtCampaign *next, const char *output,
        GError **error)
{
  guint first = wt_list_len (prospect->campaign->realms->log);
  g_autoptr (GString) text = g_string_new (NULL);

  if (cli->json) {
    json_t *json = wt_prospect_to_json (prospect);
    g_autoptr (WtView) view = next ? wt_campaign_view (next, NULL, NULL) : NULL;
    if (view) {
      json_object_set_new (json, "log", wt_log_to_json (next, first));
      json_object_set_new (json, "campaign", wt_realms_to_json (view));
    }
    return wt_cli_print_json (json, error);
  }
  wt_prospect_to_text (prospect, text);
  if (next) {
    g_string_append_c (text, '\n');
    wt_log_to_text (next, first, FALSE, text);
    g_string_append_c (text, '\n');
    wt_cli_add_saved (text, output);
  }
  return wt_cli_print (text, error);
}

static gboolean
play (WtCli *cli, GError **error)
{
  g_autoptr (WtDeed) deed = wt_deed_new (wt_words_find (&wt_deed_words, cli->arguments[0]), NULL);
  g_auto (Given) given = { 0 };

  if (!parse (cli, deed, &given, error) || !fill_in (deed, &given, error))
    return FALSE;
  g_autoptr (GArray) faces = wt_cli_parse_faces (given.dice, error);
  g_autoptr (WtCampaign) campaign =
      faces ? wt_cli_load (cli->path, WT_SYSTEM_KINGDOM, error) : NULL;
  if (!campaign)
    return FALSE;

  g_auto (WtProspect) prospect = { 0 };
  WtDiceScript dice = wt_cli_script (faces);
  WtCommand command = { WT_COMMAND_KINGDOM, deed, .dice = &dice };
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, error);
  if (!next || !wt_deed_weigh (campaign, deed, &prospect, error)) {
    const WtArmy *army = wt_realms_army (campaign->realms, deed->army);
    wt_file_prefix_error (error, cli->path, army ? army->record.line : campaign->record.line);
    return FALSE;
  }
  if (given.chances)
    return report (cli, &prospect, NULL, NULL, error);
  return (!given.output || wt_campaign_save (next, given.output, error)) &&
         report (cli, &prospect, next, given.output, error);
}

static gboolean
show_turn (WtCli *cli, GError **error)
{
  g_autoptr (WtCampaign) campaign = wt_cli_parse (cli, "FILE", NULL, error)
                                        ? wt_cli_load (cli->path, WT_SYSTEM_KINGDOM, error)
                                        : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (!campaign)
    return FALSE;
  if (cli->json)
    return wt_cli_print_json (wt_turn_to_json (campaign), error);
  wt_turn_to_text (campaign, text);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_turn (WtCli *cli, GError **error)
{
  static const WtCliCommand commands[WT_N_DEEDS + 2] = {
    { "show", show_turn, N_ ("Show each kingdom’s step, and which armies have yet to act") },
    { "upkeep", play, N_ ("Pay a kingdom’s Consumption") },
    { "recruit", play, N_ ("Raise an army") },
    { "deploy", play, N_ ("Send an army to another hex") },
    { "garrison", play, N_ ("Fortify an army where it stands") },
    { "gambit", play, N_ ("Offer battle to the enemies in an army’s hex") },
    { "outfit", play, N_ ("Buy gear with Trade, craft it, or take it as spoils with Warfare") },
    { "recover", play, N_ ("Treat one of an army’s afflictions") },
    { "train", play, N_ ("Teach an army a tactic") },
    { "disband", play, N_ ("Send an army home") },
    { "ease", play, N_ ("Spend being efficient on lowering a condition") },
    { "pass-gear", play, N_ ("Hand gear to another army in the same hex") },
    { "join", play, N_ ("Have an army travel with the party") },
    { "leave", play, N_ ("Leave an army behind") },
    { "travel", play, N_ ("Move the party, and the armies that are with it") },
    { "confront", play, N_ ("Start a battle at once where the party has met an enemy") },
    { "place", play, N_ ("Move an army outright, with no check") },
    { "level", play, N_ ("Change the level of a kingdom and its armies") },
    { "end", play, N_ ("End the turn, and begin the next") },
  };
  return wt_cli_dispatch_within (cli, commands, error);
}
