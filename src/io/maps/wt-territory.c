#include "wt-territory.h"

#include "wt-frontier.h"
#include "wt-noise.h"

#define GOLDEN_ANGLE 2.399963229728653
/* How many cells may be searched in all for ways round what blocks a border. */
#define SEARCH_BUDGET 1500000
#define FAILURE_WEIGHT 20
#define COST_PER_CELL 4

typedef struct {
  guint a, b;
  double length;
} Border;

WtTerritory *
wt_territory_new (const WtGraph *graph, WtBox bounds, double spacing)
{
  WtTerritory *self = g_new (WtTerritory, 1);
  *self = (WtTerritory){ graph, wt_honeycomb_new (bounds), spacing, g_new (guint, graph->len), 0 };
  for (guint i = 0; i < graph->len; i++)
    self->seats[i] = WT_NO_SEAT;
  return self;
}

void
wt_territory_free (WtTerritory *self)
{
  g_free (self->comb);
  g_free (self->seats);
  g_free (self);
}

/* Whether @cell is beside only what @province borders. */
static gboolean
suits (const WtTerritory *self, guint cell, guint province)
{
  for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
    guint other = self->comb->owners[wt_honeycomb_beside (self->comb, cell, side)];
    if (other != province && other != WT_CELL_FREE &&
        (other == WT_CELL_RIM || !wt_graph_joins (self->graph, province, other)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
may_take (const WtTerritory *self, guint cell, guint province)
{
  return self->comb->owners[cell] == WT_CELL_FREE && suits (self, cell, province);
}

/* Returns: how many of six cells @distance from @cell are held by others than @a and @b. */
static guint
crowding (const WtTerritory *self, guint cell, double distance, guint a, guint b)
{
  guint count = 0;
  for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
    guint probe = cell + (wt_honeycomb_beside (self->comb, cell, side) - cell) * (guint) distance;
    guint owner = probe < self->comb->len ? self->comb->owners[probe] : WT_CELL_RIM;
    count += owner != WT_CELL_FREE && owner != a && owner != b;
  }
  return count;
}

static gboolean
has_room (const WtTerritory *self, guint cell, guint province, double room)
{
  for (int distance = 1; distance <= room; distance++)
    if (crowding (self, cell, distance, province, province) > 0)
      return FALSE;
  return may_take (self, cell, province);
}

void
wt_territory_seat (WtTerritory *self, guint province, WtPoint wish, double room)
{
  const guint spiral = 4000;
  guint cell = wt_honeycomb_cell_at (self->comb, wish);

  /* A spiral that hastens outward, and after it a stride through the whole sheet. */
  for (guint n = 1; !has_room (self, cell, province, n < spiral ? room : 0); n++) {
    double radius = (sqrt (n) + n * (n / 2000.0)) * MAX (room, 2) / 4;
    WtPoint point = { wish.x + radius * cos (n * GOLDEN_ANGLE),
                      wish.y + radius * sin (n * GOLDEN_ANGLE) };
    cell = n < spiral ? wt_honeycomb_cell_at (self->comb, point)
                      : (guint) ((province + n * (guint64) 2654435761U) % self->comb->len);
  }
  self->comb->owners[cell] = province;
  self->seats[province] = cell;
}

static guint
step_toward (const WtHoneycomb *comb, guint cell, WtPoint from, WtPoint to)
{
  double left = wt_point_distance (wt_honeycomb_centre (comb, cell), to);
  double least = INFINITY;
  guint best = cell;

  for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
    guint next = wt_honeycomb_beside (comb, cell, side);
    WtPoint point = wt_honeycomb_centre (comb, next);
    double stray = fabs (wt_turn (from, to, point));
    if (stray < least && wt_point_distance (point, to) < left - 0.25) {
      least = stray;
      best = next;
    }
  }
  return best;
}

/* Joins two seats by a straight thread, half of it each's, unless something is in the way. */
static gboolean
join_straight (WtTerritory *self, Border border, GArray *taken)
{
  WtHoneycomb *comb = self->comb;
  WtPoint from = wt_honeycomb_centre (comb, self->seats[border.a]);
  WtPoint to = wt_honeycomb_centre (comb, self->seats[border.b]);
  guint owner = border.a;
  guint cell = self->seats[border.a];

  g_array_set_size (taken, 0);
  for (;;) {
    cell = step_toward (comb, cell, from, to);
    if (comb->owners[cell] == border.b)
      return TRUE;
    if (comb->owners[cell] == owner)
      continue;
    if (wt_point_distance (wt_honeycomb_centre (comb, cell), to) < border.length / 2)
      owner = border.b;
    if (!may_take (self, cell, owner))
      break;
    comb->owners[cell] = owner;
    g_array_append_val (taken, cell);
  }
  for (guint i = 0; i < taken->len; i++)
    comb->owners[g_array_index (taken, guint, i)] = WT_CELL_FREE;
  return FALSE;
}

/* Returns: a cell of @border's b that a thread of @owner's can reach from its a, or 0. */
static guint
find_way_round (const WtTerritory *self, Border border, guint owner, WtSearch *search)
{
  const guint *owners = self->comb->owners;
  guint cost;
  WtStep step = { self->seats[border.a], self->seats[border.a] };

  wt_frontier_clear (search->frontier);
  wt_frontier_push (search->frontier, 0, step);
  while (search->visited->len < search->budget &&
         wt_frontier_pop (search->frontier, &cost, &step)) {
    if (search->came_from[step.to])
      continue;
    search->came_from[step.to] = step.from;
    g_array_append_val (search->visited, step.to);
    if (owners[step.to] == border.b)
      return step.to;
    /* Keeping clear of others leaves them room to swell, and later threads room to pass. */
    if (owners[step.to] == WT_CELL_FREE)
      cost += 1 + 2 * crowding (self, step.to, self->spacing / 4, border.a, border.b) +
              crowding (self, step.to, self->spacing / 2, border.a, border.b);
    for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
      guint next = wt_honeycomb_beside (self->comb, step.to, side);
      if (!search->came_from[next] &&
          (owners[next] == border.a || owners[next] == border.b || may_take (self, next, owner)))
        wt_frontier_push (search->frontier, cost, (WtStep){ next, step.to });
    }
  }
  return 0;
}

