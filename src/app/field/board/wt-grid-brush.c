/* Painting the ground. */
#include "wt-grid-page-private.h"

#include "wt-grid-sight.h"

WtGridCover
wt_brush_cover (WtBrush brush)
{
  static const WtGridCover covers[WT_N_BRUSHES] = {
    WT_GRID_OPEN,  WT_GRID_OPEN,       WT_GRID_FOREST, WT_GRID_WETLAND,
    WT_GRID_RIVER, WT_GRID_IMPASSABLE, WT_GRID_OPEN,   WT_GRID_OPEN,
  };
  return covers[brush];
}

static void
dab (WtBrush brush, int width, WtGridGround *ground, const WtGridGround *before, WtSquare centre)
{
  int radius = width / 2;

  for (int dy = -radius; dy <= radius; dy++)
    for (int dx = -radius; dx <= radius; dx++) {
      WtSquare square = wt_square (wt_square_x (centre) + dx, wt_square_y (centre) + dy);
      int height = wt_grid_height (before, square) + (brush == WT_BRUSH_RAISE ? 1 : -1);

      if (dx * dx + dy * dy > radius * (radius + 1))
        continue;
      if (brush >= WT_BRUSH_RAISE)
        wt_grid_ground_set_height (ground, square, CLAMP (height, 0, WT_GRID_MAX_HEIGHT));
      else
        wt_grid_ground_set_cover (ground, square, wt_brush_cover (brush));
    }
}

/* A thin river that went cornerwise could be stepped over, so a stroke fills in its corners. */
void
wt_brush_paint (WtBrush brush, int width, WtGridGround *ground, const WtGridGround *before,
                WtSquare from, WtSquare to)
{
  WtSquare last = from;

  dab (brush, width, ground, before, from);
  for (int i = 1; i <= wt_square_distance (from, to); i++) {
    WtSquare next = wt_grid_line_square (from, to, i);
    dab (brush, width, ground, before, wt_square (wt_square_x (next), wt_square_y (last)));
    dab (brush, width, ground, before, next);
    last = next;
  }
}
