#include "wt-order-sheet.h"

#include "wt-language.h"
#include "wt-table.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_LINE_BYTES 2000
#define LONGEST_HEADING 10
#define LONGEST_SENDER 80

/* The first that a heading has a word of is the one that it is. */
typedef enum {
  COLUMN_IGNORED,
  COLUMN_TIME,
  COLUMN_NUMBER,
  COLUMN_SENDER,
  COLUMN_TARGET,
  COLUMN_VIA,
  COLUMN_FORCE,
  COLUMN_ORDER,
  COLUMN_NAME, /* the sender, where no column is more plainly that */
  COLUMN_OTHER,
} ColumnKind;

static const char *const headings[COLUMN_OTHER] = {
  /* Translators: this and the next are words in the headings of a sheet, parted by "|". A
   * blank order sheet is headed with the first of each. The English ones are always understood. */
  N_ ("email|mail|username|faction|id|start"),
  N_ ("timestamp|time|date|submitted"),
  N_ ("slot|no|number"),
  N_ ("Commander|character"),
  N_ ("Target|destination|province|where"),
  N_ ("via|route"),
  N_ ("Force|army"),
  N_ ("Order|orders|action"),
  N_ ("name|player|who"),
};

typedef struct {
  ColumnKind kind;
  int number; /* the 2 of "Order 2" */
  int index;
} Column;

GStrv
wt_sheet_headings (void)
{
  static const ColumnKind kinds[] = { COLUMN_SENDER, COLUMN_FORCE, COLUMN_ORDER, COLUMN_TARGET };
  GStrv texts = g_new0 (char *, G_N_ELEMENTS (kinds) + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    const char *list = _ (headings[kinds[i]]);
    texts[i] = g_strndup (list, strcspn (list, "|"));
  }
  return texts;
}

/* Returns: the 2 of "Second order", or 0. */
static int
find_ordinal (const GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++) {
    const GArray *senses = wt_lexicon_find (g_array_index (tokens, WtToken, i).text);
    if (senses && g_array_index (senses, WtSense, 0).role == WT_ROLE_NUMBER)
      return g_array_index (senses, WtSense, 0).value;
  }
  return 0;
}

static gboolean
has_word (const GArray *tokens, const char *list)
{
  g_autoptr (GArray) words = wt_tokens_new (list);

  for (guint i = 0; i < tokens->len; i++)
    for (guint j = 0; j < words->len; j++)
      if (g_str_equal (g_array_index (tokens, WtToken, i).text,
                       g_array_index (words, WtToken, j).text))
        return TRUE;
  return FALSE;
}

static Column
classify (const char *heading)
{
  g_autoptr (GArray) tokens = wt_tokens_new (heading);
  const char *digit = strpbrk (heading, "0123456789");
  Column column = { .number = digit ? (int) MIN (g_ascii_strtoull (digit, NULL, 10), 999) : 0 };

  if (g_str_equal (heading, "#"))
    return (Column){ .kind = COLUMN_NUMBER };
  if (tokens->len > LONGEST_HEADING)
    return (Column){ .kind = COLUMN_OTHER };
  while (column.kind < COLUMN_OTHER && !has_word (tokens, headings[column.kind]) &&
         !has_word (tokens, wt_language_words (NULL, headings[column.kind])))
    column.kind++;
  if (!digit)
    column.number = find_ordinal (tokens);
  if (column.kind == COLUMN_NUMBER && column.number)
    column.kind = COLUMN_ORDER;
  return column;
}

static gboolean
is_heading (const char *heading, gconstpointer unused)
{
  return classify (heading).kind != COLUMN_OTHER;
}

static int
compare_columns (gconstpointer a, gconstpointer b)
{
  return ((const Column *) a)->number - ((const Column *) b)->number;
}

/* Returns: the index of the first such column that is for order @number, or for all; or -1. */
static int
find_column (const GArray *columns, ColumnKind kind, int number)
{
  for (guint i = 0; i < columns->len; i++) {
    const Column *column = &g_array_index (columns, Column, i);
    if (column->kind == kind && (number < 0 || !column->number || column->number == number))
      return column->index;
  }
  return -1;
}

static int
find_sender (const GArray *columns)
{
  int sender = find_column (columns, COLUMN_SENDER, -1);
  return sender >= 0 ? sender : find_column (columns, COLUMN_NAME, -1);
}

/* A campaign file holds no control characters. */
static const char *
savable (const char *text)
{
  g_autoptr (GString) clean = g_string_new (NULL);

  for (; *text; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);
    g_string_append_unichar (clean, g_unichar_iscntrl (c) || c == 0xFFFE || c == 0xFFFF ? ' ' : c);
  }
  return wt_id (clean->str);
}

static void
add_cell (WtEntry *entry, GString *raw, const char *text, WtCell cell)
{
  if (!*text)
    return;
  g_string_append_printf (raw, "%s%s", raw->len ? " | " : "", text);
  wt_tokens_add (entry->tokens, text, cell);
}

