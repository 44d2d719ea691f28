#include "wt-cli.h"
#include "wt-command.h"
#include "wt-file.h"
#include "wt-theater.h"

static gboolean
print_json (const WtCampaign *next, GError **error)
{
  g_autoptr (WtView) view = wt_theater_view (next, NULL, NULL);
  json_t *json = wt_chapter_to_json (wt_campaign_last_chapter (next));
  json_object_set_new (json, "campaign", wt_view_to_json (view));
  return wt_cli_print_json (json, error);
}

gboolean
wt_cli_resolve (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *dice = NULL;
  gboolean working = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the campaign, resolved, to this file"), "OUT" },
    WT_CLI_DICE_OPTION (&dice),
    { "working", 0, 0, G_OPTION_ARG_NONE, &working,
      N_ ("Give every battle’s Edges, rolls and blows"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error))
    return FALSE;
  g_autoptr (GArray) totals = wt_cli_parse_dice (dice, error);
  g_autoptr (WtCampaign) campaign =
      totals ? wt_cli_load (cli->path, WT_SYSTEM_THEATER, error) : NULL;
  if (!campaign)
    return FALSE;

  WtDiceScript script = wt_cli_script (totals);
  g_autoptr (WtCampaign) next = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_RESOLVE, .dice = &script }, error);
  if (!next) {
    wt_file_prefix_error (error, cli->path, campaign->record.line);
    return FALSE;
  }
  if (output && !wt_campaign_save (next, output, error))
    return FALSE;
  if (cli->json)
    return print_json (next, error);

  g_autoptr (GString) text = g_string_new (NULL);
  wt_chapter_to_text (wt_campaign_last_chapter (next), working, text);
  g_string_append_c (text, '\n');
  if (output) {
    g_autofree char *name = g_filename_display_name (output);
    wt_text_add_line (text, 0, _ ("Saved to %s, at chapter %d."), name, next->chapter);
  } else {
    wt_cli_add_saved (text, NULL);
  }
  return wt_cli_print (text, error);
}
