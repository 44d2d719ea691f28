/* Changes to a commander's list of orders, each one step of undo. */
#pragma once

#include "wt-document.h"

/* Each returns FALSE where the document has reported a failure, or there is no such order. */
gboolean wt_orders_add (WtDocument *document, WtId commander, const WtOrder *order);
gboolean wt_orders_remove (WtDocument *document, WtId commander, guint index);
gboolean wt_orders_move (WtDocument *document, WtId commander, guint from, guint to);

/* Returns: (transfer full): every WtForce, by id, where and as the planned marches and
 * Reorganizes leave it. A further order starts from these. */
WtList *wt_forces_as_ordered (WtDocument *document);
