/* Giving orders on the map: dragged tokens and waypoints, and what the context menu asks for. */
#pragma once

#include "wt-aim.h"

#define WT_TYPE_MAP_ORDERS (wt_map_orders_get_type ())
G_DECLARE_FINAL_TYPE (WtMapOrders, wt_map_orders, WT, MAP_ORDERS, GObject)

/* Gives @frame, which holds @map and its menus, the actions "map.*".
 * Returns: (transfer none): it lives as long as @map. */
WtMapOrders *wt_map_orders_attach (WtMapView *map, GtkWidget *frame, WtDocument *document);

/* Gives an order, which is finished by a click on the map if it needs a province or a target. */
void wt_map_orders_give (WtMapOrders *self, WtOrderPlace place, WtId force, WtOrderKind kind);
