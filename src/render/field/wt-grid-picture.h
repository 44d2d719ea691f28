/* Drawing a field battle, on any cairo surface and any thread, from a view alone: the GM's battle,
 * or what wt_grid_view() makes of it. For a titled picture to hand out, see wt-grid-plate.h.
 *
 * The picture's coordinates are squares, with A1 from 0,0 to 1,1. So a viewport's scale is the
 * size of a square in pixels. */
#pragma once

#include "wt-counter.h"
#include "wt-grid-battle.h"
#include "wt-viewport.h"

/* What is drawn besides the ground and the units. All may be zero. */
typedef struct {
  gboolean orders;      /* the view's pending orders, as arrows */
  const WtList *events; /* WtGridEvent, as the viewer knows them: tracks, volleys and losses */
  int selected;         /* a unit, whose reach, arcs and ranges are shown */
  WtId commander;       /* whose units are picked out */
} WtGridExtras;

/* All that a picture is made from. Immutable and shared. */
typedef struct WtGridScene WtGridScene;

/* Holds @view. Returns: (transfer full) */
WtGridScene *wt_grid_scene_new (const WtGridBattle *view, WtGridExtras extras,
                                const WtPalette *palette);
WtGridScene *wt_grid_scene_ref (const WtGridScene *scene);
void wt_grid_scene_unref (WtGridScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridScene, wt_grid_scene_unref)

const WtGridBattle *wt_grid_scene_view (const WtGridScene *scene);
const WtPalette *wt_grid_scene_palette (const WtGridScene *scene);

/* The frame, with its coordinates, reaches this many pixels beyond the ground. */
#define WT_GRID_FRAME 24

/* Draws the part of @scene that @viewport shows, at the origin of @cr. */
void wt_grid_draw (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport);
/* Likewise, but only the ground. */
void wt_grid_draw_bare (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport);
/* Only the selected unit's reach and ranges, to be laid over a picture that was drawn without them.
 * It leaves holes where that has counters, so @cr must be of a clear surface. */
void wt_grid_draw_selection (cairo_t *cr, const WtGridScene *scene, const WtViewport *viewport);
/* Returns: the squares that those lie in; WT_BOX_EMPTY with no selection. */
WtBox wt_grid_selection_box (const WtGridScene *scene);
/* Returns: a hash of all that wt_grid_draw() would draw. */
guint64 wt_grid_digest (const WtGridScene *scene, const WtViewport *viewport);

/* Returns: every how many columns and rows have their coordinate shown, at that size of square. */
int wt_grid_label_stride (double square);
void wt_grid_draw_coordinate (cairo_t *cr, const char *label, const WtPalette *palette,
                              WtPoint centre);

/* A compass with the wind's arrow, under rain or snow. @weather: (nullable) */
void wt_grid_draw_weather (cairo_t *cr, const WtGridWeather *weather, const WtPalette *palette,
                           WtPoint centre, double size);

/* A sample of ground, for a key or a brush. */
void wt_grid_draw_swatch (cairo_t *cr, WtGridCover cover, int height, const WtPalette *palette,
                          WtPoint centre, double size);

typedef enum {
  WT_GRID_ARROW_TRACK, /* where a unit went */
  WT_GRID_ARROW_FLIGHT,
  WT_GRID_ARROW_VOLLEY, /* a shot that has been made */
  WT_GRID_ARROW_MOVE,
  WT_GRID_ARROW_SHOT,
  WT_GRID_ARROW_ATTACK,
} WtGridArrowKind;

typedef struct {
  WtGridArrowKind kind;
  WtSquare from, to;
  WtColour colour;
  gboolean doomed; /* the order will be refused */
} WtGridArrow;

void wt_grid_draw_arrow (cairo_t *cr, const WtGridArrow *arrow, const WtPalette *palette,
                         const WtViewport *viewport);

/* @side: (nullable) */
WtLivery wt_grid_livery (const WtGridBattle *view, const WtGridSide *side);
WtCounter wt_grid_counter (const WtGridBattle *view, const WtGridUnit *unit);
WtFigure wt_grid_figure (const WtGridBattle *view, const WtGridUnitType *type);
/* Returns: the `battaile` of his units' counters. */
int wt_grid_battaile_mark (const WtGridBattle *view, WtId commander);

static inline WtPoint
wt_square_centre (WtSquare square)
{
  return (WtPoint){ wt_square_x (square) + 0.5, wt_square_y (square) + 0.5 };
}
