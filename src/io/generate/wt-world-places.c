/* The names of provinces, factions and the war, and with them their ids. */
#include "wt-world.h"

static const char *
choose_pattern (WtWorld *world, const WtSite *site)
{
  guint wet = wt_site_count_beside (site, WT_TERRAIN_WATER);
  WtSetting setting = { site->province->terrain, site->lake, wet, site->neighbours->len - wet };

  return site == site->realm->capital && (setting.dry > 0 || wet == 0)
             ? "*"
             : wt_namer_pattern (&world->namer, setting);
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

void
wt_world_crown_realms (WtWorld *world)
{
  for (guint i = 0; i < world->n_realms; i++)
    name_faction (world, &world->realms[i]);
  WT_FOREACH_SITE (site, world->land)
  site->province->owner = site->realm->faction->id;
}

static void
list_borders (const WtSite *site)
{
  g_autofree WtId *ids = g_new (WtId, site->neighbours->len);
  guint len = 0;

  WT_FOREACH_SITE (other, site->neighbours)
  ids[len++] = other->province->id;
  wt_ids_take (&site->province->borders, wt_ids_new_set (ids, len));
}

void
wt_world_name_places (WtWorld *world)
{
  static const char *const wars[] = { "The War of the * Succession", "The * Rising",
                                      "The War for *", "The Breaking of *", "The * Feud" };

  for (WtSite *site = world->sites; site < world->sites + world->n_sites; site++) {
    const char *pattern = choose_pattern (world, site);
    site->root = wt_namer_word (&world->namer, site->realm->culture);
    site->province->name = wt_name_after (pattern, site->root);
    if (!world->hexes)
      site->province->id = wt_world_new_id (world, site->province->name);
  }
  for (guint i = 0; i < world->n_sites; i++)
    list_borders (&world->sites[i]);
  wt_world_crown_realms (world);
  world->campaign->name =
      wt_name_after (WT_WORLD_PICK_FROM (world, wars), world->realms[0].capital->root);
}
