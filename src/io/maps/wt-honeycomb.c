#include "wt-honeycomb.h"

#define ROW_HEIGHT 0.8660254037844386
#define SMOOTHING_PASSES 5

typedef struct {
  WtPoint point;
  gboolean pinned; /* three owners meet here */
  gboolean kept;
} Corner;

static guint
cell_in (const WtHoneycomb *comb, int column, int row)
{
  return (guint) (row * comb->columns + column - row / 2);
}

static int
row_of (const WtHoneycomb *comb, guint cell)
{
  /* Two rows hold one cell fewer than twice the columns, since they share one of the rim. */
  guint pair = 2 * (guint) comb->columns - 1;
  return (int) (cell / pair * 2 + (cell % pair >= (guint) comb->columns));
}

WtHoneycomb *
wt_honeycomb_new (WtBox bounds)
{
  int columns = (int) (bounds.x1 - bounds.x0) + 5;
  int rows = (int) ((bounds.y1 - bounds.y0) / ROW_HEIGHT) + 4;
  WtHoneycomb sheet = { columns, rows, 0, { bounds.x0 - 2, bounds.y0 - ROW_HEIGHT } };
  sheet.len = cell_in (&sheet, columns, rows - 1);

  WtHoneycomb *comb = g_malloc (sizeof sheet + sheet.len * sizeof (guint));
  *comb = sheet;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      comb->owners[cell_in (comb, column, row)] =
          row == 0 || row == rows - 1 || column == 0 || column == columns - 1 ? WT_CELL_RIM
                                                                              : WT_CELL_FREE;
  return comb;
}

/* In half cells across and thirds of a row down, which are whole numbers at every corner. */
static WtPoint
lattice_point (const WtHoneycomb *comb, guint cell, int across, int down)
{
  int row = row_of (comb, cell);
  int column = (int) (cell - cell_in (comb, 0, row));
  return (WtPoint){ comb->origin.x + (2 * column + row % 2 + across) / 2.0,
                    comb->origin.y + (3 * row + down) * (ROW_HEIGHT / 3) };
}

WtPoint
wt_honeycomb_centre (const WtHoneycomb *comb, guint cell)
{
  return lattice_point (comb, cell, 0, 0);
}

static int
row_at (const WtHoneycomb *comb, double y)
{
  return (int) CLAMP ((y - comb->origin.y) / ROW_HEIGHT + 0.5, 0, comb->rows - 1);
}

guint
wt_honeycomb_cell_at (const WtHoneycomb *comb, WtPoint point)
{
  int row = row_at (comb, point.y);
  double column = point.x - comb->origin.x + (row % 2 ? 0 : 0.5);
  return cell_in (comb, (int) CLAMP (column, 0, comb->columns - 1), row);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

/* Adds, for each row whose centres the side crosses, the first cell east of the crossing. */
static void
add_crossings (const WtHoneycomb *comb, WtPoint a, WtPoint b, GArray *crossings)
{
  for (int row = row_at (comb, MIN (a.y, b.y)); row <= row_at (comb, MAX (a.y, b.y)); row++) {
    double y = comb->origin.y + row * ROW_HEIGHT;
    if ((a.y <= y) != (b.y <= y)) {
      double x = wt_point_between (a, b, (y - a.y) / (b.y - a.y)).x;
      guint cell = wt_honeycomb_cell_at (comb, (WtPoint){ x + 0.5, y });
      g_array_append_val (crossings, cell);
    }
  }
}

void
wt_honeycomb_fill (WtHoneycomb *comb, const WtShape *shape, double scale, guint owner)
{
  g_autoptr (GArray) crossings = g_array_new (FALSE, FALSE, sizeof (guint));
  const WtPoint zero = { 0, 0 };

  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++) {
    const WtPoint *points = shape->points + ring->first;
    for (guint i = 0, before = ring->len - 1; i < ring->len; before = i++)
      add_crossings (comb, wt_point_between (zero, points[before], scale),
                     wt_point_between (zero, points[i], scale), crossings);
  }
  g_array_sort (crossings, compare_cells);
  for (guint i = 0; i + 1 < crossings->len; i += 2)
    for (guint cell = g_array_index (crossings, guint, i);
         cell < g_array_index (crossings, guint, i + 1); cell++)
      if (comb->owners[cell] == WT_CELL_FREE)
        comb->owners[cell] = owner;
}

/* Goes round the boundary that @start's western side is on. */
static void
walk (const WtHoneycomb *comb, guint start, guint8 *walked, GArray *corners)
{
  /* The corner at the clockwise end of each side. */
  static const int ends[][2] = { { -1, -1 }, { 0, -2 }, { 1, -1 }, { 1, 1 }, { 0, 2 }, { -1, 1 } };
  guint owner = comb->owners[start];
  guint cell = start;
  int side = 0;

  g_array_set_size (corners, 0);
  do {
    int next_side = (side + 1) % WT_N_SIDES_OF_CELL;
    guint ahead = wt_honeycomb_beside (comb, cell, next_side);
    guint across = comb->owners[wt_honeycomb_beside (comb, cell, side)];
    gboolean pinned = comb->owners[ahead] != owner && comb->owners[ahead] != across;
    /* Every other corner is enough once they are smooth, and the same ones from either side. */
    Corner corner = { lattice_point (comb, cell, ends[side][0], ends[side][1]), pinned,
                      pinned || side % 2 };

    g_array_append_val (corners, corner);
    walked[cell] |= side == 0;
    if (comb->owners[ahead] == owner) {
      cell = ahead;
      side = (side + WT_N_SIDES_OF_CELL - 1) % WT_N_SIDES_OF_CELL;
    } else {
      side = next_side;
    }
  } while (cell != start || side != 0);
}

/* The sums come out the same whichever way round the corners are taken. */
static void
smooth (Corner *corners, guint len)
{
  WtPoint first = corners[0].point;
  WtPoint before = corners[len - 1].point;

  for (guint i = 0; i < len; i++) {
    WtPoint here = corners[i].point;
    WtPoint after = i + 1 < len ? corners[i + 1].point : first;
    if (!corners[i].pinned)
      corners[i].point =
          (WtPoint){ (before.x + after.x) / 4 + here.x / 2, (before.y + after.y) / 4 + here.y / 2 };
    before = here;
  }
}

void
wt_honeycomb_trace (const WtHoneycomb *comb, WtOutline *const *outlines)
{
  g_autofree guint8 *walked = g_new0 (guint8, comb->len);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Corner));

  for (guint cell = 0; cell < comb->len; cell++) {
    guint owner = comb->owners[cell];
    if (owner >= WT_CELL_RIM || !outlines[owner] || walked[cell] || comb->owners[cell - 1] == owner)
      continue;
    walk (comb, cell, walked, found);

    Corner *corners = (Corner *) found->data;
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
      smooth (corners, found->len);
    for (guint i = 0; i < found->len; i++)
      if (corners[i].kept)
        wt_outline_add (outlines[owner], corners[i].point);
    /* The scan meets an outer boundary before any hole in it. */
    wt_outline_close (outlines[owner], outlines[owner]->rings->len > 0);
  }
}
