#include "wt-table.h"

#include "wt-bulk.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-language.h"

#include <csv.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#define LONGEST_HEADING 2000 /* bytes */

static gboolean
check_lines (const char *text, const char *source, GError **error)
{
  guint count = 0;

  for (; *(text += strspn (text, "\n\t ,;")); text += strcspn (text, "\n"))
    count++;
  if (count <= WT_TABLE_MAX_LINES)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("a sheet can have at most %d lines"),
               WT_TABLE_MAX_LINES);
  wt_file_prefix_error (error, source, 0);
  return FALSE;
}

char *
wt_table_decode (GBytes *bytes, const char *source, GError **error)
{
  gsize size;
  const char *start = g_bytes_get_data (bytes, &size);
  const char *end;

  if (size > (gsize) WT_TABLE_MAX_MIB << 20) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("a sheet can be at most %d MiB"),
                 WT_TABLE_MAX_MIB);
    wt_file_prefix_error (error, source, 0);
    return NULL;
  }
  start = size > 0 ? start : "";
  gboolean valid = g_utf8_validate_len (start, size, &end);
  g_autoptr (GString) text = g_string_sized_new (size);
  if (end - start >= 3 && memcmp (start, WT_BYTE_ORDER_MARK, 3) == 0)
    start += 3;
  for (const char *c = start; c < end; c++)
    if (*c != '\n' || c == start || c[-1] != '\r')
      g_string_append_c (text, *c == '\r' ? '\n' : *c);
  if (valid)
    return check_lines (text->str, source, error) ? g_string_free (g_steal_pointer (&text), FALSE)
                                                  : NULL;
  g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                       _ ("this is not UTF-8 text; save it as “CSV UTF-8” from a spreadsheet, or "
                          "with the encoding UTF-8 from a text editor"));
  wt_file_prefix_error (error, source, 1 + (guint) wt_bulk_count (text->str, text->len, "\n"));
  return NULL;
}

char *
wt_table_read_text (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_TABLE_MAX_MIB, error);
  return bytes ? wt_table_decode (bytes, path, error) : NULL;
}

gboolean
wt_table_needs_guard (const char *text)
{
  char first = text[strspn (text, "' \t\r\n")];
  return first && strchr ("=+-@", first);
}

static void
add_cell (void *text, size_t length, void *cells)
{
  if (((GPtrArray *) cells)->len == WT_TABLE_MAX_COLUMNS)
    return;

  char *cell = g_strstrip (g_strndup (length > 0 ? text : "", length));

  if (cell[0] == '\'' && wt_table_needs_guard (cell))
    memmove (cell, cell + 1, strlen (cell));
  g_ptr_array_add (cells, g_strchug (cell));
}

static GStrv
take_cells (GPtrArray *cells)
{
  g_ptr_array_add (cells, NULL);
  gsize len;
  gpointer *taken = g_ptr_array_steal (cells, &len);
  return g_renew (char *, taken, len);
}

GStrv
wt_table_split_line (const char *line, char separator)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  struct csv_parser parser;

  csv_init (&parser, 0);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_parse (&parser, line, strlen (line), add_cell, NULL, cells);
  csv_fini (&parser, add_cell, NULL, cells);
  csv_free (&parser);
  return take_cells (cells);
}

static void
row_free (gpointer data)
{
  WtRow *row = data;

  g_strfreev (row->cells);
  g_free (row);
}

typedef struct {
  GPtrArray *rows, *cells;
  guint line, row_line; /* the one being read, and the one on which its row began */
  guint too_wide;       /* the first line with more columns than the limit, or 0 */
} Reading;

static void
on_cell (void *text, size_t length, void *data)
{
  Reading *reading = data;

  if (reading->cells->len == WT_TABLE_MAX_COLUMNS && length > 0 && !reading->too_wide)
    reading->too_wide = reading->row_line;
  add_cell (text, length, reading->cells);
}

static void
on_row (int terminator G_GNUC_UNUSED, void *data)
{
  Reading *reading = data;
  GPtrArray *cells = reading->cells;

  while (cells->len > 0 && !*(const char *) cells->pdata[cells->len - 1])
    g_ptr_array_set_size (cells, (int) cells->len - 1);
  if (cells->len > 0) {
    WtRow *row = g_new (WtRow, 1);
    row->line = reading->row_line;
    row->len = cells->len;
    row->cells = take_cells (cells);
    g_ptr_array_add (reading->rows, row);
  }
  reading->row_line = reading->line + 1;
}

