/* Distances on the page are made to match distances through the borders, by springs that are
 * relaxed one at a time in a random order. A small part has a spring for every pair; a large one
 * ties each province to its nearest few and to a few landmarks, which keeps the work linear. */
#include "wt-embed.h"

#include "wt-frontier.h"
#include "wt-plane.h"
#include "wt-untangle.h"

#define STEP 4 /* the cost of crossing a usual border */
#define SMALL_PART 200
#define NEAREST 12
#define LANDMARKS 16
#define PART_MARGIN 2.4

typedef struct {
  guint a, b;
  float length;
  float stiffness;
  gboolean moves_b;
} Spring;

typedef struct {
  guint first, len; /* in the embedder's `order` */
  WtBox bounds;
} Part;

typedef struct {
  const WtGraph *graph;
  WtPoint *sites;
  GRand *rand;
  WtFrontier *frontier;
  GArray *springs;
  GArray *order;   /* the provinces, part by part, each part depth first */
  guint *reached;  /* those that the last search found, nearest first */
  guint *distance; /* to each of those */
  guint *searched; /* the number of the last search to find each */
  guint n_searches;
  guint ironing;
} Embedder;

/* A province with many neighbours is a large one, and a sea is best kept off the land. */
static guint
half_width (const WtGraph *graph, guint node)
{
  guint degree = wt_graph_degree (graph, node);
  guint width = STEP / 2 + (degree > 7 ? (guint) sqrt (degree - 7) : 0);
  return wt_graph_is_water (graph, node) ? width + MIN (degree / 2, STEP) : width;
}

/* Returns: how many it reached, @start included. */
static guint
search (Embedder *self, guint start, guint most)
{
  guint count = 0;
  guint cost;
  WtStep step;

  self->n_searches++;
  wt_frontier_clear (self->frontier);
  wt_frontier_push (self->frontier, 0, (WtStep){ start, start });
  while (count < most && wt_frontier_pop (self->frontier, &cost, &step)) {
    guint offered = 0;
    if (self->searched[step.to] == self->n_searches)
      continue;
    self->searched[step.to] = self->n_searches;
    self->distance[step.to] = cost;
    self->reached[count++] = step.to;
    cost += half_width (self->graph, step.to);
    WT_FOREACH_NEIGHBOUR (next, self->graph, step.to) {
      if (offered++ == most)
        break;
      if (self->searched[next] != self->n_searches)
        wt_frontier_push (self->frontier, cost + half_width (self->graph, next),
                          (WtStep){ next, step.to });
    }
  }
  return count;
}

static void
add_spring (Embedder *self, guint a, guint b, guint cost, double strength)
{
  double length = (double) cost / STEP;
  Spring spring = { a, b, (float) length, (float) (strength / (length * length)), strength == 1 };
  g_array_append_val (self->springs, spring);
}

static void
tie_to_landmarks (Embedder *self, const guint *nodes, guint len)
{
  g_autofree guint *nearest = g_new (guint, len);
  guint landmark = nodes[0];

  for (guint n = 0; n < LANDMARKS; n++) {
    guint farthest = 0;
    search (self, landmark, len);
    for (guint i = 0; i < len; i++) {
      guint cost = self->distance[nodes[i]];
      nearest[i] = n == 0 ? cost : MIN (nearest[i], cost);
      farthest = nearest[i] > nearest[farthest] ? i : farthest;
      /* A landmark stands for the provinces around it. */
      if (cost > 2 * STEP)
        add_spring (self, nodes[i], landmark, cost, 2);
    }
    landmark = nodes[farthest];
  }
}

