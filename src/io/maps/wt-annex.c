#include "wt-annex.h"

#include "wt-geos.h"
#include "wt-territory.h"

#define MOST_CELLS 2e6
#define MOST_COLUMNS 20000
#define FINE_SPACING 16
#define COARSE_SPACING 6

typedef struct {
  const WtGraph *graph;
  WtTerritory *territory;
  double scale;       /* cells for each unit of the shapes */
  gboolean over_seas; /* new land may lie on seas that have shapes */
  WtBox bounds;       /* of the shapes */
} Annex;

static const WtShape *
shape_of (const Annex *self, guint province)
{
  return wt_graph_province (self->graph, province)->shape;
}

static gboolean
is_obstacle (const Annex *self, guint province)
{
  return shape_of (self, province) &&
         !(self->over_seas && wt_graph_is_water (self->graph, province));
}

/* Returns: how wide a usual shape is. */
static double
survey (Annex *self, guint *n_missing)
{
  g_autofree double *widths = g_new (double, self->graph->len);
  g_autoptr (WtOutline) outline = wt_outline_new ();
  guint count = 0;

  for (guint i = 0; i < self->graph->len; i++) {
    const WtShape *shape = shape_of (self, i);
    if (shape) {
      wt_outline_set (outline, shape);
      widths[count++] = sqrt (wt_outline_area (outline));
      wt_extent_widen (&self->bounds, shape->points, shape->n_points);
    } else if (wt_graph_is_water (self->graph, i)) {
      self->over_seas = FALSE;
    }
  }
  *n_missing = self->graph->len - count;
  return MAX (wt_median (widths, count), 1e-4);
}

static void
open_territory (Annex *self)
{
  guint n_missing;
  double usual = survey (self, &n_missing);
  WtBox box = self->bounds;
  double width = box.x1 - box.x0;
  double height = box.y1 - box.y0;

  self->scale = MIN ((self->graph->len > 1000 ? COARSE_SPACING : FINE_SPACING) / usual,
                     MIN (sqrt (MOST_CELLS / (width * height)), MOST_COLUMNS / (width + height)));

  double spacing = MAX (usual * self->scale, COARSE_SPACING);
  double margin = spacing * (2 + sqrt (n_missing));
  box = (WtBox){ box.x0 * self->scale - margin, box.y0 * self->scale - margin,
                 box.x1 * self->scale + margin, box.y1 * self->scale + margin };
  self->territory = wt_territory_new (self->graph, box, spacing);
  for (guint i = 0; i < self->graph->len; i++)
    if (is_obstacle (self, i))
      wt_honeycomb_fill (self->territory->comb, shape_of (self, i), self->scale, i);
}

static WtPoint
middle_of (WtBox box, double scale)
{
  return (WtPoint){ (box.x0 + box.x1) / 2 * scale, (box.y0 + box.y1) / 2 * scale };
}

/* Returns: the middle of the neighbours that have a place, or east of the map if none has. */
static WtPoint
wished_place (const Annex *self, guint province)
{
  const WtTerritory *territory = self->territory;
  WtPoint wish = { self->bounds.x1 * self->scale + 1.5 * territory->spacing,
                   middle_of (self->bounds, self->scale).y };
  double total = 0;

  WT_FOREACH_NEIGHBOUR (other, self->graph, province) {
    const WtShape *shape = shape_of (self, other);
    /* A sea's middle says little of where its shores are. */
    double weight = wt_graph_is_water (self->graph, other) ? 0.1 : 1;
    if (!shape && territory->seats[other] == WT_NO_SEAT)
      continue;
    total += weight;
    wish = wt_points_mix (wish,
                          shape ? middle_of (shape->bounds, self->scale)
                                : wt_honeycomb_centre (territory->comb, territory->seats[other]),
                          weight / total);
  }
  return wish;
}

