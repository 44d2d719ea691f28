/* A made-up war on a map that came from elsewhere. */
#include "wt-graph.h"
#include "wt-validate.h"
#include "wt-world.h"

static WtPoint
centre_of (const WtProvince *province, guint node)
{
  /* No two may lie at one point, or one could never be chosen for a capital. */
  WtPoint centre = { node * 1e-4, 0 };

  if (province->shape) {
    WtBox box = province->shape->bounds;
    centre.x += (box.x0 + box.x1) / 2 / WT_USUAL_WIDTH;
    centre.y += (box.y0 + box.y1) / 2 / WT_USUAL_WIDTH;
  }
  return centre;
}

/* The war keeps to the largest group of provinces that hang together. */
static void
take_sites (WtWorld *world)
{
  WtCampaign *campaign = world->campaign;
  g_autoptr (WtGraph) graph = wt_graph_new (campaign->provinces);
  g_autofree WtSite **by_node = g_new0 (WtSite *, graph->len);
  guint largest;
  g_autofree guint *groups = wt_graph_groups (graph, &largest);

  world->sites = g_new0 (WtSite, graph->len);
  for (guint node = 0; node < graph->len; node++)
    if (groups[node] == largest)
      by_node[node] = &world->sites[world->n_sites++];
  for (guint node = 0; node < graph->len; node++) {
    WtSite *site = by_node[node];
    if (!site)
      continue;
    site->province = wt_list_edit (&campaign->provinces, node);
    site->root = wt_name (site->province);
    site->centre = centre_of (site->province, node);
    site->neighbours = g_ptr_array_new ();
    WT_FOREACH_NEIGHBOUR (other, graph, node)
      g_ptr_array_add (site->neighbours, by_node[other]);
    if (!wt_site_is (site, WT_TERRAIN_WATER))
      g_ptr_array_add (world->land, site);
  }
  for (WtSite *site = world->sites; site < world->sites + world->n_sites; site++)
    site->lake = wt_site_count_beside (site, WT_TERRAIN_WATER) == 0;
}

/* Each faction whose depot is among the sites becomes a realm. */
static void
adopt_realms (WtWorld *world)
{
  WtList **factions = &world->campaign->factions;
  g_autoptr (GHashTable) by_faction = g_hash_table_new (NULL, NULL);

  world->realms = g_new0 (WtRealm, (*factions)->len);
  for (guint i = 0; i < world->land->len; i++) {
    WtSite *site = world->land->pdata[i];
    const WtFaction *owner = wt_list_find (*factions, site->province->owner);
    if (!owner || owner->depot != site->province->id)
      continue;
    WtRealm *realm = &world->realms[world->n_realms++];
    *realm = (WtRealm){ wt_list_edit_id (factions, owner->id),
                        1 + world->n_realms % (WT_N_CULTURES - 1),
                        site,
                        g_ptr_array_new (),
                        0,
                        NULL };
    g_hash_table_insert (by_faction, (gpointer) owner->id, realm);
  }
  if (world->n_realms == 0)
    return;
  wt_world_spread_realms (world);
  for (guint i = 0; i < world->land->len; i++) {
    WtSite *site = world->land->pdata[i];
    WtRealm *realm = g_hash_table_lookup (by_faction, site->province->owner);
    site->realm = realm ? realm : site->realm;
  }
}

static gboolean
is_settled (const WtCampaign *campaign)
{
  WT_FOREACH (WtProvince, province, campaign->provinces)
    if (province->settlements)
      return TRUE;
  return FALSE;
}

gboolean
wt_generate_war (WtCampaign *campaign, GError **error)
{
  WtRecipe recipe = wt_recipe_usual (campaign->seed);
  g_auto (WtWorld) world = wt_world_begin (&recipe, campaign);

  WT_FOREACH (WtFaction, faction, campaign->factions)
    g_hash_table_add (world.namer.taken, (gpointer) faction->id);
  take_sites (&world);
  if (wt_list_len (campaign->factions) > 0) {
    adopt_realms (&world);
  } else if (world.land->len > 0) {
    wt_world_found_realms (&world);
    wt_world_crown_realms (&world);
  }
  if (world.n_realms == 0)
    return TRUE;
  recipe.dials[WT_DIAL_FORCES] =
      (int) MIN (WT_FORCES_IN_CAMP * (world.n_realms + 1), MIN (world.land->len, WT_MAX_FORCES));
  if (!is_settled (campaign))
    wt_world_settle (&world);
  wt_world_muster (&world);
  wt_world_give_orders (&world);
  return wt_campaign_settle (campaign, NULL, error);
}
