#include "wt-cli.h"
#include "wt-import.h"

static guint
count_borders (const WtCampaign *campaign)
{
  guint sides = 0;
  WT_FOREACH (WtProvince, province, campaign->provinces)
    sides += wt_ids_len (province->borders);
  return sides / 2;
}

gboolean
wt_cli_import (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Save the new campaign to this file"),
      "OUT" },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, "SOURCE", options, error) || !wt_cli_require (output, "-o OUT", error))
    return FALSE;
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (WtCampaign) campaign = wt_import (cli->path, notes, error);
  if (!campaign || !wt_campaign_save (campaign, output, error))
    return FALSE;

  guint provinces = wt_list_len (campaign->provinces);
  guint factions = wt_list_len (campaign->factions);
  if (cli->json) {
    json_t *sentences = json_array ();
    for (guint i = 0; i < notes->len; i++)
      json_array_append_new (sentences, json_string (notes->pdata[i]));
    return wt_cli_print_json (json_pack ("{si si si so}", "provinces", provinces, "borders",
                                         count_borders (campaign), "factions", factions, "notes",
                                         sentences),
                              error);
  }

  g_autofree char *name = g_filename_display_name (output);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_text_add_line (text, 0, _ ("Saved to %s. Provinces: %u. Borders: %u. Factions: %u."), name,
                    provinces, count_borders (campaign), factions);
  for (guint i = 0; i < notes->len; i++)
    wt_text_add_line (text, 1, "%s", (const char *) notes->pdata[i]);
  return wt_cli_print (text, error);
}
