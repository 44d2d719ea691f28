/* A commander's orders by phase, with why any will be refused. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ORDER_LIST (wt_order_list_get_type ())
G_DECLARE_FINAL_TYPE (WtOrderList, wt_order_list, WT, ORDER_LIST, WtPanel)

/* With @editable, each order has buttons to move and remove it, and one for its owner's action
 * "order.change". Returns: (transfer floating) */
GtkWidget *wt_order_list_new (WtDocument *document, gboolean editable);
/* Shows only the orders of @force, or with none, all of @commander's and their empty slots. */
void wt_order_list_show (WtOrderList *self, WtId commander, WtId force);
/* Marks the order or slot that is being filled in. @index: as in a WtOrderPlace. */
void wt_order_list_mark (WtOrderList *self, guint index);