/* libcsv counts no lines, so it is fed one at a time. The caller owns the result's `rows`. */
static Reading
read_rows (const char *text, char separator, guint most)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  Reading reading = { g_ptr_array_new_with_free_func (row_free), cells, 1, 1, 0 };
  struct csv_parser parser;

  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_set_blk_size (&parser, 1 << 16);
  for (; *text && reading.rows->len < most; reading.line++) {
    gsize length = strcspn (text, "\n");
    csv_parse (&parser, text, length, on_cell, on_row, &reading);
    csv_parse (&parser, "\n", 1, on_cell, on_row, &reading);
    text += length + (text[length] != '\0');
  }
  csv_free (&parser);
  reading.cells = NULL;
  return reading;
}

char *
wt_table_fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *composed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE);
  GString *out = g_string_new (NULL);

  for (const char *c = g_strstrip (g_strdelimit (composed, "-_\t\n", ' ')); *c; c++)
    if (c[0] != ' ' || c[1] != ' ')
      g_string_append_c (out, *c);
  return g_string_free (out, FALSE);
}

gboolean
wt_table_is_among (const char *folded, const char *list)
{
  g_autofree char *folded_list = wt_table_fold (list);
  g_auto (GStrv) words = g_strsplit (folded_list, "|", -1);

  return g_strv_contains ((const char *const *) words, folded);
}

gboolean
wt_table_is_word (const char *folded, const char *list)
{
  return wt_table_is_among (folded, list) ||
         wt_table_is_among (folded, wt_language_words (NULL, list));
}

static guint
count_known (const WtRow *row, WtHeadingKnown known, gconstpointer data)
{
  guint count = 0;

  for (guint i = 0; i < row->len; i++) {
    g_autofree char *heading =
        strlen (row->cells[i]) <= LONGEST_HEADING ? wt_table_fold (row->cells[i]) : NULL;
    count += heading && *heading && known (heading, data);
  }
  return count;
}

typedef struct {
  char separator;
  guint row, known;
} Header;

static Header
find_header (const char *text, WtHeadingKnown known, gconstpointer data)
{
  Header best = { .separator = ';' };

  for (const char *separator = ",;\t"; *separator; separator++) {
    g_autoptr (GPtrArray) rows = read_rows (text, *separator, WT_TABLE_MAX_TITLE_ROWS).rows;
    for (guint i = 0; i < rows->len; i++) {
      guint count = count_known (rows->pdata[i], known, data);
      if (count > best.known)
        best = (Header){ *separator, i, count };
    }
  }
  return best;
}

char
wt_table_find_separator (const char *text, WtHeadingKnown known, gconstpointer data)
{
  return find_header (text, known, data).separator;
}

WtTable *
wt_table_parse (const char *text, const char *source, WtHeadingKnown known, gconstpointer data,
                GError **error)
{
  g_autoptr (WtTable) table = g_new0 (WtTable, 1);
  Header header = find_header (text, known, data);

  if (header.known == 0) {
    table->rows = g_ptr_array_new ();
    return g_steal_pointer (&table);
  }
  Reading reading = read_rows (text, header.separator, G_MAXUINT);
  table->rows = reading.rows;
  if (reading.too_wide) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("a sheet can have at most %d columns"),
                 WT_TABLE_MAX_COLUMNS);
    wt_file_prefix_error (error, source, reading.too_wide);
    return NULL;
  }
  if (reading.row_line < reading.line) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("a cell opens with a quotation mark and does not end with one; close "
                            "it, or take the mark out"));
    wt_file_prefix_error (error, source, reading.row_line);
    return NULL;
  }
  table->known = header.known;
  table->header = g_ptr_array_steal_index (table->rows, header.row);
  g_ptr_array_remove_range (table->rows, 0, header.row);
  return g_steal_pointer (&table);
}

void
wt_table_free (WtTable *table)
{
  g_clear_pointer (&table->header, row_free);
  g_ptr_array_unref (table->rows);
  g_free (table);
}

const char *
wt_row_cell (const WtRow *row, int column)
{
  return column >= 0 && (guint) column < row->len ? row->cells[column] : "";
}
