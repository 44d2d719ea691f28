/* One clause's meanings. Every combination of its terms' senses is tried against a strict grammar,
 * and a clause is read only where exactly one meaning comes of that, with no doubt left. */
#pragma once

#include "wt-order-terms.h"

typedef struct {
  WtList *records;      /* WtOrder or WtDowntime; several for "both" or "twice" */
  WtNickname *nickname; /* (nullable): what choosing it would teach */
} WtMeaning;

typedef struct {
  guint first;         /* its first token */
  GArray *meanings;    /* WtMeaning; none, with no problem, where it gives no order */
  gboolean understood; /* the meanings fit its words, and are not mere suggestions */
  gboolean odd;        /* it has words that nothing accounts for */
  gboolean bare;       /* it names a province, with no verb and no "to" */
  gboolean lone;       /* and with no force either */
  gboolean downtime;   /* its first meaning is a downtime, which the GM must confirm */
  char *problem;       /* (nullable) */
} WtClause;

/* @subject: (nullable): the force of the clause before. Returns: (transfer full) */
WtClause *wt_clause_read (WtScope *scope, WtId commander, WtId subject, const WtOrderTerm *terms,
                          guint len);
/* Whether it leaves no question where the GM wrote it, who need not confirm their own downtime. */
gboolean wt_clause_is_plain (const WtClause *clause);
void wt_clause_free (WtClause *clause);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtClause, wt_clause_free)
