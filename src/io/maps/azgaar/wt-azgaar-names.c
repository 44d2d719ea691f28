/* Names for the provinces that were made of an export's seas and wild land. */
#include "wt-azgaar-private.h"

typedef struct {
  const WtAzgaar *map;
  WtNamer namer;
  GHashTable *bases; /* a name base's id → the GPtrArray of its names that have not been tried */
} Lexicon;

/* Each culture has a list of place names, from which the map's own were made. */
static GPtrArray *
name_base (Lexicon *lexicon, guint culture)
{
  const json_t *cultures = json_object_get (lexicon->map->pack, "cultures");
  guint id = wt_azgaar_id (json_object_get (json_array_get (cultures, culture), "base"));
  GPtrArray *names = g_hash_table_lookup (lexicon->bases, GUINT_TO_POINTER (id));

  if (!names) {
    const char *list =
        json_string_value (json_object_get (json_array_get (lexicon->map->name_bases, id), "b"));
    g_auto (GStrv) words = g_strsplit (list ? list : "", ",", -1);
    names = g_ptr_array_new ();
    for (char **word = words; *word; word++)
      g_ptr_array_add (names, (gpointer) wt_draft_text (*word));
    g_hash_table_insert (lexicon->bases, GUINT_TO_POINTER (id), names);
  }
  return names;
}

/* Returns: (nullable): a word of that culture's that no place has. */
static const char *
draw_word (Lexicon *lexicon, guint culture)
{
  for (GPtrArray *names = name_base (lexicon, culture); names->len > 0;) {
    gpointer word =
        g_ptr_array_steal_index_fast (names, wt_namer_pick (&lexicon->namer, names->len));
    if (word && g_hash_table_add (lexicon->namer.taken, word))
      return word;
  }
  return NULL;
}

WtCulture
wt_azgaar_tongue (guint culture)
{
  return 1 + culture % (WT_N_CULTURES - 1);
}

/* Returns: (transfer full): each region's culture. The sea takes that of the nearest shore. */
static guint *
find_cultures (const WtAzgaar *map)
{
  const GArray *borders = map->draft->borders;
  guint *cultures = g_new0 (guint, map->draft->regions->len);

  for (guint c = 0; c < map->ground->len; c++) {
    guint *culture = &cultures[wt_cells_at (map->cells, c)->region];
    *culture = *culture ? *culture : wt_azgaar_ground (map, c)->culture;
  }
  for (gboolean spread = TRUE; spread;) {
    g_autofree guint *before = g_memdup2 (cultures, map->draft->regions->len * sizeof (guint));
    spread = FALSE;
    for (guint i = 0; i < borders->len; i++) {
      WtPair pair = g_array_index (borders, WtPair, i);
      if (!cultures[pair.a] && before[pair.b]) {
        cultures[pair.a] = before[pair.b];
        spread = TRUE;
      }
    }
  }
  return cultures;
}

/* A lake that is large enough to be several provinces gives its name to the first. */
static void
name_lakes (const WtAzgaar *map)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);

  for (guint c = 0; c < map->ground->len; c++) {
    WtRegion *region = wt_draft_region (map->draft, wt_cells_at (map->cells, c)->region);
    const char *name = wt_azgaar_ground (map, c)->lake_name;
    if (name && !region->name && g_hash_table_add (named, (gpointer) name)) {
      g_autofree char *whole = g_strdup_printf ("Lake %s", name);
      region->name = wt_draft_text (whole);
    }
  }
}

/* Each province on a coast lends its name to at most one water. */
static void
name_after_shores (const WtDraft *draft)
{
  g_autoptr (GHashTable) lent = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < draft->borders->len; i++) {
    WtPair pair = g_array_index (draft->borders, WtPair, i);
    WtRegion *sea = wt_draft_region (draft, pair.a);
    const WtRegion *shore = wt_draft_region (draft, pair.b);
    if (sea->terrain == WT_TERRAIN_WATER && !sea->name && !sea->root &&
        shore->terrain != WT_TERRAIN_WATER && shore->name &&
        g_hash_table_add (lent, (gpointer) shore->name))
      sea->root = shore->name;
  }
}

void
wt_azgaar_name_the_rest (WtAzgaar *map)
{
  const WtDraft *draft = map->draft;
  g_autofree guint *cultures = find_cultures (map);
  g_autoptr (GHashTable) bases =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Lexicon lexicon = { map, map->namer, bases };

  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = wt_draft_region (draft, i);
    const WtSettlement *largest = wt_list_get (region->settlements, 0);
    if (!region->name && largest)
      region->name = largest->name;
    g_hash_table_add (lexicon.namer.taken, (gpointer) region->name);
  }
  name_lakes (map);
  name_after_shores (draft);
  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = wt_draft_region (draft, i);
    region->tongue = wt_azgaar_tongue (cultures[i]);
    if (!region->name && !region->root)
      region->root = draw_word (&lexicon, cultures[i]);
  }
}
