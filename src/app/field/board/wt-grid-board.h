/* A field battle as a widget: it pans and zooms as the map does, and says which square is meant.
 *
 * Signals, each with a WtSquare, which is WT_NO_SQUARE off the field:
 *   "picked" (square): by a click, or by Enter on the cursor.
 *   "activated" (square): by a double click.
 *   "context-menu" (square)
 *   "pointed" (square): the cursor, or a drag that carries, has come to another square.
 *   "grab" (square): a drag has begun there. It pans, unless a handler returns TRUE.
 *   "dropped" (square, gboolean taken): such a drag has ended, or else was given up. */
#pragma once

#include "wt-grid-picture.h"
#include "wt-tiled-view.h"

#define WT_TYPE_GRID_BOARD (wt_grid_board_get_type ())
G_DECLARE_FINAL_TYPE (WtGridBoard, wt_grid_board, WT, GRID_BOARD, WtTiledView)

/* Holds @view and the events. Redraws only what differs from the last. */
void wt_grid_board_show (WtGridBoard *self, const WtGridBattle *view, WtGridExtras extras);

/* What follows the pointer. All may be zero. */
typedef struct {
  WtGridArrow arrow;
  WtSquare at; /* where the counter is */
  WtCounter counter;
  int brush; /* its width, in squares */
} WtGridSketch;

void wt_grid_board_sketch (WtGridBoard *self, WtGridSketch sketch);

/* Puts the keys' cursor on @square, and brings that into sight. */
void wt_grid_board_go_to (WtGridBoard *self, WtSquare square);
/* Comes close enough to read the counters, unless the whole field can be read already. */
void wt_grid_board_come_near (WtGridBoard *self);
/* Puts @centre, in squares, in the middle, unless the whole field is in sight. */
void wt_grid_board_look_at (WtGridBoard *self, WtPoint centre, gboolean glide);
/* The modifier keys that were held at the last signal. */
GdkModifierType wt_grid_board_get_modifiers (WtGridBoard *self);

/* These two are in the widget's coordinates. */
WtSquare wt_grid_board_pick (WtGridBoard *self, WtPoint point);
WtBox wt_grid_board_locate (WtGridBoard *self, WtSquare square);
