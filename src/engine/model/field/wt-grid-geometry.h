/* Directions on the grid (F1), and units' labels. Squares are in wt-square.h. */
#pragma once

#include "wt-record.h"
#include "wt-square.h"

/* Clockwise. North is up, toward row 1. An edge of the field is one of the even four. */
typedef enum {
  WT_GRID_NORTH,
  WT_GRID_NORTH_EAST,
  WT_GRID_EAST,
  WT_GRID_SOUTH_EAST,
  WT_GRID_SOUTH,
  WT_GRID_SOUTH_WEST,
  WT_GRID_WEST,
  WT_GRID_NORTH_WEST,
  WT_GRID_NOWHERE,
} WtGridDirection;
#define WT_GRID_N_DIRECTIONS 8

/* A direction as an order gives it: a WtGridDirection, or one of these, which go clockwise from
 * the unit's facing at the moment when the order is carried out. */
typedef enum {
  WT_GRID_NO_HEADING = WT_GRID_NOWHERE,
  WT_GRID_FORWARD,
  WT_GRID_FORWARD_RIGHT,
  WT_GRID_RIGHT,
  WT_GRID_BACK_RIGHT,
  WT_GRID_BACK,
  WT_GRID_BACK_LEFT,
  WT_GRID_LEFT,
  WT_GRID_FORWARD_LEFT,
} WtGridHeading;

/* The eight; the eight and "none"; and those with the eight headings. */
extern const WtWords wt_grid_facing_words, wt_grid_direction_words, wt_grid_heading_words;

/* One step in each direction, and none for WT_GRID_NOWHERE. */
extern const int wt_grid_dx[], wt_grid_dy[];

/* @eighths: clockwise; may be negative. */
static inline WtGridDirection
wt_grid_rotate (WtGridDirection direction, int eighths)
{
  return (WtGridDirection) (((int) direction + eighths) & 7);
}

static inline WtGridDirection
wt_grid_opposite (WtGridDirection direction)
{
  return wt_grid_rotate (direction, 4);
}

/* Returns: WT_NO_SQUARE past the north or west edge. The ground has the other two. */
static inline WtSquare
wt_grid_step (WtSquare from, WtGridDirection direction, int steps)
{
  return wt_square (wt_square_x (from) + steps * wt_grid_dx[direction],
                    wt_square_y (from) + steps * wt_grid_dy[direction]);
}

WtGridDirection wt_grid_heading_direction (WtGridHeading heading, WtGridDirection facing);
/* F11. Returns: the direction closest to the line from one to the other; NOWHERE if they are one.
 */
WtGridDirection wt_grid_bearing (WtSquare from, WtSquare to);
/* Returns: the direction in which steps lead exactly there, or WT_GRID_NOWHERE. */
WtGridDirection wt_grid_straight (WtSquare from, WtSquare to);
/* F27: whether @to is at most 45 degrees off @facing. */
gboolean wt_grid_in_arc (WtSquare from, WtGridDirection facing, WtSquare to);

/* A unit is known by its number. In sentences and typed orders that is "#12", which no square can
 * be mistaken for. */
#define WT_GRID_MAX_NUMBER 9999
WtTag wt_grid_unit_label (int number);
/* Takes "#12" or "12". Returns: 0 for anything else. */
int wt_grid_unit_parse (const char *text);
