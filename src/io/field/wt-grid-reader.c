#include "wt-grid-reader.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-grid-parser.h"
#include "wt-grid-statements.h"
#include "wt-grid-text.h"
#include "wt-grid.h"
#include "wt-reading-private.h"
#include "wt-sheet-times.h"
#include "wt-table.h"

#include <string.h>

typedef struct {
  WtGridLine line;
  const WtGridPiece *piece;
  const char *key; /* interned, and the same when other lines have been edited */
  gboolean of_stranger;
  WtList *earlier, *subject; /* for a question: what its statement was read against */
} Line;

struct WtGridReading {
  WtGridBattle *battle; /* asked only whether a signature may be learned */
  WtGridBattle *view;
  WtGridScope *scope;
  GArray *entries, *pieces; /* WtEntry, WtGridPiece */
  GPtrArray *lines;         /* Line */
  GHashTable *answers;      /* a line's key → a WtList of WtGridOrder, or NULL */
  GHashTable *lessons;      /* a line's key → the WtGridNickname that its answer taught */
  GHashTable *stand_ins;    /* a line's key → its sender, who gives these orders for another */
  WtList *nicknames;
  WtList *orders;
  WtGridRehearsal *rehearsal;
};

static void
free_line (gpointer data)
{
  WtGridLine *line = data;

  wt_list_unref (((Line *) data)->earlier);
  wt_list_unref (((Line *) data)->subject);
  wt_list_unref (line->orders);
  g_free (line->problem);
  g_ptr_array_unref (line->candidates);
  g_free (line);
}

/* @orders: (nullable). @label: (transfer full) (nullable): NULL to have the orders told. */
static void
offer (const WtGridReading *self, WtGridLine *line, const WtList *orders, char *label)
{
  WtCandidate *candidate = g_new0 (WtCandidate, 1);
  GString *text = g_string_new (label);
  int unit = -1;

  WT_FOREACH (WtGridOrder, order, label ? NULL : orders) {
    g_autofree char *one =
        (order->unit == unit ? wt_grid_deed_text : wt_grid_order_text) (self->view, order);
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", one);
    unit = order->unit;
  }
  g_free (label);
  candidate->label = g_string_free (text, FALSE);
  candidate->records = wt_list_ref (orders);
  g_ptr_array_add (line->candidates, candidate);
}

static void
give (WtGridReading *self, WtGridLine *line, const WtList *orders)
{
  if (wt_list_len (self->orders) + wt_list_len (orders) > WT_GRID_MAX_ORDERS) {
    line->problem = g_strdup_printf (_ ("A turn can have at most %d orders."), WT_GRID_MAX_ORDERS);
    return;
  }
  line->state = orders ? WT_LINE_READ : WT_LINE_NO_ORDER;
  WT_FOREACH (WtGridOrder, order, orders) {
    WtGridOrder *typed = wt_record_copy (order);
    typed->typed = line->raw;
    wt_list_append (&line->orders, typed);
    wt_list_append (&self->orders, wt_record_ref (typed));
  }
}

static void
add_message (WtList **orders, WtId recipient, const char *text)
{
  WtGridOrder *order = wt_grid_order_add (orders, WT_GRID_ORDER_MESSAGE, 0);
  order->recipient = recipient;
  order->text = text;
}

static void
read_message (WtGridReading *self, WtGridLine *line, const WtGridPiece *piece)
{
  g_autoptr (WtList) orders = NULL;
  const WtIds *near = NULL;
  gboolean sure = piece->len > 0;

  for (guint i = piece->first; i < piece->first + piece->len; i++) {
    const WtGridTerm *term = &g_array_index (piece->terms, WtGridTerm, i);
    if (wt_ids_len (term->ids) == 1 && !term->unsure)
      add_message (&orders, term->ids->ids[0], piece->message);
    else if (term->kind != WT_WORD_AND)
      sure = FALSE;
    near = wt_ids_len (term->ids) > 1 ? term->ids : near;
  }
  if (!*piece->message || piece->caveat) {
    line->problem = g_strdup (piece->caveat ? piece->caveat : _ ("The message says nothing."));
    return;
  }
  if (sure) {
    give (self, line, orders);
    return;
  }
  line->problem = g_strdup (_ ("Which commander of this side is the message for?"));
  WT_FOREACH (WtGridCommander, ally, self->view->commanders) {
    g_autoptr (WtList) one = NULL;
    add_message (&one, ally->id, piece->message);
    if (ally->id != self->view->viewer && (!near || wt_ids_contain (near, ally->id)))
      offer (self, line, one, NULL);
  }
}

