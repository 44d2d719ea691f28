#include "wt-cells.h"

#include "wt-smooth.h"

/* An edge that strays further than this share of the map from a rectangle is its true shape. */
#define RAGGED_SHARE 0.06

typedef struct {
  guint from, to; /* vertices */
  guint right, left;
  gboolean traced;
} Edge;

typedef struct {
  guint degree;
  Edge *leaving;
} Vertex;

static guint
hash_pair (guint64 a, guint64 b)
{
  return (guint) (((a * 0x9e3779b97f4a7c15U ^ b) * 0x9e3779b97f4a7c15U) >> 32);
}

static guint
hash_point (gconstpointer data)
{
  const WtPoint *point = data;
  return hash_pair ((guint64) llround (point->x * 4096), (guint64) llround (point->y * 4096));
}

static gboolean
same_point (gconstpointer a, gconstpointer b)
{
  return wt_points_equal (*(const WtPoint *) a, *(const WtPoint *) b);
}

WtCells *
wt_cells_new (void)
{
  WtCells *cells = g_new (WtCells, 1);

  cells->cells = g_array_new (FALSE, FALSE, sizeof (WtCell));
  cells->corners = g_array_new (FALSE, FALSE, sizeof (guint));
  cells->neighbours = g_array_new (FALSE, FALSE, sizeof (guint));
  cells->vertices = g_ptr_array_new_with_free_func (g_free);
  cells->places = g_hash_table_new (hash_point, same_point);
  return cells;
}

void
wt_cells_free (WtCells *cells)
{
  g_array_unref (cells->cells);
  g_array_unref (cells->corners);
  g_array_unref (cells->neighbours);
  g_hash_table_unref (cells->places);
  g_ptr_array_unref (cells->vertices);
  g_free (cells);
}

static guint
vertex_at (WtCells *cells, WtPoint point)
{
  gpointer index;
  if (g_hash_table_lookup_extended (cells->places, &point, NULL, &index))
    return GPOINTER_TO_UINT (index);

  WtPoint *place = g_memdup2 (&point, sizeof point);
  g_hash_table_insert (cells->places, place, GUINT_TO_POINTER (cells->vertices->len));
  g_ptr_array_add (cells->vertices, place);
  return cells->vertices->len - 1;
}

void
wt_cells_add (WtCells *cells, const GArray *ring)
{
  const WtPoint *points = (const WtPoint *) ring->data;
  WtCell cell = { .first_corner = cells->corners->len,
                  .n_corners = ring->len,
                  .first_neighbour = cells->neighbours->len,
                  .region = WT_NO_REGION };

  for (guint i = 2; i < ring->len; i++)
    cell.area += wt_turn (points[0], points[i - 1], points[i]) / 2;
  for (guint i = 0; i < ring->len; i++) {
    guint vertex = vertex_at (cells, points[cell.area < 0 ? ring->len - 1 - i : i]);
    g_array_append_val (cells->corners, vertex);
    cell.centre = wt_point_between (cell.centre, points[i], 1.0 / (i + 1));
  }
  cell.area = fabs (cell.area);
  g_array_append_val (cells->cells, cell);
}

void
wt_cells_add_neighbour (WtCells *cells, guint neighbour)
{
  g_array_append_val (cells->neighbours, neighbour);
  wt_cells_at (cells, cells->cells->len - 1)->n_neighbours++;
}

static guint
hash_edge (gconstpointer edge)
{
  return hash_pair (((const Edge *) edge)->from, ((const Edge *) edge)->to);
}

static gboolean
same_edge (gconstpointer one, gconstpointer other)
{
  const Edge *a = one;
  const Edge *b = other;
  return a->from == b->from && a->to == b->to;
}

/* Returns: (transfer full): the sides that part two regions, once each, with the lower-numbered
 * region on the right; so the sides of one arc all run the same way. */
static GArray *
list_edges (const WtCells *cells)
{
  g_autofree Edge *sides = g_new (Edge, cells->corners->len + 1);
  g_autoptr (GHashTable) by_ends = g_hash_table_new (hash_edge, same_edge);
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (Edge));
  guint count = 0;

  for (guint c = 0; c < cells->cells->len; c++) {
    const WtCell *cell = wt_cells_at (cells, c);
    for (guint i = 0, before = cell->n_corners - 1; i < cell->n_corners; before = i++) {
      const guint *corners = &g_array_index (cells->corners, guint, cell->first_corner);
      sides[count] = (Edge){ corners[before], corners[i], cell->region, WT_NO_REGION, FALSE };
      if (corners[before] != corners[i])
        g_hash_table_add (by_ends, &sides[count++]);
    }
  }
  for (guint i = 0; i < count; i++) {
    const Edge *twin =
        g_hash_table_lookup (by_ends, &(Edge){ .from = sides[i].to, .to = sides[i].from });
    sides[i].left = twin ? twin->right : WT_NO_REGION;
    if (sides[i].right < sides[i].left)
      g_array_append_val (edges, sides[i]);
  }
  return edges;
}

