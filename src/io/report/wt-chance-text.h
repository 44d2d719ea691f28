/* Chances and forecasts in words. All of it is plain text, and (transfer full) unless const. */
#pragma once

#include "wt-forecast.h"
#include "wt-names.h"

/* "62%". Only what cannot happen is "0%", and only what must is "100%". */
char *wt_chance_text (double chance);
/* "Exact", or "±1%" for an @error above 0. */
char *wt_error_text (double error);

/* "Victory to First Lances", or "Draw". */
char *wt_likely_result_text (WtNames *names, const WtLikelyBattle *battle, WtResult result);

typedef enum {
  WT_FORECAST_BATTLES,
  WT_FORECAST_OWNERS,
  WT_FORECAST_HARDSHIPS,
  WT_N_FORECAST_PARTS,
} WtForecastPart;

const GArray *wt_forecast_part (const WtForecast *forecast, WtForecastPart part);
const char *wt_forecast_part_label (WtForecastPart part);
/* A sentence on one entry of that part. */
char *wt_forecast_text (WtNames *names, const WtForecast *forecast, WtForecastPart part,
                        guint index);
