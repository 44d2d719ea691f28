#include "wt-draft-supply.h"

#include "wt-generate.h"
#include "wt-graph.h"
#include "wt-usual.h"

#include <glib/gi18n-lib.h>

/* A faction is stocked for at least this many units, since the GM will add to them. */
#define FEWEST_MOUTHS 30

typedef struct {
  int depot; /* a province's index, or -1 */
  double worth;
  int mouths;
} Commissariat;

/* A capital comes first, then the largest city, then the heart of the realm. */
static double
worth_as_depot (const WtGraph *graph, guint node, GHashTable *capitals)
{
  const WtProvince *province = wt_graph_province (graph, node);
  const WtSettlement *city = wt_list_get (province->settlements, wt_province_city (province));
  double worth = 1 + 0.01 * MIN (wt_graph_degree (graph, node), 1);

  WT_FOREACH_NEIGHBOUR (other, graph, node)
    worth += wt_graph_province (graph, other)->owner == province->owner &&
             !wt_graph_is_water (graph, other);
  /* Winter closes mountains to supply. */
  if (province->terrain == WT_TERRAIN_MOUNTAINS)
    return 1 - 1 / worth;
  return worth + (city ? 1e3 * (1 + city->population) : 0) +
         (g_hash_table_contains (capitals, province->id) ? 1e13 : 0);
}

static Commissariat *
choose_depots (const WtDraft *draft, const WtCampaign *campaign, const WtGraph *graph)
{
  g_autoptr (GHashTable) capitals = g_hash_table_new (NULL, NULL);
  Commissariat *all = g_new (Commissariat, campaign->factions->len);

  for (guint i = 0; i < draft->regions->len; i++)
    if (wt_draft_region (draft, i)->capital)
      g_hash_table_add (capitals, (gpointer) wt_draft_region (draft, i)->id);
  for (guint i = 0; i < campaign->factions->len; i++)
    all[i] = (Commissariat){ -1, -1, 0 };
  for (guint node = 0; node < graph->len; node++) {
    int owner = wt_list_index (campaign->factions, wt_graph_province (graph, node)->owner);
    if (owner < 0 || wt_graph_is_water (graph, node))
      continue;
    double worth = worth_as_depot (graph, node, capitals);
    if (worth > all[owner].worth)
      all[owner] = (Commissariat){ (int) node, worth, 0 };
  }
  return all;
}

/* A force that no road or sea leads to could only starve, so it is not levied (T26). */
static void
count_mouths (WtDraft *draft, WtCampaign *campaign, const WtGraph *graph, Commissariat *all)
{
  g_autofree guint *groups = wt_graph_groups (graph, NULL);
  g_autoptr (GPtrArray) cut_off = g_ptr_array_new ();

  for (guint i = 0; i < wt_list_len (campaign->forces); i++) {
    WtForce *force = wt_list_edit (&campaign->forces, i);
    const WtFaction *faction = wt_campaign_faction_of (campaign, force);
    Commissariat *own = faction ? &all[wt_list_index (campaign->factions, faction->id)] : NULL;
    if (!own || own->depot < 0)
      continue;
    force->levied =
        groups[own->depot] == groups[wt_list_index (campaign->provinces, force->province)];
    if (force->levied)
      own->mouths += (int) wt_force_size (force);
    else
      g_ptr_array_add (cut_off, (gpointer) force->name);
  }
  WT_DRAFT_NOTE_NAMES (
      draft, cut_off,
      g_dngettext (GETTEXT_PACKAGE, "%u force has no way to its depot, and lives off the land: %s.",
                   "%u forces have no way to their depots, and live off the land: %s.",
                   cut_off->len));
}

void
wt_draft_add_depots (WtDraft *draft, WtCampaign *campaign)
{
  if (wt_list_len (campaign->factions) == 0)
    return;

  g_autoptr (WtGraph) graph = wt_graph_new (campaign->provinces);
  g_autofree Commissariat *all = choose_depots (draft, campaign, graph);

  wt_draft_note (
      draft,
      _ ("Each faction with land has a depot, at its capital or else in the heart of its "
         "realm, and rations for %d chapters."),
      WT_CHAPTERS_OF_RATIONS);
  count_mouths (draft, campaign, graph, all);
  for (guint i = 0; i < campaign->factions->len; i++) {
    if (all[i].depot < 0)
      continue;
    WtFaction *faction = wt_list_edit (&campaign->factions, i);
    faction->depot = wt_graph_province (graph, (guint) all[i].depot)->id;
    wt_faction_add_stock (faction, wt_id ("rations"),
                          WT_CHAPTERS_OF_RATIONS * MAX (all[i].mouths, FEWEST_MOUTHS));
  }
}

void
wt_draft_add_refuge (WtDraft *draft, WtCampaign *campaign)
{
  WT_FOREACH (WtProvince, province, campaign->provinces) {
    if (province->owner || province->terrain == WT_TERRAIN_WATER)
      continue;
    wt_allow_neutral_refuge (campaign);
    wt_draft_note (draft, _ ("Some land has no owner, so a house rule lets a beaten force retreat "
                             "there. Without it, such a force would be annihilated (B12)."));
    return;
  }
}