static gboolean
has_value (gpointer key, gpointer value, gpointer wanted)
{
  return value == wanted;
}

static gboolean
signs_as (const WtGridReading *self, const char *sender)
{
  if (g_hash_table_find (self->stand_ins, has_value, (gpointer) wt_id (sender)))
    return TRUE;
  WT_FOREACH (WtGridNickname, nickname, self->nicknames)
    if (!nickname->unit && g_ascii_strcasecmp (nickname->word, sender) == 0)
      return TRUE;
  return FALSE;
}

/* Makes @line a question if somebody else has signed it. */
static gboolean
ask_sender (WtGridReading *self, Line *line)
{
  const char *sender = line->piece->entry->sender;
  const char *commander = wt_grid_commander_name (self->view, self->view->viewer);

  if (!*sender || signs_as (self, sender))
    return FALSE;
  g_autoptr (GArray) senses = wt_scope_senders (&self->scope->senders, sender);
  const WtSense *only = senses->len == 1 ? &g_array_index (senses, WtSense, 0) : NULL;
  if (only && only->id == self->view->viewer && only->fit != WT_FIT_UNSURE)
    return FALSE;
  /* As in "Orders for Maud". */
  g_autoptr (GArray) terms = wt_grid_terms_new (self->scope, sender);
  const WtGridTerm *term = terms->len == 1 ? &g_array_index (terms, WtGridTerm, 0) : NULL;
  if (term && term->kind == WT_WORD_COMMANDER && !term->unsure && term->ids->len == 1 &&
      term->ids->ids[0] == self->view->viewer)
    return FALSE;
  line->of_stranger = TRUE;
  line->line.problem =
      g_strdup_printf (_ ("This is signed “%s”, and it is %s’s turn."), sender, commander);
  offer (self, &line->line, NULL,
         g_strdup_printf (_ ("Read all from “%s” as %s’s"), sender, commander));
  return TRUE;
}

/* Whom a statement is for that names nobody. */
typedef struct {
  WtList *heading; /* named alone on a line above */
  WtList *last;    /* named by the statement before */
} Subjects;

static WtStatement
statement_of (const WtGridReading *self, const Line *line)
{
  const WtGridPiece *piece = line->piece;

  return (WtStatement){
    self->view,
    piece->entry->words,
    piece->len ? &g_array_index (piece->terms, WtGridTerm, piece->first) : NULL,
    piece->len,
    line->earlier,
    line->subject,
  };
}

static void
read_statement (WtGridReading *self, Line *line, Subjects *subjects)
{
  line->earlier = wt_list_ref (self->orders);
  line->subject = wt_list_ref (line->piece->continues ? subjects->last : subjects->heading);

  const WtStatement statement = statement_of (self, line);
  g_auto (WtMeanings) meanings = wt_statement_read (&statement);

  wt_list_take (&subjects->last, wt_list_ref (meanings.subject));
  if (meanings.heading || meanings.subject != subjects->heading)
    wt_list_take (&subjects->heading, meanings.heading ? wt_list_ref (meanings.subject) : NULL);
  if (!meanings.problem) {
    wt_list_take (&line->earlier, NULL);
    give (self, &line->line, meanings.readings->len ? meanings.readings->pdata[0] : NULL);
    return;
  }
  line->line.problem = g_steal_pointer (&meanings.problem);
  for (guint i = 0; i < meanings.readings->len; i++)
    offer (self, &line->line, meanings.readings->pdata[i], NULL);
}