static void
tie (Embedder *self, const guint *nodes, guint len)
{
  g_array_set_size (self->springs, 0);
  for (guint i = 0; i < len; i++) {
    guint count = search (self, nodes[i], len > SMALL_PART ? NEAREST : len);
    for (const guint *other = self->reached + 1; other < self->reached + count; other++)
      if (len > SMALL_PART || nodes[i] < *other)
        add_spring (self, nodes[i], *other, self->distance[*other], 1);
  }
  if (len > SMALL_PART)
    tie_to_landmarks (self, nodes, len);

  Spring *springs = (Spring *) self->springs->data;
  for (guint i = self->springs->len; i > 1; i--) {
    guint other = g_rand_int (self->rand) % i;
    Spring last = springs[i - 1];
    springs[i - 1] = springs[other];
    springs[other] = last;
  }
}

static void
relax (Embedder *self, int rounds)
{
  const Spring *springs = (const Spring *) self->springs->data;
  const Spring *end = springs + self->springs->len;
  double heat = 1;

  for (const Spring *spring = springs; spring < end; spring++)
    heat = MAX (heat, 1 / spring->stiffness);

  double cooling = pow (0.1 / heat, 1.0 / (rounds - 1));
  for (int round = 0; round < rounds; round++) {
    for (const Spring *spring = springs; spring < end; spring++) {
      WtPoint a = self->sites[spring->a];
      WtPoint b = self->sites[spring->b];
      double slack = 1 - spring->length / MAX (wt_point_distance (a, b), 1e-6);
      double share = MIN (spring->stiffness * heat, 1) * slack / 2;
      self->sites[spring->a] = wt_point_between (a, b, share);
      if (spring->moves_b)
        self->sites[spring->b] = wt_point_between (b, a, share);
    }
    heat *= cooling;
  }
}

/* Turns a part so that it is wider than tall, as a window is. Returns: its bounds. */
static WtBox
lay_level (WtPoint *sites, const guint *nodes, guint len)
{
  WtPoint middle = { 0, 0 };
  WtBox bounds = WT_BOX_EMPTY;
  double spread = 0;
  double skew = 0;

  for (guint i = 0; i < len; i++)
    middle = wt_point_between (middle, sites[nodes[i]], 1.0 / (i + 1));
  for (guint i = 0; i < len; i++) {
    WtPoint p = { sites[nodes[i]].x - middle.x, sites[nodes[i]].y - middle.y };
    spread += p.x * p.x - p.y * p.y;
    skew += 2 * p.x * p.y;
  }

  double angle = atan2 (skew, spread) / 2;
  for (guint i = 0; i < len; i++) {
    WtPoint *p = &sites[nodes[i]];
    *p = (WtPoint){ p->x * cos (angle) + p->y * sin (angle),
                    p->y * cos (angle) - p->x * sin (angle) };
    wt_extent_widen (&bounds, p, 1);
  }
  return bounds;
}

/* Row after row, to and fro, so that a chain stays joined. Returns: the bounds. */
static WtBox
lay_in_rows (WtPoint *sites, const guint *nodes, guint len)
{
  const double row_height = 1.6;
  guint columns = (guint) ceil (sqrt (len * 1.5 * row_height));
  WtBox bounds = WT_BOX_EMPTY;

  for (guint i = 0; i < len; i++) {
    guint row = i / columns;
    sites[nodes[i]] =
        (WtPoint){ row % 2 ? columns - 1 - i % columns : i % columns, row * row_height };
    wt_extent_widen (&bounds, &sites[nodes[i]], 1);
  }
  return bounds;
}

static WtBox
embed_part (Embedder *self, const guint *nodes, guint len)
{
  for (guint i = 0; i < len; i++) {
    self->sites[nodes[i]].x = g_rand_double (self->rand);
    self->sites[nodes[i]].y = g_rand_double (self->rand);
  }
  tie (self, nodes, len);
  relax (self, len > SMALL_PART ? 20 : 40);
  wt_iron (self->graph, self->sites, nodes, len, self->ironing);
  wt_untangle (self->graph, self->sites, nodes, len, self->rand);

  /* A long chain comes out as a thread, and a tangle that no plane could hold as a knot. */
  WtBox bounds = lay_level (self->sites, nodes, len);
  double width = bounds.x1 - bounds.x0 + 1;
  gboolean fits = width * width < 16.0 * len && width * (bounds.y1 - bounds.y0 + 1) > 0.3 * len;
  return fits ? bounds : lay_in_rows (self->sites, nodes, len);
}

