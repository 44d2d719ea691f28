/* The ground of a field battle (F2), and its weather (F4). */
#pragma once

#include "wt-grid-geometry.h"
#include "wt-list.h"

/* Each is the character that a file draws it with. */
typedef enum {
  WT_GRID_OPEN = '.',
  WT_GRID_FOREST = 'f',
  WT_GRID_WETLAND = 'w',
  WT_GRID_RIVER = '~',
  WT_GRID_IMPASSABLE = '#',
  WT_GRID_UNSEEN = '?', /* only in a view, where the viewer cannot see it; its height is then 0 */
} WtGridCover;

#define WT_GRID_MAX_HEIGHT 9

typedef struct {
  WtRecord record;
  char *squares; /* a character for each, from the west */
} WtGridRow;
WT_DECLARE_RECORD (WtGridRow, wt_grid_row_type)

/* Two grounds share every row in which they agree, so comparing rows' addresses finds what an edit
 * changed. */
typedef struct {
  WtRecord record;
  int columns, rows;
  WtList *cover;   /* WtGridRow of WtGridCover, from the north */
  WtList *heights; /* WtGridRow of digits */
} WtGridGround;
WT_DECLARE_RECORD (WtGridGround, wt_grid_ground_type)

/* Returns: (transfer full): flat, open ground. */
WtGridGround *wt_grid_ground_new (int columns, int rows);
/* @cover, @heights: `columns * rows` characters each, in reading order. Returns: (transfer full) */
WtGridGround *wt_grid_ground_from_cells (int columns, int rows, const char *cover,
                                         const char *heights);
/* Returns: (transfer full): @ground cut or extended at its south and east edges. */
WtGridGround *wt_grid_ground_resize (const WtGridGround *ground, int columns, int rows);
/* For a ground of your own: see wt-record.h. Each ignores a square that is off it. */
void wt_grid_ground_set_cover (WtGridGround *ground, WtSquare square, WtGridCover cover);
void wt_grid_ground_set_height (WtGridGround *ground, WtSquare square, int height);

static inline gboolean
wt_grid_ground_has (const WtGridGround *ground, WtSquare square)
{
  return square != WT_NO_SQUARE && wt_square_x (square) < ground->columns &&
         wt_square_y (square) < ground->rows;
}

/* @layer: a ground's `cover` or `heights`. */
static inline const char *
wt_grid_row (const WtList *layer, int y)
{
  return ((const WtGridRow *) layer->items[y])->squares;
}

/* Off the field, all is impassable and of height 0. */
static inline WtGridCover
wt_grid_cover (const WtGridGround *ground, WtSquare square)
{
  return wt_grid_ground_has (ground, square)
             ? (WtGridCover) wt_grid_row (ground->cover, wt_square_y (square))[wt_square_x (square)]
             : WT_GRID_IMPASSABLE;
}

static inline int
wt_grid_height (const WtGridGround *ground, WtSquare square)
{
  return wt_grid_ground_has (ground, square)
             ? wt_grid_row (ground->heights, wt_square_y (square))[wt_square_x (square)] - '0'
             : 0;
}

/* Returns: how many steps lead from @square to the last row or column on that @edge. */
int wt_grid_steps_to_edge (const WtGridGround *ground, WtSquare square, WtGridDirection edge);

typedef enum {
  WT_GRID_DRY,
  WT_GRID_RAIN,
  WT_GRID_SNOW,
} WtGridSky;

typedef enum {
  WT_GRID_CALM,
  WT_GRID_LIGHT_WIND,
  WT_GRID_STRONG_WIND,
} WtGridWind;

typedef struct {
  WtRecord record;
  WtGridSky sky;
  WtGridWind wind;
  WtGridDirection toward; /* an edge; WT_GRID_NOWHERE in a calm */
} WtGridWeather;
WT_DECLARE_RECORD (WtGridWeather, wt_grid_weather_type)

extern const WtWords wt_grid_sky_words, wt_grid_wind_words;

/* @weather: (nullable) */
static inline gboolean
wt_grid_is_wet (const WtGridWeather *weather)
{
  return weather && weather->sky != WT_GRID_DRY;
}