/* A long thread suits a sea best, and after that the province with more neighbours. */
static guint
thread_owner (const WtTerritory *self, Border border)
{
  const WtGraph *graph = self->graph;
  if (self->seats[border.b] == WT_NO_SEAT)
    return border.a;
  if (wt_graph_is_water (graph, border.a) != wt_graph_is_water (graph, border.b))
    return wt_graph_is_water (graph, border.a) ? border.a : border.b;
  return wt_graph_degree (graph, border.a) > wt_graph_degree (graph, border.b) ? border.a
                                                                               : border.b;
}

static gboolean
join_round (WtTerritory *self, Border border, guint owner, WtSearch *search)
{
  guint end = find_way_round (self, border, owner, search);

  for (guint cell = search->came_from[end]; end && self->comb->owners[cell] == WT_CELL_FREE;
       cell = search->came_from[cell])
    self->comb->owners[cell] = owner;
  for (guint i = 0; i < search->visited->len; i++)
    search->came_from[g_array_index (search->visited, guint, i)] = 0;
  search->spent += search->visited->len;
  g_array_set_size (search->visited, 0);
  return end != 0;
}

gboolean
wt_territory_reach (WtTerritory *self, guint from, guint to, WtSearch *search)
{
  return join_round (self, (Border){ from, to, 0 }, from, search);
}

static int
shorter_first (gconstpointer a, gconstpointer b)
{
  double one = ((const Border *) a)->length;
  double other = ((const Border *) b)->length;
  return (one > other) - (one < other);
}

/* Returns: (transfer full): the borders whose a has a seat. Those with a shape come last. */
static GArray *
list_borders (const WtTerritory *self)
{
  GArray *borders = g_array_new (FALSE, FALSE, sizeof (Border));
  for (guint a = 0; a < self->graph->len; a++) {
    WT_FOREACH_NEIGHBOUR (b, self->graph, a) {
      Border border = { a, b, INFINITY };
      if (self->seats[a] == WT_NO_SEAT || (self->seats[b] != WT_NO_SEAT && b < a))
        continue;
      if (self->seats[b] != WT_NO_SEAT)
        border.length = wt_point_distance (wt_honeycomb_centre (self->comb, self->seats[a]),
                                           wt_honeycomb_centre (self->comb, self->seats[b]));
      g_array_append_val (borders, border);
    }
  }
  g_array_sort (borders, shorter_first);
  return borders;
}

