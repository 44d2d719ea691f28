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
} Tally;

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
    const WtAzgaarGround *ground = wt_azgaar_ground (map, c);
    const json_t *entry = wt_azgaar_entry (map, "provinces", ground->province);
    gpointer id = GUINT_TO_POINTER (ground->province);
    if (ground->province == 0 || (map->pack && !entry))
      continue;
    if (!g_hash_table_contains (regions, id)) {
      g_hash_table_insert (regions, id, GUINT_TO_POINTER (map->draft->regions->len));
      WtRegion *region = wt_draft_add (map->draft, ground->province);
      const json_t *state = json_object_get (entry, "state");
      region->name = wt_azgaar_name (entry);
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
    gboolean dry = wt_azgaar_ground (map, c)->terrain != WT_TERRAIN_WATER;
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
    if ((wt_azgaar_ground (map, c)->terrain == WT_TERRAIN_WATER) == water)
      kinds[c] =
          1 + (water ? (guint) wt_azgaar_ground (map, c)->lake : wt_azgaar_ground (map, c)->state);

  guint count = wt_cells_divide (map->cells, kinds, area, first);
  for (guint i = 0; i < count; i++)
    wt_draft_add (map->draft, 0);
  for (guint c = 0; c < map->ground->len && !water; c++) {
    guint region = wt_cells_at (map->cells, c)->region;
    if (region != WT_NO_REGION && region >= first)
      wt_draft_region (map->draft, region)->owner =
          wt_azgaar_state (map, wt_azgaar_ground (map, c)->state);
  }
  return count;
}

/* Gives each region its commonest terrain. */
static void
survey (WtAzgaar *map)
{
  g_autofree Tally *tallies = g_new0 (Tally, map->draft->regions->len);

  for (guint c = 0; c < map->ground->len; c++) {
    const WtCell *cell = wt_cells_at (map->cells, c);
    WtRegion *region = wt_draft_region (map->draft, cell->region);
    WtTerrain terrain = wt_azgaar_ground (map, c)->terrain;
    Tally *tally = &tallies[cell->region];

    tally->terrains[terrain] += cell->area;
    region->lake = wt_azgaar_ground (map, c)->lake;
    if (tally->terrains[terrain] >= tally->terrains[region->terrain])
      region->terrain = terrain;
  }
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

  double area = usual_area (map);
  guint land = divide_the_rest (map, FALSE, area);
  guint water = divide_the_rest (map, TRUE, area * SEA_TO_LAND);
  if (map->draft->regions->len > WT_MAX_PROVINCES)
    return wt_source_fail_crowded (error);
  if (!wt_source_advance (map->draft, 0.7, error))
    return FALSE;

  survey (map);
  map->draft->tiled = map->draft->fictional = TRUE;
  wt_cells_trace (map->cells, map->draft);
  note_new_provinces (map->draft, land, water);
  wt_azgaar_add_burgs (map);
  wt_azgaar_name_the_rest (map);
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
  g_autoptr (GHashTable) words = g_hash_table_new (NULL, NULL);
  const json_t *features = json_object_get (root, "features");
  const json_t *pack = json_object_get (root, json_object_get (root, "pack") ? "pack" : "cells");
  WtAzgaar map = { draft,
                   pack,
                   json_object_get (root, "settings"),
                   json_object_get (root, "nameBases"),
                   cells,
                   ground,
                   by_id,
                   states,
                   { wt_dice_key (0), 0, words } };
  const char *name = wt_draft_text (
      json_string_value (json_object_get (json_object_get (root, "info"), "mapName")));

  if (name)
    draft->name = name;
  return (!pack && json_array_size (features) > 0 ? wt_azgaar_read_features (&map, features, error)
                                                  : wt_azgaar_read_pack (&map, error)) &&
         build (&map, error);
}
