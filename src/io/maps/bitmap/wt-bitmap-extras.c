/* The files in which Paradox's games keep what their definition tables lack. */
#include "wt-bitmap-table.h"

#include "wt-source.h"
#include "wt-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  WtBitmapTable *table;
  GStrv lines;       /* without their comments */
  GPtrArray *unused; /* the numbers of lines, as text */
} Extra;

typedef struct {
  gint64 number;
  WtDefinition *row;
} Numbered;

static void
leave_out (const Extra *extra, guint line)
{
  g_ptr_array_add (extra->unused, g_strdup_printf ("%u", line + 1));
}

static WtDefinition *
find_row (const WtBitmapTable *table, const char *id)
{
  const char *key = wt_draft_text (id);
  return key ? g_hash_table_lookup (table->by_id, key) : NULL;
}

static void
set_terrain (WtDefinition *row, const char *terrain)
{
  if (g_strcmp0 (row->terrain, "water") != 0)
    row->terrain = wt_draft_text (terrain);
}

static void
read_terrains (const Extra *extra)
{
  for (guint i = 0; extra->lines[i]; i++) {
    const char *line = extra->lines[i];
    g_auto (GStrv) halves = g_strsplit (line, "=", 2);
    WtDefinition *row = find_row (extra->table, halves[0]);
    if (row && halves[1])
      set_terrain (row, halves[1]);
    else if (*line && !g_str_has_prefix (line, "default"))
      leave_out (extra, i);
  }
}

static int
compare_numbered (gconstpointer one, gconstpointer other)
{
  const Numbered *a = one;
  const Numbered *b = other;
  return (a->number > b->number) - (a->number < b->number);
}

/* Returns: (transfer full) (element-type Numbered) */
static GArray *
sort_by_number (const GPtrArray *rows)
{
  GArray *sorted = g_array_sized_new (FALSE, FALSE, sizeof (Numbered), rows->len);

  for (guint i = 0; i < rows->len; i++) {
    WtDefinition *row = rows->pdata[i];
    Numbered numbered = { row->id ? g_ascii_strtoll (row->id, NULL, 10) : 0, row };
    g_array_append_val (sorted, numbered);
  }
  g_array_sort (sorted, compare_numbered);
  return sorted;
}

static gboolean
set_range (const GArray *sorted, const char *ends, const char *terrain)
{
  char *second;
  gint64 first = g_ascii_strtoll (ends, &second, 10);
  gint64 last = g_ascii_strtoll (second, NULL, 10);
  const Numbered *rows = (const Numbered *) sorted->data;
  guint at = 0;

  for (guint end = sorted->len; at < end;) {
    guint middle = at + (end - at) / 2;
    if (rows[middle].number < first)
      at = middle + 1;
    else
      end = middle;
  }
  guint start = at;
  for (; at < sorted->len && rows[at].number <= last; at++)
    set_terrain (rows[at].row, terrain);
  return at > start;
}

static gboolean
set_list (const WtBitmapTable *table, const char *list, const char *terrain)
{
  g_auto (GStrv) ids = g_strsplit_set (list, " \t\n", -1);
  gboolean known = TRUE;

  for (char **id = ids; *id; id++) {
    WtDefinition *row = find_row (table, *id);
    if (row)
      set_terrain (row, terrain);
    known &= row || !**id;
  }
  return known;
}

