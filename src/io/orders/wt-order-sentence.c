#include "wt-order-sentence.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtScope *scope;
  WtId commander;
  WtId subject;    /* the one force of the last clause */
  gboolean raided; /* the last clause was a Raid */
  GPtrArray *clauses;
} Sentence;

void
wt_scope_follow (WtScope *scope, const WtOrder *order)
{
  const WtOrder *core = wt_order_core (order);

  if (core->province || wt_order_kind (core) == WT_ORDER_ATTACK)
    g_hash_table_insert (scope->moved, (gpointer) core->force, (gpointer) core->province);
}

/* Returns: whether @clause was read, and as this @kind. */
static gboolean
gives (const WtClause *clause, WtOrderKind kind)
{
  if (clause->problem || clause->meanings->len == 0)
    return FALSE;
  const WtOrder *order = *wt_list_items (g_array_index (clause->meanings, WtMeaning, 0).records);
  return order && wt_order_kind (order) == kind;
}

/* @clause: (transfer full). @parted: from a neighbour, by no more than a comma or "and". */
static void
keep (Sentence *sentence, WtClause *clause, gboolean parted)
{
  if (parted && gives (clause, WT_ORDER_HOLD)) {
    clause->problem = g_strdup (_ ("This may be a Hold, or may take something back."));
    clause->odd = TRUE;
  }
  if (sentence->raided && clause->bare && !clause->problem)
    clause->problem = g_strdup (_ ("This may be a march, or another Raid."));
  sentence->raided = gives (clause, WT_ORDER_RAID);
  g_ptr_array_add (sentence->clauses, clause);
  if (clause->problem)
    sentence->subject = NULL;
  if (clause->problem || clause->meanings->len == 0)
    return;
  const WtList *orders = g_array_index (clause->meanings, WtMeaning, 0).records;
  sentence->subject = wt_order_core (wt_list_get (orders, 0))->force;
  WT_FOREACH (WtOrder, order, orders) {
    wt_scope_follow (sentence->scope, order);
    if (wt_order_core (order)->force != sentence->subject)
      sentence->subject = NULL;
  }
}

static WtClause *
read_clause (const Sentence *sentence, const WtOrderTerm *from, const WtOrderTerm *to)
{
  return wt_clause_read (sentence->scope, sentence->commander, sentence->subject, from,
                         (guint) (to - from));
}

static const WtOrderTerm *
find (const WtOrderTerm *from, const WtOrderTerm *to, WtRole role)
{
  while (from < to && !wt_term_as (from, role))
    from++;
  return from;
}

/* A Forced March is half an order, and a word that is also a force's name may be no verb. */
static const WtOrderTerm *
find_action (const WtOrderTerm *from, const WtOrderTerm *to)
{
  for (; from < to; from++) {
    const WtSense *verb = wt_term_as (from, WT_ROLE_VERB);
    if ((verb && verb->value != WT_ORDER_FORCED_MARCH) || wt_term_as (from, WT_ROLE_TO) ||
        wt_term_as (from, WT_ROLE_MERGE) || wt_term_as (from, WT_ROLE_DOWNTIME))
      break;
  }
  return from;
}

/* Commas and "and" part orders only where the words do not make one. */
static void
read_run (Sentence *sentence, const WtOrderTerm *from, const WtOrderTerm *to)
{
  for (gboolean parted = FALSE; from < to; parted = TRUE) {
    g_autoptr (WtClause) whole = read_clause (sentence, from, to);
    const WtOrderTerm *gap = find (find_action (from, to), to, WT_ROLE_AND);
    if (whole->understood || find_action (gap, to) == to) {
      keep (sentence, g_steal_pointer (&whole), parted);
      return;
    }
    keep (sentence, read_clause (sentence, from, gap), TRUE);
    from = gap + 1;
  }
}

