/* The map's context menus. Their items are the actions of wt-map-orders.h. */
#pragma once

#include "wt-document.h"
#include "wt-map-view.h"

/* Each returns (transfer floating) a popover. */
/* Every order for @force, with the reason beside any that is not open, and then @more. */
GtkWidget *wt_order_menu_new (WtDocument *document, const WtForce *force, GMenuModel *more);
GtkWidget *wt_waypoint_menu_new (const WtMapHandle *handle);
