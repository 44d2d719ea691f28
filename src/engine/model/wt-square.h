/* A square of a field battle, and its name: columns are lettered from the west (A to Z, then AA),
 * and rows numbered from the north, so A1 is the top left corner. */
#pragma once

#include <glib.h>

/* Equal squares are equal numbers, and they sort in reading order. */
typedef int WtSquare;
#define WT_NO_SQUARE 0

/* The most squares along either side of a field. */
#define WT_MAX_SQUARES 500

/* @x, @y: from 0. Returns: WT_NO_SQUARE where no field could have it. */
static inline WtSquare
wt_square (int x, int y)
{
  return x >= 0 && y >= 0 && x < WT_MAX_SQUARES && y < WT_MAX_SQUARES ? (y + 1) << 10 | x
                                                                      : WT_NO_SQUARE;
}

static inline int
wt_square_x (WtSquare square)
{
  return square & 1023;
}

static inline int
wt_square_y (WtSquare square)
{
  return (square >> 10) - 1;
}

/* F2: a diagonal step is 1. */
static inline int
wt_square_distance (WtSquare a, WtSquare b)
{
  return MAX (ABS (wt_square_x (a) - wt_square_x (b)), ABS (wt_square_y (a) - wt_square_y (b)));
}

/* A short name, returned by value: `wt_square_label (at).text` lasts to the end of the statement.
 */
typedef struct {
  char text[16];
} WtTag;

WtTag wt_square_label (WtSquare square); /* "C12"; empty for WT_NO_SQUARE */
WtTag wt_column_label (int x);           /* "C" */
/* Takes either letter case. Returns: WT_NO_SQUARE unless the whole of @text names a square. */
WtSquare wt_square_parse (const char *text);
