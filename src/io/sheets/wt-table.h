/* A spreadsheet's text, saved or pasted, as rows of cells. */
#pragma once

#include <glib.h>

#define WT_BYTE_ORDER_MARK "\357\273\277"
#define WT_TABLE_MAX_MIB 8
/* Empty ones count toward neither. */
#define WT_TABLE_MAX_LINES 100000
#define WT_TABLE_MAX_COLUMNS 256
/* The header is looked for among this many rows that are not empty. */
#define WT_TABLE_MAX_TITLE_ROWS 50

typedef struct {
  guint line; /* on which it begins, from 1 */
  guint len;
  GStrv cells; /* trimmed, with "\n" for any line end, and without a formula's guard */
} WtRow;

typedef struct {
  WtRow *header;   /* (nullable): NULL where no row has a known heading */
  guint known;     /* how many of the header's cells are known headings */
  GPtrArray *rows; /* WtRow: those below the header that are not empty */
} WtTable;

/* @heading: a cell, as wt_table_fold() gives it. */
typedef gboolean (*WtHeadingKnown) (const char *heading, gconstpointer data);

/* In each of these, @source names the text in errors, which read "SOURCE:LINE: …". */

/* Refuses what is too large, or is not UTF-8.
 * Returns: (transfer full) (nullable): the text with no byte order mark, and "\n" for line ends. */
char *wt_table_decode (GBytes *bytes, const char *source, GError **error);
/* Returns: (transfer full) (nullable): a file's text, likewise. */
char *wt_table_read_text (const char *path, GError **error);

/* The header is the first of the rows with the most known headings, and the separator is whichever
 * of comma, semicolon and tab shows the most. Text with no header gives a table with no rows.
 * @text: from one of the two above. Returns: (transfer full) (nullable) */
WtTable *wt_table_parse (const char *text, const char *source, WtHeadingKnown known,
                         gconstpointer data, GError **error);
void wt_table_free (WtTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtTable, wt_table_free)

/* Returns: the separator that wt_table_parse() would choose; a semicolon if no cell is known. */
char wt_table_find_separator (const char *text, WtHeadingKnown known, gconstpointer data);

/* Returns: (transfer none): "" where @column is negative or past the row's end. */
const char *wt_row_cell (const WtRow *row, int column);

/* Returns: (transfer full): @text in one letter case, with one space for each run of spaces,
 * hyphens and underscores: " Wages_War" gives "wages war". */
char *wt_table_fold (const char *text);

/* Whether @folded, from wt_table_fold(), is one of the words of @list, which "|" parts. */
gboolean wt_table_is_among (const char *folded, const char *list);
/* Likewise for @list, marked with N_(), or its translation. */
gboolean wt_table_is_word (const char *folded, const char *list);

/* Returns: (transfer full): the trimmed cells of one row, as far as the limit. */
GStrv wt_table_split_line (const char *line, char separator);

/* Whether @text needs an apostrophe before it, lest a spreadsheet take it for a formula. Text that
 * only looks guarded needs one too, so that reading can always take one off. */
gboolean wt_table_needs_guard (const char *text);
