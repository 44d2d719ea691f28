/* A small picture from the field: a counter, a battaile's mark, a piece of ground or the weather.
 */
#pragma once

#include <gtk/gtk.h>

#include "wt-grid-picture.h"

#define WT_TYPE_GRID_ICON (wt_grid_icon_get_type ())
G_DECLARE_FINAL_TYPE (WtGridIcon, wt_grid_icon, WT, GRID_ICON, GtkWidget)

/* Returns: (transfer floating): a blank square of @size pixels. */
GtkWidget *wt_grid_icon_new (int size);

/* Each takes a WtGridIcon, and returns it. */
/* A unit's counter; a commander's mark; or the shield of a side, or of an army's side. */
GtkWidget *wt_grid_icon_show (GtkWidget *icon, const WtGridBattle *view, gconstpointer record);
GtkWidget *wt_grid_icon_show_ground (GtkWidget *icon, WtGridCover cover, int height);
/* @weather: (nullable) */
GtkWidget *wt_grid_icon_show_weather (GtkWidget *icon, const WtGridWeather *weather);
