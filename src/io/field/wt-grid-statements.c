#include "wt-grid-statements.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const WtGridTerm *
term_at (const GArray *terms, guint index)
{
  static const WtGridTerm end = { .kind = WT_WORD_END };
  return index < terms->len ? &g_array_index (terms, WtGridTerm, index) : &end;
}

#define KIND(index) (term_at (terms, index)->kind)

/* "2) 4 shoot 15" and "1. Knights hold" are numbered; "3. forward 2" is for unit 3. */
static gboolean
is_numbered (const char *line, const GArray *terms, guint at, gboolean under_heading)
{
  const WtGridTerm *number = term_at (terms, at);
  char mark = line[number->end];
  guint next = at + 1 + (mark == '.');

  if (number->kind != WT_WORD_NUMBER || (mark != '.' && mark != ')') ||
      !g_ascii_isdigit (line[number->start]) || (at > 0 && line[number->start - 1] == '('))
    return FALSE;
  return under_heading || wt_word_picks (KIND (next)) || KIND (next) == WT_WORD_MESSAGE ||
         KIND (next) == WT_WORD_SAVE ||
         (KIND (next) == WT_WORD_MOVE && wt_word_picks (KIND (next + 1)) &&
          KIND (next + 2) != WT_WORD_END);
}

/* Whether units are named from @at on, and then given something to do. */
static gboolean
begins_statement (const GArray *terms, guint at)
{
  guint verb = at;

  while (wt_word_picks (KIND (verb)) ||
         (verb > at && (KIND (verb) == WT_WORD_AND || KIND (verb) == WT_WORD_AT ||
                        KIND (verb) == WT_WORD_THROUGH)))
    verb++;
  /* As in "forward 2 and 1 left". */
  if (verb == at + 1 && KIND (at) == WT_WORD_NUMBER && KIND (verb) == WT_WORD_HEADING &&
      (KIND (verb + 1) == WT_WORD_END || wt_word_parts (KIND (verb + 1))))
    return FALSE;
  return verb > at && (wt_word_acts (KIND (verb)) || KIND (verb) == WT_WORD_TO ||
                       KIND (verb) == WT_WORD_ORDERLY || KIND (verb) == WT_WORD_UNKNOWN);
}

static gboolean
begins_message (const GArray *terms, guint at)
{
  return (KIND (at) == WT_WORD_MESSAGE && !wt_word_picks (KIND (at + 1))) ||
         (at == 0 && KIND (0) == WT_WORD_TO && KIND (1) == WT_WORD_COMMANDER);
}

/* Returns: @text without the marks before it, or the quotes around it. */
static const char *
bare_message (const char *text)
{
  g_autoptr (GRegex) frame =
      g_regex_new ("^[\\s:,.|–—-]*(?:[\"“'‘](.*)[\"”'’]|(.*?))\\s*$", 0, 0, NULL);
  g_autofree char *bare = g_regex_replace (frame, text, -1, 0, "\\1\\2", 0, NULL);
  return wt_id (bare);
}

static void
take_message (WtGridPiece *piece, guint at)
{
  const GArray *terms = piece->terms;
  const char *line = piece->entry->words;

  at += 1 + (KIND (at) != WT_WORD_TO && KIND (at + 1) == WT_WORD_TO);
  piece->first = at;
  guint end = term_at (terms, at - 1)->end;
  /* A name after the colon belongs to the message. */
  const char *colon = strchr (line + end, ':');
  guint limit = colon ? (guint) (colon - line) : G_MAXUINT;
  while (term_at (terms, at)->end <= limit &&
         (KIND (at) == WT_WORD_COMMANDER || (at == piece->first && KIND (at) == WT_WORD_UNKNOWN) ||
          (KIND (at) == WT_WORD_AND && KIND (at + 1) == WT_WORD_COMMANDER &&
           (colon || line[term_at (terms, at)->start] != ','))))
    end = term_at (terms, at++)->end;
  piece->len = at - piece->first;
  piece->message = bare_message (line + end);
}

static const char *
find_caveat (const WtEntry *entry, const GArray *terms, guint end)
{
  if (entry->is_remark)
    return _ ("This is in a column that is not for orders.");
  for (guint i = 0; i < end; i++) {
    const WtGridTerm *term = term_at (terms, i);
    gboolean fallback = KIND (i + 1) == WT_WORD_FAILS || KIND (i + 2) == WT_WORD_FAILS;
    if (term->kind != WT_WORD_CONDITION && term->kind != WT_WORD_NEGATION &&
        (term->kind != WT_WORD_IF || fallback))
      continue;
    g_autofree char *word = g_strndup (entry->words + term->start, term->end - term->start);
    g_autofree char *caveat = g_strdup_printf (
        term->kind == WT_WORD_NEGATION
            ? _ ("“%s” takes something back. Say only what the units are to do.")
            : _ ("“%s” leaves something open. An order’s only condition is “if that fails, hold”."),
        word);
    return wt_id (caveat);
  }
  return NULL;
}

static void
add_piece (GArray *pieces, WtGridPiece piece)
{
  g_array_ref (piece.terms);
  g_array_append_val (pieces, piece);
}

