/* The forecast of the pending chapter, as a list and as pins on the map. While it is switched on it
 * follows every edit. It is visible only then, and only to the GM in the present. */
#pragma once

#include "wt-chance-text.h"
#include "wt-map-view.h"
#include "wt-panel.h"

#define WT_TYPE_FORECAST_LIST (wt_forecast_list_get_type ())
G_DECLARE_FINAL_TYPE (WtForecastList, wt_forecast_list, WT, FORECAST_LIST, WtPanel)

/* Returns: (transfer floating): one that is switched off. */
GtkWidget *wt_forecast_list_new (WtDocument *document, WtMapView *map);
void wt_forecast_list_set_active (WtForecastList *self, gboolean active);
gboolean wt_forecast_list_is_active (WtForecastList *self);

/* wt-forecast-pins.c */
/* Returns: (transfer full) (element-type WtMapPin): what is likely enough to be on the map. */
GArray *wt_forecast_pins (WtNames *names, const WtForecast *forecast);
