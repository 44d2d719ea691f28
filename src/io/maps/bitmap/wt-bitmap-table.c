#include "wt-bitmap-table.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-mosaic.h"
#include "wt-source.h"
#include "wt-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef enum { ID, RED, GREEN, BLUE, NAME, KIND, TERRAIN, OWNER, N_COLUMNS } Column;

/* The likeliest first. */
static const char *const *const headings[N_COLUMNS] = {
  [ID] = (const char *const[]){ "id", "province_id", "province", NULL },
  [RED] = (const char *const[]){ "r", "red", NULL },
  [GREEN] = (const char *const[]){ "g", "green", NULL },
  [BLUE] = (const char *const[]){ "b", "blue", NULL },
  [NAME] = (const char *const[]){ "name", "province_name", NULL },
  [KIND] = (const char *const[]){ "type", "province_type", "kind", NULL },
  [TERRAIN] = (const char *const[]){ "terrain", "province_terrain", NULL },
  [OWNER] = (const char *const[]){ "owner", "faction", NULL },
};
static const char *const water_kinds[] = { "sea", "lake", "ocean", "water", NULL };

/* Where each column is, or -1. */
typedef struct {
  int at[N_COLUMNS];
} Layout;

static const Layout named_layout = { { 0, 1, 2, 3, 4, -1, -1, -1 } };
/* Hearts of Iron IV's. */
static const Layout kinded_layout = { { 0, 1, 2, 3, -1, 4, 6, -1 } };

gboolean
wt_bitmap_row_is_blank (const char *line)
{
  return line[strspn (line, " \t;,\"")] == '\0' || line[0] == '#';
}

/* These tables need no header, but every row has whole numbers. */
static gboolean
is_number (const char *cell, gconstpointer unused)
{
  return cell[strspn (cell, "0123456789")] == '\0' || g_str_has_suffix (cell, ".0");
}

char
wt_bitmap_find_separator (GStrv lines)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint count = 0; *lines && count < WT_TABLE_MAX_TITLE_ROWS; lines++) {
    if (!wt_bitmap_row_is_blank (*lines)) {
      g_string_append_printf (text, "%s\n", *lines);
      count++;
    }
  }
  return wt_table_find_separator (text->str, is_number, NULL);
}

static const char *
cell_in (GStrv cells, const Layout *layout, Column column)
{
  int at = layout->at[column];
  return at >= 0 && (guint) at < g_strv_length (cells) ? cells[at] : "";
}

static gboolean
is_one_of (const char *const *words, const char *text)
{
  g_autofree char *lower = g_strdelimit (g_ascii_strdown (text, -1), " -", '_');
  return g_strv_contains (words, lower);
}

static gboolean
is_column (const Layout *layout, int at)
{
  for (int column = 0; column < N_COLUMNS; column++)
    if (layout->at[column] == at)
      return TRUE;
  return FALSE;
}

static gboolean
read_header (GStrv cells, Layout *layout)
{
  Layout found;

  for (int column = 0; column < N_COLUMNS; column++) {
    found.at[column] = -1;
    for (const char *const *heading = headings[column]; *heading; heading++)
      for (int i = 0; cells[i] && found.at[column] < 0; i++)
        if (is_one_of ((const char *const[]){ *heading, NULL }, cells[i]))
          found.at[column] = i;
  }
  if (found.at[RED] < 0 || found.at[GREEN] < 0 || found.at[BLUE] < 0)
    return FALSE;
  /* The games head their column of names with an "x", or not at all. */
  for (int i = 0; i <= (int) g_strv_length (cells) && found.at[NAME] < 0 && found.at[KIND] < 0; i++)
    if (!is_column (&found, i))
      found.at[NAME] = i;
  *layout = found;
  return TRUE;
}

static gboolean
read_colour (GStrv cells, const Layout *layout, guint *rgb)
{
  *rgb = 0;
  for (Column column = RED; column <= BLUE; column++) {
    const char *text = cell_in (cells, layout, column);
    char *end;
    double value = g_ascii_strtod (text, &end);
    if (end == text || *end || !(value >= 0 && value <= 255) || value != floor (value))
      return FALSE;
    *rgb = *rgb << 8 | (guint) value;
  }
  return TRUE;
}