guint
wt_territory_join (WtTerritory *self)
{
  g_autoptr (GArray) list = list_borders (self);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autofree guint *came_from = g_new0 (guint, self->comb->len);
  Border *borders = (Border *) list->data;
  guint n_blocked = 0;

  for (guint i = 0; i < list->len; i++)
    if (isinf (borders[i].length) || !join_straight (self, borders[i], cells))
      borders[n_blocked++] = borders[i];
  g_array_set_size (cells, 0);

  WtSearch search = { frontier, came_from, cells, SEARCH_BUDGET / MAX (n_blocked, 1), 0 };
  for (guint i = 0; i < n_blocked; i++)
    self->n_failed += !join_round (self, borders[i], thread_owner (self, borders[i]), &search);
  return n_blocked + FAILURE_WEIGHT * self->n_failed;
}

/* How far @point is from @source's province, counting a thread as further off than the seat. */
static double
remoteness (const WtTerritory *self, WtPoint point, guint source)
{
  WtPoint start = wt_honeycomb_centre (self->comb, source);
  WtPoint seat = wt_honeycomb_centre (self->comb, self->seats[self->comb->owners[source]]);
  return MIN (wt_point_distance (point, start) + 0.3 * self->spacing,
              wt_point_distance (point, seat));
}

static void
offer_around (const WtTerritory *self, WtStep step, WtFrontier *frontier, guint *offered_to)
{
  guint owner = self->comb->owners[step.from];
  for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
    guint next = wt_honeycomb_beside (self->comb, step.to, side);
    if (self->comb->owners[next] != WT_CELL_FREE || offered_to[next] == owner + 1)
      continue;
    double distance = remoteness (self, wt_honeycomb_centre (self->comb, next), step.from);
    offered_to[next] = owner + 1;
    wt_frontier_push (frontier, (guint) (distance * COST_PER_CELL), (WtStep){ next, step.from });
  }
}

static gboolean
is_inland (const WtTerritory *self, guint cell, double distance, double reach)
{
  if (distance < reach - 0.4)
    return TRUE;
  WtPoint at = wt_honeycomb_centre (self->comb, cell);
  double x = at.x / self->spacing;
  double y = at.y / self->spacing;
  return distance < reach + 0.2 * wt_noise (1, 1.3 * x, 1.3 * y) +
                        0.13 * wt_noise (2, 3.1 * x, 3.1 * y) + 0.07 * wt_noise (3, 7 * x, 7 * y);
}

static gboolean
is_seated (const WtTerritory *self, guint owner)
{
  return owner < WT_CELL_RIM && self->seats[owner] != WT_NO_SEAT;
}

void
wt_territory_swell (WtTerritory *self, double reach)
{
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autofree guint *offered_to = g_new0 (guint, self->comb->len);
  guint *owners = self->comb->owners;
  guint cost;
  WtStep step;

  for (guint cell = 0; cell < self->comb->len; cell++)
    if (is_seated (self, owners[cell]))
      offer_around (self, (WtStep){ cell, cell }, frontier, offered_to);
  while (wt_frontier_pop (frontier, &cost, &step)) {
    if (may_take (self, step.to, owners[step.from]) &&
        is_inland (self, step.to, cost / (COST_PER_CELL * self->spacing), reach)) {
      owners[step.to] = owners[step.from];
      offer_around (self, step, frontier, offered_to);
    }
  }
}

void
wt_territory_encroach (WtTerritory *self)
{
  guint *owners = self->comb->owners;
  g_autofree guint *before = g_memdup2 (owners, self->comb->len * sizeof (guint));

  for (guint cell = 0; cell < self->comb->len; cell++) {
    if (!is_seated (self, before[cell]))
      continue;
    for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
      guint next = wt_honeycomb_beside (self->comb, cell, side);
      if (owners[next] < WT_CELL_RIM && !is_seated (self, owners[next]) &&
          suits (self, next, before[cell]))
        owners[next] = before[cell];
    }
  }
}
