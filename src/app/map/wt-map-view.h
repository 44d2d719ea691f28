/* The map as a widget: pans, zooms and selects.
 *
 * Signals:
 *   "picked" (const char *force, const char *province): a click or a key chose a token (both are
 *     set), a province (force is NULL) or nothing (both are NULL). The ids are WtIds.
 *   "activated" (const char *force, const char *province): likewise, by double click or Enter.
 *   "context-menu" (const char *force, const char *province, double x, double y) */
#pragma once

#include <gtk/gtk.h>

#include "wt-sheet.h"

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
/* Returns: what is at a point of the widget. */
WtPick wt_map_view_pick (WtMapView *self, double x, double y);
/* Whether the map is at rest, and the last frame showed all of it at full detail. */
gboolean wt_map_view_is_settled (WtMapView *self);

/* Something drawn over the map for a while, such as an order that is being given. */
typedef struct {
  WtIds *tinted;      /* (nullable): provinces */
  WtIds *route;       /* (nullable): the provinces that an arrow goes through */
  WtStrokeKind arrow; /* WT_STROKE_ATTACK, _DEPLOY, _RAID or _SUPPORT */
  WtColour colour;
  const char *caption; /* (nullable): plain text, shown at the route's end or else at the top */
} WtMapOverlay;

/* Copies @overlay (nullable). */
void wt_map_view_set_overlay (WtMapView *self, const WtMapOverlay *overlay);
