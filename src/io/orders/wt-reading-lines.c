#include "wt-order-sentence.h"
#include "wt-reading-private.h"
#include "wt-sheet-times.h"

#include <glib/gi18n-lib.h>

/* What a line is about, as part of its key. */
typedef enum { SUBJECT_CLAUSE, SUBJECT_NO_ORDER, SUBJECT_GAP, SUBJECT_MESSAGE } Subject;

/* An entry, as far as it is known before its orders are read. */
typedef struct {
  const WtEntry *entry;
  WtId commander;
  const WtVerdict *verdict;
  WtLineState state;
  const char *wording; /* (nullable): the GM's, in place of the entry's */
  const GArray *terms; /* (nullable) */
  char *caveat;        /* (nullable): a problem for each of its orders */
} Message;

/* The terms of a message from one number to the next. */
typedef struct {
  Message *message;
  guint from, len;
  int number;
  int slot;          /* that the player gave it, or 0 */
  gboolean numbered; /* the number is its own, and not that of the piece before */
  gboolean repeated;
} Piece;

const char *
wt_entry_sheet_key (const WtEntry *entry, WtId commander)
{
  g_autofree char *row = entry->submission ? g_strdup_printf ("#%u", entry->submission) : NULL;
  return row ? wt_id (row) : commander;
}

void
wt_line_free (gpointer data)
{
  WtOrderLine *line = data;

  wt_record_unref (line->order);
  wt_record_unref (line->downtime);
  g_free (line->problem);
  g_ptr_array_unref (line->candidates);
  g_free (line);
}

static void
give (WtOrderLine *line, gconstpointer record)
{
  line->state = record ? WT_LINE_READ : WT_LINE_NO_ORDER;
  if (record && wt_record_is_order (record))
    line->order = wt_record_ref (record);
  else
    line->downtime = wt_record_ref (record);
}

static WtOrderLine *
append_line (WtReading *self, const Message *message, const char *key)
{
  const WtEntry *entry = message->entry;
  WtLine *line = g_new (WtLine, 1);

  *line = (WtLine){ .line = { .number = entry->line,
                              .raw = entry->raw,
                              .words = message->wording ? message->wording : entry->words,
                              .reworded = message->wording != NULL,
                              .commander = message->commander,
                              .time = entry->time,
                              .submission = entry->submission,
                              .note = message->verdict ? message->verdict->note : NULL,
                              .state = message->state,
                              .candidates = g_ptr_array_new_with_free_func (wt_candidate_free) },
                    .entry = entry,
                    .key = key };
  g_ptr_array_add (self->lines, line);
  return &line->line;
}

/* A line for each of @records, or one that has no order. */
static void
add_records (WtReading *self, const Message *message, const char *key, const WtList *records,
             gboolean answered)
{
  for (guint i = 0; i < MAX (wt_list_len (records), 1); i++) {
    WtOrderLine *line = append_line (self, message, key);
    line->answered = answered;
    give (line, wt_list_items (records)[i]);
    if (answered && line->order)
      wt_scope_follow (self->scope, line->order);
  }
}

/* Returns: (nullable): the key for the lines at this @token; NULL where the GM has answered them,
 * and they have been added. */
static const char *
claim (WtReading *self, const Message *message, Subject subject, guint token)
{
  g_autofree char *text = g_strdup_printf (
      "%u:%p:%d:%u", (guint) (message->entry - (const WtEntry *) (gpointer) self->entries->data),
      (gconstpointer) message->wording, (int) subject, token);
  const char *key = wt_id (text);
  gpointer answer;

  if (message->state != WT_LINE_QUESTION ||
      !g_hash_table_lookup_extended (self->answers, key, NULL, &answer) ||
      (answer && !message->commander))
    return key;
  add_records (self, message, key, answer, TRUE);
  return NULL;
}

