/* The Orders page: every commander's orders by phase, and their downtime. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ORDERS_PAGE (wt_orders_page_get_type ())
G_DECLARE_FINAL_TYPE (WtOrdersPage, wt_orders_page, WT, ORDERS_PAGE, WtPanel)

/* Adds @tool (transfer floating) at the end of the toolbar, where only the GM sees it. */
void wt_orders_page_add_tool (WtOrdersPage *self, GtkWidget *tool);
