/* A field battle's events as a list: each with its rule, which opens the rulebook, its sentence,
 * and its dice. Sentences are made only for the rows in sight.
 *
 * Signals:
 *   "chosen" (const WtGridEvent *event): its row was clicked. */
#pragma once

#include <adwaita.h>

#include "wt-grid-battle.h"

#define WT_TYPE_GRID_ACCOUNT (wt_grid_account_get_type ())
G_DECLARE_FINAL_TYPE (WtGridAccount, wt_grid_account, WT, GRID_ACCOUNT, AdwBin)

/* Returns: (transfer floating) */
WtGridAccount *wt_grid_account_new (void);

/* Shows the last @n_turns of @battle, and then what has opened the pending one, scrolled to the
 * last turn played. For a view, it shows all that the viewer has learnt since his last orders.
 * Does nothing if that is what it shows already. */
void wt_grid_account_show (WtGridAccount *self, const WtGridBattle *battle, guint n_turns);

/* Or else fill it yourself: `begin`, `add` for each run of events, and `end`. It holds them all. */
void wt_grid_account_begin (WtGridAccount *self, const WtGridBattle *battle);
/* @heading: (nullable). @events: WtGridEvent. Adds nothing where there are none. */
void wt_grid_account_add (WtGridAccount *self, const char *heading, const WtList *events);
/* @nothing: what to say if there is no event. */
void wt_grid_account_end (WtGridAccount *self, const char *nothing);