static void
add_order (GArray *entries, WtEntry entry, const GArray *columns, const WtRow *row,
           const Column *order)
{
  int force = find_column (columns, COLUMN_FORCE, order->number);
  const char *target = wt_row_cell (row, find_column (columns, COLUMN_TARGET, order->number));
  const char *via = wt_row_cell (row, find_column (columns, COLUMN_VIA, order->number));
  g_autoptr (GString) raw = g_string_new (NULL);

  if (!*wt_row_cell (row, order->index) && !*target && !*via)
    return;
  entry.tokens = wt_tokens_new (NULL);
  add_cell (&entry, raw, wt_row_cell (row, force), WT_CELL_FORCE);
  add_cell (&entry, raw, wt_row_cell (row, order->index), force < 0 ? WT_CELL_FREE : WT_CELL_ORDER);
  add_cell (&entry, raw, target, WT_CELL_TARGET);
  if (*via)
    wt_tokens_add (entry.tokens, "via", WT_CELL_FREE);
  add_cell (&entry, raw, via, WT_CELL_FREE);
  /* A remark beside an order may change it. */
  for (guint i = 0; !entry.submission && i < MAX (row->len, columns->len); i++) {
    const Column *other = i < columns->len ? &g_array_index (columns, Column, i) : NULL;
    if (!other || other->kind == COLUMN_OTHER)
      add_cell (&entry, raw, wt_row_cell (row, other ? other->index : (int) i), WT_CELL_FREE);
  }
  entry.raw = entry.words = savable (raw->str);
  g_array_append_val (entries, entry);
}

static void
add_text (GArray *entries, WtEntry entry, const char *raw, const char *text)
{
  entry.raw = savable (raw);
  entry.words = savable (text + strspn (text, " "));
  entry.tokens = wt_tokens_new (text);
  g_array_append_val (entries, entry);
}

static void
add_row (GArray *entries, const GArray *columns, const WtRow *row, guint submission)
{
  const char *time = wt_row_cell (row, find_column (columns, COLUMN_TIME, -1));
  const char *number = wt_row_cell (row, find_column (columns, COLUMN_NUMBER, -1));
  guint had = entries->len;
  WtEntry entry = {
    .line = row->line,
    .sender = savable (wt_row_cell (row, find_sender (columns))),
    .time = *time ? savable (time) : NULL,
    .submission = submission,
    .number = submission ? 0 : (int) MIN (g_ascii_strtoull (number, NULL, 10), G_MAXINT),
  };

  /* A number that follows on from the row above may only count the rows. */
  if (had == 0 || g_array_index (entries, WtEntry, had - 1).number != entry.number - 1)
    entry.slot = entry.number;
  for (guint i = 0; i < columns->len; i++) {
    const Column *column = &g_array_index (columns, Column, i);
    if (column->kind != COLUMN_ORDER)
      continue;
    entry.slot += submission && column->number;
    add_order (entries, entry, columns, row, column);
  }
  for (guint i = 0; submission && i < columns->len; i++) {
    const Column *column = &g_array_index (columns, Column, i);
    const char *remark = wt_row_cell (row, column->index);
    if (column->kind != COLUMN_OTHER || !*remark)
      continue;
    entry.is_remark = TRUE;
    entry.slot = 0;
    add_text (entries, entry, remark, remark);
  }
  if (submission && entries->len == had && *entry.sender)
    add_text (entries, entry, "", "");
}

/* Returns: whether @table is one of orders. */
static gboolean
split_table (GArray *entries, const WtTable *table)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (Column));
  guint n_orders = 0;

  if (!table->header)
    return FALSE;
  for (guint i = 0; i < table->header->len; i++) {
    Column column = classify (table->header->cells[i]);
    column.index = (int) i;
    n_orders += column.kind == COLUMN_ORDER;
    g_array_append_val (columns, column);
  }
  for (guint i = 0; i < columns->len && find_column (columns, COLUMN_FORCE, -1) < 0; i++) {
    g_autofree char *heading = wt_table_fold (table->header->cells[i]);
    /* Translators: headings for who acts in a field battle, parted by "|". */
    if (wt_table_is_word (heading, N_ ("unit|units")))
      g_array_index (columns, Column, i).kind = COLUMN_FORCE;
  }
  g_array_sort (columns, compare_columns);
  if (n_orders == 0 || find_sender (columns) < 0)
    return FALSE;
  gboolean form = n_orders > 1 || (find_column (columns, COLUMN_TIME, -1) >= 0 &&
                                   find_column (columns, COLUMN_FORCE, -1) < 0);
  for (guint i = 0; i < table->rows->len; i++)
    add_row (entries, columns, table->rows->pdata[i], form ? i + 1 : 0);
  return TRUE;
}

