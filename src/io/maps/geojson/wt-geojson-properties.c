#include "wt-geojson-properties.h"

#include "wt-source.h"
#include "wt-terrain-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Each list is in lower case, with the likeliest first. */
static const char *const name_keys[] = {
  "name",   "name_en",   "title",  "label",    "province", "territory", "name_3",  "name_2",
  "name_1", "shapename", "nom",    "nombre",   "nome",     "naam",      "navn",    "namn",
  "gen",    "county",    "region", "district", "state",    "admin",     "country", NULL,
};
static const char *const owner_keys[] = {
  "owner", "faction", "controller", "realm", "kingdom", "empire", "nation", "ruler", NULL,
};
/* These are owners only where they sort the provinces into groups. */
static const char *const group_keys[] = { "country", "sovereignt", "admin", "state", NULL };
static const char *const terrain_keys[] = { "terrain", "biome", "landscape", "landcover", NULL };
static const char *const no_owner[] = { "none", "neutral", "neutrals", "unowned", "unclaimed",
                                        "null", "n/a",     "-",        "0",       NULL };

const char *
wt_geojson_property (const json_t *properties, const char *key)
{
  const char *member;
  const json_t *value;

  json_object_foreach ((json_t *) properties, member, value) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (g_ascii_strcasecmp (member, key) != 0)
      continue;
    const char *text =
        wt_draft_text (json_is_number (value) ? g_ascii_formatd (number, sizeof number, "%.15g",
                                                                 json_number_value (value))
                                              : json_string_value (value));
    if (text)
      return text;
  }
  return NULL;
}

static guint
count_distinct (const GPtrArray *properties, const char *key)
{
  g_autoptr (GHashTable) values = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < properties->len; i++)
    g_hash_table_add (values, (gpointer) wt_geojson_property (properties->pdata[i], key));
  g_hash_table_remove (values, NULL);
  return g_hash_table_size (values);
}

/* Returns: (transfer full): each key in lower case → its first spelling. */
static GHashTable *
gather_keys (const GPtrArray *properties)
{
  GHashTable *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = properties->len; i-- > 0;) {
    const char *key;
    const json_t *value;
    json_object_foreach ((json_t *) properties->pdata[i], key, value)
      if (json_is_string (value) || json_is_number (value))
        g_hash_table_insert (keys, g_ascii_strdown (key, -1), (gpointer) key);
  }
  return keys;
}

/* Returns: (nullable): the first of @wanted that the file has, other than @taken. */
static const char *
first_key (GHashTable *keys, const char *const *wanted, const char *taken)
{
  for (; *wanted; wanted++) {
    const char *key = g_hash_table_lookup (keys, *wanted);
    if (key && key != taken)
      return key;
  }
  return NULL;
}

/* Returns: (transfer container): the usual keys for a name, then a few that end like one. */
static GPtrArray *
list_name_keys (GHashTable *keys)
{
  const guint most = 30;
  GPtrArray *found = g_ptr_array_new ();
  g_autoptr (GList) all = g_list_sort (g_hash_table_get_keys (keys), (GCompareFunc) strcmp);

  for (const char *const *wanted = name_keys; *wanted; wanted++)
    if (g_hash_table_contains (keys, *wanted))
      g_ptr_array_add (found, g_hash_table_lookup (keys, *wanted));
  for (const GList *key = all; key && found->len < most; key = key->next)
    if (!g_strv_contains (name_keys, key->data) &&
        (strstr (key->data, "name") || g_str_has_suffix (key->data, "nm")))
      g_ptr_array_add (found, g_hash_table_lookup (keys, key->data));
  return found;
}

/* The likeliest key, unless a later one tells far more provinces apart. */
static const char *
choose_name_key (const GPtrArray *properties, GHashTable *keys)
{
  g_autoptr (GPtrArray) candidates = list_name_keys (keys);
  const char *best = NULL;
  guint best_count = 0;

  for (guint i = 0; i < candidates->len && 2 * best_count < properties->len; i++) {
    guint count = count_distinct (properties, candidates->pdata[i]);
    if (count > 2 * best_count) {
      best = candidates->pdata[i];
      best_count = count;
    }
  }
  return best ? best : g_hash_table_lookup (keys, "id");
}

static const char *
choose_owner_key (const GPtrArray *properties, GHashTable *keys, const char *name_key)
{
  const char *key = first_key (keys, owner_keys, name_key);
  if (key)
    return key;
  key = first_key (keys, group_keys, name_key);
  guint count = key ? count_distinct (properties, key) : 0;
  return count > 1 && count <= properties->len * 3 / 4 ? key : NULL;
}

static const char *
parse_owner (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text ? text : "none", -1);
  return g_strv_contains (no_owner, lower) ? NULL : text;
}

/* @key: the guess, and then the choice; NULL for none. */
static gboolean
choose_key (WtDraft *draft, WtImportOption option, GHashTable *keys, const char **key,
            GError **error)
{
  g_autoptr (GList) all =
      g_list_sort (g_hash_table_get_values (keys), (GCompareFunc) g_ascii_strcasecmp);

  wt_source_offer (draft, option, "");
  for (const GList *each = all; each; each = each->next)
    wt_source_offer (draft, option, each->data);

  const char *chosen = wt_source_choose (draft, option, *key ? *key : "", error);
  *key = chosen && *chosen ? chosen : NULL;
  return chosen != NULL;
}

gboolean
wt_geojson_read_properties (const GPtrArray *properties, WtDraft *draft, GError **error)
{
  g_autoptr (GHashTable) keys = gather_keys (properties);
  g_autoptr (GPtrArray) terrains = g_ptr_array_new ();
  const char *name_key = choose_name_key (properties, keys);
  const char *owner_key = choose_owner_key (properties, keys, name_key);
  const char *terrain_key = first_key (keys, terrain_keys, NULL);

  if (!choose_key (draft, WT_IMPORT_NAME, keys, &name_key, error) ||
      !choose_key (draft, WT_IMPORT_OWNER, keys, &owner_key, error) ||
      !choose_key (draft, WT_IMPORT_TERRAIN, keys, &terrain_key, error))
    return FALSE;
  for (guint i = 0; i < properties->len; i++) {
    WtRegion *region = draft->regions->pdata[i];
    if (name_key)
      region->name = wt_geojson_property (properties->pdata[i], name_key);
    if (owner_key)
      region->owner = parse_owner (wt_geojson_property (properties->pdata[i], owner_key));
    if (terrain_key)
      g_ptr_array_add (terrains,
                       (gpointer) wt_geojson_property (properties->pdata[i], terrain_key));
  }
  if (name_key)
    wt_draft_note (draft, _ ("Names were read from the property “%s”."), name_key);
  if (owner_key)
    wt_draft_note (draft, _ ("Owners were read from the property “%s”, and each became a faction."),
                   owner_key);
  if (terrain_key)
    wt_draft_note (draft, _ ("Terrain was read from the property “%s”."), terrain_key);
  else
    wt_draft_note (draft, _ ("The file gives no terrain, so every province is plains."));
  wt_draft_read_terrain (draft, terrains);
  return TRUE;
}
