#include "wt-cli.h"
#include "wt-file.h"
#include "wt-spreadsheet-import.h"
#include "wt-table.h"

gboolean
wt_cli_export (WtCli *cli, GError **error)
{
  g_autofree char *word = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "sheet", 0, 0, G_OPTION_ARG_STRING, &word, N_ ("The sheet to write"),
      "orders|forces|roster|commanders" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the sheet to this file, in place of printing it"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) || !wt_cli_require (word, "--sheet", error) ||
      (cli->json && !wt_cli_require (output, "-o OUT", error)))
    return FALSE;
  WtSpreadsheet sheet = 0;
  if (!wt_cli_parse_word (word, "--sheet", &wt_spreadsheet_words, &sheet, error) ||
      (output && !wt_file_check_spares (output, cli->path, error)))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  if (!campaign || (output && !wt_spreadsheet_save (campaign, sheet, output, error)))
    return FALSE;

  g_autofree char *name = output ? g_filename_display_name (output) : NULL;
  if (cli->json)
    return wt_cli_print_json (json_pack ("{ss}", "file", name), error);
  g_autoptr (GString) text = output ? g_string_new (NULL) : wt_spreadsheet_export (campaign, sheet);
  if (output)
    wt_cli_add_saved (text, output);
  return wt_cli_print (text, error);
}

static json_t *
import_to_json (const WtSpreadsheetImport *import)
{
  json_t *added = json_array ();
  json_t *changed = json_array ();
  json_t *unread = json_array ();

  WT_FOREACH (WtNamed, record, import->records)
    json_array_append_new (wt_spreadsheet_import_adds (import, record) ? added : changed,
                           json_string (record->id));
  for (guint i = 0; i < import->unread->len; i++)
    json_array_append_new (unread, json_string (import->unread->pdata[i]));
  return json_pack ("{ss so so si so}", "sheet", wt_spreadsheet_words.words[import->sheet], "added",
                    added, "changed", changed, "unchanged", (int) import->unchanged, "unread",
                    unread);
}

static gboolean
print_import (const WtSpreadsheetImport *import, const char *output, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *summary = wt_spreadsheet_import_summary (import);
  g_auto (GStrv) lines = g_strsplit (summary, "\n", 2);

  for (char **line = lines; *line; line++)
    wt_text_add_line (text, 0, "%s", *line);
  WT_FOREACH (WtNamed, record, import->records) {
    g_autofree char *details = wt_spreadsheet_import_describe (import, record);
    wt_text_add_line (text, 1,
                      wt_spreadsheet_import_adds (import, record) ? _ ("New: %s (%s)")
                                                                  : _ ("Changed: %s (%s)"),
                      wt_name (record), details);
  }
  wt_cli_add_saved (text, output);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_update (WtCli *cli, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &path, N_ ("A table of unit types or of commanders"),
      "SHEET" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Save the campaign, updated, to this file"), "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "FILE", options, error) || !wt_cli_require (path, "--from", error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_cli_load (cli->path, WT_SYSTEM_THEATER, error);
  g_autofree char *text = campaign ? wt_table_read_text (path, error) : NULL;
  g_autoptr (WtSpreadsheetImport) import =
      text ? wt_spreadsheet_import (campaign, text, path, error) : NULL;
  if (!import)
    return FALSE;

  WtCommand command = wt_spreadsheet_import_command (import);
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, error);
  if (!next) {
    wt_file_prefix_error (error, path, 0);
    return FALSE;
  }
  if (output && !wt_campaign_save (next, output, error))
    return FALSE;
  return cli->json ? wt_cli_print_json (import_to_json (import), error)
                   : print_import (import, output, error);
}