/* Returns: FALSE for a row with no colour, or with one that an earlier row has. */
static gboolean
read_row (WtBitmapTable *table, GStrv cells, const Layout *layout)
{
  const char *fifth = cell_in (cells, &kinded_layout, KIND);
  WtDefinition row = { .region = WT_NO_REGION };

  if (memcmp (layout, &named_layout, sizeof *layout) == 0 && g_strv_length (cells) >= 7 &&
      (g_strv_contains (water_kinds, fifth) || g_str_equal (fifth, "land")))
    layout = &kinded_layout;
  row.id = wt_draft_text (cell_in (cells, layout, ID));
  if (g_strcmp0 (row.id, "0") == 0)
    return TRUE;
  if (!read_colour (cells, layout, &row.rgb) ||
      g_hash_table_contains (table->by_colour, GUINT_TO_POINTER (row.rgb)))
    return FALSE;
  row.name = wt_draft_text (cell_in (cells, layout, NAME));
  row.name = g_strcmp0 (row.name, "x") == 0 ? NULL : row.name;
  row.owner = wt_draft_text (cell_in (cells, layout, OWNER));
  row.terrain = is_one_of (water_kinds, cell_in (cells, layout, KIND))
                    ? wt_id ("water")
                    : wt_draft_text (cell_in (cells, layout, TERRAIN));

  WtDefinition *kept = g_memdup2 (&row, sizeof row);
  g_ptr_array_add (table->rows, kept);
  g_hash_table_insert (table->by_id, (gpointer) row.id, kept);
  g_hash_table_insert (table->by_colour, GUINT_TO_POINTER (row.rgb), kept);
  return TRUE;
}

static void
note_flaws (const WtBitmapTable *table, const GPtrArray *bad_lines, WtDraft *draft)
{
  g_autoptr (GPtrArray) garbled = g_ptr_array_new ();

  for (guint i = 0; i < table->rows->len; i++) {
    const char *name = ((const WtDefinition *) table->rows->pdata[i])->name;
    if (name && strstr (name, "\357\277\275"))
      g_ptr_array_add (garbled, (gpointer) name);
  }
  WT_DRAFT_NOTE_NAMES (
      draft, bad_lines,
      g_dngettext (
          GETTEXT_PACKAGE,
          "%u line of the table has no colour of its own from 0 to 255, and was left out: line %s.",
          "%u lines of the table have no colour of their own from 0 to 255, and were left out: "
          "lines %s.",
          bad_lines->len));
  WT_DRAFT_NOTE_NAMES (
      draft, garbled,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u name is not UTF-8; choose the encoding Windows-1252 to read it: %s.",
                   "%u names are not UTF-8; choose the encoding Windows-1252 to read them: %s.",
                   garbled->len));
}

static GStrv
read_lines (const char *path, WtDraft *draft, GError **error)
{
  const char *encoding =
      wt_source_choose_of (draft, WT_IMPORT_ENCODING, "UTF-8", "Windows-1252", TRUE, error);

  if (encoding)
    return wt_source_read_lines (path, g_str_equal (encoding, "UTF-8") ? NULL : encoding, error);
  wt_file_prefix_error (error, path, 0);
  return NULL;
}

static gboolean
read_definitions (WtBitmapTable *table, const char *path, WtDraft *draft, GError **error)
{
  g_auto (GStrv) lines = read_lines (path, draft, error);
  g_autoptr (GPtrArray) bad_lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = g_filename_display_basename (path);
  Layout layout = named_layout;

  if (!lines)
    return FALSE;
  char separator = wt_bitmap_find_separator (lines);
  for (guint i = 0; lines[i]; i++) {
    if (wt_bitmap_row_is_blank (lines[i]))
      continue;
    g_auto (GStrv) cells = wt_table_split_line (lines[i], separator);
    if (!(table->rows->len == 0 && read_header (cells, &layout)) &&
        !read_row (table, cells, &layout))
      g_ptr_array_add (bad_lines, g_strdup_printf ("%u", i + 1));
  }
  if (table->rows->len == 0)
    return wt_source_fail (error, WT_ERROR_INVALID, path, 0,
                           _ ("no row defines a colour; write each like “1;200;30;30;Name”, and "
                              "save the table as UTF-8"));
  wt_draft_note (draft, _ ("Provinces were read from the table “%s”."), name);
  note_flaws (table, bad_lines, draft);
  return TRUE;
}

WtBitmapTable *
wt_bitmap_table_read (const char *picture, WtDraft *draft, GError **error)
{
  g_autoptr (WtBitmapTable) table = g_new (WtBitmapTable, 1);
  g_autofree char *folder = g_path_get_dirname (picture);
  g_autofree char *path =
      wt_source_find (folder, "definition.csv definitions.csv *definition*.csv");

  *table = (WtBitmapTable){ g_ptr_array_new_with_free_func (g_free), g_hash_table_new (NULL, NULL),
                            g_hash_table_new (NULL, NULL), g_ptr_array_new () };
  if (path && (!read_definitions (table, path, draft, error) ||
               !wt_bitmap_read_extras (table, folder, draft, error)))
    return NULL;
  return g_steal_pointer (&table);
}

void
wt_bitmap_table_free (WtBitmapTable *table)
{
  g_ptr_array_unref (table->rows);
  g_ptr_array_unref (table->links);
  g_hash_table_unref (table->by_id);
  g_hash_table_unref (table->by_colour);
  g_free (table);
}
