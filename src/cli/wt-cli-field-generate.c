#include "wt-cli-field.h"
#include "wt-cli-save.h"
#include "wt-grid-setup.h"
#include "wt-validate.h"

#define LEAST_SQUARES 10
#define MOST_BATTAILES (WT_GRID_MAX_UNITS / WT_GRID_MAX_BATTAILE / 2)

gboolean
wt_cli_field_settle (const char *option, int *value, int least, int usual, int most, GError **error)
{
  *value = *value ? *value : usual;
  if (*value >= least && *value <= most)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s must be from %d to %d"),
               option, least, most);
  return FALSE;
}

static gboolean
settle_recipe (WtCliFieldRecipe *recipe, int terrain, GError **error)
{
  if (!wt_cli_field_settle ("--columns", &recipe->columns, LEAST_SQUARES, 60, WT_MAX_SQUARES,
                            error) ||
      !wt_cli_field_settle ("--rows", &recipe->rows, LEAST_SQUARES, 40, WT_MAX_SQUARES, error) ||
      !wt_cli_field_settle ("--battailes", &recipe->battailes, 1, 3, MOST_BATTAILES, error) ||
      !wt_cli_field_settle ("--units", &recipe->units, 1, 8, WT_GRID_MAX_BATTAILE, error))
    return FALSE;
  if (terrain < 0)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--terrain must be plains, hills, forest, swamp, mountains or water"));
  else if (4 * recipe->battailes * recipe->units > recipe->columns * recipe->rows)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("so many units need a larger field; raise --columns or --rows"));
  else
    return TRUE;
  return FALSE;
}

gboolean
wt_cli_generate_field (const WtCli *cli, const WtCliFieldRecipe *recipe, guint64 seed,
                       const char *output, GError **error)
{
  WtCliFieldRecipe given = *recipe;
  int terrain =
      given.terrain ? wt_words_find (&wt_terrain_words, given.terrain) : WT_TERRAIN_PLAINS;

  if (!settle_recipe (&given, terrain, error))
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
  g_autofree char *file = g_filename_display_name (output);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_text_add_line (text, 0, _ ("Saved to %s."), file);
  wt_text_add_line (text, 0, _ ("Columns: %d. Rows: %d. Units: %u."), given.columns, given.rows,
                    units);
  return wt_cli_print (text, error);
}
