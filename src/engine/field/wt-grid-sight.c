#include "wt-grid-sight.h"

#include <string.h>

#define RANGE 30
#define WET_RANGE 15
#define FOREST_RANGE 2
#define SPAN (2 * RANGE + 1)
/* Added to a height, this tops any other. */
#define TREES 64

static int
sight_range (const WtGridBattle *battle)
{
  return wt_grid_is_wet (battle->weather) ? WET_RANGE : RANGE;
}

/* @offset * @i / @n, to the nearest, with halves away from the viewer. */
static int
part_of (int offset, int i, int n)
{
  int part = (2 * ABS (offset) * i + n) / (2 * n);
  return offset < 0 ? -part : part;
}

WtSquare
wt_grid_line_square (WtSquare from, WtSquare to, int i)
{
  int n = wt_square_distance (from, to);
  int x = wt_square_x (from);
  int y = wt_square_y (from);
  return n == 0 ? from
                : wt_square (x + part_of (wt_square_x (to) - x, i, n),
                             y + part_of (wt_square_y (to) - y, i, n));
}

gboolean
wt_grid_sees_square (const WtGridBattle *battle, WtSquare from, WtSquare to)
{
  const WtGridGround *ground = battle->ground;
  int n = wt_square_distance (from, to);

  if (n > sight_range (battle))
    return FALSE;
  int level = MAX (wt_grid_height (ground, from), wt_grid_height (ground, to));
  for (int i = 1; i < n; i++) {
    WtSquare between = wt_grid_line_square (from, to, i);
    if (wt_grid_cover (ground, between) == WT_GRID_FOREST ||
        wt_grid_height (ground, between) > level)
      return FALSE;
  }
  return TRUE;
}

gboolean
wt_grid_is_hidden (const WtGridBattle *battle, const WtGridUnit *unit)
{
  return wt_grid_cover (battle->ground, unit->at) == WT_GRID_FOREST &&
         (unit->fought_in == 0 || unit->fought_in < battle->round - 1);
}

gboolean
wt_grid_sees_unit (const WtGridBattle *battle, WtSquare from, const WtGridUnit *unit)
{
  return (wt_square_distance (from, unit->at) <= FOREST_RANGE ||
          !wt_grid_is_hidden (battle, unit)) &&
         wt_grid_sees_square (battle, from, unit->at);
}

/* Every line of sight, in a window of SPAN by SPAN squares that has the viewer in its middle. */
typedef struct {
  guint start[SPAN * SPAN + 1]; /* in `between`, for each place in the window */
  guint16 between[SPAN * SPAN * RANGE];
} Lines;

static gpointer
trace_lines (gpointer unused)
{
  static Lines lines;
  guint used = 0;

  for (int place = 0; place < SPAN * SPAN; place++) {
    int dx = place % SPAN - RANGE;
    int dy = place / SPAN - RANGE;
    int n = MAX (ABS (dx), ABS (dy));
    for (int i = 1; i < n; i++)
      lines.between[used++] =
          (guint16) ((RANGE + part_of (dy, i, n)) * SPAN + RANGE + part_of (dx, i, n));
    lines.start[place + 1] = used;
  }
  return &lines;
}

/* @guess: (inout): how far along the last line its obstacle was. One obstacle hides a run of
 * squares, so looking there first settles most of the hidden ones at a glance. */
static gboolean
is_clear (const Lines *lines, const guint8 *window, int place, guint *guess)
{
  const guint16 *line = lines->between + lines->start[place];
  guint length = lines->start[place + 1] - lines->start[place];
  int level = MAX (window[SPAN * SPAN / 2] % TREES, window[place] % TREES);

  if (*guess < length && window[line[*guess]] > level)
    return FALSE;
  for (guint i = 0; i < length; i++) {
    if (window[line[i]] > level) {
      *guess = i;
      return FALSE;
    }
  }
  return TRUE;
}

void
wt_grid_look (const WtGridBattle *battle, WtSquare from, guint8 *seen)
{
  static GOnce once = G_ONCE_INIT;
  const Lines *lines = g_once (&once, trace_lines, NULL);
  const WtGridGround *ground = battle->ground;
  int range = sight_range (battle);
  int left = MAX (wt_square_x (from) - range, 0);
  int top = MAX (wt_square_y (from) - range, 0);
  int right = MIN (wt_square_x (from) + range, ground->columns - 1);
  int bottom = MIN (wt_square_y (from) + range, ground->rows - 1);
  int corner = (RANGE - wt_square_y (from)) * SPAN + RANGE - wt_square_x (from);
  guint8 window[SPAN * SPAN] = { 0 };
  guint guess = 0;

  for (int y = top; y <= bottom; y++) {
    const char *cover = wt_grid_row (ground->cover, y);
    const char *heights = wt_grid_row (ground->heights, y);
    for (int x = left; x <= right; x++)
      window[corner + y * SPAN + x] =
          (guint8) (heights[x] - '0' + (cover[x] == WT_GRID_FOREST ? TREES : 0));
  }
  for (int y = top; y <= bottom; y++) {
    guint8 *row = seen + (gsize) y * ground->columns;
    for (int x = left; x <= right; x++)
      if (!row[x] && is_clear (lines, window, corner + y * SPAN + x, &guess))
        row[x] = 1;
  }
}

WtGridGround *
wt_grid_ground_seen (const WtGridGround *ground, const guint8 *seen)
{
  gsize size = (gsize) ground->columns * ground->rows;
  g_autofree char *cover = g_malloc (size);
  g_autofree char *heights = g_malloc (size);

  memset (cover, WT_GRID_UNSEEN, size);
  memset (heights, '0', size);
  for (int y = 0; y < ground->rows; y++) {
    gsize start = (gsize) y * ground->columns;
    const guint8 *first = memchr (seen + start, 1, ground->columns);
    for (gsize i = first ? (gsize) (first - seen) : size; i < start + ground->columns; i++) {
      if (seen[i]) {
        cover[i] = wt_grid_row (ground->cover, y)[i - start];
        heights[i] = wt_grid_row (ground->heights, y)[i - start];
      }
    }
  }
  return wt_grid_ground_from_cells (ground->columns, ground->rows, cover, heights);
}
