/* Works out one question of chance at a time, off the main thread. A new question stops the work
 * on the last, whose answer is then never given.
 *
 * Signals:
 *   "answered" () */
#pragma once

#include <gio/gio.h>

#include "wt-forecast.h"
#include "wt-odds.h"

#define WT_TYPE_RECKONER (wt_reckoner_get_type ())
G_DECLARE_FINAL_TYPE (WtReckoner, wt_reckoner, WT, RECKONER, GObject)

/* @on_answer is called with @owner, a GObject, for as long as that lives.
 * Returns: (transfer full) */
WtReckoner *wt_reckoner_new (GCallback on_answer, gpointer owner);

/* Whether both formations are there to be reckoned with. Odds and advice need that. */
gboolean wt_match_is_known (const WtMatch *match);

/* Each holds what it is given, and does nothing if that is the question in hand already. */
/* Answers quickly, and then again where more time gives exact odds. */
void wt_reckoner_ask_odds (WtReckoner *self, const WtMatch *match);
void wt_reckoner_ask_advice (WtReckoner *self, const WtMatch *match, WtSide side);
void wt_reckoner_ask_forecast (WtReckoner *self, const WtCampaign *campaign);
/* Forgets the question and its answer. */
void wt_reckoner_stop (WtReckoner *self);

/* Each returns (transfer none) (nullable), good until the next question or answer. */
/* For a forecast, it has only the campaign. */
const WtMatch *wt_reckoner_get_match (WtReckoner *self);
const WtOdds *wt_reckoner_get_odds (WtReckoner *self);
const WtAdvice *wt_reckoner_get_advice (WtReckoner *self);
const WtForecast *wt_reckoner_get_forecast (WtReckoner *self);
/* Returns: how much of a forecast is done, from 0 to 1. */
double wt_reckoner_get_progress (WtReckoner *self);
