/* Gathering an export's cells into provinces. */
#include "wt-azgaar-private.h"

#include "wt-error.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* For a map with no provinces of its own. */
#define USUAL_PROVINCES 80
#define FEWEST_CELLS 10
#define SEA_TO_LAND 4

typedef struct {
  double terrains[WT_N_TERRAINS]; /* areas */
  gboolean lake;
} Tally;

static const WtAzgaarGround *
ground_at (const WtAzgaar *map, guint cell)
{
  return &g_array_index (map->ground, WtAzgaarGround, cell);
}

gboolean
wt_azgaar_recognise (const json_t *root)
{
  const json_t *cell = json_array_get (json_object_get (root, "features"), 0);
  const json_t *properties = json_object_get (cell, "properties");
  const char *about =
      json_string_value (json_object_get (json_object_get (root, "info"), "description"));

  return (about && strstr (about, "Azgaar")) || json_is_object (json_object_get (root, "pack")) ||
         json_object_get (json_object_get (root, "cells"), "cells") ||
         (json_object_get (properties, "neighbors") && json_object_get (properties, "biome") &&
          json_object_get (properties, "height"));
}

static void
add_own_provinces (WtAzgaar *map)
{
  g_autoptr (GHashTable) regions = g_hash_table_new (NULL, NULL);

  for (guint c = 0; c < map->ground->len; c++) {
    const WtAzgaarGround *ground = ground_at (map, c);
    const json_t *entry = wt_azgaar_entry (map, "provinces", ground->province);
    gpointer id = GUINT_TO_POINTER (ground->province);
    if (ground->province == 0 || (map->pack && !entry))
      continue;
    if (!g_hash_table_contains (regions, id)) {
      g_hash_table_insert (regions, id, GUINT_TO_POINTER (map->draft->regions->len));
      WtRegion *region = wt_draft_add (map->draft, ground->province);
      const json_t *state = json_object_get (entry, "state");
      region->name = entry ? wt_azgaar_name (entry) : wt_region_name (region);
      region->owner = wt_azgaar_state (map, state ? wt_azgaar_id (state) : ground->state);
    }
    wt_cells_at (map->cells, c)->region = GPOINTER_TO_UINT (g_hash_table_lookup (regions, id));
  }
}

/* Returns: the area for a new province on land: the mean of the map's own. */
static double
usual_area (const WtAzgaar *map)
{
  double land = 0;
  double taken = 0;
  guint cells = 0;

  for (guint c = 0; c < map->ground->len; c++) {
    const WtCell *cell = wt_cells_at (map->cells, c);
    gboolean dry = ground_at (map, c)->terrain != WT_TERRAIN_WATER;
    land += dry ? cell->area : 0;
    taken += cell->region != WT_NO_REGION ? cell->area : 0;
    cells += dry;
  }
  if (cells == 0)
    return wt_cells_at (map->cells, 0)->area * FEWEST_CELLS;
  return MAX (taken > 0 ? taken / map->draft->regions->len : land / USUAL_PROVINCES,
              land / cells * FEWEST_CELLS);
}

/* Makes provinces of the @water, or else the land, that has none. Each keeps within one state.
 * Returns: how many. */
static guint
divide_the_rest (WtAzgaar *map, gboolean water, double area)
{
  g_autofree guint *kinds = g_new0 (guint, map->ground->len);
  guint first = map->draft->regions->len;

  for (guint c = 0; c < map->ground->len; c++)
    if ((ground_at (map, c)->terrain == WT_TERRAIN_WATER) == water)
      kinds[c] = 1 + (water ? (guint) ground_at (map, c)->lake : ground_at (map, c)->state);

  guint count = wt_cells_divide (map->cells, kinds, area, first);
  for (guint i = 0; i < count; i++)
    wt_draft_add (map->draft, i + 1);
  for (guint c = 0; c < map->ground->len && !water; c++) {
    guint region = wt_cells_at (map->cells, c)->region;
    if (region != WT_NO_REGION && region >= first)
      wt_draft_region (map->draft, region)->owner =
          wt_azgaar_state (map, ground_at (map, c)->state);
  }
  return count;
}

/* Returns: (transfer full): a tally for each region, which is given its commonest terrain. */
static Tally *
survey (WtAzgaar *map)
{
  Tally *tallies = g_new0 (Tally, map->draft->regions->len);

  for (guint c = 0; c < map->ground->len; c++) {
    const WtCell *cell = wt_cells_at (map->cells, c);
    WtRegion *region = wt_draft_region (map->draft, cell->region);
    WtTerrain terrain = ground_at (map, c)->terrain;
    Tally *tally = &tallies[cell->region];

    tally->terrains[terrain] += cell->area;
    tally->lake = ground_at (map, c)->lake;
    if (tally->terrains[terrain] >= tally->terrains[region->terrain])
      region->terrain = terrain;
  }
  return tallies;
}

