/* What the GM is offered for a line: candidates, and the reading of their own wording. */
#include "wt-account.h"
#include "wt-labels.h"
#include "wt-order-sentence.h"
#include "wt-reading-private.h"

#include <glib/gi18n-lib.h>

#define MAX_SENDERS_OFFERED 12

gboolean
wt_record_is_order (gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);
  return type == &wt_order_types[type->variant];
}

void
wt_candidate_free (gpointer data)
{
  WtCandidate *candidate = data;

  g_free (candidate->label);
  wt_list_unref (candidate->records);
  wt_record_unref (candidate->nickname);
  g_free (candidate);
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

static char *
downtime_label (WtNames *names, const WtDowntime *downtime)
{
  const char *province = wt_names_province (names, downtime->province);

  if (wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT)
    return g_strdup_printf (_ ("Scout %s, with Vigilance %d"), province, downtime->vigilance);
  if (wt_downtime_kind (downtime) == WT_DOWNTIME_CEREMONY)
    return g_strdup_printf (_ ("Battlefield Ceremonies in %s"), province);
  return g_strdup_printf (downtime->action == WT_LABOR_LOOT ? _ ("Labor: loot the dead of %s")
                                                            : _ ("Labor: bury the dead of %s"),
                          province);
}

char *
wt_reading_record_text (WtNames *names, gconstpointer record)
{
  return wt_record_is_order (record) ? wt_order_text (names, record)
                                     : downtime_label (names, record);
}

static char *
records_text (WtNames *names, const WtList *records)
{
  GString *text = g_string_new (NULL);

  WT_FOREACH (WtRecord, record, records) {
    g_autofree char *label = wt_reading_record_text (names, record);
    wt_text_clause_begin (text);
    g_string_append (text, label);
  }
  return g_string_free (text, FALSE);
}

WtCandidate *
wt_line_add_candidate (WtOrderLine *line, WtNames *names, const WtList *records)
{
  WtCandidate *candidate = g_new0 (WtCandidate, 1);

  candidate->commander = line->commander;
  candidate->records = wt_list_ref (records);
  candidate->label = records ? records_text (names, records) : NULL;
  g_ptr_array_add (line->candidates, candidate);
  return candidate;
}

void
wt_line_offer (WtOrderLine *line, WtNames *names, const WtClause *clause)
{
  for (guint i = 0; i < clause->meanings->len; i++) {
    const WtMeaning *meaning = &g_array_index (clause->meanings, WtMeaning, i);
    wt_line_add_candidate (line, names, meaning->records)->nickname =
        wt_record_ref (meaning->nickname);
  }
}

void
wt_line_ask_sender (WtOrderLine *line, const WtReading *reading, const char *name)
{
  g_autoptr (GArray) near = wt_scope_senders (reading->scope, name);
  const WtList *all = reading->campaign->commanders;
  guint count =
      near->len || wt_list_len (all) > MAX_SENDERS_OFFERED ? near->len : wt_list_len (all);

  line->problem = *name ? g_strdup_printf (_ ("Which commander is “%s”?"), name)
                        : g_strdup (_ ("No commander’s name comes with this line."));
  for (guint i = 0; i < count; i++) {
    WtId id = near->len ? g_array_index (near, WtSense, i).id : wt_record_id (wt_list_get (all, i));
    WtCandidate *candidate = wt_line_add_candidate (line, reading->names, NULL);
    candidate->commander = id;
    candidate->label = g_strdup (wt_names_commander (reading->names, id));
    candidate->nickname = wt_signature_new (name, id);
  }
}

guint
wt_line_slots (const WtOrderLine *line)
{
  if (line->state != WT_LINE_QUESTION)
    return line->order != NULL;
  const WtCandidate *first = line->candidates->len ? line->candidates->pdata[0] : NULL;
  if (!first || !first->records)
    return 1;
  return wt_record_is_order (*wt_list_items (first->records)) ? wt_list_len (first->records) : 0;
}

/* Puts the forces where the lines before those of @entry leave them. */
static void
follow_until (WtReading *self, const WtEntry *entry)
{
  g_hash_table_remove_all (self->scope->moved);
  for (WtLine **line = (WtLine **) self->lines->pdata; (*line)->entry != entry; line++)
    if ((*line)->line.order)
      wt_scope_follow (self->scope, (*line)->line.order);
}

/* Appends to @records what some terms mean. Returns: (transfer full) (nullable): why not. */
static char *
try_terms (WtReading *self, WtId commander, const WtOrderTerm *terms, guint len, WtList **records)
{
  g_autoptr (GPtrArray) clauses = wt_sentence_read (self->scope, commander, terms, len);

  for (guint i = 0; i < clauses->len; i++) {
    const WtClause *clause = clauses->pdata[i];
    if (!wt_clause_is_plain (clause))
      return g_strdup (clause->problem);
    if (clause->meanings->len > 0)
      WT_FOREACH (WtRecord, record, g_array_index (clause->meanings, WtMeaning, 0).records)
        wt_list_append (records, wt_record_ref (record));
  }
  return NULL;
}

gboolean
wt_reading_try (WtReading *self, guint index, const char *wording, char **verdict)
{
  const WtLine *line = self->lines->pdata[index];
  g_autoptr (GArray) tokens = wt_tokens_new (wording);
  g_autoptr (GArray) terms = wt_terms_new (self->scope, line->line.commander, tokens);
  g_autoptr (WtList) records = NULL;

  follow_until (self, line->entry);
  *verdict = wt_sentence_caveat (terms);
  for (guint from = 0, to = 0; !*verdict && from < terms->len; from = ++to) {
    while (to < terms->len && !wt_sentence_number (terms, to, to > from))
      to++;
    *verdict = try_terms (self, line->line.commander, &g_array_index (terms, WtOrderTerm, from),
                          to - from, &records);
  }
  if (*verdict)
    return FALSE;
  *verdict = records ? records_text (self->names, records)
                     : g_strdup (_ ("Write a force, what it does, and where."));
  return records != NULL;
}
