#pragma once

#include "wt-grid-board.h"

/* The selected unit's reach and ranges. They lie over the tiles, so that selecting repaints none.
 */
typedef struct {
  WtGridScene *scene;  /* (nullable): the board's, with the selection */
  GskRenderNode *node; /* (nullable): its picture */
  WtViewport drawn;    /* what that is of */
  int device_scale;
} WtGridSelection;

struct _WtGridBoard {
  WtTiledView base;
  WtGridScene *scene;  /* (nullable) */
  WtGridExtras extras; /* owns its events */
  WtGridSelection selection;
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

/* wt-grid-board-selection.c */
/* @scene: (transfer full) (nullable) */
void wt_grid_selection_take (WtGridSelection *selection, WtGridScene *scene);
void wt_grid_board_selection_snapshot (WtGridBoard *self, GtkSnapshot *snapshot);
