#include "wt-cli-field.h"
#include "wt-command.h"
#include "wt-file.h"
#include "wt-grid-output.h"

static gboolean
report (const WtCli *cli, const WtGridBattle *battle, guint first, gboolean working,
        const char *output, GError **error)
{
  gboolean over = battle->phase == WT_GRID_OVER;

  if (cli->json)
    return wt_cli_print_json (
        json_pack ("{ss? si sb ss? ss? so}", "winner", battle->winner, "rounds", battle->round,
                   "over", over, "ending", over ? wt_grid_reason_words.words[battle->ending] : NULL,
                   "turn", battle->turn, "log", wt_grid_log_to_json (battle, first)),
        error);

  g_autoptr (GString) text = g_string_new (NULL);
  wt_grid_log_to_text (battle, first, working, text);
  g_string_append_c (text, '\n');
  wt_cli_add_saved (text, output);
  return wt_cli_print (text, error);
}

static WtGridActionKind
choose_action (const WtGridBattle *battle, gboolean automatic, gboolean computer)
{
  if (automatic)
    return WT_GRID_PLAY_OUT;
  if (battle->phase < WT_GRID_FIGHTING)
    return WT_GRID_BEGIN;
  const WtGridCommander *commander = wt_grid_commander (battle, battle->turn);
  return computer || (commander && commander->computer && !battle->orders) ? WT_GRID_COMPUTER
                                                                           : WT_GRID_PLAY;
}

gboolean
wt_cli_field_play (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *dice = NULL;
  g_autofree char *seed = NULL;
  gboolean automatic = FALSE;
  gboolean computer = FALSE;
  gboolean working = FALSE;
  const GOptionEntry options[] = {
    { "auto", 0, 0, G_OPTION_ARG_NONE, &automatic,
      N_ ("Let the computer command every battaile, to the battle’s end"), NULL },
    { "computer", 0, 0, G_OPTION_ARG_NONE, &computer, N_ ("Let the computer play this turn"),
      NULL },
    WT_CLI_FIELD_SEED_OPTION (&seed),
    WT_CLI_FIELD_DICE_OPTION (&dice),
    { "working", 0, 0, G_OPTION_ARG_NONE, &working, N_ ("Give every die and modifier"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the campaign afterwards to this file"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 number = 0;
  if (!wt_cli_parse (cli, "FILE", options, error) || !wt_cli_parse_seed (seed, &number, error))
    return FALSE;
  g_autoptr (GArray) faces = wt_cli_parse_faces (dice, error);
  g_autoptr (WtCampaign) campaign = faces ? wt_cli_load_field (cli->path, error) : NULL;
  if (!campaign)
    return FALSE;

  /* The seed is for this run alone, so that a theater chapter's other battles fall as before. */
  guint64 own_seed = campaign->seed;
  campaign->seed = seed ? number : own_seed;
  WtDiceScript script = wt_cli_script (faces);
  g_autoptr (WtGridAction) action =
      wt_grid_action_new (choose_action (campaign->field, automatic, computer), NULL);
  g_autoptr (WtCampaign) next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = action, .dice = &script }, error);
  if (!next) {
    wt_file_prefix_error (error, cli->path, campaign->field->record.line);
    return FALSE;
  }
  next->seed = own_seed;
  return (!output || wt_campaign_save (next, output, error)) &&
         report (cli, next->field, wt_list_len (campaign->field->turns), working, output, error);
}
