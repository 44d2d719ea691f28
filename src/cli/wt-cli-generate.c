#include "wt-cli-save.h"
#include "wt-cli.h"
#include "wt-generate.h"

static gboolean
read_seed (const char *text, guint64 *seed, GError **error)
{
  if (!text || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL))
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--seed must be a whole number from 0 to 18446744073709551615"));
  return FALSE;
}

static gboolean
report (const WtCli *cli, const WtCampaign *campaign, const char *output, GError **error)
{
  if (cli->json)
    return wt_cli_print_json (json_pack ("{ss si si si si}", "name", campaign->name, "provinces",
                                         wt_list_len (campaign->provinces), "factions",
                                         wt_list_len (campaign->factions), "commanders",
                                         wt_list_len (campaign->commanders), "forces",
                                         wt_list_len (campaign->forces)),
                              error);

  g_autofree char *file = g_filename_display_name (output);
  g_autofree char *summary = wt_generate_summary (campaign);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_text_add_line (text, 0, _ ("Saved “%s” to %s."), campaign->name, file);
  wt_text_add_line (text, 0, "%s", summary);
  return wt_cli_print (text, error);
}

gboolean
wt_cli_generate (WtCli *cli, GError **error)
{
  WtRecipe recipe = wt_recipe_usual (1);
  g_autofree char *output = NULL;
  g_autofree char *seed = NULL;
  GOptionEntry options[WT_N_DIALS + 3] = {
    [WT_N_DIALS] = { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
                     N_ ("Each seed gives another country; 1 unless given"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Save the new campaign to this file"),
      "OUT" },
  };

  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    options[dial] =
        (GOptionEntry){ wt_dials[dial].key,  0,  0, G_OPTION_ARG_INT, &recipe.dials[dial],
                        wt_dials[dial].help, "N" };
  if (!wt_cli_parse (cli, NULL, options, error) || !wt_cli_require (output, "-o OUT", error) ||
      !read_seed (seed, &recipe.seed, error))
    return FALSE;

  g_autoptr (WtCampaign) campaign = wt_generate (&recipe, error);
  if (!campaign) {
    (*error)->domain = G_OPTION_ERROR;
    return FALSE;
  }
  return wt_cli_save_new (campaign, output, error) && report (cli, campaign, output, error);
}