/* "Before B, A" and "A before B" are both A and then B. */
static void
read_step (Sentence *sentence, const WtOrderTerm *from, const WtOrderTerm *to)
{
  const WtOrderTerm *before = find (from, to, WT_ROLE_BEFORE);
  const WtOrderTerm *comma = find (before, to, WT_ROLE_AND);

  if (before == from && comma < to && find_action (comma, to) < to) {
    read_run (sentence, comma + 1, to);
    read_run (sentence, before + 1, comma);
  } else if (find_action (from, before) < before && find_action (before, to) < to && comma == to) {
    read_run (sentence, from, before);
    read_run (sentence, before + 1, to);
  } else {
    read_run (sentence, from, to);
  }
}

/* Words that make no sense may be a condition on their neighbours. */
static void
spread_doubt (GPtrArray *clauses)
{
  gboolean doubtful = FALSE;

  for (guint i = 0; i < clauses->len; i++) {
    const WtClause *clause = clauses->pdata[i];
    doubtful = doubtful || clause->odd || !clause->understood;
  }
  for (guint i = 0; doubtful && i < clauses->len; i++) {
    WtClause *clause = clauses->pdata[i];
    if (!clause->problem && clause->meanings->len > 0)
      clause->problem = g_strdup (_ ("The rest of the line may change the meaning."));
  }
}

GPtrArray *
wt_sentence_read (WtScope *scope, WtId commander, const WtOrderTerm *terms, guint len)
{
  Sentence sentence = { scope, commander, NULL, FALSE,
                        g_ptr_array_new_with_free_func ((GDestroyNotify) wt_clause_free) };

  for (guint at = 0; at < len;) {
    const WtOrderTerm *then = find (terms + at, terms + len, WT_ROLE_THEN);
    read_step (&sentence, terms + at, then);
    at = (guint) (then - terms) + 1;
  }
  for (guint i = sentence.clauses->len; i-- > 0;) {
    const WtClause *clause = sentence.clauses->pdata[i];
    if (!clause->problem && clause->meanings->len == 0)
      g_ptr_array_remove_index (sentence.clauses, i);
  }
  if (sentence.clauses->len == 0)
    keep (&sentence, wt_clause_read (scope, commander, NULL, NULL, 0), FALSE);
  spread_doubt (sentence.clauses);
  return sentence.clauses;
}

void
wt_sentence_doubt_chatter (GPtrArray *clauses)
{
  WtClause *only = clauses->pdata[0];

  if (clauses->len > 1 || only->problem)
    return;
  if (only->lone)
    only->problem = g_strdup (_ ("A province is named, but no order."));
  else if (gives (only, WT_ORDER_HOLD))
    only->problem = g_strdup (_ ("This may be a Hold, or may take something back."));
}

char *
wt_sentence_caveat (const GArray *terms)
{
  for (guint i = 0; i < terms->len; i++) {
    const WtOrderTerm *term = &g_array_index (terms, WtOrderTerm, i);
    if (wt_term_as (term, WT_ROLE_CONDITION))
      return g_strdup_printf (_ ("“%s” makes this a condition or a choice."), term->text);
    if (wt_term_as (term, WT_ROLE_NEGATION))
      return g_strdup_printf (_ ("“%s” denies or takes back something."), term->text);
  }
  return NULL;
}

const WtSense *
wt_sentence_number (const GArray *terms, guint i, gboolean worded)
{
  const WtOrderTerm *term = &g_array_index (terms, WtOrderTerm, i);
  gboolean ends =
      i + 1 == terms->len || (i + 2 == terms->len && wt_term_as (term + 1, WT_ROLE_AND));
  gboolean begins =
      !worded || wt_term_as (term - 1, WT_ROLE_AND) || wt_term_as (term - 1, WT_ROLE_THEN);

  if (g_ascii_isdigit (*term->text) ? worded && ends : ends || !begins || term->cell)
    return NULL;
  return wt_term_as (term, WT_ROLE_NUMBER);
}