static void
add_clause (WtReading *self, const Piece *piece, const WtClause *clause)
{
  const Message *message = piece->message;
  const char *problem = message->caveat ? message->caveat : clause->problem;
  const WtList *records =
      clause->meanings->len ? g_array_index (clause->meanings, WtMeaning, 0).records : NULL;

  if (message->wording && wt_clause_is_plain (clause))
    problem = message->caveat;
  if (!problem && records && piece->repeated)
    problem = _ ("Two of this commander’s orders have the same number.");
  const char *key = records || problem ? claim (self, message, SUBJECT_CLAUSE, clause->first)
                                       : claim (self, message, SUBJECT_NO_ORDER, piece->from);
  if (key && problem) {
    WtOrderLine *line = append_line (self, message, key);
    line->problem = g_strdup (problem);
    wt_line_offer (line, self->names, clause);
  } else if (key) {
    add_records (self, message, key, records, FALSE);
  }
}

/* An order may have been lost, or the player may mean to wait: only the GM can ask them. */
static void
ask_about_gap (WtReading *self, const Piece *piece, guint given)
{
  const char *key = claim (self, piece->message, SUBJECT_GAP, piece->from);
  g_autoptr (WtList) holds = NULL;

  if (!key)
    return;
  WtOrderLine *line = append_line (self, piece->message, key);
  for (guint slot = given + 1; slot < MIN ((guint) piece->slot, WT_N_PHASES); slot++)
    wt_list_append (&holds, wt_order_new (WT_ORDER_HOLD));
  line->problem = g_strdup_printf (
      _ ("This is number %d, but there is no order %u. Hold in its place, or skip this to close "
         "the gap."),
      piece->slot, given + 1);
  if (holds)
    wt_line_add_candidate (line, self->names, holds);
}

/* @counts: for each commander, how far their numbering has come. */
static void
add_piece (WtReading *self, const Piece *piece, GHashTable *counts)
{
  const Message *message = piece->message;

  if (!message->terms) {
    const char *key = claim (self, message, SUBJECT_MESSAGE, 0);
    WtOrderLine *line = key ? append_line (self, message, key) : NULL;
    if (line && line->state == WT_LINE_QUESTION)
      wt_line_ask_sender (line, self, message->entry->sender);
    return;
  }
  g_autoptr (GPtrArray) clauses = wt_sentence_read (
      self->scope, message->commander,
      piece->len ? &g_array_index (message->terms, WtOrderTerm, piece->from) : NULL, piece->len);
  const WtClause *first = clauses->pdata[0];
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, message->commander));

  if (!piece->numbered && !message->wording && message->entry->is_chat)
    wt_sentence_doubt_chatter (clauses);
  if ((guint) piece->slot > count + 1 && (first->meanings->len > 0 || first->problem) &&
      !first->downtime) {
    ask_about_gap (self, piece, count);
    count = (guint) piece->slot - 1;
  }
  for (guint i = 0; i < clauses->len; i++) {
    const WtClause *clause = clauses->pdata[i];
    add_clause (self, piece, clause);
    count += clause->meanings->len
                 ? wt_list_len (g_array_index (clause->meanings, WtMeaning, 0).records)
                 : clause->problem != NULL;
  }
  g_hash_table_insert (counts, (gpointer) message->commander, GUINT_TO_POINTER (count));
}

static void
identify (WtReading *self, Message *message, GHashTable *known)
{
  const WtEntry *entry = message->entry;
  gpointer commander = g_hash_table_lookup (self->senders, wt_entry_sender_key (entry));

  if (!wt_campaign_commander (self->campaign, commander) &&
      !g_hash_table_lookup_extended (known, entry->sender, NULL, &commander)) {
    g_autoptr (GArray) senders = wt_scope_senders (self->scope, entry->sender);
    const WtSense *only = senders->len == 1 ? &g_array_index (senders, WtSense, 0) : NULL;
    commander = only && only->fit != WT_FIT_UNSURE ? (gpointer) only->id : NULL;
    g_hash_table_insert (known, (gpointer) entry->sender, commander);
  }
  message->commander = commander;
  message->wording = g_hash_table_lookup (self->wordings, entry);
  message->verdict = g_hash_table_lookup (self->verdicts, wt_entry_sheet_key (entry, commander));
  message->state =
      message->verdict && !message->verdict->accepted ? WT_LINE_REFUSED : WT_LINE_QUESTION;
}

