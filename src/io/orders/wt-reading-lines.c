#include "wt-account.h"
#include "wt-order-sentence.h"
#include "wt-reading-private.h"

#include <glib/gi18n-lib.h>

#define MAX_SENDERS_OFFERED 12

/* An entry, as far as it is known before its orders are read. */
typedef struct {
  const WtEntry *entry;
  WtId commander;
  const WtVerdict *verdict;
  WtLineState state;
  GArray *terms;
  char *caveat; /* (nullable): a problem for each of its orders */
} Message;

/* The terms of a message from one number to the next. */
typedef struct {
  Message *message;
  guint from, len;
  int number;
  gboolean numbered; /* the number is its own, and not that of the piece before */
  gboolean repeated;
} Piece;

const char *
wt_entry_sheet_key (const WtEntry *entry, WtId commander)
{
  g_autofree char *row = entry->submission ? g_strdup_printf ("#%u", entry->submission) : NULL;
  return row ? wt_id (row) : commander;
}

static void
free_candidate (gpointer data)
{
  WtCandidate *candidate = data;

  g_free (candidate->label);
  wt_record_unref (candidate->order);
  wt_record_unref (candidate->downtime);
  wt_record_unref (candidate->nickname);
  g_free (candidate);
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

WtNickname *
wt_signature_new (const char *name, WtId commander)
{
  g_autoptr (GArray) tokens = wt_tokens_new (name);
  g_autofree char *word = wt_tokens_join (tokens, 0, tokens->len, " ");
  WtNickname *nickname = *word ? wt_record_new (&wt_nickname_type) : NULL;

  if (nickname) {
    nickname->word = wt_id (word);
    nickname->commander = commander;
  }
  return nickname;
}

static gboolean
is_order (gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);
  return type == &wt_order_types[type->variant];
}

static void
give (WtOrderLine *line, gconstpointer record)
{
  line->state = record ? WT_LINE_READ : WT_LINE_NO_ORDER;
  if (record && is_order (record)) {
    line->order = wt_record_copy (record);
    line->order->raw = line->raw;
    line->order->note = line->note;
  } else {
    line->downtime = wt_record_ref (record);
  }
}

/* Returns: (nullable): the line to fill in; NULL where the GM has answered it already. */
static WtOrderLine *
add_line (WtReading *self, const Message *message, guint token, guint repeat)
{
  const WtEntry *entry = message->entry;
  g_autofree char *key = g_strdup_printf (
      "%u:%u:%u", (guint) (entry - (const WtEntry *) (gpointer) self->entries->data), token,
      repeat);
  WtLine *line = g_new (WtLine, 1);
  gpointer answer;

  *line = (WtLine){ { .number = entry->line,
                      .raw = entry->raw,
                      .commander = message->commander,
                      .time = entry->time,
                      .note = message->verdict ? message->verdict->note : NULL,
                      .state = message->state,
                      .candidates = g_ptr_array_new_with_free_func (free_candidate) },
                    entry,
                    wt_id (key) };
  g_ptr_array_add (self->lines, line);
  if (message->state != WT_LINE_QUESTION ||
      !g_hash_table_lookup_extended (self->answers, line->key, NULL, &answer) ||
      (answer && !message->commander))
    return &line->line;
  line->line.answered = TRUE;
  give (&line->line, answer);
  if (line->line.order)
    wt_scope_follow (self->scope, line->line.order);
  return NULL;
}

static WtCandidate *
add_candidate (WtOrderLine *line, WtId commander)
{
  WtCandidate *candidate = g_new0 (WtCandidate, 1);

  candidate->commander = commander;
  g_ptr_array_add (line->candidates, candidate);
  return candidate;
}

static char *
downtime_label (WtNames *names, const WtDowntime *downtime)
{
  const char *province = wt_names_province (names, downtime->province);

  if (wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT)
    return g_strdup_printf (_ ("Downtime: scout %s"), province);
  if (wt_downtime_kind (downtime) == WT_DOWNTIME_CEREMONY)
    return g_strdup_printf (_ ("Downtime: a ceremony in %s"), province);
  return g_strdup_printf (downtime->action == WT_LABOR_LOOT ? _ ("Downtime: loot the dead of %s")
                                                            : _ ("Downtime: bury the dead of %s"),
                          province);
}

static void
ask (WtReading *self, WtOrderLine *line, const WtClause *clause, const char *problem)
{
  line->problem = g_strdup (problem);
  for (guint i = 0; i < clause->meanings->len; i++) {
    const WtMeaning *meaning = &g_array_index (clause->meanings, WtMeaning, i);
    gconstpointer record = *wt_list_items (meaning->records);
    if (wt_list_len (meaning->records) != 1)
      continue;
    WtCandidate *candidate = add_candidate (line, line->commander);
    candidate->nickname = wt_record_ref (meaning->nickname);
    if (is_order (record))
      candidate->order = wt_record_ref (record);
    else
      candidate->downtime = wt_record_ref (record);
    candidate->label = candidate->order ? wt_order_text (self->names, record)
                                        : downtime_label (self->names, record);
  }
}

