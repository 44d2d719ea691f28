/* The key under a plate: a line for each kind of thing that is on it. */
#pragma once

#include "wt-grid-layers.h"

typedef enum {
  WT_GRID_KEY_COUNTER,
  WT_GRID_KEY_BATTAILE,
  WT_GRID_KEY_FIGURE,
  WT_GRID_KEY_GROUND,
  WT_GRID_KEY_REMEMBERED,
} WtGridKeyKind;

typedef struct {
  WtGridKeyKind kind;
  const char *label; /* lasts as long as the view */
  WtCounter counter;
  WtGridCover cover;
  int height;
} WtGridKey;

/* Returns: (transfer full) (element-type WtGridKey) */
GArray *wt_grid_keys (const WtGridScene *scene);
double wt_grid_key_height (const GArray *keys, double width);
void wt_grid_key_draw (cairo_t *cr, const WtGridScene *scene, const GArray *keys, WtBox box);
