/* The inside of a scene, and the layers that draw it. */
#pragma once

#include "wt-grid-picture.h"

/* The ground, row by row. What is unseen continues its nearest seen neighbour, so that no cliff or
 * edge is drawn where only sight ends. */
typedef struct {
  int columns, rows;
  guint8 *cover, *heights;
  guint8 *seen;    /* (nullable): NULL where all is */
  guint8 *watched; /* (nullable): what is in sight now; NULL where that is all that is `seen` */
} WtGridLand;

/* In the order in which they are drawn. */
typedef enum {
  WT_GRID_WASH_FAR = 1 << 0, /* within the selected unit's arc and range */
  WT_GRID_WASH_CLOSE = 1 << 1,
  WT_GRID_WASH_STEP = 1 << 2, /* it can go there for certain */
  WT_GRID_WASH_RISK = 1 << 3, /* or on a roll */
  WT_GRID_WASH_ACTIVE = 1 << 4,
  WT_GRID_WASH_TARGET = 1 << 5,
  WT_GRID_WASH_SELECTED = 1 << 6,
} WtGridWash;

typedef struct {
  WtSquare at;
  WtCounter counter;
  gboolean ghost; /* where orders will leave a unit */
  guint engaged;
} WtGridPiece;

/* The men lost on a square. */
#define WT_GRID_TOLL_REACH 1.2
typedef struct {
  WtSquare at;
  int men;
  gboolean crowded; /* a unit stands where the figure would go */
} WtGridToll;

struct WtGridScene {
  WtGridBattle *view;
  const WtPalette *palette;
  WtGridLand land;
  guint8 *washes;  /* (nullable): WtGridWash, row by row */
  WtBox selection; /* round all but WT_GRID_WASH_ACTIVE */
  GArray *pieces;  /* WtGridPiece */
  GArray *arrows;  /* WtGridArrow */
  GArray *tolls;   /* WtGridToll */
  int homes[4];    /* the colour of the side whose each edge is, from the north; or WT_NO_COLOUR */
};

/* Squares, inclusive. */
typedef struct {
  int left, top, right, bottom;
} WtGridSpan;

typedef struct {
  cairo_t *cr;
  const WtGridScene *scene;
  const WtGridLand *land;
  const WtPalette *palette;
  const WtViewport *viewport;
} WtGridCanvas;

/* Returns: the squares in the viewport, and @reach more round it. */
WtGridSpan wt_grid_canvas_span (const WtGridCanvas *canvas, int reach);
/* Returns: where @span is in the viewport, in whole pixels. */
WtBox wt_grid_canvas_box (const WtGridCanvas *canvas, WtGridSpan span);
/* Whether ink within @reach squares of those between @from and @to can show. */
gboolean wt_grid_canvas_shows (const WtGridCanvas *canvas, WtSquare from, WtSquare to,
                               double reach);
double wt_grid_arrow_reach (const WtGridArrow *arrow);

/* wt-grid-scene-extras.c */
void wt_grid_scene_add_extras (WtGridScene *scene, WtGridExtras extras);

/* wt-draw-land.c */
void wt_grid_draw_land (const WtGridCanvas *canvas);
void wt_grid_draw_cover (const WtGridCanvas *canvas);
void wt_grid_draw_mist (const WtGridCanvas *canvas);
/* wt-draw-graticule.c */
void wt_grid_draw_lines (const WtGridCanvas *canvas);
void wt_grid_draw_frame (const WtGridCanvas *canvas, WtGridSpan framed);
/* wt-draw-pieces.c */
void wt_grid_draw_washes (const WtGridCanvas *canvas, guint kinds); /* of WtGridWash */
void wt_grid_draw_pieces (const WtGridCanvas *canvas);
/* Likewise, less the counters that no wash of those @kinds comes near. */
void wt_grid_draw_washed_pieces (const WtGridCanvas *canvas, guint kinds);

/* As wt_grid_draw(), with the frame round only part of the field. */
void wt_grid_draw_part (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport,
                        WtGridSpan framed);
