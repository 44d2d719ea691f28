/* Factions, whose realms spread from capitals far apart and tend to end at ranges and straits. */
#include "wt-frontier.h"
#include "wt-tinctures.h"
#include "wt-world.h"

#define CAPITAL_RIVALS 24

static guint
count_realms (const WtWorld *world)
{
  guint asked = (guint) world->dials[WT_DIAL_FACTIONS];
  guint suited = 2 + (guint) (sqrt (world->land->len) / (world->hexes ? 9 : 3));
  return MIN (asked > 0 ? asked : suited, world->land->len);
}

/* A capital wants room, land around it, and open country. */
static double
suits_capital (const WtWorld *world, const WtSite *site, guint n_founded)
{
  double room = sqrt ((double) world->land->len / world->n_realms) * 1.3;
  guint around = site->neighbours->len - wt_site_count_beside (site, WT_TERRAIN_WATER);

  for (guint i = 0; i < n_founded; i++)
    room = MIN (room, wt_point_distance (site->centre, world->realms[i].capital->centre));
  return room * (1 + MIN (around, 4)) / (2 + world->campaign->rules->cost[site->province->terrain]);
}

static WtSite *
choose_capital (WtWorld *world, guint n_founded)
{
  WtSite *best = NULL;
  double most = 0;

  for (int tries = 0; tries < CAPITAL_RIVALS || !best; tries++) {
    WtSite *site = wt_world_pick_item (world, world->land);
    double fitness = site->realm ? 0 : suits_capital (world, site, n_founded);
    if (fitness > most) {
      most = fitness;
      best = site;
    }
  }
  return best;
}

void
wt_world_spread_realms (WtWorld *world)
{
  static const int toil[WT_N_TERRAINS] = { 10, 13, 13, 18, 36, 30 };
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  WtStep step;
  guint cost;

  for (guint i = 0; i < world->n_realms; i++) {
    wt_frontier_push (frontier, 0,
                      (WtStep){ (guint) (world->realms[i].capital - world->sites), i });
    world->realms[i].capital->realm = NULL;
  }
  while (wt_frontier_pop (frontier, &cost, &step)) {
    WtSite *site = &world->sites[step.to];
    if (site->realm)
      continue;
    site->realm = &world->realms[step.from];
    WT_FOREACH_SITE (next, site->neighbours)
    {
      double effort =
          toil[next->province->terrain] * wt_point_distance (site->centre, next->centre);
      if (!next->realm)
        wt_frontier_push (frontier, cost + 1 + (guint) effort,
                          (WtStep){ (guint) (next - world->sites), step.from });
    }
  }
}

/* Takes the colour that is rarest among its neighbours, and then on the whole map. */
static void
choose_colours (WtWorld *world)
{
  guint count = world->n_realms;
  g_autofree guint8 *meets = g_new0 (guint8, (gsize) count * count);

  for (const WtSite *site = world->sites; site < world->sites + world->n_sites; site++)
    WT_FOREACH_SITE (other, site->neighbours)
  meets[(site->realm - world->realms) * count + (other->realm - world->realms)] = TRUE;
  for (guint i = 0; i < count; i++) {
    guint fewest = G_MAXUINT;
    for (gsize t = 0; t < G_N_ELEMENTS (wt_tinctures); t++) {
      guint clashes = 0;
      for (guint j = 0; j < i; j++)
        if (world->realms[j].faction->colour == wt_tinctures[t])
          clashes += meets[i * count + j] ? count : 1;
      if (clashes < fewest) {
        fewest = clashes;
        world->realms[i].faction->colour = wt_tinctures[t];
      }
    }
  }
}

void
wt_world_found_realms (WtWorld *world)
{
  guint first_culture = wt_world_pick (world, WT_N_CULTURES - 1);
  guint first_emblem = wt_world_pick (world, WT_N_EMBLEMS - 1);

  world->n_realms = count_realms (world);
  world->realms = g_new0 (WtRealm, world->n_realms);
  for (guint i = 0; i < world->n_realms; i++) {
    WtRealm *realm = &world->realms[i];
    realm->capital = choose_capital (world, i);
    realm->capital->realm = realm;
    realm->culture = 1 + (first_culture + i) % (WT_N_CULTURES - 1);
    realm->fronts = g_ptr_array_new ();
    realm->holdings = g_ptr_array_new ();
    realm->faction = wt_list_add_new (&world->campaign->factions, &wt_faction_type);
    /* The emblems slip by one on each round, so that they do not keep step with the colours. */
    realm->faction->emblem = 1 + (first_emblem + i + i / (WT_N_EMBLEMS - 1)) % (WT_N_EMBLEMS - 1);
  }
  wt_world_spread_realms (world);
  choose_colours (world);
}
