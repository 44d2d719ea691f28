#include "wt-cli-field.h"
#include "wt-cli-save.h"
#include "wt-generate.h"
#include "wt-picture-file.h"
#include "wt-picture-hexes.h"
#include "wt-realms.h"

typedef struct {
  char *output, *seed, *system, *picture;
  int dials[WT_N_DIALS], level;
  WtHexFit fit;
  WtCliFieldRecipe field;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->output);
  g_free (options->seed);
  g_free (options->system);
  g_free (options->picture);
  g_free (options->field.terrain);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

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
    wt_cli_add_saved (text, output);
  wt_text_add_line (text, 0, "%s", summary);
  return wt_cli_print (text, error);
}

static gboolean
parse (WtCli *cli, Options *given, GError **error)
{
  GOptionEntry options[WT_N_DIALS + 15] = {
    [WT_N_DIALS] = { "seed", 0, 0, G_OPTION_ARG_STRING, &given->seed,
                     N_ ("Each seed gives another country; 1 unless given"), "N" },
    { "system", 0, 0, G_OPTION_ARG_STRING, &given->system,
      N_ ("theater, field, or kingdom: then the provinces are hexes, and the forces armies"),
      "SYSTEM" },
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
    { "terrain", 0, 0, G_OPTION_ARG_STRING, &given->field.terrain,
      N_ ("Field: the kind of country; plains unless given"), "TERRAIN" },
    { "columns", 0, 0, G_OPTION_ARG_INT, &given->field.columns,
      N_ ("Field: squares from west to east; 60 unless given"), "N" },
    { "rows", 0, 0, G_OPTION_ARG_INT, &given->field.rows,
      N_ ("Field: squares from north to south; 40 unless given"), "N" },
    { "battailes", 0, 0, G_OPTION_ARG_INT, &given->field.battailes,
      N_ ("Field: battailes on each side; 3 unless given"), "N" },
    { "units", 0, 0, G_OPTION_ARG_INT, &given->field.units,
      N_ ("Field: units in each battaile; 8 unless given"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output,
      N_ ("Save the new campaign to this file"), "OUT" },
  };

  for (WtDial dial = 0; dial < WT_N_DIALS; dial++) {
    given->dials[dial] = WT_CLI_UNSET;
    options[dial] =
        (GOptionEntry){ wt_dials[dial].key,  0,  0, G_OPTION_ARG_INT, &given->dials[dial],
                        wt_dials[dial].help, "N" };
  }
  return wt_cli_parse (cli, NULL, options, error) &&
         wt_cli_require (given->output, "-o OUT", error);
}

static gboolean
is_any_given (const int *numbers, guint len)
{
  for (guint i = 0; i < len; i++)
    if (numbers[i] != WT_CLI_UNSET)
      return TRUE;
  return FALSE;
}

/* An option that would be ignored is refused. */
static gboolean
check_options (const Options *given, WtSystem system, GError **error)
{
  const WtCliFieldRecipe *field = &given->field;
  const int sizes[] = { field->columns, field->rows, field->battailes, field->units };
  const WtHexFit *fit = &given->fit;
  gboolean dialled = is_any_given (given->dials, WT_N_DIALS);

  if (system != WT_SYSTEM_KINGDOM && (given->picture || given->level != WT_CLI_UNSET))
    return wt_cli_misuse (error, _ ("--level and --picture need --system kingdom"));
  if (system != WT_SYSTEM_FIELD && (field->terrain || is_any_given (sizes, G_N_ELEMENTS (sizes))))
    return wt_cli_misuse (
        error, _ ("--terrain, --columns, --rows, --battailes and --units need --system field"));
  if (system == WT_SYSTEM_FIELD && dialled)
    return wt_cli_misuse (
        error, _ ("a field battle takes --terrain, --columns, --rows, --battailes and --units"));
  if (given->picture && dialled)
    return wt_cli_misuse (
        error, _ ("with --picture no country is made up; --across sets the number of hexes"));
  if (fit->flat || fit->across != WT_USUAL_HEXES_ACROSS || fit->offset.x != 0 || fit->offset.y != 0)
    return wt_cli_require (given->picture, "--picture", error);
  return TRUE;
}

static gboolean
read_recipe (const Options *given, WtSystem system, WtRecipe *recipe, GError **error)
{
  *recipe = system == WT_SYSTEM_KINGDOM ? wt_recipe_usual_kingdom (1) : wt_recipe_usual (1);
  recipe->level = given->level == WT_CLI_UNSET ? recipe->level : given->level;
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    recipe->dials[dial] =
        given->dials[dial] == WT_CLI_UNSET ? recipe->dials[dial] : given->dials[dial];
  return wt_cli_parse_seed (given->seed, &recipe->seed, error);
}

gboolean
wt_cli_generate (WtCli *cli, GError **error)
{
  g_auto (Options)
      given = { .level = WT_CLI_UNSET,
                .field = { NULL, WT_CLI_UNSET, WT_CLI_UNSET, WT_CLI_UNSET, WT_CLI_UNSET },
                .fit.across = WT_USUAL_HEXES_ACROSS };
  WtSystem system = WT_SYSTEM_THEATER;
  WtRecipe recipe;

  if (!parse (cli, &given, error) ||
      !wt_cli_parse_word (given.system, "--system", &wt_system_words, &system, error) ||
      !check_options (&given, system, error) || !read_recipe (&given, system, &recipe, error))
    return FALSE;
  if (system == WT_SYSTEM_FIELD)
    return wt_cli_generate_field (cli, &given.field, recipe.seed, given.output, error);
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
