/* Changes to a commander's list of orders, each one step of undo. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"
#include "wt-outlook.h"

/* Where an order goes. It replaces the one at @index. Past the end of the list, Holds fill the
 * gap, so that it keeps its phase. */
typedef struct {
  WtId commander;
  guint index; /* from 0, or WT_NEXT_ORDER */
} WtOrderPlace;

/* Returns: (transfer none) (nullable) */
const WtOrder *wt_order_at (const WtCampaign *campaign, WtOrderPlace place);
/* Each returns (transfer full). */
WtOutlook *wt_outlook_at (const WtCampaign *campaign, WtOrderPlace place);
WtOrders *wt_orders_with (const WtCampaign *campaign, WtOrderPlace place, const WtOrder *order);
gboolean wt_order_concerns (const WtOrder *order, WtId force);

/* Each returns FALSE where the document has reported a failure, or there is nothing to do. */
gboolean wt_orders_put (WtDocument *document, WtOrderPlace place, const WtOrder *order);
gboolean wt_orders_remove (WtDocument *document, WtId commander, guint index);
/* @to may be past the end, as in a WtOrderPlace. */
gboolean wt_orders_move (WtDocument *document, WtId commander, guint from, guint to);

/* Opens the formation editor on the Reorganize at @place, or where that is past the end, on a new
 * one of @force. */
void wt_orders_lay_out (GtkWindow *parent, WtDocument *document, WtOrderPlace place, WtId force);
/* Confirms the change just made, with an offer to undo it. @widget: any in the main window. */
void wt_orders_announce (gpointer widget, const char *text);
