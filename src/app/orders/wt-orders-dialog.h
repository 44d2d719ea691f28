/* One commander's orders at a time, beside a form for the next. Each change applies at once. */
#pragma once

#include "wt-order-edits.h"
#include "wt-panel.h"

#define WT_TYPE_ORDERS_DIALOG (wt_orders_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtOrdersDialog, wt_orders_dialog, WT, ORDERS_DIALOG, WtPanel)

/* Opens on the selected force or commander. The campaign must have a commander. */
void wt_orders_dialog_present (GtkWindow *parent, WtDocument *document);
/* Opens on the order or the empty slot at @place, and closes once that is filled in. A Reorganize
 * opens the formation editor instead. */
void wt_orders_dialog_present_at (GtkWindow *parent, WtDocument *document, WtOrderPlace place);
