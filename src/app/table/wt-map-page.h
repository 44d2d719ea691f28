/* The map, with the forces to its left and the inspector or the account to its right. */
#pragma once

#include "wt-map-editor.h"
#include "wt-map-orders.h"
#include "wt-map-view.h"
#include "wt-timeline.h"

#define WT_TYPE_MAP_PAGE (wt_map_page_get_type ())
G_DECLARE_FINAL_TYPE (WtMapPage, wt_map_page, WT, MAP_PAGE, WtPanel)

WtMapView *wt_map_page_get_map (WtMapPage *self);
WtMapOrders *wt_map_page_get_orders (WtMapPage *self);
/* Shows the sidebar that holds it. */
WtMapEditor *wt_map_page_reveal_editor (WtMapPage *self);
WtTimeline *wt_map_page_get_timeline (WtMapPage *self);
/* @name: "details" or "account". */
void wt_map_page_show_side (WtMapPage *self, const char *name);
void wt_map_page_toggle_forecast (WtMapPage *self);
gboolean wt_map_page_shows_forecast (WtMapPage *self);
void wt_map_page_toggle_sidebars (WtMapPage *self);
/* Puts the cursor in the search of the force list. */
void wt_map_page_search (WtMapPage *self);