/* Whether what stands before a colon belongs to the order, as in "Order 2:" or "Lances: rally". */
static gboolean
is_label (const WtScope *scope, const char *name, gboolean alone)
{
  g_autoptr (GArray) senders = wt_scope_senders (scope, name);
  g_autoptr (GArray) tokens = wt_tokens_new (name);
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (WtSense));
  g_autofree char *key = wt_name_key (tokens, 0, tokens->len);
  gboolean everyday = TRUE;

  if (scope->is_label)
    return scope->is_label (name, scope->label_data);
  if (senders->len > 0)
    return FALSE;
  for (guint i = 0; i < tokens->len; i++) {
    const char *word = g_array_index (tokens, WtToken, i).text;
    everyday = everyday && (g_ascii_isdigit (*word) || wt_lexicon_find (word));
  }
  wt_gazetteer_find (scope->gazetteer, key, FALSE, names);
  return everyday || (!alone && (names->len > 0 || g_ascii_isdigit (*name)));
}

static gboolean
is_signature (const WtScope *scope, const char *line)
{
  g_autoptr (GArray) senders = wt_scope_senders (scope, line);
  return senders->len > 0 && g_array_index (senders, WtSense, 0).fit <= WT_FIT_PART;
}

/* Returns: (nullable): the time that @regex finds in @line, without the marks around it. */
static const char *
find_time (const GRegex *regex, const char *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *time =
      g_regex_match (regex, line, 0, &match) ? g_match_info_fetch (match, 0) : NULL;

  if (!time)
    return NULL;
  const char *start = time;
  while (!g_unichar_isalnum (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  for (char *end = time + strlen (time) - 1; strchr ("] -", *end); end--)
    *end = '\0';
  return savable (start);
}

static void
split_chat (GArray *entries, const WtScope *scope, const char *text)
{
  /* "[18:02] Name: …", and "Name — Today at 18:02" on a line of its own. */
  g_autoptr (GRegex) stamp =
      g_regex_new ("^(\\[[^]]*\\d:\\d\\d[^]]*\\]|[\\d/.,\\- ]*\\d:\\d\\d(:\\d\\d)?( ?[ap]m)?)[ -]*",
                   G_REGEX_OPTIMIZE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GRegex) byline = g_regex_new ("( [—–-] .*| +)\\d?\\d:\\d\\d( ?[AP]M)?$",
                                           G_REGEX_OPTIMIZE | G_REGEX_CASELESS, 0, NULL);
  WtEntry entry = { .sender = wt_id (""), .is_chat = TRUE };

  for (const char *at = text, *end; *at; at = end + (*end != '\0')) {
    end = at + strcspn (at, "\n");
    g_autofree char *line = g_strstrip (g_strndup (at, end - at));
    g_autofree char *bare = g_regex_replace_literal (stamp, line, -1, 0, "", 0, NULL);
    g_autofree char *signature = g_regex_replace_literal (byline, bare, -1, 0, "", 0, NULL);
    const char *colon = strchr (signature, ':');
    g_autofree char *name = g_strstrip (g_strndup (bare, colon ? colon - signature : 0));
    const char *words = bare;
    const char *time = find_time (stamp, line);

    entry.line++;
    entry.time = time ? time : entry.time;
    entry.is_quoted = *bare == '>';
    if (entry.is_quoted) {
      add_text (entries, entry, line, bare + 1);
      continue;
    }
    if (!colon && *signature && (strcmp (signature, bare) != 0 || is_signature (scope, bare))) {
      entry.sender = savable (signature);
      entry.time = time ? time : find_time (byline, bare);
      /* After a dash, a name may sign the lines above it and not head those below. */
      if (!is_signature (scope, signature) ||
          g_unichar_type (g_utf8_get_char (signature)) == G_UNICODE_DASH_PUNCTUATION)
        add_text (entries, entry, line, signature);
      continue;
    }
    if (*name && strlen (name) <= LONGEST_SENDER && !is_label (scope, name, !colon[1])) {
      entry.sender = savable (name);
      entry.time = time;
      words = bare + (colon - signature) + 1;
    }
    if (*words)
      add_text (entries, entry, line, words);
  }
}

static void
clear_entry (gpointer entry)
{
  g_array_unref (((WtEntry *) entry)->tokens);
}

GArray *
wt_sheet_split (const WtScope *scope, const char *text, const char *source, GError **error)
{
  g_autoptr (WtTable) table = wt_table_parse (text, source, is_heading, NULL, error);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (WtEntry));

  if (!table)
    return NULL;
  g_array_set_clear_func (entries, clear_entry);
  if (!split_table (entries, table))
    split_chat (entries, scope, text);
  for (guint i = 0; i < entries->len; i++) {
    WtEntry *entry = &g_array_index (entries, WtEntry, i);
    if (strlen (entry->raw) <= MAX_LINE_BYTES)
      continue;
    /* Left as one unknown word, so that it is a question and blocks nothing else. */
    g_autofree char *start = g_utf8_substring (entry->raw, 0, MAX_LINE_BYTES / 4);
    entry->raw = entry->words = wt_id (start);
    g_array_unref (entry->tokens);
    entry->tokens = wt_tokens_new ("…");
  }
  return g_steal_pointer (&entries);
}
