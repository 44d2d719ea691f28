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
    wish = wt_point_between (wish,
                             shape ? middle_of (shape->bounds, self->scale)
                                   : wt_honeycomb_centre (territory->comb, territory->seats[other]),
                             weight / total);
  }
  return wish;
}

/* Outward from the shapes, and then from each province that no chain of borders leads to. */
static void
seat_provinces (Annex *self, double room)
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
                         self->territory->spacing * room);
    WT_FOREACH_NEIGHBOUR (next, graph, queue[i]) {
      if (!queued[next])
        queue[len++] = next;
      queued[next] = TRUE;
    }
  }
}

/* Cuts @shape, and @clearance around it, out of @outline, unless nothing would be left. */
static void
trim (GEOSContextHandle_t geos, WtOutline *outline, const WtShape *shape, double clearance)
{
  g_autoptr (WtOutline) obstacle = wt_outline_new ();
  wt_outline_set (obstacle, shape);

  GEOSGeometry *whole = wt_geos_from_outline (geos, outline);
  GEOSGeometry *given = wt_geos_from_outline (geos, obstacle);
  GEOSGeometry *taken = GEOSBuffer_r (geos, given, clearance, 1);
  GEOSGeometry *rest =
      taken ? GEOSDifferencePrec_r (geos, whole, taken, pow (10, -WT_ANNEX_DECIMALS)) : NULL;

  if (rest && GEOSisEmpty_r (geos, rest))
    GEOSGeom_destroy_r (geos, rest);
  else
    wt_geos_take_outline (geos, rest, outline);
  GEOSGeom_destroy_r (geos, taken);
  GEOSGeom_destroy_r (geos, given);
  GEOSGeom_destroy_r (geos, whole);
}

static void
keep_within_limits (WtOutline *outline)
{
  const double most = WT_SHAPE_MAX_COORDINATE;
  for (guint i = 0; i < outline->points->len; i++) {
    WtPoint *point = &g_array_index (outline->points, WtPoint, i);
    *point = (WtPoint){ CLAMP (point->x, -most, most), CLAMP (point->y, -most, most) };
  }
}

static void
fit_outlines (const Annex *self, WtOutline *const *outlines)
{
  g_autoptr (WtBoxIndex) index = wt_box_index_new ();
  GEOSContextHandle_t geos = GEOS_init_r ();

  for (guint i = 0; i < self->graph->len; i++)
    if (is_obstacle (self, i))
      wt_box_index_add (index, shape_of (self, i)->bounds, wt_graph_province (self->graph, i));
  for (guint i = 0; i < self->graph->len; i++) {
    if (!outlines[i])
      continue;
    wt_outline_scale (outlines[i], 1 / self->scale);
    keep_within_limits (outlines[i]);

    const GPtrArray *nearby = wt_box_index_search (index, wt_outline_bounds (outlines[i]));
    for (guint n = 0; n < nearby->len; n++) {
      const WtProvince *other = nearby->pdata[n];
      /* A spit too thin for the cells to show must not be touched unless it is a neighbour's. */
      gboolean borders = wt_ids_contain (other->borders, wt_graph_province (self->graph, i)->id);
      trim (geos, outlines[i], other->shape, borders ? 0 : 0.3 / self->scale);
    }
  }
  GEOS_finish_r (geos);
}

/* Returns: with its provinces seated @room, in spacings, from anything else, and joined. */
static Annex
attempt (const WtGraph *graph, double room)
{
  Annex self = { .graph = graph, .over_seas = TRUE, .bounds = WT_BOX_EMPTY };

  open_territory (&self);
  seat_provinces (&self, room);
  wt_territory_join (self.territory);
  return self;
}

void
wt_annex (const WtGraph *graph, WtOutline *const *outlines)
{
  Annex self = attempt (graph, 0.3);

  /* A small province's gap has no such room, which sends it to look in another. */
  if (self.territory->n_failed > 0) {
    Annex snug = attempt (graph, 0.13);
    gboolean better = snug.territory->n_failed < self.territory->n_failed;
    wt_territory_free (better ? self.territory : snug.territory);
    self = better ? snug : self;
  }
  wt_territory_swell (self.territory, 0.9);
  /* So that trimming leaves no gap. */
  wt_territory_encroach (self.territory);
  wt_territory_encroach (self.territory);
  wt_honeycomb_trace (self.territory->comb, outlines);
  fit_outlines (&self, outlines);
  wt_territory_free (self.territory);
}
