/* Cities, villages, mines, command posts and stores, where the ground suits them. */
#include "wt-world.h"

static WtSettlement *
add_settlement (const WtSite *site, WtSettlementKind kind, const char *name)
{
  WtSettlement *settlement = wt_list_add_new (&site->province->settlements, &wt_settlement_type);
  settlement->kind = kind;
  settlement->name = name;
  return settlement;
}

static void
add_city (WtWorld *world, const WtSite *site, gboolean capital)
{
  WtSettlement *city = add_settlement (site, WT_SETTLEMENT_CITY, site->root);

  city->population = (capital ? 24 : 8) + (int) wt_world_pick (world, 14);
  city->buildings = city->population / 3;
  city->treasury = city->population * 2;
  city->requisition = city->population / 2;
  city->culture = site->realm->culture;
  site->province->walls = (capital ? 2 : 0) + (int) wt_world_pick (world, 2);
}

static void
add_village (WtWorld *world, const WtSite *site)
{
  static const char *const goods[WT_TERRAIN_WATER][3] = {
    [WT_TERRAIN_PLAINS] = { "rations", "rations", "horses" },
    [WT_TERRAIN_HILLS] = { "weapons", "armor", "horses" },
    [WT_TERRAIN_FOREST] = { "timber", "timber", "weapons" },
    [WT_TERRAIN_SWAMP] = { "rations", "powder", "powder" },
    [WT_TERRAIN_MOUNTAINS] = { "armor", "weapons", "powder" },
  };
  const char *name = wt_namer_word (&world->namer, site->realm->culture);
  WtSettlement *village = add_settlement (site, WT_SETTLEMENT_VILLAGE, name);

  village->produces = wt_id (WT_WORLD_PICK_FROM (world, goods[site->province->terrain]));
}

static void
add_resource (WtWorld *world, const WtSite *site)
{
  static const char *const patterns[WT_TERRAIN_WATER] = {
    "The * Clay Pits", "The * Quarry", "The * Sawpits", "The * Peat Cuttings", "The * Mine",
  };
  const char *name = wt_name_after (patterns[site->province->terrain], site->root);
  WtSettlement *resource = add_settlement (site, WT_SETTLEMENT_RESOURCE, name);

  resource->quality = 1 + (int) wt_world_pick (world, 5);
}

static void
populate (WtWorld *world, const WtSite *site)
{
  /* In a hundred provinces of each terrain. */
  static const struct {
    guint cities, villages, resources;
  } odds[WT_TERRAIN_WATER] = {
    { 9, 34, 2 }, { 6, 22, 16 }, { 2, 20, 6 }, { 0, 12, 8 }, { 0, 4, 28 }
  };
  WtTerrain terrain = site->province->terrain;
  gboolean port = wt_site_count_beside (site, WT_TERRAIN_WATER) > 0;
  guint cities = odds[terrain].cities * (port ? 2 : 1);
  guint lot = wt_world_pick (world, 100);

  WT_FOREACH_SITE (other, site->neighbours)
  if (wt_province_city (other->province) >= 0)
    cities = 0;
  if (lot < cities)
    add_city (world, site, FALSE);
  else if (lot < cities + odds[terrain].villages)
    add_village (world, site);
  else if (lot < cities + odds[terrain].villages + odds[terrain].resources)
    add_resource (world, site);
}

static void
add_post (WtWorld *world, const WtSite *site)
{
  static const char *const patterns[] = { "* Keep", "* Tower", "Fort *", "The * Watch" };
  WtPost *post = site->province->post = wt_record_new (&wt_post_type);

  post->name = wt_name_after (WT_WORLD_PICK_FROM (world, patterns), site->root);
  post->edges = 1;
  post->feeds = wt_world_pick (world, 3) == 0;
}

static void
add_interest (WtWorld *world, const WtSite *site)
{
  static const char *const patterns[] = {
    "A smugglers’ path out of *", "The standing stones of *",     "A deserters’ camp near *",
    "The hermit of *, who talks", "A pay chest buried outside *", "The plague pits of *",
  };
  WtInterest *interest = wt_list_add_new (&site->province->interests, &wt_interest_type);

  interest->name = wt_name_after (WT_WORLD_PICK_FROM (world, patterns), site->root);
}

static gboolean
is_on_frontier (const WtSite *site)
{
  WT_FOREACH_SITE (other, site->neighbours)
  if (other->realm != site->realm && other->province->owner)
    return TRUE;
  return FALSE;
}

void
wt_world_settle (WtWorld *world)
{
  static const char *const goods[] = {
    "rations", "weapons", "armor", "horses", "timber", "powder"
  };

  for (const WtRealm *realm = world->realms; realm < world->realms + world->n_realms; realm++) {
    add_city (world, realm->capital, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS (goods); i++)
      wt_faction_add_stock (realm->faction, wt_id (goods[i]), 8 + (int) wt_world_pick (world, 24));
  }
  WT_FOREACH_SITE (site, world->land)
  {
    if (site != site->realm->capital)
      populate (world, site);
    if (wt_world_pick (world, 100) < (is_on_frontier (site) ? 16 : 3))
      add_post (world, site);
    if (wt_world_pick (world, 100) < 4)
      add_interest (world, site);
  }
}
