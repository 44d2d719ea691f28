/* The pending chapter, resolved many times over. It uses neither the campaign's seed nor the rolls
 * that the GM has given, so it says nothing of how the real dice will fall. */
#pragma once

#include "wt-campaign.h"
#include "wt-parallel.h"

#define WT_FORECAST_RUNS 1000
#define WT_MAX_FORECAST_RUNS 1000000

/* Each figure below counts runs. */
typedef struct {
  WtId province, attacker, defender;
  int runs;
  int results[4]; /* by WtResult */
} WtLikelyBattle;

/* Only for a province that changes hands in some run; it then has one for each of its owners. */
typedef struct {
  WtId province;
  WtId faction; /* NULL for nobody */
  int runs;
} WtLikelyOwner;

/* Only for a force that ends some run hungry, or gone. */
typedef struct {
  WtId force;
  int hungry, gone;
} WtLikelyHardship;

typedef struct {
  int runs;
  GArray *battles;   /* WtLikelyBattle, the likeliest first */
  GArray *owners;    /* WtLikelyOwner, by province and then the likeliest first */
  GArray *hardships; /* WtLikelyHardship, by force */
} WtForecast;

/* Uses every core, and gives the same answer each time. @done: (nullable): counts the runs so far,
 * for g_atomic_int_get(). Returns: (transfer full) (nullable): NULL if it was stopped. */
WtForecast *wt_theater_forecast (const WtCampaign *campaign, int runs, gint *done, WtStopFlag stop);
void wt_forecast_free (WtForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtForecast, wt_forecast_free)