static void
ask_sender (WtReading *self, WtOrderLine *line, const char *name)
{
  g_autoptr (GArray) near = wt_scope_senders (self->scope, name);
  const WtList *all = self->campaign->commanders;
  guint count =
      near->len || wt_list_len (all) > MAX_SENDERS_OFFERED ? near->len : wt_list_len (all);

  line->problem = *name ? g_strdup_printf (_ ("Which commander is “%s”?"), name)
                        : g_strdup (_ ("No commander’s name comes with this line."));
  for (guint i = 0; i < count; i++) {
    WtId id = near->len ? g_array_index (near, WtSense, i).id : wt_record_id (wt_list_get (all, i));
    WtCandidate *candidate = add_candidate (line, id);
    candidate->label = g_strdup (wt_names_commander (self->names, id));
    candidate->nickname = wt_signature_new (name, id);
  }
}

static void
add_clause (WtReading *self, const Piece *piece, const WtClause *clause)
{
  const Message *message = piece->message;
  const char *problem = message->caveat ? message->caveat : clause->problem;
  const WtList *records =
      clause->meanings->len ? g_array_index (clause->meanings, WtMeaning, 0).records : NULL;

  if (!problem && records && piece->repeated)
    problem = _ ("Two of this commander’s orders have the same number.");
  for (guint i = 0; i < (problem || !records ? 1 : wt_list_len (records)); i++) {
    WtOrderLine *line =
        add_line (self, message, records || problem ? clause->first : G_MAXUINT - piece->from, i);
    if (line && problem)
      ask (self, line, clause, problem);
    else if (line)
      give (line, records ? wt_list_get (records, i) : NULL);
  }
}

static void
add_piece (WtReading *self, const Piece *piece)
{
  const Message *message = piece->message;

  if (!message->terms) {
    WtOrderLine *line = add_line (self, message, G_MAXUINT, 0);
    if (line && line->state == WT_LINE_QUESTION)
      ask_sender (self, line, message->entry->sender);
    return;
  }
  g_autoptr (GPtrArray) clauses = wt_sentence_read (
      self->scope, message->commander,
      piece->len ? &g_array_index (message->terms, WtOrderTerm, piece->from) : NULL, piece->len);
  for (guint i = 0; i < clauses->len; i++)
    add_clause (self, piece, clauses->pdata[i]);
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
  message->verdict = g_hash_table_lookup (self->verdicts, wt_entry_sheet_key (entry, commander));
  message->state =
      message->verdict && !message->verdict->accepted ? WT_LINE_REFUSED : WT_LINE_QUESTION;
}

static gboolean
competes (const Message *message)
{
  return message->commander && message->entry->submission && message->state != WT_LINE_REFUSED;
}

static void
mark_replaced (Message *messages, guint len)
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
      message->caveat = g_strdup (_ ("The times do not show which of this commander’s sheets is "
                                     "the latest. Refuse the others, or write the year first."));
    else if (competes (message) && last->submission != message->entry->submission)
      message->state = WT_LINE_REPLACED;
  }
}

static void
cut (WtReading *self, Message *message, GArray *pieces)
{
  Piece piece = { .message = message,
                  .number = message->entry->number,
                  .numbered = message->entry->number > 0 };

  if (message->commander && message->state == WT_LINE_QUESTION) {
    message->terms = wt_terms_new (self->scope, message->commander, message->entry->tokens);
    if (!message->caveat && message->entry->is_remark)
      message->caveat = g_strdup (_ ("This is in a column that is not for orders."));
    if (!message->caveat)
      message->caveat = wt_sentence_caveat (message->terms);
  }
  gboolean worded = FALSE;
  for (guint i = 0; message->terms && i < message->terms->len; i++) {
    const WtOrderTerm *term = &g_array_index (message->terms, WtOrderTerm, i);
    const WtSense *number = wt_term_as (term, WT_ROLE_NUMBER);
    /* A number that ends the line numbers nothing, and is left to be asked about. */
    if (!number || (worded && i + 2 >= message->terms->len &&
                    (i + 1 == message->terms->len || wt_term_as (term + 1, WT_ROLE_AND)))) {
      worded = worded || g_array_index (term->senses, WtSense, 0).role != WT_ROLE_FILLER ||
               term->senses->len > 1;
      piece.len++;
      continue;
    }
    if (worded)
      g_array_append_val (pieces, piece);
    piece = (Piece){ .message = message, .from = i + 1, .number = number->value, .numbered = TRUE };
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

  self->scope->nicknames = self->nicknames;
  g_hash_table_remove_all (self->scope->moved);
  g_ptr_array_set_size (self->lines, 0);
  for (guint i = 0; i < len; i++) {
    messages[i].entry = &g_array_index (self->entries, WtEntry, i);
    identify (self, &messages[i], known);
  }
  mark_replaced (messages, len);
  for (guint i = 0; i < len; i++)
    cut (self, &messages[i], pieces);
  sort_pieces (pieces);
  for (guint i = 0; i < pieces->len; i++)
    add_piece (self, &g_array_index (pieces, Piece, i));
  for (guint i = 0; i < len; i++) {
    g_clear_pointer (&messages[i].terms, g_array_unref);
    g_free (messages[i].caveat);
  }
}
