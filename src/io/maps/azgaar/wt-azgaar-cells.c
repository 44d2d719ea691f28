/* The cells of either kind of export. */
#include "wt-azgaar-private.h"

#include "wt-error.h"

#include <glib/gi18n-lib.h>

#define FARTHEST 1e7

/* Heights run from 0 to 100. */
#define LOWEST_LAND 20
#define LOWEST_HILLS 50
#define LOWEST_MOUNTAINS 70
#define BIOME_WETLAND 12
#define FIRST_FOREST 5
#define LAST_FOREST 9

double
wt_azgaar_number (const json_t *object, const char *key)
{
  const json_t *value = json_object_get (object, key);
  double number = json_is_string (value) ? g_ascii_strtod (json_string_value (value), NULL)
                                         : json_number_value (value) + json_is_true (value);
  return isfinite (number) ? number : 0;
}

guint
wt_azgaar_id (const json_t *value)
{
  return (guint) CLAMP (json_number_value (value), 0, G_MAXINT);
}

const json_t *
wt_azgaar_entry (const WtAzgaar *map, const char *list, guint id)
{
  const json_t *entry = json_array_get (json_object_get (map->pack, list), id);
  return id > 0 && json_object_size (entry) > 0 && wt_azgaar_number (entry, "removed") == 0 ? entry
                                                                                            : NULL;
}

const char *
wt_azgaar_name (const json_t *entry)
{
  return wt_draft_text (json_string_value (json_object_get (entry, "name")));
}

static WtTerrain
terrain_of (double height, double biome)
{
  if (height < LOWEST_LAND)
    return WT_TERRAIN_WATER;
  if (height >= LOWEST_HILLS)
    return height >= LOWEST_MOUNTAINS ? WT_TERRAIN_MOUNTAINS : WT_TERRAIN_HILLS;
  if (biome == BIOME_WETLAND)
    return WT_TERRAIN_SWAMP;
  return biome >= FIRST_FOREST && biome <= LAST_FOREST ? WT_TERRAIN_FOREST : WT_TERRAIN_PLAINS;
}

static gboolean
has_type (const json_t *object, const char *type)
{
  return g_strcmp0 (json_string_value (json_object_get (object, "type")), type) == 0;
}

static gboolean
add_point (GArray *ring, const json_t *position, double y_sign)
{
  const json_t *x = json_array_get (position, 0);
  const json_t *y = json_array_get (position, 1);
  WtPoint point = { json_number_value (x), y_sign * json_number_value (y) };

  g_array_append_val (ring, point);
  return json_is_number (x) && json_is_number (y) &&
         MAX (fabs (point.x), fabs (point.y)) < FARTHEST;
}

static void
index_cell (WtAzgaar *map, const json_t *id, guint index)
{
  g_hash_table_insert (map->by_id, GUINT_TO_POINTER (id ? wt_azgaar_id (id) : index),
                       GUINT_TO_POINTER (index + 1));
}

static void
add_cell (WtAzgaar *map, const GArray *ring, const json_t *facts, const char *neighbours_key,
          double height, const json_t *feature)
{
  const json_t *neighbours = json_object_get (facts, neighbours_key);
  gboolean lake = has_type (feature, "lake");
  WtAzgaarGround ground = { terrain_of (height, wt_azgaar_number (facts, "biome")),
                            lake,
                            lake ? wt_azgaar_name (feature) : NULL,
                            wt_azgaar_id (json_object_get (facts, "state")),
                            wt_azgaar_id (json_object_get (facts, "province")),
                            wt_azgaar_id (json_object_get (facts, "culture")) };

  wt_cells_add (map->cells, ring);
  g_array_append_val (map->ground, ground);
  for (gsize i = 0; i < json_array_size (neighbours); i++) {
    guint id = wt_azgaar_id (json_array_get (neighbours, i));
    guint found = GPOINTER_TO_UINT (g_hash_table_lookup (map->by_id, GUINT_TO_POINTER (id)));
    if (found > 0)
      wt_cells_add_neighbour (map->cells, found - 1);
  }
}

static gboolean
fail_shapeless (guint cell, GError **error)
{
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
               _ ("cell %u has null or missing coordinates, as some releases of Azgaar's Fantasy "
                  "Map Generator wrote; load the map in the current one, and choose Export, then "
                  "JSON, Full"),
               cell);
  return FALSE;
}

