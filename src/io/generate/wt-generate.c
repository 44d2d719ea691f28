#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-validate.h"
#include "wt-world.h"

#include <glib/gi18n-lib.h>

#define HEXES_IN_PROVINCE 5

const WtDialInfo wt_dials[WT_N_DIALS] = {
  { "provinces", N_ ("Provinces"), N_ ("How many provinces, of land and sea together"), 1, 90,
    WT_MAX_PROVINCES },
  { "forces", N_ ("Forces"), N_ ("How many forces"), 0, 18, WT_MAX_FORCES },
  { "factions", N_ ("Factions"), N_ ("How many factions; 0 suits them to the map"), 0, 0, 200 },
  { "sea", N_ ("Sea"), N_ ("The percentage of the map that is water"), 0, 42, 80 },
  { "mountains", N_ ("Mountains"), N_ ("How mountainous the land is, from 0 to 100"), 0, 40, 100 },
  { "woods", N_ ("Woods"), N_ ("How wooded the land is, from 0 to 100"), 0, 40, 100 },
};

WtDialInfo
wt_dial_info (WtDial dial, gboolean kingdom)
{
  static const WtDialInfo own[WT_N_DIALS] = {
    [WT_DIAL_PROVINCES] = { "provinces", N_ ("Hexes"),
                            N_ ("About how many hexes, of land and sea together"), 20, 240,
                            WT_MAX_PROVINCES },
    [WT_DIAL_FORCES] = { "forces", N_ ("Armies"), N_ ("How many armies"), 0, 9, WT_MAX_ARMIES },
  };
  return kingdom && own[dial].key ? own[dial] : wt_dials[dial];
}

WtRecipe
wt_recipe_usual (guint64 seed)
{
  WtRecipe recipe = { .seed = seed };
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    recipe.dials[dial] = wt_dials[dial].usual;
  return recipe;
}

WtRecipe
wt_recipe_usual_kingdom (guint64 seed)
{
  WtRecipe recipe = wt_recipe_usual (seed);

  recipe.kingdom = TRUE;
  recipe.level = 5;
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    recipe.dials[dial] = wt_dial_info (dial, TRUE).usual;
  recipe.dials[WT_DIAL_SEA] = 20;
  recipe.dials[WT_DIAL_WOODS] = 50;
  return recipe;
}

static gboolean
check_range (const char *key, int value, int least, int most, GError **error)
{
  if (value >= least && value <= most)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("'%s' must be from %d to %d, and is %d"), key,
               least, most, value);
  return FALSE;
}

static gboolean
check_recipe (const WtRecipe *recipe, GError **error)
{
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++) {
    WtDialInfo info = wt_dial_info (dial, recipe->kingdom);
    if (!check_range (info.key, recipe->dials[dial], info.least, info.most, error))
      return FALSE;
  }
  return !recipe->kingdom || check_range ("level", recipe->level, 1, WT_MAX_LEVEL, error);
}

static void
make_theater (WtWorld *world)
{
  wt_world_raise_land (world);
  wt_world_divide (world);
  wt_world_cover (world);
  wt_world_found_realms (world);
  wt_world_name_places (world);
  wt_world_settle (world);
  wt_world_muster (world);
  wt_world_give_orders (world);
}

static void
make_kingdoms (WtWorld *world, const WtRecipe *recipe)
{
  WtRecipe broader = *recipe;

  world->campaign->system = WT_SYSTEM_KINGDOM;
  wt_campaign_add_realms (world->campaign);
  /* A firth or an island must span several hexes to be seen for what it is. */
  broader.dials[WT_DIAL_PROVINCES] = 1 + recipe->dials[WT_DIAL_PROVINCES] / HEXES_IN_PROVINCE;
  world->dials = broader.dials;
  wt_world_raise_land (world);
  world->dials = recipe->dials;
  wt_world_divide_into_hexes (world, recipe->dials[WT_DIAL_PROVINCES]);
  wt_world_cover (world);
  wt_world_found_realms (world);
  wt_world_name_places (world);
  wt_world_claim_hexes (world);
  wt_world_run_rivers (world);
  wt_world_build_towns (world);
  wt_world_thin_names (world);
  wt_world_found_kingdoms (world, recipe->level);
  for (guint i = 0; i < world->n_sites; i++)
    if (!wt_hex_is_bare (world->sites[i].hex))
      wt_list_append (&world->campaign->realms->hexes, wt_record_ref (world->sites[i].hex));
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
  if (recipe->kingdom)
    make_kingdoms (&world, recipe);
  else
    make_theater (&world);
  return wt_campaign_settle (campaign, NULL, error) ? g_steal_pointer (&campaign) : NULL;
}

char *
wt_generate_summary (const WtCampaign *campaign)
{
  if (campaign->realms)
    return g_strdup_printf (
        _ ("Hexes: %u. Kingdoms: %u. Armies: %u."), wt_list_len (campaign->provinces),
        wt_list_len (campaign->realms->kingdoms), wt_list_len (campaign->realms->armies));
  return g_strdup_printf (_ ("Provinces: %u. Factions: %u. Commanders: %u. Forces: %u."),
                          wt_list_len (campaign->provinces), wt_list_len (campaign->factions),
                          wt_list_len (campaign->commanders), wt_list_len (campaign->forces));
}
