/* The files in which Paradox's games keep what their definition tables lack. */
#include "wt-bitmap-table.h"

#include "wt-source.h"

#include <string.h>

static WtDefinition *
find_row (const WtBitmapTable *table, const char *id)
{
  const char *key = wt_draft_text (id);
  return key ? g_hash_table_lookup (table->by_id, key) : NULL;
}

static void
set_terrain (const WtBitmapTable *table, const char *id, const char *terrain)
{
  WtDefinition *row = find_row (table, id);
  if (row && g_strcmp0 (row->terrain, "water") != 0)
    row->terrain = wt_draft_text (terrain);
}

static void
read_terrains (WtBitmapTable *table, GStrv lines)
{
  for (; *lines; lines++) {
    g_auto (GStrv) halves = g_strsplit (*lines, "=", 2);
    if (halves[0] && halves[1])
      set_terrain (table, halves[0], halves[1]);
  }
}

static void
set_range (const WtBitmapTable *table, const char *ends, const char *terrain)
{
  char *second;
  gint64 first = g_ascii_strtoll (ends, &second, 10);
  gint64 last = g_ascii_strtoll (second, NULL, 10);

  for (guint i = 0; i < table->rows->len; i++) {
    const char *id = ((const WtDefinition *) table->rows->pdata[i])->id;
    gint64 number = id ? g_ascii_strtoll (id, NULL, 10) : 0;
    if (number >= first && number <= last)
      set_terrain (table, id, terrain);
  }
}

static void
read_zones (WtBitmapTable *table, GStrv lines)
{
  g_autofree char *text = g_strjoinv (" ", lines);
  g_autoptr (GRegex) pattern = g_regex_new (
      "\\b(sea_zones|sea_starts|impassable_seas|river_provinces|lakes|impassable_mountains)"
      "\\s*=\\s*(RANGE|LIST|)\\s*\\{([^{}]*+)\\}",
      G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);
    g_auto (GStrv) ids = g_strsplit_set (parts[3], " \t", -1);
    const char *terrain =
        g_ascii_strcasecmp (parts[1], "impassable_mountains") == 0 ? "mountains" : "water";
    if (g_ascii_strcasecmp (parts[2], "RANGE") == 0)
      set_range (table, parts[3], terrain);
    else
      for (char **id = ids; *id; id++)
        set_terrain (table, *id, terrain);
  }
}

static void
read_links (WtBitmapTable *table, GStrv lines)
{
  for (; *lines && !g_str_has_prefix (*lines, "-1"); lines++) {
    g_auto (GStrv) cells = wt_bitmap_split_row (*lines, strchr (*lines, ';') ? ';' : ',');
    WtDefinition *from = find_row (table, cells[0]);
    WtDefinition *to = from ? find_row (table, cells[1]) : NULL;
    if (to && g_strcmp0 (cells[2], "impassable") != 0) {
      g_ptr_array_add (table->links, from);
      g_ptr_array_add (table->links, to);
    }
  }
}

gboolean
wt_bitmap_read_extras (WtBitmapTable *table, const char *folder, GError **error)
{
  static const struct {
    const char *place, *name;
    void (*read) (WtBitmapTable *table, GStrv lines);
  } extras[] = {
    { "../common/province_terrain", "*province_terrain.txt", read_terrains },
    { "", "*province_terrain.txt", read_terrains },
    { "", "default.map", read_zones },
    { "", "adjacencies.csv", read_links },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++) {
    g_autofree char *place = g_build_filename (folder, extras[i].place, NULL);
    g_autofree char *path = wt_source_find (place, extras[i].name);
    g_auto (GStrv) lines = path ? wt_source_read_lines (path, NULL, error) : NULL;
    if (!path)
      continue;
    if (!lines)
      return FALSE;
    for (char **line = lines; *line; line++)
      (*line)[strcspn (*line, "#")] = '\0';
    extras[i].read (table, lines);
  }
  return TRUE;
}
