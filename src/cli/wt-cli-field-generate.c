#include "wt-cli-field.h"
#include "wt-cli-save.h"
#include "wt-grid-setup.h"
#include "wt-validate.h"

#define LEAST_SQUARES 10
#define MOST_BATTAILES (WT_GRID_MAX_UNITS / WT_GRID_MAX_BATTAILE / 2)

/* @value: (inout): becomes @usual unless it was given. */
static gboolean
settle (const char *option, int *value, int least, int usual, int most, GError **error)
{
  *value = *value == WT_CLI_UNSET ? usual : *value;
  return wt_cli_check_range (option, *value, least, most, error);
}

static gboolean
settle_recipe (WtCliFieldRecipe *recipe, GError **error)
{
  return settle ("--columns", &recipe->columns, LEAST_SQUARES, 60, WT_MAX_SQUARES, error) &&
         settle ("--rows", &recipe->rows, LEAST_SQUARES, 40, WT_MAX_SQUARES, error) &&
         settle ("--battailes", &recipe->battailes, 1, 3, MOST_BATTAILES, error) &&
         settle ("--units", &recipe->units, 1, 8, WT_GRID_MAX_BATTAILE, error) &&
         (4 * recipe->battailes * recipe->units <= recipe->columns * recipe->rows ||
          wt_cli_misuse (error,
                         _ ("so many units need a larger field; raise --columns or --rows")));
}

gboolean
wt_cli_generate_field (const WtCli *cli, const WtCliFieldRecipe *recipe, guint64 seed,
                       const char *output, GError **error)
{
  WtCliFieldRecipe given = *recipe;
  WtTerrain terrain = WT_TERRAIN_PLAINS;

  if (!wt_cli_parse_word (given.terrain, "--terrain", &wt_terrain_words, &terrain, error) ||
      !settle_recipe (&given, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  campaign->system = WT_SYSTEM_FIELD;
  campaign->seed = seed;
  campaign->field = wt_grid_battle_generate (wt_built_in_grid_rules (), given.columns, given.rows,
                                             terrain, given.battailes, given.units, seed);
  if (!wt_campaign_settle (campaign, NULL, error) || !wt_cli_save_new (campaign, output, error))
    return FALSE;

  guint units = wt_list_len (campaign->field->units);
  if (cli->json)
    return wt_cli_print_json (
        json_pack ("{si si si}", "columns", given.columns, "rows", given.rows, "units", units),
        error);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_cli_add_saved (text, output);
  wt_text_add_line (text, 0, _ ("Columns: %d. Rows: %d. Units: %u."), given.columns, given.rows,
                    units);
  return wt_cli_print (text, error);
}