/* Returns: where the line's message begins, or its end. */
static guint
find_message (const GArray *terms, guint first)
{
  guint at = first;

  while (at < terms->len &&
         !(begins_message (terms, at) && (at == first || wt_word_parts (KIND (at - 1)))))
    at++;
  return at;
}

static void
cut_line (GArray *pieces, const WtEntry *entry, GArray *terms, gboolean under_heading)
{
  WtGridPiece piece = { entry, terms, .number = entry->number };
  gboolean acted = FALSE;
  gboolean guarding = FALSE;

  if (is_numbered (entry->words, terms, 0, under_heading)) {
    piece.number = term_at (terms, 0)->value;
    piece.first = 1 + (entry->words[term_at (terms, 0)->end] == '.');
  }
  guint end = find_message (terms, piece.first);
  piece.continues = KIND (piece.first) == WT_WORD_THEN;
  piece.caveat = find_caveat (entry, terms, end);
  for (guint at = piece.first; at < end && !piece.caveat; at++) {
    gboolean renumbered = acted && entry->words[term_at (terms, at)->end] == ')' &&
                          is_numbered (entry->words, terms, at, FALSE);
    if (renumbered ||
        (acted && !guarding && wt_word_parts (KIND (at)) && begins_statement (terms, at + 1))) {
      piece.len = at - piece.first;
      add_piece (pieces, piece);
      piece.number = renumbered ? term_at (terms, at)->value : piece.number;
      piece.first = at + 1;
      acted = FALSE;
    }
    /* "Tell the knights to charge" is no message. */
    if (KIND (at) == WT_WORD_MESSAGE)
      g_array_index (terms, WtGridTerm, at).kind = WT_WORD_THEN;
    acted = acted || wt_word_acts (KIND (at)) || KIND (at) == WT_WORD_TO ||
            KIND (at) == WT_WORD_UNKNOWN;
    guarding = KIND (at) == WT_WORD_FAILS || KIND (at) == WT_WORD_OTHERWISE;
  }
  piece.len = end - piece.first;
  if (piece.len > 0 || end == terms->len)
    add_piece (pieces, piece);
  if (end < terms->len) {
    take_message (&piece, end);
    add_piece (pieces, piece);
  }
}

static gboolean
is_heading (const GArray *terms)
{
  for (guint i = 0; i < terms->len; i++)
    if (!wt_word_picks (KIND (i)) && KIND (i) != WT_WORD_AND && KIND (i) != WT_WORD_AT)
      return FALSE;
  return terms->len > 0;
}

static int
compare_numbers (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const WtGridPiece *) a)->number - ((const WtGridPiece *) b)->number;
}

/* Sorts each run of numbered lines, unless a number comes twice: then it is several lists. */
static void
heed_numbers (GArray *pieces)
{
  WtGridPiece *all = (WtGridPiece *) (gpointer) pieces->data;

  for (guint first = 0, end; first < pieces->len; first = end + 1) {
    g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);
    gboolean twice = FALSE;
    for (end = first; end < pieces->len && all[end].number > 0; end++) {
      gconstpointer had = g_hash_table_lookup (lines, GINT_TO_POINTER (all[end].number));
      twice = twice || (had && had != all[end].entry);
      g_hash_table_insert (lines, GINT_TO_POINTER (all[end].number), (gpointer) all[end].entry);
    }
    if (!twice)
      g_qsort_with_data (all + first, (int) (end - first), sizeof *all, compare_numbers, NULL);
  }
}

static void
clear_piece (gpointer piece)
{
  g_array_unref (((WtGridPiece *) piece)->terms);
}

GArray *
wt_grid_pieces_new (const WtGridScope *scope, const GArray *entries)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (WtGridPiece));
  gboolean under_heading = FALSE;

  g_array_set_clear_func (pieces, clear_piece);
  for (guint i = 0; i < entries->len; i++) {
    const WtEntry *entry = &g_array_index (entries, WtEntry, i);
    WtGridPiece *last = pieces->len ? &g_array_index (pieces, WtGridPiece, pieces->len - 1) : NULL;
    g_autoptr (GArray) terms = wt_grid_terms_new (scope, entry->words);
    if (last && last->message && !*last->message && last->entry->line + 1 == entry->line) {
      last->message = bare_message (entry->raw);
      continue;
    }
    cut_line (pieces, entry, terms, under_heading);
    under_heading =
        is_heading (terms) ||
        (under_heading && (KIND (0) == WT_WORD_NUMBER ? is_numbered (entry->words, terms, 0, TRUE)
                                                      : !wt_word_picks (KIND (0))));
  }
  heed_numbers (pieces);
  return pieces;
}

const char *
wt_grid_piece_words (const WtGridPiece *piece)
{
  const GArray *terms = piece->terms;
  const char *line = piece->entry->words;

  if (piece->len == 0 || piece->message || piece->len + 2 >= terms->len)
    return line;
  guint start = term_at (terms, piece->first)->start;
  start -= start > 0 && line[start - 1] == '#';
  g_autofree char *words =
      g_strndup (line + start, term_at (terms, piece->first + piece->len - 1)->end - start);
  return wt_id (words);
}
