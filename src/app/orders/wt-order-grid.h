/* The grid of the Orders page. It draws its own cards, and only those in sight, so that its cost
 * does not grow with the number of commanders.
 *
 * Signals, of which only the first comes from a table that is not editable:
 *   "cursor-moved" ()
 *   "activated" (const WtCard *card), "removed" (const WtCard *card)
 *   "moved" (const WtCard *card, guint to): an order, to that index of its commander's list. */
#pragma once

#include <gtk/gtk.h>

#include "wt-order-table.h"

#define WT_TYPE_ORDER_GRID (wt_order_grid_get_type ())
G_DECLARE_FINAL_TYPE (WtOrderGrid, wt_order_grid, WT, ORDER_GRID, GtkWidget)

/* @table: (transfer full). The cursor stays with its commander. */
void wt_order_grid_set_table (WtOrderGrid *self, WtOrderTable *table);
/* Each returns (transfer none). */
const WtOrderTable *wt_order_grid_get_table (WtOrderGrid *self);
GtkAdjustment *wt_order_grid_get_adjustment (WtOrderGrid *self);
/* (nullable) */
const WtCard *wt_order_grid_get_cursor (WtOrderGrid *self);

/* Returns: where @card is in the widget, in sight or not. */
graphene_rect_t wt_order_grid_locate (WtOrderGrid *self, const WtCard *card);
void wt_order_grid_reveal (WtOrderGrid *self, const WtCard *card);