/* A form's export has every submission, and each sender's latest is its last row of theirs. */
static gboolean
is_replaced (const WtGridReading *self, const WtEntry *entry)
{
  for (guint i = 0; entry->submission && i < self->entries->len; i++) {
    const WtEntry *other = &g_array_index (self->entries, WtEntry, i);
    int order = 0;
    if (other->sender != entry->sender || other->submission == entry->submission)
      continue;
    wt_sheet_compare_times (other->time, entry->time, &order);
    if (order > 0 || (order == 0 && other->submission > entry->submission))
      return TRUE;
  }
  return FALSE;
}

static void
read_piece (WtGridReading *self, Line *line, Subjects *subjects)
{
  const WtGridPiece *piece = line->piece;
  gpointer answer;

  line->line.taught = g_hash_table_lookup (self->lessons, line->key);
  if (g_hash_table_lookup_extended (self->answers, line->key, NULL, &answer)) {
    line->line.answered = TRUE;
    give (self, &line->line, answer);
    wt_list_take (&subjects->last, NULL);
  } else if (is_replaced (self, piece->entry)) {
    line->line.state = WT_LINE_REPLACED;
  } else if (piece->entry->is_quoted || (piece->len == 0 && !piece->message)) {
    line->line.state = WT_LINE_NO_ORDER;
  } else if (ask_sender (self, line)) {
    return;
  } else if (piece->message) {
    read_message (self, &line->line, piece);
  } else if (piece->caveat) {
    line->line.problem = g_strdup (piece->caveat);
    wt_list_take (&subjects->last, NULL);
  } else {
    read_statement (self, line, subjects);
  }
}

static Line *
add_line (WtGridReading *self, const WtGridPiece *piece, GHashTable *seen)
{
  g_autofree char *stem = g_strdup_printf ("%u:%s", piece->first, piece->entry->raw);
  guint before = GPOINTER_TO_UINT (g_hash_table_lookup (seen, wt_id (stem)));
  g_autofree char *key = g_strdup_printf ("%u:%s", before, stem);
  Line *line = g_new (Line, 1);

  g_hash_table_insert (seen, (gpointer) wt_id (stem), GUINT_TO_POINTER (before + 1));
  *line = (Line){ { piece->entry->line, piece->entry->raw, wt_grid_piece_words (piece),
                    WT_LINE_QUESTION,
                    .candidates = g_ptr_array_new_with_free_func (wt_candidate_free) },
                  piece,
                  .key = wt_id (key) };
  g_ptr_array_add (self->lines, line);
  return line;
}

/* Where an order lacks only a turn or a bend in its path, offers what dragging the unit would do.
 * @before: how many of the turn's orders come before the line's. */
static void
offer_mending (WtGridReading *self, WtGridLine *line, guint before)
{
  guint len = wt_list_len (line->orders);
  const WtGridStep *last = len ? &line->steps[len - 1] : NULL;
  WtGridReason reason = last && last->refusal ? last->refusal->reason : WT_GRID_REASON_NONE;
  g_autoptr (WtList) earlier = NULL;

  if (line->answered ||
      (reason != WT_GRID_REASON_NOT_FACING && reason != WT_GRID_REASON_OUT_OF_ARC &&
       reason != WT_GRID_REASON_NOT_STRAIGHT))
    return;
  const WtGridUnit *target = wt_grid_unit (self->view, last->order->target);
  for (guint i = 0; i + 1 < before + len; i++)
    wt_list_append (&earlier, wt_record_ref (self->orders->items[i]));
  g_autoptr (WtList) mended = wt_grid_orders_for (self->view, earlier, last->order->unit,
                                                  target ? target->at : last->order->to);
  if (!mended || ((const WtGridOrder *) mended->items[mended->len - 1])->kind != last->order->kind)
    return;
  for (guint i = len - 1; i-- > 0;)
    wt_list_insert (&mended, 0, wt_record_ref (line->orders->items[i]));
  offer (self, line, mended, NULL);
}

