#pragma once

#include "wt-grid-board.h"

struct _WtGridBoard {
  WtTiledView base;
  WtGridScene *scene;  /* (nullable) */
  WtGridExtras extras; /* owns its events */
  WtGridSketch sketch;
  WtSquare cursor;
  gboolean keyed; /* the keys moved the cursor last, so it is drawn */
  gboolean carrying;
  GHashTable *labels; /* a coordinate, interned, to its GdkTexture */
};

/* wt-grid-board-input.c */
void wt_grid_board_input_init (WtGridBoard *self);
gboolean wt_grid_board_grab (WtTiledView *view, WtPoint start);
gboolean wt_grid_board_carry (WtTiledView *view, WtPoint pointer, GdkModifierType modifiers);
void wt_grid_board_drop (WtTiledView *view, gboolean taken);

/* wt-grid-board-overlay.c */
void wt_grid_board_overlay_snapshot (WtGridBoard *self, GtkSnapshot *snapshot);
