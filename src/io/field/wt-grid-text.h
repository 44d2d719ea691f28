/* A field battle's orders and events as sentences. All of it is plain text, never markup.
 *
 * Each call says only what the battle that it is given holds. So for a player, give it his view
 * (wt_grid_view()) and that view's events; what the view withholds is left out of the sentence. */
#pragma once

#include "wt-grid-labels.h"
#include "wt-grid-plan.h"
#include "wt-grid-setup.h"

/* Each returns (transfer full). */
/* An order without its unit: "Attack Levy #14; if that fails, hold". */
char *wt_grid_deed_text (const WtGridBattle *battle, const WtGridOrder *order);
/* "Knights #3: Attack Levy #14; if that fails, hold" */
char *wt_grid_order_text (const WtGridBattle *battle, const WtGridOrder *order);
/* For a REFUSED event, the reason alone, as a sentence. */
char *wt_grid_refusal_text (const WtGridBattle *battle, const WtGridEvent *event);
/* What a rehearsal says of an order: why it will be skipped, or its roll and chances; else "". */
char *wt_grid_step_text (const WtGridBattle *battle, const WtGridStep *step);
/* "2 of 4 complex actions" */
char *wt_grid_allowance_text (const WtGridRehearsal *rehearsal);
/* A sentence, with its rule at the end. */
char *wt_grid_fault_text (const WtGridBattle *battle, const WtGridFault *fault);

/* A sentence or a few, with the event's results. Its rule is wt_grid_event_rule(). */
char *wt_grid_event_text (const WtGridBattle *battle, const WtGridEvent *event);
/* How those results came about: a line for each die, and for each sum made of them. May be empty.
 */
GStrv wt_grid_event_working (const WtGridBattle *battle, const WtGridEvent *event);
/* What a die is for: "Attack, Knights #3". */
char *wt_grid_roll_title (const WtGridBattle *battle, const WtGridRoll *roll);

/* "Rain, with a light wind toward the east" @weather: (nullable) */
char *wt_grid_weather_text (const WtGridWeather *weather);
/* "Round 2: Maud", or for the opening "The armies are drawn up". */
char *wt_grid_turn_title (const WtGridBattle *battle, const WtGridTurn *turn);
/* How the battle stands: "Round 2: Maud’s turn", "Deployment", or who won and how. */
char *wt_grid_standing_text (const WtGridBattle *battle);
/* "146 of 300 men · Shieldwall · Shattered · Engaged" */
char *wt_grid_unit_facts (const WtGridBattle *battle, const WtGridUnit *unit);
/* A sentence. @winner: (nullable): a side. */
char *wt_grid_ending_text (const WtGridBattle *battle, WtGridReason ending, WtId winner);
/* Returns: (transfer full): those of a unit of one's own, with the volleys that it has left. */
char *wt_grid_own_unit_facts (const WtGridBattle *battle, const WtGridUnit *unit);
/* F34: whether the viewer has its exact figures. A side has those of all of its battailes. */
gboolean wt_grid_unit_is_counted (const WtGridBattle *battle, const WtGridUnit *unit);