static void
rehearse (WtGridReading *self)
{
  guint before = 0;

  g_clear_pointer (&self->rehearsal, wt_grid_rehearsal_free);
  self->rehearsal = wt_grid_rehearse (self->view, self->orders);
  for (guint i = 0; i < self->lines->len; i++) {
    WtGridLine *line = self->lines->pdata[i];
    if (!line->orders)
      continue;
    line->steps = self->rehearsal->steps + before;
    offer_mending (self, line, before);
    before += line->orders->len;
  }
}

static void
run (WtGridReading *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Subjects subjects = { NULL, NULL };

  g_ptr_array_set_size (self->lines, 0);
  wt_list_take (&self->orders, NULL);
  g_clear_pointer (&self->pieces, g_array_unref);
  self->pieces = self->entries ? wt_grid_pieces_new (self->scope, self->entries) : NULL;
  for (guint i = 0; self->pieces && i < self->pieces->len; i++)
    read_piece (self, add_line (self, &g_array_index (self->pieces, WtGridPiece, i), seen),
                &subjects);
  wt_list_unref (subjects.heading);
  wt_list_unref (subjects.last);
  rehearse (self);
}

WtGridReading *
wt_grid_reading_new (const WtGridBattle *battle, GError **error)
{
  if (!battle || battle->phase != WT_GRID_FIGHTING || !battle->turn) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         battle && battle->phase == WT_GRID_OVER
                             ? _ ("the battle is over, and takes no more orders")
                             : _ ("it is nobody’s turn: begin the battle first"));
    return NULL;
  }
  WtGridReading *self = g_new0 (WtGridReading, 1);
  self->battle = wt_record_ref (battle);
  self->view =
      battle->viewer ? wt_record_ref (battle) : wt_grid_view_remembering (battle, battle->turn);
  self->scope = wt_grid_scope_new (self->view, battle->commanders);
  self->lines = g_ptr_array_new_with_free_func (free_line);
  self->answers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wt_list_unref);
  self->lessons = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wt_record_unref);
  self->stand_ins = g_hash_table_new (NULL, NULL);
  self->nicknames = wt_list_ref (wt_grid_commander (self->view, battle->turn)->nicknames);
  wt_grid_scope_set_nicknames (self->scope, self->nicknames);
  run (self);
  return self;
}

static void
drop_text (WtGridReading *self)
{
  g_clear_pointer (&self->pieces, g_array_unref);
  g_clear_pointer (&self->entries, g_array_unref);
}

void
wt_grid_reading_free (WtGridReading *self)
{
  drop_text (self);
  g_ptr_array_unref (self->lines);
  g_hash_table_unref (self->answers);
  g_hash_table_unref (self->lessons);
  g_hash_table_unref (self->stand_ins);
  wt_list_unref (self->nicknames);
  wt_grid_rehearsal_free (self->rehearsal);
  wt_list_unref (self->orders);
  wt_grid_scope_free (self->scope);
  wt_record_unref (self->view);
  wt_record_unref (self->battle);
  g_free (self);
}

gboolean
wt_grid_reading_set_text (WtGridReading *self, GBytes *bytes, const char *source, GError **error)
{
  g_autofree char *text = wt_table_decode (bytes, source, error);
  g_autoptr (GArray) entries =
      text ? wt_sheet_split (&self->scope->senders, text, source, error) : NULL;

  if (entries && entries->len > WT_GRID_MAX_LINES) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("there are more than %d lines; give only this turn’s orders"),
                 WT_GRID_MAX_LINES);
    wt_file_prefix_error (error, source, g_array_index (entries, WtEntry, WT_GRID_MAX_LINES).line);
    g_clear_pointer (&entries, g_array_unref);
  }
  drop_text (self);
  self->entries = g_steal_pointer (&entries);
  run (self);
  return self->entries != NULL;
}