gboolean
wt_azgaar_read_pack (WtAzgaar *map, GError **error)
{
  const json_t *cells = json_object_get (map->pack, "cells");
  const json_t *vertices = json_object_get (map->pack, "vertices");
  g_autoptr (GArray) ring = g_array_new (FALSE, FALSE, sizeof (WtPoint));

  if (json_array_size (cells) == 0 || json_array_size (vertices) == 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("this export of Azgaar's Fantasy Map Generator is Minimal, GridCells or very "
                    "old, and has no shapes of provinces; load the map there, and choose Export, "
                    "then JSON, Full"));
    return FALSE;
  }
  for (guint c = 0; c < json_array_size (cells); c++)
    index_cell (map, json_object_get (json_array_get (cells, c), "i"), c);
  for (guint c = 0; c < json_array_size (cells); c++) {
    const json_t *cell = json_array_get (cells, c);
    const json_t *corners = json_object_get (cell, "v");
    const json_t *feature =
        wt_azgaar_entry (map, "features", wt_azgaar_id (json_object_get (cell, "f")));

    g_array_set_size (ring, 0);
    for (gsize i = 0; i < MAX (json_array_size (corners), 1); i++) {
      const json_t *corner = json_array_get (corners, i);
      const json_t *vertex = json_array_get (vertices, wt_azgaar_id (corner));
      if (!json_is_number (corner) || !add_point (ring, json_object_get (vertex, "p"), 1))
        return fail_shapeless (c, error);
    }
    add_cell (map, ring, cell, "c", wt_azgaar_number (cell, "h"), feature);
  }
  return TRUE;
}

static const json_t *
properties_of (const json_t *features, guint index)
{
  return json_object_get (json_array_get (features, index), "properties");
}

static gboolean
is_water (const json_t *properties)
{
  return json_object_get (properties, "type")
             ? has_type (properties, "ocean") || has_type (properties, "lake")
             : wt_azgaar_number (properties, "height") <= 0;
}

/* Heights are (h - 18)² metres, in a unit that is not stated; the lowest land, at 4 m, gives it
 * away. Returns: that unit in metres. */
static double
guess_unit (WtAzgaar *map, const json_t *features)
{
  double lowest = INFINITY;

  for (guint c = 0; c < json_array_size (features); c++)
    if (!is_water (properties_of (features, c)))
      lowest = MIN (lowest, wt_azgaar_number (properties_of (features, c), "height"));

  gboolean feet = lowest > 9 && lowest < 16;
  wt_draft_note (map->draft, "%s",
                 feet ? _ ("Heights were taken to be in feet, to tell hills and mountains.")
                      : _ ("Heights were taken to be in metres, to tell hills and mountains."));
  return feet ? 0.3048 : 1;
}

gboolean
wt_azgaar_read_features (WtAzgaar *map, const json_t *features, GError **error)
{
  g_autoptr (GArray) ring = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  double unit = guess_unit (map, features);

  for (guint c = 0; c < json_array_size (features); c++)
    index_cell (map, json_object_get (properties_of (features, c), "id"), c);
  for (guint c = 0; c < json_array_size (features); c++) {
    const json_t *properties = properties_of (features, c);
    const json_t *corners =
        json_object_get (json_object_get (json_array_get (features, c), "geometry"), "coordinates");
    double metres = MAX (wt_azgaar_number (properties, "height") * unit, 4);

    /* Some releases left out a level of nesting. */
    while (json_is_array (json_array_get (json_array_get (corners, 0), 0)))
      corners = json_array_get (corners, 0);
    g_array_set_size (ring, 0);
    for (gsize i = 0; i < MAX (json_array_size (corners), 1); i++)
      if (!add_point (ring, json_array_get (corners, i), -1))
        return fail_shapeless (c, error);
    add_cell (map, ring, properties, "neighbors",
              is_water (properties) ? 0 : round (sqrt (metres)) + 18, properties);
  }
  wt_draft_note (map->draft,
                 _ ("Azgaar's GeoJSON has no names, colours, burgs or regiments. To get "
                    "them, choose Export, then JSON, Full."));
  return TRUE;
}
