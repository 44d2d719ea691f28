#pragma once

#include "wt-order-grid.h"

#define WT_GRID_GAP 4

/* Where a card stands, in terms that outlast a change of table. */
typedef struct {
  WtId commander;
  gboolean downtime;
  guint number; /* its index, or for downtime its level */
} WtCardPlace;

struct _WtOrderGrid {
  GtkWidget parent;
  WtOrderTable *table; /* (nullable) */
  GtkAdjustment *scroll;

  float line;                    /* the height of a line of a card */
  float lefts[WT_N_COLUMNS + 1]; /* a column that is not used has no width */
  GArray *tops;                  /* float: of each row and of the end, from the first row */
  GArray *spans;                 /* graphene_point_t: each card's top in its row, and its height */

  const WtCard *cursor, *hovered; /* (nullable) */
  WtCardPlace wanted;             /* the cursor's */
  const WtCard *pressed, *target; /* (nullable) */
  gboolean dragging;
  graphene_point_t dragged;
};

static inline float
wt_order_grid_header (const WtOrderGrid *self)
{
  return self->line + 14;
}

/* Returns: the top of @row in the widget. */
float wt_order_grid_row_top (WtOrderGrid *self, guint row);
/* Returns: the first row that ends below @y of the widget, or the number of rows. */
guint wt_order_grid_row_at (WtOrderGrid *self, float y);
/* Returns: (nullable) */
const WtCard *wt_order_grid_card_at (WtOrderGrid *self, float x, float y);
/* Returns: where the card's remove button is; of no size where it has none. */
graphene_rect_t wt_order_grid_locate_cross (WtOrderGrid *self, const WtCard *card);
/* @card: (nullable) */
void wt_order_grid_set_cursor (WtOrderGrid *self, const WtCard *card);

/* wt-order-grid-input.c and wt-order-grid-paint.c */
void wt_order_grid_input_init (WtOrderGrid *self);
void wt_order_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