static void
forget (WtGridReading *self, guint index)
{
  g_hash_table_foreach_remove (self->lessons, has_value, (gpointer) self->nicknames->items[index]);
  wt_list_remove (&self->nicknames, index);
  wt_grid_scope_set_nicknames (self->scope, self->nicknames);
}

/* @nickname: (transfer full) */
static void
learn (WtGridReading *self, const Line *line, WtGridNickname *nickname)
{
  g_hash_table_insert (self->lessons, (gpointer) line->key, wt_record_ref (nickname));
  if (wt_list_len (self->nicknames) == WT_GRID_MAX_NICKNAMES)
    forget (self, 0);
  wt_list_append (&self->nicknames, nickname);
  wt_grid_scope_set_nicknames (self->scope, self->nicknames);
}

static void
answer_statement (WtGridReading *self, const Line *line, const WtList *orders, gboolean remember)
{
  const WtStatement statement = statement_of (self, line);
  WtGridNickname *nickname = remember && line->line.problem && !line->piece->message
                                 ? wt_statement_find_nickname (&statement, orders)
                                 : NULL;

  g_hash_table_insert (self->answers, (gpointer) line->key, wt_list_ref (orders));
  if (nickname)
    learn (self, line, nickname);
}

void
wt_grid_reading_answer (WtGridReading *self, guint index, guint candidate, gboolean remember)
{
  const Line *line = self->lines->pdata[index];
  const WtCandidate *chosen = line->line.candidates->pdata[candidate];

  if (!line->of_stranger) {
    answer_statement (self, line, chosen->records, remember);
  } else if (remember && !wt_grid_is_others_signature (self->battle, line->piece->entry->sender)) {
    WtGridNickname *signature = wt_record_new (&wt_grid_nickname_type);
    signature->word = line->piece->entry->sender;
    learn (self, line, signature);
  } else {
    g_hash_table_insert (self->stand_ins, (gpointer) line->key,
                         (gpointer) wt_id (line->piece->entry->sender));
  }
  run (self);
}

void
wt_grid_reading_forget (WtGridReading *self, guint index)
{
  forget (self, index);
  run (self);
}

void
wt_grid_reading_skip (WtGridReading *self, guint index)
{
  g_hash_table_insert (self->answers, (gpointer) ((const Line *) self->lines->pdata[index])->key,
                       NULL);
  run (self);
}

void
wt_grid_reading_reopen (WtGridReading *self, guint index)
{
  const Line *line = self->lines->pdata[index];
  gconstpointer taught = line->line.taught;

  g_hash_table_remove (self->answers, line->key);
  g_hash_table_remove (self->stand_ins, line->key);
  for (guint i = wt_list_len (self->nicknames); i-- > 0;)
    if (self->nicknames->items[i] == taught)
      forget (self, i);
  run (self);
}

guint
wt_grid_reading_len (const WtGridReading *self)
{
  return self->lines->len;
}

const WtGridLine *
wt_grid_reading_line (const WtGridReading *self, guint index)
{
  g_return_val_if_fail (index < self->lines->len, NULL);
  return self->lines->pdata[index];
}

guint
wt_grid_reading_count (const WtGridReading *self, WtLineState state)
{
  guint count = 0;

  for (guint i = 0; i < self->lines->len; i++)
    count += wt_grid_reading_line (self, i)->state == state;
  return count;
}

const WtGridBattle *
wt_grid_reading_view (const WtGridReading *self)
{
  return self->view;
}

const WtList *
wt_grid_reading_nicknames (const WtGridReading *self)
{
  return self->nicknames;
}

const WtList *
wt_grid_reading_orders (const WtGridReading *self)
{
  return self->orders;
}

const WtGridRehearsal *
wt_grid_reading_rehearsal (const WtGridReading *self)
{
  return self->rehearsal;
}
