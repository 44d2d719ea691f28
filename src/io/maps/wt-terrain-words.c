#include "wt-terrain-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const char *const *const terrain_words[WT_N_TERRAINS] = {
  [WT_TERRAIN_PLAINS] =
      (const char *const[]){ "plain", "grassland", "farmland", "field", "meadow", "steppe",
                             "savanna", "desert", "tundra", "land", "urban", "city", "dryland",
                             "floodplain", "oasis", NULL },
  [WT_TERRAIN_HILLS] = (const char *const[]){ "hill", "hilly", "highland", "upland", "moor", NULL },
  [WT_TERRAIN_FOREST] =
      (const char *const[]){ "forest", "wood", "woodland", "jungle", "taiga", "rainforest", NULL },
  [WT_TERRAIN_SWAMP] =
      (const char *const[]){ "swamp", "marsh", "marshes", "bog", "fen", "wetland", NULL },
  [WT_TERRAIN_MOUNTAINS] =
      (const char *const[]){ "mountain", "mountainous", "alpine", "peak", NULL },
  [WT_TERRAIN_WATER] = (const char *const[]){ "water", "sea", "ocean", "lake", "gulf", "bight",
                                              "channel", "strait", NULL },
};

int
wt_terrain_from_words (const char *text)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  int found = -1;

  for (char **word = words; *word; word++) {
    g_autofree char *singular = g_strndup (*word, strlen (*word) - g_str_has_suffix (*word, "s"));
    for (int terrain = 0; terrain < WT_N_TERRAINS; terrain++)
      if (g_strv_contains (terrain_words[terrain], *word) ||
          g_strv_contains (terrain_words[terrain], singular))
        found = terrain;
  }
  return found;
}

void
wt_draft_read_terrain (WtDraft *draft, const GPtrArray *texts)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();

  for (guint i = 0; i < texts->len; i++) {
    gpointer text = texts->pdata[i];
    if (text && !g_hash_table_contains (known, text)) {
      int terrain = wt_terrain_from_words (text);
      g_hash_table_insert (known, text,
                           GINT_TO_POINTER (terrain < 0 ? WT_TERRAIN_PLAINS : terrain));
      if (terrain < 0)
        g_ptr_array_add (unknown, text);
    }
    if (text)
      wt_draft_region (draft, i)->terrain = GPOINTER_TO_INT (g_hash_table_lookup (known, text));
  }
  WT_DRAFT_NOTE_NAMES (
      draft, unknown,
      g_dngettext (GETTEXT_PACKAGE, "%u terrain is unknown, and became plains: %s.",
                   "%u terrains are unknown, and became plains: %s.", unknown->len));
}