static void
read_zones (const Extra *extra)
{
  g_autofree char *text = g_strjoinv ("\n", extra->lines);
  g_autoptr (GArray) sorted = sort_by_number (extra->table->rows);
  g_autoptr (GRegex) pattern = g_regex_new (
      "\\b(sea_zones|sea_starts|impassable_seas|river_provinces|lakes|impassable_mountains)"
      "\\s*=\\s*(RANGE|LIST|)\\s*(?:\\{([^{}]*+)\\})?",
      G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint line = 0;
  int counted = 0;

  for (g_regex_match (pattern, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_auto (GStrv) parts = g_match_info_fetch_all (match);
    const char *terrain =
        g_ascii_strcasecmp (parts[1], "impassable_mountains") == 0 ? "mountains" : "water";
    gboolean ranged = g_ascii_strcasecmp (parts[2], "RANGE") == 0;
    int start = 0;

    for (g_match_info_fetch_pos (match, 0, &start, NULL); counted < start; counted++)
      line += text[counted] == '\n';
    if (!parts[3] || !(ranged ? set_range (sorted, parts[3], terrain)
                              : set_list (extra->table, parts[3], terrain)))
      leave_out (extra, line);
  }
}

typedef struct {
  guint from, to, type;
} LinkColumns;

static guint
find_heading (GStrv cells, const char *heading)
{
  guint at = 0;
  while (cells[at] && g_ascii_strcasecmp (cells[at], heading) != 0)
    at++;
  return at;
}

static gboolean
read_link_header (GStrv cells, LinkColumns *columns)
{
  LinkColumns found = { find_heading (cells, "from"), find_heading (cells, "to"),
                        find_heading (cells, "type") };

  if (!cells[found.from] || !cells[found.to])
    return FALSE;
  *columns = found;
  return TRUE;
}

static const char *
cell_at (GStrv cells, guint at)
{
  return at < g_strv_length (cells) ? cells[at] : "";
}

static void
read_links (const Extra *extra)
{
  char separator = wt_bitmap_find_separator (extra->lines);
  LinkColumns columns = { 0, 1, 2 };

  for (guint i = 0; extra->lines[i]; i++) {
    g_auto (GStrv) cells = wt_table_split_line (extra->lines[i], separator);
    if (wt_bitmap_row_is_blank (extra->lines[i]) || read_link_header (cells, &columns))
      continue;
    if (g_str_equal (cell_at (cells, columns.from), "-1"))
      break;

    WtDefinition *from = find_row (extra->table, cell_at (cells, columns.from));
    WtDefinition *to = find_row (extra->table, cell_at (cells, columns.to));
    if (!from || !to) {
      leave_out (extra, i);
    } else if (g_ascii_strcasecmp (cell_at (cells, columns.type), "impassable") != 0) {
      g_ptr_array_add (extra->table->links, from);
      g_ptr_array_add (extra->table->links, to);
    }
  }
}

static gboolean
read_extra (WtBitmapTable *table, const char *path, void (*read) (const Extra *extra),
            WtDraft *draft, GError **error)
{
  g_auto (GStrv) lines = wt_source_read_lines (path, NULL, error);
  g_autoptr (GPtrArray) unused = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = g_filename_display_basename (path);

  if (!lines)
    return FALSE;
  for (char **line = lines; *line; line++) {
    (*line)[strcspn (*line, "#")] = '\0';
    g_strstrip (*line);
  }
  read (&(Extra){ table, lines, unused });

  g_autofree char *list = wt_draft_list (unused);
  if (unused->len > 0)
    wt_draft_note (
        draft,
        g_dngettext (GETTEXT_PACKAGE,
                     "%u line of “%s” is broken, or has an id that the table lacks: line %s.",
                     "%u lines of “%s” are broken, or have ids that the table lacks: lines %s.",
                     unused->len),
        unused->len, name, list);
  return TRUE;
}

gboolean
wt_bitmap_read_extras (WtBitmapTable *table, const char *folder, WtDraft *draft, GError **error)
{
  static const struct {
    const char *place, *name;
    void (*read) (const Extra *extra);
  } extras[] = {
    { "../common/province_terrain", "*province_terrain.txt", read_terrains },
    { "", "*province_terrain.txt", read_terrains },
    { "", "default.map", read_zones },
    { "", "adjacencies.csv", read_links },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++) {
    g_autofree char *place = g_build_filename (folder, extras[i].place, NULL);
    g_autofree char *path = wt_source_find (place, extras[i].name);
    if (path && !read_extra (table, path, extras[i].read, draft, error))
      return FALSE;
  }
  return TRUE;
}
