#include "wt-cli-save.h"
#include "wt-cli.h"
#include "wt-generate.h"
#include "wt-picture-file.h"
#include "wt-picture-hexes.h"
#include "wt-realms.h"

#define UNSET G_MININT

typedef struct {
  char *output, *seed, *system, *picture;
  int dials[WT_N_DIALS], level;
  WtHexFit fit;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->output);
  g_free (options->seed);
  g_free (options->system);
  g_free (options->picture);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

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
  if (cli->json && campaign->realms)
    return wt_cli_print_json (json_pack ("{ss? si si si}", "name", campaign->name, "hexes",
                                         wt_list_len (campaign->provinces), "kingdoms",
                                         wt_list_len (campaign->realms->kingdoms), "armies",
                                         wt_list_len (campaign->realms->armies)),
                              error);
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
  if (campaign->name)
    wt_text_add_line (text, 0, _ ("Saved “%s” to %s."), campaign->name, file);
  else
    wt_text_add_line (text, 0, _ ("Saved to %s."), file);
  wt_text_add_line (text, 0, "%s", summary);
  return wt_cli_print (text, error);
}

static gboolean
parse (WtCli *cli, Options *given, GError **error)
{
  GOptionEntry options[WT_N_DIALS + 10] = {
    [WT_N_DIALS] = { "seed", 0, 0, G_OPTION_ARG_STRING, &given->seed,
                     N_ ("Each seed gives another country; 1 unless given"), "N" },
    { "system", 0, 0, G_OPTION_ARG_STRING, &given->system,
      N_ ("theater, or kingdom: then the provinces are hexes, and the forces armies"), "SYSTEM" },
    { "level", 0, 0, G_OPTION_ARG_INT, &given->level, N_ ("The level of the kingdoms"), "N" },
    { "picture", 0, 0, G_OPTION_ARG_FILENAME, &given->picture,
      N_ ("Lay a kingdom’s hexes over this picture, and make up no country"), "FILE" },
    { "across", 0, 0, G_OPTION_ARG_DOUBLE, &given->fit.across,
      N_ ("How many hexes span the picture’s width; 20 unless given"), "N" },
    { "offset-x", 0, 0, G_OPTION_ARG_DOUBLE, &given->fit.offset.x,
      N_ ("Move the hexes to the right, in percent of one"), "N" },
    { "offset-y", 0, 0, G_OPTION_ARG_DOUBLE, &given->fit.offset.y,
      N_ ("Move the hexes down, in percent of one"), "N" },
    { "flat", 0, 0, G_OPTION_ARG_NONE, &given->fit.flat,
      N_ ("The picture’s hexes have a side at the top, and not a corner"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output,
      N_ ("Save the new campaign to this file"), "OUT" },
  };

  for (WtDial dial = 0; dial < WT_N_DIALS; dial++) {
    given->dials[dial] = UNSET;
    options[dial] =
        (GOptionEntry){ wt_dials[dial].key,  0,  0, G_OPTION_ARG_INT, &given->dials[dial],
                        wt_dials[dial].help, "N" };
  }
  return wt_cli_parse (cli, NULL, options, error) &&
         wt_cli_require (given->output, "-o OUT", error);
}

static gboolean
read_recipe (const Options *given, WtRecipe *recipe, GError **error)
{
  int system = given->system ? wt_words_find (&wt_system_words, given->system) : WT_SYSTEM_THEATER;

  if (system != WT_SYSTEM_THEATER && system != WT_SYSTEM_KINGDOM) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--system must be theater or kingdom"));
    return FALSE;
  }
  if (system != WT_SYSTEM_KINGDOM && (given->picture || given->level != UNSET)) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--level and --picture need --system kingdom"));
    return FALSE;
  }
  *recipe = system == WT_SYSTEM_KINGDOM ? wt_recipe_usual_kingdom (1) : wt_recipe_usual (1);
  recipe->level = given->level == UNSET ? recipe->level : given->level;
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    recipe->dials[dial] = given->dials[dial] == UNSET ? recipe->dials[dial] : given->dials[dial];
  return read_seed (given->seed, &recipe->seed, error);
}

gboolean
wt_cli_generate (WtCli *cli, GError **error)
{
  g_auto (Options) given = { .level = UNSET, .fit.across = WT_USUAL_HEXES_ACROSS };
  WtRecipe recipe;

  if (!parse (cli, &given, error) || !read_recipe (&given, &recipe, error))
    return FALSE;
  g_autoptr (WtPicture) picture =
      given.picture ? wt_picture_load (given.picture, NULL, error) : NULL;
  if (given.picture && !picture)
    return FALSE;

  g_autoptr (WtCampaign) campaign =
      picture ? wt_campaign_on_hexes (picture, given.fit, recipe.level, recipe.seed, error)
              : wt_generate (&recipe, error);
  if (!campaign) {
    (*error)->domain = G_OPTION_ERROR;
    return FALSE;
  }
  return wt_cli_save_new (campaign, given.output, error) &&
         report (cli, campaign, given.output, error);
}
