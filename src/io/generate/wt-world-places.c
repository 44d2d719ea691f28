/* The names of provinces, factions and the war, and with them their ids. */
#include "wt-world.h"

static const char *
water_pattern (WtWorld *world, const WtSite *site)
{
  static const char *const lakes[] = { "Lake *", "* Water", "* Mere" };
  static const char *const bays[] = { "Bay of *", "Gulf of *", "* Bay", "* Firth" };
  static const char *const coasts[] = { "* Sound", "Sea of *", "* Reach", "* Bight", "* Roads" };
  static const char *const deeps[] = { "* Deep", "Sea of *", "* Main", "* Banks" };
  guint waters = wt_site_count_beside (site, WT_TERRAIN_WATER);
  guint shores = site->neighbours->len - waters;

  if (site->lake && shores > 1)
    return WT_WORLD_PICK_FROM (world, lakes);
  if (shores == 0)
    return WT_WORLD_PICK_FROM (world, deeps);
  return shores > waters + 1 ? WT_WORLD_PICK_FROM (world, bays)
                             : WT_WORLD_PICK_FROM (world, coasts);
}

static const char *
land_pattern (WtWorld *world, const WtSite *site)
{
  static const char *const patterns[WT_TERRAIN_WATER][6] = {
    [WT_TERRAIN_PLAINS] = { "*", "*", "*", "*", "*", "*" },
    [WT_TERRAIN_HILLS] = { "*", "*", "*", "*", "* Downs", "* Moor" },
    [WT_TERRAIN_FOREST] = { "*", "*", "*", "* Wood", "* Weald", "* Chase" },
    [WT_TERRAIN_SWAMP] = { "*", "*", "* Fen", "* Marsh", "* Mire", "* Moss" },
    [WT_TERRAIN_MOUNTAINS] = { "*", "Mount *", "* Peaks", "* Pass", "* Crags", "* Fells" },
  };
  guint shores = wt_site_count_beside (site, WT_TERRAIN_WATER);

  if (shores > 0 && shores == site->neighbours->len)
    return "Isle of *";
  if (site == site->realm->capital)
    return "*";
  return WT_WORLD_PICK_FROM (world, patterns[site->province->terrain]);
}

static void
name_faction (WtWorld *world, const WtRealm *realm)
{
  static const char *const styles[WT_N_CULTURES][3] = {
    [WT_CULTURE_GOTHIC] = { "The Margraviate of *", "The See of *", "The Electorate of *" },
    [WT_CULTURE_ROGALIAN] = { "The Kingdom of *", "The Earldom of *", "House *" },
    [WT_CULTURE_DUNNICK] = { "The Clans of *", "The Thanedom of *", "The Lordship of *" },
    [WT_CULTURE_HESTRALIAN] = { "The Republic of *", "The League of *", "The Free City of *" },
    [WT_CULTURE_NJORDIC] = { "The Jarldom of *", "The Sea-Kings of *", "The Holds of *" },
    [WT_CULTURE_CAPACIAN] = { "The Duchy of *", "The Crown of *", "The County of *" },
    [WT_CULTURE_SHARIQYN] = { "The Emirate of *", "The Sultanate of *", "The Tribes of *" },
  };
  WtFaction *faction = realm->faction;

  faction->name =
      wt_name_after (WT_WORLD_PICK_FROM (world, styles[realm->culture]), realm->capital->root);
  faction->id = wt_world_new_id (world, wt_name_after ("* realm", realm->capital->root));
  faction->depot = realm->capital->province->id;
}

static void
list_borders (const WtSite *site)
{
  g_autofree WtId *ids = g_new (WtId, site->neighbours->len);
  guint len = 0;

  WT_FOREACH_SITE (other, site->neighbours)
  ids[len++] = other->province->id;
  site->province->borders = wt_ids_new_set (ids, len);
}

void
wt_world_name_places (WtWorld *world)
{
  static const char *const wars[] = { "The War of the * Succession", "The * Rising",
                                      "The War for *", "The Breaking of *", "The * Feud" };

  for (WtSite *site = world->sites; site < world->sites + world->n_sites; site++) {
    gboolean wet = wt_site_is (site, WT_TERRAIN_WATER);
    const char *pattern = wet ? water_pattern (world, site) : land_pattern (world, site);
    site->root = wt_world_new_word (world, site->realm->culture);
    site->province->name = wt_name_after (pattern, site->root);
    site->province->id = wt_world_new_id (world, site->province->name);
  }
  for (guint i = 0; i < world->n_sites; i++)
    list_borders (&world->sites[i]);
  for (guint i = 0; i < world->n_realms; i++)
    name_faction (world, &world->realms[i]);
  WT_FOREACH_SITE (site, world->land)
  site->province->owner = site->realm->faction->id;
  world->campaign->name =
      wt_name_after (WT_WORLD_PICK_FROM (world, wars), world->realms[0].capital->root);
}
