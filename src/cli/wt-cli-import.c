#include "wt-cli-import-army.h"
#include "wt-cli-save.h"
#include "wt-foundry.h"
#include "wt-import.h"

static gboolean
print_json (const WtImport *import, WtImportCounts counts, GError **error)
{
  json_t *sentences = json_array ();

  for (guint i = 0; i < import->notes->len; i++)
    json_array_append_new (sentences, json_string (import->notes->pdata[i]));
  return wt_cli_print_json (json_pack ("{si si si si si si so}", "provinces", counts.provinces,
                                       "water", counts.water, "borders", counts.borders, "factions",
                                       counts.factions, "settlements", counts.settlements, "forces",
                                       counts.forces, "notes", sentences),
                            error);
}

static gboolean
print_text (const WtImport *import, WtImportCounts counts, const char *output, GError **error)
{
  g_autofree char *name = g_filename_display_name (output);
  g_autoptr (GString) text = g_string_new (NULL);

  wt_text_add_line (text, 0,
                    _ ("Saved to %s. Provinces: %u (water: %u). Borders: %u. Factions: %u. "
                       "Settlements: %u. Forces: %u."),
                    name, counts.provinces, counts.water, counts.borders, counts.factions,
                    counts.settlements, counts.forces);
  for (guint i = 0; i < import->notes->len; i++)
    wt_text_add_line (text, 1, "%s", (const char *) import->notes->pdata[i]);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_import (WtCli *cli, GError **error)
{
  g_autofree char *output = NULL;
  g_autofree char *into = NULL;
  g_autofree char *faction = NULL;
  g_autofree char *hex = NULL;
  char *wanted[WT_N_IMPORT_OPTIONS] = { NULL };
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Save the new campaign to this file"),
      "OUT" },
    { "name", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_NAME],
      N_ ("GeoJSON: the property that names a province; empty for none"), "KEY" },
    { "owner", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_OWNER],
      N_ ("GeoJSON: the property that gives its owner; empty for none"), "KEY" },
    { "terrain", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_TERRAIN],
      N_ ("GeoJSON: the property that gives its terrain; empty for none"), "KEY" },
    { "y-axis", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_Y],
      N_ ("GeoJSON: the way that y grows on a flat map"), "up|down" },
    { "game", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_GAME],
      N_ ("TripleA: the game to read, by its file's name without .xml"), "NAME" },
    { "unlisted", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_UNLISTED],
      N_ ("Bitmap: what becomes of colours that the table lacks"), "drop|keep" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_ENCODING],
      N_ ("Bitmap: the table's encoding"), "UTF-8|Windows-1252" },
    { "unnamed", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_UNNAMED],
      N_ ("What provinces with no name are called"), "invent|number" },
    { "war", 0, 0, G_OPTION_ARG_STRING, &wanted[WT_IMPORT_WAR],
      N_ ("Whether to make up a war, on a map with no forces"), "none|invent" },
    { "into", 0, 0, G_OPTION_ARG_FILENAME, &into,
      N_ ("Foundry army: add it to this kingdom campaign, and not to a new one"), "FILE" },
    { "faction", 0, 0, G_OPTION_ARG_STRING, &faction, N_ ("Foundry army: whose it is"), "ID" },
    { "hex", 0, 0, G_OPTION_ARG_STRING, &hex, N_ ("Foundry army: where it stands"), "ID" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (WtImport) import = wt_import_new ();
  gboolean parsed = wt_cli_parse (cli, "SOURCE", options, error);

  for (int i = 0; i < WT_N_IMPORT_OPTIONS; i++) {
    import->choices[i].wanted = wt_id (wanted[i]);
    g_free (wanted[i]);
  }
  if (!parsed || !wt_cli_require (output, "-o OUT", error) ||
      !wt_import_check_output (output, error))
    return FALSE;
  if (into || faction || hex || wt_foundry_recognise (cli->path))
    return wt_cli_import_army (cli, &(WtArmyDestination){ output, into, faction, hex }, error);

  g_autoptr (WtCampaign) campaign = wt_import_run (import, cli->path, error);
  if (!campaign || !wt_cli_save_new (campaign, output, error))
    return FALSE;
  return cli->json ? print_json (import, wt_import_count (campaign), error)
                   : print_text (import, wt_import_count (campaign), output, error);
}