/* Returns: the point of @box's outline that is nearest to @point, which lies inside. */
static WtPoint
onto_frame (WtBox box, WtPoint point)
{
  double x = point.x - box.x0 < box.x1 - point.x ? box.x0 : box.x1;
  double y = point.y - box.y0 < box.y1 - point.y ? box.y0 : box.y1;
  return fabs (x - point.x) < fabs (y - point.y) ? (WtPoint){ x, point.y }
                                                 : (WtPoint){ point.x, y };
}

/* Cells that fill a sheet leave it with a ragged edge, which would be drawn as a coast. */
static void
square_off (WtCells *cells, const GArray *edges)
{
  WtPoint **vertices = (WtPoint **) cells->vertices->pdata;
  g_autoptr (GPtrArray) outer = g_ptr_array_new ();
  WtBox box = WT_BOX_EMPTY;

  for (guint i = 0; i < edges->len; i++) {
    const Edge *edge = &g_array_index (edges, Edge, i);
    wt_extent_widen (&box, vertices[edge->from], 1);
    if (edge->left == WT_NO_REGION)
      g_ptr_array_add (outer, vertices[edge->from]);
  }
  for (guint i = 0; i < outer->len; i++) {
    const WtPoint *point = outer->pdata[i];
    if (wt_point_distance (*point, onto_frame (box, *point)) >
        RAGGED_SHARE * MIN (box.x1 - box.x0, box.y1 - box.y0))
      return;
  }
  g_hash_table_remove_all (cells->places);
  for (guint i = 0; i < outer->len; i++)
    *(WtPoint *) outer->pdata[i] = onto_frame (box, *(WtPoint *) outer->pdata[i]);
}

static void
trace_arc (const WtCells *cells, const Vertex *vertices, Edge *first, WtMosaic *mosaic)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WtPoint));

  g_array_append_vals (points, cells->vertices->pdata[first->from], 1);
  for (Edge *edge = first; edge && !edge->traced;
       edge = vertices[edge->to].degree == 2 ? vertices[edge->to].leaving : NULL) {
    edge->traced = TRUE;
    g_array_append_vals (points, cells->vertices->pdata[edge->to], 1);
  }
  if (vertices[first->from].degree == 2) {
    /* A loop begins in the middle of a side, or its first corner would stay sharp. */
    WtPoint *ends = (WtPoint *) points->data;
    WtPoint middle = ends[0] = wt_point_between (ends[0], ends[1], 0.5);
    g_array_append_val (points, middle);
  }
  if (first->left != WT_NO_REGION)
    wt_smooth_corners (points);
  wt_mosaic_add (mosaic, points, first->right, first->left);
}

void
wt_cells_trace (WtCells *cells, WtDraft *draft)
{
  g_autoptr (GArray) list = list_edges (cells);
  g_autoptr (WtMosaic) mosaic = wt_mosaic_new (draft);
  g_autofree Vertex *vertices = g_new0 (Vertex, cells->vertices->len + 1);
  Edge *edges = (Edge *) list->data;

  square_off (cells, list);
  for (guint i = 0; i < list->len; i++) {
    vertices[edges[i].from].leaving = &edges[i];
    vertices[edges[i].from].degree++;
    vertices[edges[i].to].degree++;
  }
  for (int loops = FALSE; loops <= TRUE; loops++)
    for (guint i = 0; i < list->len; i++)
      if (!edges[i].traced && (loops || vertices[edges[i].from].degree != 2))
        trace_arc (cells, vertices, &edges[i], mosaic);
  wt_mosaic_assemble (mosaic);

  for (guint c = 0; c < cells->cells->len; c++) {
    const WtCell *cell = wt_cells_at (cells, c);
    for (guint i = 0; i < cell->n_neighbours; i++)
      wt_draft_join (draft, cell->region,
                     wt_cells_at (cells, wt_cells_neighbour (cells, cell, i))->region);
  }
}
