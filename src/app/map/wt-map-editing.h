/* What the map's editor needs of the widget. */
#pragma once

#include "wt-map-view.h"

/* Draws over the whole widget. */
typedef void (*WtMapSketcher) (cairo_t *cr, gpointer data);

/* While it has a @sketcher (nullable), the map keeps still when its outline changes. */
void wt_map_view_set_sketcher (WtMapView *self, WtMapSketcher sketcher, gpointer data);
/* Returns: (transfer none) (nullable) */
const WtScene *wt_map_view_get_scene (WtMapView *self);
WtViewport wt_map_view_get_viewport (WtMapView *self);
/* Returns: (transfer none) (nullable): why the campaign's picture is not shown. The map emits
 * "picture-failed" when it finds that out. */
const GError *wt_map_view_get_picture_error (WtMapView *self);
