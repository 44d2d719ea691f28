/* A field battle as plain text and as the JSON of docs/command-line.md. Each call says only what
 * the battle holds, so for a player give it his view. */
#pragma once

#include "wt-grid-battle.h"
#include "wt-json.h"

/* Each returns (transfer full). */
json_t *wt_grid_to_json (const WtGridBattle *battle);
/* @weather: (nullable) */
json_t *wt_grid_weather_to_json (const WtGridWeather *weather);
/* The events of the turns from @first on, and then those that are pending. */
json_t *wt_grid_log_to_json (const WtGridBattle *battle, guint first);

/* Each appends to @out. */
void wt_grid_to_text (const WtGridBattle *battle, GString *out);
/* @working: whether each event comes with its dice. */
void wt_grid_log_to_text (const WtGridBattle *battle, guint first, gboolean working, GString *out);

/* A view also holds units that its events name, of which the viewer now knows nothing. */
gboolean wt_grid_unit_is_listed (const WtGridBattle *battle, const WtGridUnit *unit);
