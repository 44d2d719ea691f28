#include "wt-grid-ground.h"

#include "wt-fields.h"

#include <string.h>

const WtWords wt_grid_sky_words = WORDS ("dry", "rain", "snow");
const WtWords wt_grid_wind_words = WORDS ("none", "light", "strong");

#define RECORD WtGridRow
static const WtField row_fields[] = {
  { AT ("squares", squares, WT_FIELD_CELLS), .flags = WT_FIELD_REQUIRED },
};
const WtRecordType wt_grid_row_type = { DESCRIBE ("field-row", row_fields) };
#undef RECORD

#define RECORD WtGridGround
static const WtField ground_fields[] = {
  { F_INT ("columns", columns, 2, WT_MAX_SQUARES), .flags = WT_FIELD_REQUIRED },
  { F_INT ("rows", rows, 2, WT_MAX_SQUARES), .flags = WT_FIELD_REQUIRED },
  { F_LIST ("row", cover, WT_MAX_SQUARES, &wt_grid_row_type), .wrapper = "cover" },
  { F_LIST ("row", heights, WT_MAX_SQUARES, &wt_grid_row_type), .wrapper = "heights" },
};
const WtRecordType wt_grid_ground_type = { DESCRIBE ("field-ground", ground_fields) };
#undef RECORD

#define RECORD WtGridWeather
static const WtField weather_fields[] = {
  { F_ENUM ("sky", sky, wt_grid_sky_words) },
  { F_ENUM ("wind", wind, wt_grid_wind_words) },
  { F_ENUM ("toward", toward, wt_grid_direction_words), .fallback = WT_GRID_NOWHERE },
};
const WtRecordType wt_grid_weather_type = { DESCRIBE ("field-weather", weather_fields) };
#undef RECORD

static WtGridRow *
row_new (const char *squares, int columns)
{
  WtGridRow *row = wt_record_new (&wt_grid_row_type);
  row->squares = g_ref_string_new_len (squares, columns);
  return row;
}

/* @stride: 0 to repeat the first row. A row like the one above it is that one. */
static WtList *
layer_new (int columns, int rows, const char *cells, int stride)
{
  WtList *layer = NULL;
  for (int y = 0; y < rows; y++, cells += stride) {
    gboolean repeats = y > 0 && memcmp (cells, cells - stride, columns) == 0;
    wt_list_append (&layer, repeats ? wt_record_ref (wt_list_get (layer, y - 1))
                                    : row_new (cells, columns));
  }
  return layer;
}

static WtGridGround *
ground_new (int columns, int rows, const char *cover, const char *heights, int stride)
{
  WtGridGround *ground = wt_record_new (&wt_grid_ground_type);
  ground->columns = columns;
  ground->rows = rows;
  ground->cover = layer_new (columns, rows, cover, stride);
  ground->heights = layer_new (columns, rows, heights, stride);
  return ground;
}

WtGridGround *
wt_grid_ground_new (int columns, int rows)
{
  g_autofree char *open = g_strnfill (columns, WT_GRID_OPEN);
  g_autofree char *flat = g_strnfill (columns, '0');
  return ground_new (columns, rows, open, flat, 0);
}

WtGridGround *
wt_grid_ground_from_cells (int columns, int rows, const char *cover, const char *heights)
{
  return ground_new (columns, rows, cover, heights, columns);
}

WtGridGround *
wt_grid_ground_resize (const WtGridGround *ground, int columns, int rows)
{
  g_autofree char *cover = g_strnfill ((gsize) columns * rows, WT_GRID_OPEN);
  g_autofree char *heights = g_strnfill ((gsize) columns * rows, '0');
  gsize kept = MIN (columns, ground->columns);

  for (int y = 0; y < MIN (rows, ground->rows); y++) {
    memcpy (cover + (gsize) y * columns, wt_grid_row (ground->cover, y), kept);
    memcpy (heights + (gsize) y * columns, wt_grid_row (ground->heights, y), kept);
  }
  return wt_grid_ground_from_cells (columns, rows, cover, heights);
}

static void
set_cell (WtGridGround *ground, WtList **layer, WtSquare square, char cell)
{
  int x = wt_square_x (square);
  int y = wt_square_y (square);

  if (!wt_grid_ground_has (ground, square) || wt_grid_row (*layer, y)[x] == cell)
    return;
  WtGridRow *row = row_new (wt_grid_row (*layer, y), ground->columns);
  row->squares[x] = cell;
  wt_list_set (layer, y, row);
}

void
wt_grid_ground_set_cover (WtGridGround *ground, WtSquare square, WtGridCover cover)
{
  set_cell (ground, &ground->cover, square, (char) cover);
}

void
wt_grid_ground_set_height (WtGridGround *ground, WtSquare square, int height)
{
  set_cell (ground, &ground->heights, square, (char) ('0' + CLAMP (height, 0, WT_GRID_MAX_HEIGHT)));
}

int
wt_grid_steps_to_edge (const WtGridGround *ground, WtSquare square, WtGridDirection edge)
{
  switch (edge) {
  case WT_GRID_NORTH:
    return wt_square_y (square);
  case WT_GRID_WEST:
    return wt_square_x (square);
  case WT_GRID_EAST:
    return ground->columns - 1 - wt_square_x (square);
  default:
    return ground->rows - 1 - wt_square_y (square);
  }
}
