#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-validate.h"
#include "wt-world.h"

#include <glib/gi18n-lib.h>

const WtDialInfo wt_dials[WT_N_DIALS] = {
  { "provinces", N_ ("Provinces"), N_ ("How many provinces, of land and sea together"), 1, 90,
    WT_MAX_PROVINCES },
  { "forces", N_ ("Forces"), N_ ("How many forces"), 0, 18, WT_MAX_FORCES },
  { "factions", N_ ("Factions"), N_ ("How many factions; 0 suits them to the map"), 0, 0, 200 },
  { "sea", N_ ("Sea"), N_ ("The percentage of the map that is water"), 0, 42, 80 },
  { "mountains", N_ ("Mountains"), N_ ("How mountainous the land is, from 0 to 100"), 0, 40, 100 },
  { "woods", N_ ("Woods"), N_ ("How wooded the land is, from 0 to 100"), 0, 40, 100 },
};

WtRecipe
wt_recipe_usual (guint64 seed)
{
  WtRecipe recipe = { .seed = seed };
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    recipe.dials[dial] = wt_dials[dial].usual;
  return recipe;
}

static gboolean
check_recipe (const WtRecipe *recipe, GError **error)
{
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++) {
    const WtDialInfo *info = &wt_dials[dial];
    if (recipe->dials[dial] < info->least || recipe->dials[dial] > info->most) {
      g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("'%s' must be from %d to %d, and is %d"),
                   info->key, info->least, info->most, recipe->dials[dial]);
      return FALSE;
    }
  }
  return TRUE;
}

WtCampaign *
wt_generate (const WtRecipe *recipe, GError **error)
{
  if (!check_recipe (recipe, error))
    return NULL;

  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());
  g_auto (WtWorld) world = wt_world_begin (recipe, campaign);

  campaign->seed = recipe->seed;
  campaign->season = WT_SEASON_SUMMER;
  wt_world_raise_land (&world);
  wt_world_divide (&world);
  wt_world_cover (&world);
  wt_world_found_realms (&world);
  wt_world_name_places (&world);
  wt_world_settle (&world);
  wt_world_muster (&world);
  wt_world_give_orders (&world);
  return wt_campaign_settle (campaign, NULL, error) ? g_steal_pointer (&campaign) : NULL;
}

char *
wt_generate_summary (const WtCampaign *campaign)
{
  return g_strdup_printf (_ ("Provinces: %u. Factions: %u. Commanders: %u. Forces: %u."),
                          wt_list_len (campaign->provinces), wt_list_len (campaign->factions),
                          wt_list_len (campaign->commanders), wt_list_len (campaign->forces));
}
