#include "wt-grid-geometry.h"

static const char *const words[] = {
  "north",      "north-east", "east",      "south-east", "south",         "south-west",
  "west",       "north-west", "none",      "forward",    "forward-right", "right",
  "back-right", "back",       "back-left", "left",       "forward-left",
};
const WtWords wt_grid_facing_words = { words, WT_GRID_N_DIRECTIONS };
const WtWords wt_grid_direction_words = { words, WT_GRID_N_DIRECTIONS + 1 };
const WtWords wt_grid_heading_words = { words, G_N_ELEMENTS (words) };

const int wt_grid_dx[] = { 0, 1, 1, 1, 0, -1, -1, -1, 0 };
const int wt_grid_dy[] = { -1, -1, 0, 1, 1, 1, 0, -1, 0 };

WtGridDirection
wt_grid_heading_direction (WtGridHeading heading, WtGridDirection facing)
{
  return heading < WT_GRID_FORWARD ? (WtGridDirection) heading
                                   : wt_grid_rotate (facing, (int) heading - WT_GRID_FORWARD);
}

static WtGridDirection
direction_of (int dx, int dy)
{
  WtGridDirection direction = WT_GRID_NORTH;
  while (wt_grid_dx[direction] != CLAMP (dx, -1, 1) || wt_grid_dy[direction] != CLAMP (dy, -1, 1))
    direction++;
  return direction;
}

/* Whether @minor / @major is under tan 22.5°, which is √2 - 1. */
static gboolean
is_slight (int minor, int major)
{
  int sum = ABS (minor) + ABS (major);
  return sum * sum < 2 * major * major;
}

WtGridDirection
wt_grid_bearing (WtSquare from, WtSquare to)
{
  int dx = wt_square_x (to) - wt_square_x (from);
  int dy = wt_square_y (to) - wt_square_y (from);
  return direction_of (is_slight (dx, dy) ? 0 : dx, is_slight (dy, dx) ? 0 : dy);
}

WtGridDirection
wt_grid_straight (WtSquare from, WtSquare to)
{
  int dx = wt_square_x (to) - wt_square_x (from);
  int dy = wt_square_y (to) - wt_square_y (from);
  return dx == 0 || dy == 0 || ABS (dx) == ABS (dy) ? direction_of (dx, dy) : WT_GRID_NOWHERE;
}

gboolean
wt_grid_in_arc (WtSquare from, WtGridDirection facing, WtSquare to)
{
  int dx = wt_square_x (to) - wt_square_x (from);
  int dy = wt_square_y (to) - wt_square_y (from);
  int along = dx * wt_grid_dx[facing] + dy * wt_grid_dy[facing];
  int across = dx * wt_grid_dy[facing] - dy * wt_grid_dx[facing];
  return along > 0 && along >= ABS (across);
}

WtTag
wt_grid_unit_label (int number)
{
  WtTag label;
  g_snprintf (label.text, sizeof label.text, "#%d", number);
  return label;
}

int
wt_grid_unit_parse (const char *text)
{
  guint64 number = 0;
  g_ascii_string_to_unsigned (text + (*text == '#'), 10, 1, WT_GRID_MAX_NUMBER, &number, NULL);
  return (int) number;
}