static gboolean
competes (const Message *message)
{
  return message->commander && message->entry->submission && message->state != WT_LINE_REFUSED;
}

/* A form's export keeps every row, so that of a player who has sent nothing new is an old one. */
static gboolean
was_played (const WtCampaign *campaign, const Message *message)
{
  for (guint i = wt_list_len (campaign->history); message->entry->time && i-- > 0;) {
    const WtChapter *chapter = wt_list_get (campaign->history, i);
    WT_FOREACH (WtOrder, order, wt_campaign_orders (chapter->before, message->commander)) {
      int later = 0;
      if (order->sent && wt_sheet_compare_times (message->entry->time, order->sent, &later))
        return later <= 0;
    }
  }
  return FALSE;
}

static void
mark_replaced (const WtCampaign *campaign, Message *messages, guint len)
{
  g_autoptr (GHashTable) latest = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) unclear = g_hash_table_new (NULL, NULL);

  for (Message *message = messages; message < messages + len; message++) {
    const WtEntry *rival = g_hash_table_lookup (latest, message->commander);
    int order = 0;
    if (!competes (message))
      continue;
    if (rival && !wt_sheet_compare_times (message->entry->time, rival->time, &order))
      g_hash_table_add (unclear, (gpointer) message->commander);
    if (order >= 0)
      g_hash_table_insert (latest, (gpointer) message->commander, (gpointer) message->entry);
  }
  for (Message *message = messages; message < messages + len; message++) {
    const WtEntry *last = g_hash_table_lookup (latest, message->commander);
    if (competes (message) && g_hash_table_contains (unclear, message->commander))
      message->caveat =
          message->wording
              ? NULL
              : g_strdup (_ ("The times do not show which of this commander’s sheets is "
                             "the latest. Refuse the others, or write the year first."));
    else if (competes (message) && last->submission != message->entry->submission)
      message->state = WT_LINE_REPLACED;
    else if (competes (message) && !message->wording && !message->verdict &&
             was_played (campaign, message))
      message->caveat = g_strdup (_ ("This was sent for an earlier chapter."));
  }
}

void
wt_looked_up_free (gpointer data)
{
  WtLookedUp *kept = data;

  wt_record_unref (kept->nicknames);
  g_array_unref (kept->terms);
  g_free (kept);
}

/* Looking words up is most of the work of reading, and an answer changes it for one sender at most.
 * Returns: (transfer none) */
static const GArray *
look_up (WtReading *self, const Message *message)
{
  const WtEntry *entry = message->entry;
  const WtNicknames *own = wt_list_find (self->nicknames, message->commander);
  WtLookedUp *kept = g_hash_table_lookup (self->looked_up, entry);

  if (kept && kept->commander == message->commander && kept->wording == message->wording &&
      kept->nicknames == own)
    return kept->terms;
  g_autoptr (GArray) tokens =
      message->wording ? wt_tokens_new (message->wording) : g_array_ref (entry->tokens);
  kept = g_new (WtLookedUp, 1);
  *kept = (WtLookedUp){ message->commander, message->wording, wt_record_ref (own),
                        wt_terms_new (self->scope, message->commander, tokens) };
  g_hash_table_insert (self->looked_up, (gpointer) entry, kept);
  return kept->terms;
}

static void
find_terms (WtReading *self, Message *message)
{
  const WtEntry *entry = message->entry;

  message->terms = look_up (self, message);
  if (message->caveat)
    return;
  if (!message->wording && entry->is_remark)
    message->caveat = g_strdup (_ ("This is in a column that is not for orders."));
  else if (!message->wording && entry->is_quoted)
    message->caveat = g_strdup (_ ("This may be quoted from somebody else."));
  else
    message->caveat = wt_sentence_caveat (message->terms);
}

