/* The map as a page has it: under the buttons that zoom and edit it. */
#pragma once

#include <adwaita.h>

#include "wt-map-view.h"

/* Returns: (transfer none): the map that it has put in @frame. */
WtMapView *wt_map_frame_fill (AdwBin *frame);
/* Opens @menu, a popover, beside a point of @map. The caller is to unparent it. */
void wt_map_frame_pop_up (GtkWidget *frame, WtMapView *map, GtkWidget *menu, double x, double y);