/* Outward from the shapes, and then from each province that no chain of borders leads to. */
static void
seat_provinces (Annex *self)
{
  const WtGraph *graph = self->graph;
  g_autofree guint *queue = g_new (guint, graph->len);
  g_autofree gboolean *queued = g_new0 (gboolean, graph->len);
  guint len = 0;
  guint stray = 0;

  for (guint i = 0; i < graph->len; i++) {
    queued[i] = shape_of (self, i) != NULL;
    if (queued[i])
      queue[len++] = i;
  }
  for (guint i = 0; i < graph->len; i++) {
    for (; i == len; stray++) {
      if (!queued[stray])
        queue[len++] = stray;
      queued[stray] = TRUE;
    }
    if (!shape_of (self, queue[i]))
      wt_territory_seat (self->territory, queue[i], wished_place (self, queue[i]),
                         self->territory->spacing * 0.3);
    WT_FOREACH_NEIGHBOUR (next, graph, queue[i]) {
      if (!queued[next])
        queue[len++] = next;
      queued[next] = TRUE;
    }
  }
}

/* New provinces take one more cell from the shapes beside them, so that trimming leaves no gap. */
static void
overlap_shapes (const Annex *self)
{
  WtHoneycomb *comb = self->territory->comb;
  g_autofree guint *before = g_memdup2 (comb->owners, comb->len * sizeof (guint));

  for (guint cell = 0; cell < comb->len; cell++) {
    if (before[cell] >= WT_CELL_RIM || shape_of (self, before[cell]))
      continue;
    for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
      guint next = wt_honeycomb_beside (comb, cell, side);
      if (before[next] < WT_CELL_RIM && shape_of (self, before[next]) &&
          wt_graph_joins (self->graph, before[cell], before[next]))
        comb->owners[next] = before[cell];
    }
  }
}

static void
trim (GEOSContextHandle_t geos, WtOutline *outline, const GPtrArray *shapes)
{
  g_autoptr (WtOutline) obstacle = wt_outline_new ();

  for (guint i = 0; i < shapes->len; i++) {
    wt_outline_set (obstacle, shapes->pdata[i]);

    GEOSGeometry *whole = wt_geos_from_outline (geos, outline);
    GEOSGeometry *taken = wt_geos_from_outline (geos, obstacle);
    GEOSGeometry *rest = GEOSDifferencePrec_r (geos, whole, taken, pow (10, -WT_ANNEX_DECIMALS));
    if (rest && GEOSisEmpty_r (geos, rest))
      GEOSGeom_destroy_r (geos, rest);
    else
      wt_geos_take_outline (geos, rest, outline);
    GEOSGeom_destroy_r (geos, whole);
    GEOSGeom_destroy_r (geos, taken);
  }
}

static void
fit_outlines (const Annex *self, WtOutline *const *outlines)
{
  g_autoptr (WtBoxIndex) index = wt_box_index_new ();
  GEOSContextHandle_t geos = GEOS_init_r ();

  for (guint i = 0; i < self->graph->len; i++)
    if (is_obstacle (self, i))
      wt_box_index_add (index, shape_of (self, i)->bounds, shape_of (self, i));
  for (guint i = 0; i < self->graph->len; i++) {
    if (!outlines[i])
      continue;
    wt_outline_scale (outlines[i], 1 / self->scale);
    trim (geos, outlines[i], wt_box_index_search (index, wt_outline_bounds (outlines[i])));
  }
  GEOS_finish_r (geos);
}

void
wt_annex (const WtGraph *graph, WtOutline *const *outlines)
{
  Annex self = { .graph = graph, .over_seas = TRUE, .bounds = WT_NO_EXTENT };

  open_territory (&self);
  seat_provinces (&self);
  wt_territory_join (self.territory);
  wt_territory_swell (self.territory, 0.9);
  overlap_shapes (&self);
  overlap_shapes (&self);
  wt_honeycomb_trace (self.territory->comb, outlines);
  fit_outlines (&self, outlines);
  wt_territory_free (self.territory);
}
