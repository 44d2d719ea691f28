/* One commander's orders at a time, beside a form for the next. Each change applies at once. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ORDERS_DIALOG (wt_orders_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtOrdersDialog, wt_orders_dialog, WT, ORDERS_DIALOG, WtPanel)

/* Opens on the selected force or commander. The campaign must have a commander. */
void wt_orders_dialog_present (GtkWindow *parent, WtDocument *document);