static const char *
name_after (const WtRegion *region, gboolean lake, const char *place)
{
  g_autofree char *name = region->terrain != WT_TERRAIN_WATER
                              ? g_strdup_printf (_ ("Wilds of %s"), place)
                          : lake ? g_strdup_printf (_ ("Lake %s"), place)
                                 : g_strdup_printf (_ ("Sea of %s"), place);
  return wt_draft_text (name);
}

static const char *
name_by_number (const WtRegion *region, gboolean lake)
{
  g_autofree char *name = region->terrain != WT_TERRAIN_WATER
                              ? g_strdup_printf (_ ("Wilds %u"), region->number)
                          : lake ? g_strdup_printf (_ ("Lake %u"), region->number)
                                 : g_strdup_printf (_ ("Sea %u"), region->number);
  return wt_id (name);
}

/* A new province is named after its largest burg, or else after a neighbour. */
static void
name_the_rest (WtAzgaar *map, const Tally *tallies, guint first)
{
  WtDraft *draft = map->draft;
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autofree const char **places = g_new0 (const char *, draft->regions->len);

  for (guint i = 0; i < draft->regions->len && map->pack; i++) {
    WtRegion *region = wt_draft_region (draft, i);
    const WtSettlement *largest = wt_list_get (region->settlements, 0);
    if (i >= first && largest)
      region->name = largest->name;
    places[i] = region->name;
  }
  for (guint i = 0; i < draft->borders->len; i++) {
    WtPair pair = g_array_index (draft->borders, WtPair, i);
    WtRegion *region = wt_draft_region (draft, pair.a);
    if (pair.a < first || region->name || !places[pair.b])
      continue;
    const char *name = name_after (region, tallies[pair.a].lake, places[pair.b]);
    region->name = g_hash_table_add (taken, (gpointer) name) ? name : NULL;
  }
  for (guint i = first; i < draft->regions->len; i++)
    if (!wt_draft_region (draft, i)->name)
      wt_draft_region (draft, i)->name =
          name_by_number (wt_draft_region (draft, i), tallies[i].lake);
}

static void
note_new_provinces (WtDraft *draft, guint land, guint water)
{
  if (land > 0)
    wt_draft_note (
        draft,
        g_dngettext (GETTEXT_PACKAGE, "Land outside any province became %u new province.",
                     "Land outside any province was divided into %u new provinces.", land),
        land);
  if (water > 0)
    wt_draft_note (draft,
                   g_dngettext (GETTEXT_PACKAGE, "The water became %u province.",
                                "Seas and lakes were divided into %u provinces.", water),
                   water);
  wt_draft_note (draft, _ ("Each province has the terrain that covers most of it, by height and "
                           "biome. Rivers and routes were left out."));
}

static gboolean
build (WtAzgaar *map, GError **error)
{
  add_own_provinces (map);

  guint own = map->draft->regions->len;
  double area = usual_area (map);
  guint land = divide_the_rest (map, FALSE, area);
  guint water = divide_the_rest (map, TRUE, area * SEA_TO_LAND);
  if (map->draft->regions->len > WT_MAX_PROVINCES) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                 _ ("the map has too many provinces; the limit is %d, so merge some"),
                 WT_MAX_PROVINCES);
    return FALSE;
  }
  if (!wt_source_advance (map->draft, 0.7, error))
    return FALSE;

  g_autofree Tally *tallies = survey (map);
  map->draft->tiled = TRUE;
  wt_cells_trace (map->cells, map->draft);
  note_new_provinces (map->draft, land, water);
  wt_azgaar_add_burgs (map);
  name_the_rest (map, tallies, own);
  wt_azgaar_add_states (map);
  return TRUE;
}

gboolean
wt_azgaar_read (const json_t *root, WtDraft *draft, GError **error)
{
  g_autoptr (WtCells) cells = wt_cells_new ();
  g_autoptr (GArray) ground = g_array_new (FALSE, FALSE, sizeof (WtAzgaarGround));
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) states = g_hash_table_new (NULL, NULL);
  const json_t *features = json_object_get (root, "features");
  const json_t *pack = json_object_get (root, json_object_get (root, "pack") ? "pack" : "cells");
  WtAzgaar map = { draft, pack, json_object_get (root, "settings"), cells, ground, by_id, states };
  const char *name = wt_draft_text (
      json_string_value (json_object_get (json_object_get (root, "info"), "mapName")));

  if (name)
    draft->name = name;
  return (!pack && json_array_size (features) > 0 ? wt_azgaar_read_features (&map, features, error)
                                                  : wt_azgaar_read_pack (&map, error)) &&
         build (&map, error);
}
