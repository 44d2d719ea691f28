#include "wt-cli.h"
#include "wt-command.h"
#include "wt-file.h"

/* Returns: (transfer full): those who had a report in the chapters from place @first on. */
static WtIds *
list_reported_to (const WtCampaign *campaign, guint first)
{
  g_autoptr (GPtrArray) commanders = g_ptr_array_new ();
  for (guint i = first; i < wt_list_len (campaign->history); i++)
    WT_FOREACH (WtCommander, commander,
                ((const WtChapter *) wt_list_get (campaign->history, i))->after->commanders)
      g_ptr_array_add (commanders, (gpointer) commander->id);
  return wt_ids_new_set ((const WtId *) commanders->pdata, commanders->len);
}

gboolean
wt_cli_rewind (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  int chapter = WT_CLI_UNSET;
  const GOptionEntry options[] = {
    { "chapter", 0, 0, G_OPTION_ARG_INT, &chapter, N_ ("The chapter to go back to"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the campaign, rewound, to this file"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) ||
      !wt_cli_require_number (chapter, "--chapter", error) ||
      !wt_cli_require (output, "-o OUT", error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  if (!campaign)
    return FALSE;
  g_autoptr (WtCampaign) earlier = wt_campaign_apply (
      campaign, &(WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = chapter }, error);
  if (!earlier) {
    wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }
  if (!wt_campaign_save (earlier, output, error))
    return FALSE;

  g_autoptr (WtIds) told = list_reported_to (campaign, wt_list_len (earlier->history));
  if (cli->json)
    return wt_cli_print_json (
        json_pack ("{si so}", "chapter", earlier->chapter, "void_reports", wt_ids_to_json (told)),
        error);
  g_autoptr (WtNames) names = wt_names_new (campaign, NULL);
  g_autofree char *commanders = wt_names_list (names, wt_names_commander, told, 0);
  g_autofree char *name = g_filename_display_name (output);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_text_add_line (text, 0, _ ("Saved to %s, at chapter %d."), name, earlier->chapter);
  if (told)
    wt_text_add_line (text, 0, _ ("The reports from chapter %d on no longer hold for: %s."),
                      earlier->chapter, commanders);
  return wt_cli_print (text, error);
}
