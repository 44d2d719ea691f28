/* The map as a widget: pans, zooms and selects.
 *
 * Signals:
 *   "picked" (const char *force, const char *province): a click or a key chose a token (both are
 *     set), a province (force is NULL) or nothing (both are NULL). The ids are WtIds.
 *   "activated" (const char *force, const char *province): likewise, by double click or Enter.
 *   "context-menu" (const char *force, const char *province, double x, double y) */
#pragma once

#include <gtk/gtk.h>

#include "wt-view.h"

#define WT_TYPE_MAP_VIEW (wt_map_view_get_type ())
G_DECLARE_FINAL_TYPE (WtMapView, wt_map_view, WT, MAP_VIEW, GtkWidget)

/* Holds @view (nullable). Redraws only what differs from the last one, and keeps the pan and zoom
 * unless it is another map. */
void wt_map_view_set_view (WtMapView *self, const WtView *view);
/* Holds @plan (nullable): the WtPlanned orders to draw as arrows. */
void wt_map_view_set_plan (WtMapView *self, const WtList *plan);
/* Highlights a force, else a province, else nothing. Emits no signal. */
void wt_map_view_select (WtMapView *self, WtId force, WtId province);
/* Glides until @province is in sight. */
void wt_map_view_reveal (WtMapView *self, WtId province);
void wt_map_view_zoom_by (WtMapView *self, double factor);
void wt_map_view_zoom_to_fit (WtMapView *self);
/* Gives where a force's token, or else a province's middle, is in the widget.
 * Returns: FALSE if it is not on the map. */
gboolean wt_map_view_locate (WtMapView *self, WtId force, WtId province, double *x, double *y);
