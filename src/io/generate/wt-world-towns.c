/* What each kingdom has built: settlements, the roads between them, work sites and strongholds. */
#include "wt-world.h"

#define HEXES_TO_A_SETTLEMENT 9
#define RIVALS 12

static gboolean
has_river (const WtSite *site)
{
  WT_FOREACH_SITE (other, site->neighbours)
  if (wt_sites_joined (WT_WAY_RIVER, site, other))
    return TRUE;
  return FALSE;
}

/* Returns: how many hexes it is to the nearest settlement, up to @most. */
static int
elbow_room (const WtSite *site, int most)
{
  int room = site->hex->settlement ? 0 : most;

  WT_FOREACH_SITE (other, site->neighbours)
  if (room > 1) {
    int through = 1 + elbow_room (other, room - 1);
    room = MIN (room, through);
  }
  return room;
}

static int
suits_settlement (const WtSite *site)
{
  static const int liking[WT_N_TERRAINS] = { 3, 2, 1, -2, -4, 0 };
  int room = elbow_room (site, 3);

  if (room < 2 || site->neighbours->len < WT_HEX_SIDES)
    return 0;
  return 4 * room + liking[site->province->terrain] + 2 * has_river (site) +
         2 * (wt_site_count_beside (site, WT_TERRAIN_WATER) > 0);
}

static gboolean
is_own_settlement (const WtSite *site, const WtSite *start)
{
  return site->hex->settlement && site->realm == start->realm;
}

static gboolean
is_elder_capital (const WtSite *site, const WtSite *start)
{
  return site == site->realm->capital && site->realm < start->realm;
}

static void
found_settlements (WtWorld *world, const WtRealm *realm)
{
  guint count = realm->holdings->len / HEXES_TO_A_SETTLEMENT;

  for (guint i = 0; i < count; i++) {
    WtSite *best = NULL;
    int most = 0;
    for (int rival = 0; rival < RIVALS; rival++) {
      WtSite *site = wt_world_pick_item (world, realm->holdings);
      int fitness = suits_settlement (site);
      best = fitness > most ? site : best;
      most = MAX (most, fitness);
    }
    if (!best)
      continue;
    best->hex->settlement = i % 3 == 0 ? WT_TOWN_TOWN : WT_TOWN_VILLAGE;
    if (best->hex->settlement == WT_TOWN_TOWN)
      best->hex->fort = wt_id (wt_world_pick (world, 2) ? "stone-wall" : "wooden-wall");
    wt_world_build_road (world, best, is_own_settlement);
  }
}

static gboolean
is_frontier_road (const WtSite *site)
{
  WT_FOREACH_SITE (other, site->neighbours)
  if (other->province->owner != site->province->owner && wt_sites_joined (WT_WAY_ROAD, site, other))
    return TRUE;
  return FALSE;
}

static void
work_the_land (WtWorld *world, WtSite *site)
{
  static const WtWorkSite yields[WT_N_TERRAINS] = {
    [WT_TERRAIN_HILLS] = WT_WORK_SITE_QUARRY,
    [WT_TERRAIN_FOREST] = WT_WORK_SITE_LUMBER_CAMP,
    [WT_TERRAIN_MOUNTAINS] = WT_WORK_SITE_MINE,
  };
  guint lot = wt_world_pick (world, 24);

  if (site->hex->settlement || site->neighbours->len < WT_HEX_SIDES)
    return;
  if (!site->province->owner) {
    site->hex->refuge = lot < 2 && !wt_site_is (site, WT_TERRAIN_PLAINS);
  } else if (lot < 12 && is_frontier_road (site)) {
    site->hex->refuge = TRUE;
    site->hex->fort = wt_id ("tower");
  } else if (lot < 4) {
    site->hex->work_site = yields[site->province->terrain];
  }
}

void
wt_world_build_towns (WtWorld *world)
{
  WtRealm *const end = world->realms + world->n_realms;

  for (WtRealm *realm = world->realms; realm < end; realm++) {
    realm->capital->hex->settlement = WT_TOWN_CITY;
    realm->capital->hex->fort = wt_id (wt_world_pick (world, 2) ? "castle" : "keep");
  }
  for (WtRealm *realm = world->realms; realm < end; realm++)
    found_settlements (world, realm);
  for (WtRealm *realm = world->realms + 1; realm < end; realm++)
    wt_world_build_road (world, realm->capital, is_elder_capital);
  WT_FOREACH_SITE (site, world->land)
  work_the_land (world, site);
}