static Part
gather_part (Embedder *self, guint start, gboolean *gathered)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (guint));
  Part part = { .first = self->order->len };

  g_array_append_val (stack, start);
  while (stack->len > 0) {
    guint node = g_array_index (stack, guint, stack->len - 1);
    g_array_set_size (stack, stack->len - 1);
    if (gathered[node])
      continue;
    gathered[node] = TRUE;
    g_array_append_val (self->order, node);
    WT_FOREACH_NEIGHBOUR (next, self->graph, node)
      g_array_append_val (stack, next);
  }
  part.len = self->order->len - part.first;
  return part;
}

static int
taller_first (gconstpointer a, gconstpointer b)
{
  WtBox one = ((const Part *) a)->bounds;
  WtBox other = ((const Part *) b)->bounds;
  return (one.y1 - one.y0 < other.y1 - other.y0) - (one.y1 - one.y0 > other.y1 - other.y0);
}

/* Stacks the parts in columns, each a little out of line, like islands off a mainland. */
static void
pack (Embedder *self, GArray *parts)
{
  WtPoint at = { 0, 0 };
  double area = 0;
  double right = 0;

  g_array_sort (parts, taller_first);
  for (guint p = 0; p < parts->len; p++) {
    WtBox box = g_array_index (parts, Part, p).bounds;
    area += (box.x1 - box.x0 + PART_MARGIN) * (box.y1 - box.y0 + PART_MARGIN);
  }

  WtBox tallest = g_array_index (parts, Part, 0).bounds;
  double height = MAX (sqrt (area / 1.5) - PART_MARGIN / 2, tallest.y1 - tallest.y0 + 1);
  for (guint p = 0; p < parts->len; p++) {
    const Part *part = &g_array_index (parts, Part, p);
    WtBox box = part->bounds;
    if (at.y + box.y1 - box.y0 > height)
      at = (WtPoint){ right, 0.8 * g_rand_double (self->rand) };

    double left = at.x + 0.5 * g_rand_double (self->rand);
    for (guint i = part->first; i < part->first + part->len; i++) {
      WtPoint *site = &self->sites[g_array_index (self->order, guint, i)];
      *site = (WtPoint){ site->x - box.x0 + left, site->y - box.y0 + at.y };
    }
    right = MAX (right, left + box.x1 - box.x0 + PART_MARGIN);
    at.y += box.y1 - box.y0 + PART_MARGIN;
  }
}

WtPoint *
wt_embed (const WtGraph *graph, guint32 seed, guint ironing)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autoptr (GArray) springs = g_array_new (FALSE, FALSE, sizeof (Spring));
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_autofree guint *reached = g_new (guint, graph->len);
  g_autofree guint *distance = g_new0 (guint, graph->len);
  g_autofree guint *searched = g_new0 (guint, graph->len);
  g_autofree gboolean *gathered = g_new0 (gboolean, graph->len);
  Embedder self = { graph,    g_new0 (WtPoint, graph->len),
                    rand,     frontier,
                    springs,  order,
                    reached,  distance,
                    searched, 0,
                    ironing };

  /* Ends come first, so that a chain is gathered from one end to the other. */
  for (int ends_only = TRUE; ends_only >= FALSE; ends_only--) {
    for (guint node = 0; node < graph->len; node++) {
      if (gathered[node] || (ends_only && wt_graph_degree (graph, node) > 1))
        continue;
      Part part = gather_part (&self, node, gathered);
      part.bounds = embed_part (&self, &g_array_index (order, guint, part.first), part.len);
      g_array_append_val (parts, part);
    }
  }
  pack (&self, parts);
  return self.sites;
}