static void
cut (WtReading *self, Message *message, GArray *pieces)
{
  Piece piece = { .message = message,
                  .number = message->entry->number,
                  .slot = message->entry->slot,
                  .numbered = message->entry->number > 0 };

  if (message->commander && message->state == WT_LINE_QUESTION)
    find_terms (self, message);
  gboolean worded = FALSE;
  for (guint i = 0; message->terms && i < message->terms->len; i++) {
    const WtOrderTerm *term = &g_array_index (message->terms, WtOrderTerm, i);
    const WtSense *number = wt_sentence_number (message->terms, i, worded);
    if (!number) {
      worded = worded || g_array_index (term->senses, WtSense, 0).role != WT_ROLE_FILLER ||
               term->senses->len > 1;
      piece.len++;
      continue;
    }
    if (worded)
      g_array_append_val (pieces, piece);
    piece = (Piece){ .message = message,
                     .from = i + 1,
                     .number = number->value,
                     .slot = number->value,
                     .numbered = TRUE };
    worded = FALSE;
  }
  g_array_append_val (pieces, piece);
}

static int
compare_pieces (gconstpointer a, gconstpointer b)
{
  return (*(Piece *const *) a)->number - (*(Piece *const *) b)->number;
}

/* Sorts one commander's pieces among the places that they hold. */
static void
heed_numbers (gpointer commander, gpointer data, gpointer unused)
{
  const GPtrArray *places = data;
  g_autoptr (GPtrArray) sorted = g_ptr_array_copy (data, NULL, NULL);
  g_autofree Piece *moved = g_new (Piece, places->len);
  Piece *last = NULL;

  for (guint i = 1; i < places->len; i++)
    if (!((Piece *) places->pdata[i])->numbered)
      ((Piece *) places->pdata[i])->number = ((Piece *) places->pdata[i - 1])->number;
  g_ptr_array_sort (sorted, compare_pieces);
  for (guint i = 0; i < sorted->len; i++) {
    moved[i] = *(Piece *) sorted->pdata[i];
    if (moved[i].numbered && last && last->number == moved[i].number)
      last->repeated = moved[i].repeated = TRUE;
    last = moved[i].numbered ? &moved[i] : last;
  }
  for (guint i = 0; i < places->len; i++)
    *(Piece *) places->pdata[i] = moved[i];
}

static void
sort_pieces (GArray *pieces)
{
  g_autoptr (GHashTable) own =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < pieces->len; i++) {
    Piece *piece = &g_array_index (pieces, Piece, i);
    gpointer commander = (gpointer) piece->message->commander;
    if (!piece->message->terms)
      continue;
    if (!g_hash_table_contains (own, commander))
      g_hash_table_insert (own, commander, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (own, commander), piece);
  }
  g_hash_table_foreach (own, heed_numbers, NULL);
}

void
wt_reading_run (WtReading *self)
{
  guint len = self->entries->len;
  g_autofree Message *messages = g_new0 (Message, len + 1);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  self->scope->nicknames = self->nicknames;
  g_hash_table_remove_all (self->scope->moved);
  g_ptr_array_set_size (self->lines, 0);
  for (guint i = 0; i < len; i++) {
    messages[i].entry = &g_array_index (self->entries, WtEntry, i);
    identify (self, &messages[i], known);
  }
  mark_replaced (self->campaign, messages, len);
  for (guint i = 0; i < len; i++)
    cut (self, &messages[i], pieces);
  sort_pieces (pieces);
  for (guint i = 0; i < pieces->len; i++)
    add_piece (self, &g_array_index (pieces, Piece, i), counts);
  for (guint i = 0; i < len; i++)
    g_free (messages[i].caveat);
}
