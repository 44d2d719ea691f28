/* A forecast as the rows of a list: each place or force, over a bar for each thing that may befall
 * it. */
#pragma once

#include <gtk/gtk.h>

#include "wt-chance-text.h"

typedef struct {
  char *text;
  char *figure;      /* (nullable) */
  const char *style; /* its CSS class */
  double chance;     /* that its bar shows; below 0 where it has none */
  WtId place;        /* (nullable) */
} WtForecastRow;

/* @forecast: (nullable). Returns: (transfer full) (element-type WtForecastRow) */
GArray *wt_forecast_rows (WtNames *names, const WtForecast *forecast);

/* Returns: (transfer floating) */
GtkWidget *wt_forecast_row_new (void);
void wt_forecast_row_fill (GtkWidget *widget, const WtForecastRow *row);
