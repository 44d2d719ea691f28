#include "wt-hex-grid.h"

#include "wt-outline.h"

#define SLACK 1e-6
#define MOST_CORNERS 16

/* The grid as if its hexes had a corner at the top: a flat one has x and y exchanged. */
typedef struct {
  const WtHexGrid *grid;
  WtPoint origin; /* a hex's middle, just above and to the left of the bounds */
  WtBox bounds;
  int columns, rows;
} Lattice;

static WtPoint
turn (const WtHexGrid *grid, WtPoint point)
{
  return grid->flat ? (WtPoint){ point.y, point.x } : point;
}

static Lattice
lattice_of (const WtHexGrid *grid, WtBox box)
{
  WtPoint from = turn (grid, (WtPoint){ box.x0, box.y0 });
  WtPoint to = turn (grid, (WtPoint){ box.x1, box.y1 });
  WtPoint origin = turn (grid, grid->offset);
  double two_rows = 2 * WT_HEX_ROW_HEIGHT * grid->size;

  origin.x -= (floor ((origin.x - from.x) / grid->size) + 1) * grid->size;
  origin.y -= (floor ((origin.y - from.y) / two_rows) + 1) * two_rows;
  return (Lattice){ grid, origin, (WtBox){ from.x, from.y, to.x, to.y },
                    (int) ((to.x - origin.x) / grid->size) + 2,
                    (int) (2 * (to.y - origin.y) / two_rows) + 2 };
}

/* In half hexes across and thirds of a row down, so that neighbours get the same corners. */
static WtPoint
point_at (const Lattice *lattice, int column, int row, int across, int down)
{
  double size = lattice->grid->size;
  return (WtPoint){ lattice->origin.x + (2 * column + row % 2 + across) * size / 2,
                    lattice->origin.y + (3 * row + down) * size * WT_HEX_ROW_HEIGHT / 3 };
}

/* Keeps what has `way · point` of at least @limit. Returns: how many corners that has. */
static guint
cut (WtPoint *corners, guint len, WtPoint way, double limit)
{
  WtPoint kept[MOST_CORNERS];
  guint count = 0;

  for (guint i = 0; i < len; i++) {
    WtPoint a = corners[i];
    WtPoint b = corners[(i + 1) % len];
    double depth_a = way.x * a.x + way.y * a.y - limit;
    double depth_b = way.x * b.x + way.y * b.y - limit;
    if (depth_a >= -SLACK)
      kept[count++] = a;
    if (MIN (depth_a, depth_b) < -SLACK && MAX (depth_a, depth_b) > SLACK)
      kept[count++] = wt_point_between (a, b, depth_a / (depth_a - depth_b));
  }
  for (guint i = 0; i < count; i++)
    corners[i] = kept[i];
  return count;
}

static WtShape *
shape_at (const Lattice *lattice, int column, int row)
{
  static const int steps[][2] = { { -1, -1 }, { 0, -2 }, { 1, -1 }, { 1, 1 }, { 0, 2 }, { -1, 1 } };
  g_autoptr (WtOutline) outline = wt_outline_new ();
  WtPoint corners[MOST_CORNERS];
  guint len = WT_HEX_SIDES;

  for (guint i = 0; i < len; i++)
    corners[i] = point_at (lattice, column, row, steps[i][0], steps[i][1]);
  len = cut (corners, len, (WtPoint){ 1, 0 }, lattice->bounds.x0);
  len = cut (corners, len, (WtPoint){ -1, 0 }, -lattice->bounds.x1);
  len = cut (corners, len, (WtPoint){ 0, 1 }, lattice->bounds.y0);
  len = cut (corners, len, (WtPoint){ 0, -1 }, -lattice->bounds.y1);
  for (guint i = 0; i < len; i++)
    wt_outline_add (outline, turn (lattice->grid, corners[i]));
  wt_outline_close (outline, FALSE);
  return wt_outline_to_shape (outline, 1, NULL);
}

static WtId
id_at (const Lattice *lattice, WtPoint centre)
{
  double size = lattice->grid->size;
  WtPoint place = turn (lattice->grid,
                        (WtPoint){ (centre.x - lattice->bounds.x0) / size,
                                   (centre.y - lattice->bounds.y0) / (size * WT_HEX_ROW_HEIGHT) });
  g_autoptr (GString) id = g_string_new (NULL);

  for (int column = (int) (place.x + SLACK) + 1; column > 0; column = (column - 1) / 26)
    g_string_prepend_c (id, (char) ('A' + (column - 1) % 26));
  g_string_append_printf (id, "%d", (int) (place.y + SLACK) + 1);
  return wt_id (id->str);
}

/* @places: by row and column, 1 + the index of each hex that was laid. */
static void
join (const Lattice *lattice, const int *places, int column, int row, WtLaidHex *hexes)
{
  static const int steps[][2] = { { -2, 0 }, { -1, -1 }, { 1, -1 }, { 2, 0 }, { 1, 1 }, { -1, 1 } };
  WtLaidHex *hex = &hexes[places[row * lattice->columns + column] - 1];
  WtId ids[WT_HEX_SIDES];
  guint len = 0;

  for (int side = 0; side < WT_HEX_SIDES; side++) {
    int y = row + steps[side][1];
    int x = (2 * column + row % 2 + steps[side][0] + 2) / 2 - 1;
    gboolean inside = x >= 0 && y >= 0 && x < lattice->columns && y < lattice->rows;
    hex->beside[side] = inside ? places[y * lattice->columns + x] - 1 : -1;
    if (hex->beside[side] >= 0)
      ids[len++] = hexes[hex->beside[side]].province->id;
  }
  hex->province->borders = wt_ids_new_set (ids, len);
}

double
wt_hex_grid_count (const WtHexGrid *grid, WtBox bounds)
{
  return (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0) /
         (grid->size * grid->size * WT_HEX_ROW_HEIGHT);
}

GArray *
wt_hex_grid_lay (const WtHexGrid *grid, WtBox bounds, WtList **provinces)
{
  const Lattice lattice = lattice_of (grid, bounds);
  const WtBox *box = &lattice.bounds;
  int n_places = lattice.columns * lattice.rows;
  g_autofree int *places = g_new0 (int, n_places);
  GArray *hexes = g_array_new (FALSE, FALSE, sizeof (WtLaidHex));

  for (int i = 0; i < n_places; i++) {
    WtPoint centre = point_at (&lattice, i % lattice.columns, i / lattice.columns, 0, 0);
    if (MIN (centre.x - box->x0, box->x1 - centre.x) < -SLACK ||
        MIN (centre.y - box->y0, box->y1 - centre.y) < -SLACK)
      continue;
    WtLaidHex hex = { wt_list_add_new (provinces, &wt_province_type), turn (grid, centre), { 0 } };
    hex.province->id = id_at (&lattice, centre);
    hex.province->shape = shape_at (&lattice, i % lattice.columns, i / lattice.columns);
    g_array_append_val (hexes, hex);
    places[i] = (int) hexes->len;
  }
  for (int i = 0; i < n_places; i++)
    if (places[i])
      join (&lattice, places, i % lattice.columns, i / lattice.columns, (WtLaidHex *) hexes->data);
  return hexes;
}
