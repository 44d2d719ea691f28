/* Several orders on a line. */
#pragma once

#include "wt-order-clause.h"

/* Reads terms that have no numbering among them.
 * Returns: (transfer full) (element-type WtClause): at least one, in the order of carrying out. */
GPtrArray *wt_sentence_read (WtScope *scope, WtId commander, const WtOrderTerm *terms, guint len);

/* Returns: (transfer full) (nullable): the condition or negation among @terms, as a problem. */
char *wt_sentence_caveat (const GArray *terms);

/* A number that ends the line numbers nothing, and is left to be asked about. "First" may be a
 * name, except where an order begins. @worded: words have come since the last number.
 * Returns: (nullable): term @i's sense, if it numbers what follows. */
const WtSense *wt_sentence_number (const GArray *terms, guint i, gboolean worded);

/* Notes where @order leaves its force, for the clauses that follow. */
void wt_scope_follow (WtScope *scope, const WtOrder *order);
/* For the @clauses of a line that nothing marks as an order, such as a number or a form's column:
 * asks about what may be mere talk. */
void wt_sentence_doubt_chatter (GPtrArray *clauses);
