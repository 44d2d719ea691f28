/* A unit of a field battle, as a counter: for the field, and for lists and keys. */
#pragma once

#include "wt-geometry.h"
#include "wt-heraldry.h"

typedef enum {
  WT_FIGURE_FORK,
  WT_FIGURE_SPEAR,
  WT_FIGURE_PIKES,
  WT_FIGURE_BILL,
  WT_FIGURE_HELM,
  WT_FIGURE_BOW,
  WT_FIGURE_HANDGUN,
  WT_FIGURE_CANNON,
  WT_FIGURE_HORSE,
  WT_FIGURE_LANCE,
  WT_FIGURE_SHIP,
  WT_FIGURE_SKULL,
  WT_N_FIGURES,
} WtFigure;

typedef enum {
  WT_ARRAY_LOOSE,
  WT_ARRAY_WALL,
  WT_ARRAY_WEDGE,
  WT_ARRAY_RING,
} WtArray;

typedef enum {
  WT_COUNTER_RANK_NONE,
  WT_COUNTER_RANK_COMMANDER, /* his personal unit */
  WT_COUNTER_RANK_CHIEF,
} WtCounterRank;

#define WT_NO_FACING (-1)

/* All that a counter shows. */
typedef struct {
  WtColour colour;
  gboolean pale;    /* of the second side, whose counters are white where there is no colour */
  int battaile;     /* its place among its side's, from 0, which chooses its mark; or -1 */
  int number;       /* or 0 for none */
  WtFigure figure;  /* or WT_N_FIGURES for none */
  int facing;       /* in eighths of a turn, clockwise from north; or WT_NO_FACING */
  gboolean opposed; /* another faces it from the next square, so its point stays in its own */
  WtArray array;
  gboolean stakes;
  gboolean shattered, routed;
  WtCounterRank rank;
  int men, full; /* @full is 0 where it is not known */
} WtCounter;

/* No ink is further than this from the centre, in squares. */
#define WT_COUNTER_REACH 0.8

/* Draws @counter for a square of @size, leaving out what would be too small to read. */
void wt_counter_draw (cairo_t *cr, const WtCounter *counter, WtPoint centre, double size);
/* The same in two parts. With every point drawn before any body, none covers a neighbour's number.
 */
void wt_counter_draw_point (cairo_t *cr, const WtCounter *counter, WtPoint centre, double size);
void wt_counter_draw_body (cairo_t *cr, const WtCounter *counter, WtPoint centre, double size);
guint64 wt_counter_hash (guint64 hash, const WtCounter *counter);

void wt_draw_figure (cairo_t *cr, WtFigure figure, WtColour ink, WtPoint centre, double size);
void wt_draw_battaile_mark (cairo_t *cr, int battaile, WtColour ink, WtPoint centre, double size);
