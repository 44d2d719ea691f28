#include "wt-untangle.h"

#include "wt-plane.h"

#define ROUNDS 6
#define LARGEST_RING 20
/* Trying places at random takes time that grows as the square of a part's size. */
#define SMALL_PART 64
#define TRIALS 40
#define CROSSING_PRICE 4
#define ELBOW_ROOM 0.85

typedef struct {
  const WtGraph *graph;
  WtPoint *sites;
  const guint *nodes;
  guint len;
} Part;

/* Returns: how many of @node's borders cross the one from @a to @b. */
static guint
count_crossings (const Part *part, guint node, guint a, guint b)
{
  const WtPoint *sites = part->sites;
  guint count = 0;
  WT_FOREACH_NEIGHBOUR (other, part->graph, node)
    count += wt_segments_cross (sites[node], sites[other], sites[a], sites[b]);
  return count;
}

/* Whether its neighbours border each other in a ring. @crossings: (out): of that ring's borders by
 * its own, which are none if it lies inside. */
static gboolean
is_ringed (const Part *part, guint node, guint *crossings)
{
  guint degree = wt_graph_degree (part->graph, node);
  guint links = 0;

  *crossings = 0;
  if (degree > LARGEST_RING)
    return FALSE;
  WT_FOREACH_NEIGHBOUR (a, part->graph, node) {
    WT_FOREACH_NEIGHBOUR (b, part->graph, node) {
      if (a < b && wt_graph_joins (part->graph, a, b)) {
        links++;
        *crossings += count_crossings (part, node, a, b);
      }
    }
  }
  return links >= degree;
}

static gboolean
is_folded (const Part *part, guint node)
{
  guint crossings;
  return is_ringed (part, node, &crossings) && crossings > 0;
}

static WtPoint
amid_neighbours (const Part *part, guint node)
{
  WtPoint middle = part->sites[node];
  guint count = 0;
  WT_FOREACH_NEIGHBOUR (other, part->graph, node)
    middle = wt_point_between (middle, part->sites[other], 1.0 / ++count);
  return middle;
}

static guint
count_all_crossings (const Part *part, guint node)
{
  guint count = 0;
  for (const guint *a = part->nodes; a < part->nodes + part->len; a++)
    WT_FOREACH_NEIGHBOUR (b, part->graph, *a)
      count += *a < b ? count_crossings (part, node, *a, b) : 0;
  return count;
}

/* How badly @node is placed, crossings apart: too near another, or too far from a neighbour. */
static double
discomfort (const Part *part, guint node)
{
  WtPoint site = part->sites[node];
  double total = 0;

  for (const guint *other = part->nodes; other < part->nodes + part->len; other++)
    if (*other != node)
      total += 8 * MAX (0, ELBOW_ROOM - wt_point_distance (site, part->sites[*other]));
  WT_FOREACH_NEIGHBOUR (other, part->graph, node)
    total += MAX (0, wt_point_distance (site, part->sites[other]) - 1);
  return total;
}

static gboolean
try_elsewhere (const Part *part, guint node, GRand *rand)
{
  guint crossings = count_all_crossings (part, node);
  WtPoint middle = amid_neighbours (part, node);
  WtPoint best = part->sites[node];
  double lowest = discomfort (part, node) + CROSSING_PRICE * crossings;
  gboolean moved = FALSE;

  for (int trial = 0; crossings > 0 && trial < TRIALS; trial++) {
    double angle = g_rand_double_range (rand, 0, 2 * G_PI);
    double radius = 2.0 * trial / TRIALS;
    part->sites[node] =
        (WtPoint){ middle.x + radius * cos (angle), middle.y + radius * sin (angle) };

    double price = discomfort (part, node);
    if (price < lowest)
      price += CROSSING_PRICE * count_all_crossings (part, node);
    if (price < lowest) {
      lowest = price;
      best = part->sites[node];
      moved = TRUE;
    }
  }
  part->sites[node] = best;
  return moved;
}

void
wt_iron (const WtGraph *graph, WtPoint *sites, const guint *nodes, guint len, guint rounds)
{
  const Part part = { graph, sites, nodes, len };
  g_autofree guint *inner = g_new (guint, len);
  guint n_inner = 0;
  guint crossings;

  for (guint i = 0; i < len && rounds > 0; i++)
    if (wt_graph_degree (graph, nodes[i]) < 3 || is_ringed (&part, nodes[i], &crossings))
      inner[n_inner++] = nodes[i];
  for (guint round = 0; round < rounds; round++)
    for (const guint *node = inner; node < inner + n_inner; node++) {
      /* An island or a headland only follows, or it would end on top of its neighbour. */
      double share = wt_graph_degree (graph, *node) < 3 ? 1.0 / rounds : 1;
      sites[*node] = wt_point_between (sites[*node], amid_neighbours (&part, *node), share);
    }
}

void
wt_untangle (const WtGraph *graph, WtPoint *sites, const guint *nodes, guint len, GRand *rand)
{
  const Part part = { graph, sites, nodes, len };
  gboolean moved = TRUE;

  for (int round = 0; round < ROUNDS && moved; round++) {
    moved = FALSE;
    for (const guint *node = nodes; node < nodes + len; node++) {
      if (len <= SMALL_PART) {
        moved |= try_elsewhere (&part, *node, rand);
      } else if (is_folded (&part, *node)) {
        sites[*node] = amid_neighbours (&part, *node);
        moved = TRUE;
      }
    }
  }
}
