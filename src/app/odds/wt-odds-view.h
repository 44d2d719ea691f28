/* The live odds of one battle: a bar with its figures, and a button for each unit's chances and
 * the losses. It knows only the match that it is given. */
#pragma once

#include <adwaita.h>

#include "wt-reckoner.h"

#define WT_TYPE_ODDS_VIEW (wt_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (WtOddsView, wt_odds_view, WT, ODDS_VIEW, AdwBin)

/* Holds what is in @match (nullable). The last figures stay, dimmed, until the new ones come. */
void wt_odds_view_show (WtOddsView *self, const WtMatch *match);
/* Returns: (transfer none) (nullable): NULL unless it has odds. */
const WtMatch *wt_odds_view_get_match (WtOddsView *self);
/* Returns: (transfer none) (nullable): NULL until those of the latest match are shown. */
const WtOdds *wt_odds_view_get_odds (WtOddsView *self);

/* wt-odds-details.c */
/* Returns: (transfer floating): each side's units, over a chart of its losses. */
GtkWidget *wt_odds_details_new (const WtMatch *match, const WtOdds *odds);
/* Returns: (transfer full): plain lines for the card of an Attack. @odds: (nullable) */
char *wt_odds_notes (const WtOdds *odds);
