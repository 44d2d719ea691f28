#include "wt-router.h"

#include <string.h>

/* Dijkstra's search with a bucket for each cost. A step's cost depends only on the province
 * entered, so the first way found to a province is a cheapest one and it is queued just once. */
#define N_BUCKETS 32
G_STATIC_ASSERT (N_BUCKETS > WT_MAX_COST);

typedef struct {
  guint search; /* the rest holds only while this is the router's */
  int cost, steps;
  int parent;
  int next; /* in its bucket */
  WtTerrain terrain;
} Node;

struct WtRouter {
  GHashTable *indices;
  Node *nodes;
  guint *first; /* each province's place in neighbours */
  int *neighbours;
  int costs[WT_N_TERRAINS];

  guint search;
  int start;
  WtPassage passage;
  int level; /* provinces of any lower cost have been expanded */
  int queued;
  int buckets[N_BUCKETS];
};

WtRouter *
wt_router_new (const WtCampaign *campaign)
{
  WtRouter *router = g_new0 (WtRouter, 1);
  guint count = 0;
  guint links = 0;

  router->indices = g_hash_table_new (NULL, NULL);
  router->nodes = g_new0 (Node, wt_list_len (campaign->provinces));
  router->start = WT_NOWHERE;
  memcpy (router->costs, campaign->rules->cost, sizeof router->costs);
  WT_FOREACH (WtProvince, province, campaign->provinces) {
    router->nodes[count].terrain = province->terrain;
    g_hash_table_insert (router->indices, (gpointer) province->id, GUINT_TO_POINTER (++count));
    links += wt_ids_len (province->borders);
  }

  router->first = g_new0 (guint, count + 1);
  router->neighbours = g_new (int, links + 1);
  count = links = 0;
  WT_FOREACH (WtProvince, province, campaign->provinces) {
    WT_FOREACH_ID (id, province->borders) {
      router->neighbours[links] = wt_router_index (router, id);
      links += router->neighbours[links] != WT_NOWHERE;
    }
    router->first[++count] = links;
  }
  return router;
}

void
wt_router_free (WtRouter *router)
{
  g_hash_table_unref (router->indices);
  g_free (router->nodes);
  g_free (router->first);
  g_free (router->neighbours);
  g_free (router);
}

int
wt_router_index (const WtRouter *router, WtId province)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (router->indices, province)) - 1;
}

const int *
wt_router_neighbours (const WtRouter *router, int province, guint *count)
{
  *count = router->first[province + 1] - router->first[province];
  return router->neighbours + router->first[province];
}

int
wt_router_step (const WtRouter *router, WtPassage passage, int province)
{
  WtTerrain terrain = router->nodes[province].terrain;
  return passage >> terrain & 1 ? router->costs[terrain] : 0;
}

static void
discover (WtRouter *router, int province, int parent, int cost)
{
  Node *node = &router->nodes[province];
  node->search = router->search;
  node->cost = cost;
  node->steps = parent == WT_NOWHERE ? 0 : router->nodes[parent].steps + 1;
  node->parent = parent;
  node->next = router->buckets[cost % N_BUCKETS];
  router->buckets[cost % N_BUCKETS] = province;
  router->queued++;
}

/* Between two ways of one cost: the fewest provinces, then by id at the step where they part. */
static gboolean
is_better_way (const Node *nodes, int a, int b)
{
  if (nodes[a].steps != nodes[b].steps)
    return nodes[a].steps < nodes[b].steps;
  while (nodes[a].parent != nodes[b].parent) {
    a = nodes[a].parent;
    b = nodes[b].parent;
  }
  return a < b;
}

static void
expand_level (WtRouter *router)
{
  Node *nodes = router->nodes;
  int level = router->level++;
  int here = router->buckets[level % N_BUCKETS];

  router->buckets[level % N_BUCKETS] = WT_NOWHERE;
  for (; here != WT_NOWHERE; here = nodes[here].next, router->queued--) {
    for (guint link = router->first[here]; link < router->first[here + 1]; link++) {
      int there = router->neighbours[link];
      int step = wt_router_step (router, router->passage, there);
      if (step == 0)
        continue;
      if (nodes[there].search != router->search) {
        discover (router, there, here, level + step);
      } else if (nodes[there].cost == level + step &&
                 is_better_way (nodes, here, nodes[there].parent)) {
        nodes[there].parent = here;
        nodes[there].steps = nodes[here].steps + 1;
      }
    }
  }
}

static int
append_leg (WtRouter *router, WtPassage passage, int from, int to, GArray *route)
{
  if (from == to)
    return 0;
  if (to == WT_NOWHERE || wt_router_step (router, passage, to) == 0)
    return WT_NO_ROUTE;
  if (router->start != from || router->passage != passage) {
    router->search++;
    router->start = from;
    router->passage = passage;
    router->level = router->queued = 0;
    for (int i = 0; i < N_BUCKETS; i++)
      router->buckets[i] = WT_NOWHERE;
    discover (router, from, WT_NOWHERE, 0);
  }

  const Node *goal = &router->nodes[to];
  while (goal->search != router->search && router->queued > 0)
    expand_level (router);
  if (goal->search != router->search)
    return WT_NO_ROUTE;

  g_array_set_size (route, route->len + goal->steps);
  int *end = &g_array_index (route, int, route->len);
  for (int at = to; at != from; at = router->nodes[at].parent)
    *--end = at;
  return goal->cost;
}

int
wt_router_find (WtRouter *router, WtPassage passage, int from, const WtId *via, int to,
                GArray *route)
{
  int total = 0;

  g_array_set_size (route, 0);
  for (gboolean last = FALSE; !last; via++) {
    last = *via == NULL;
    int stop = last ? to : wt_router_index (router, *via);
    int cost = append_leg (router, passage, from, stop, route);
    if (cost == WT_NO_ROUTE)
      return WT_NO_ROUTE;
    total += cost;
    from = stop;
  }
  return total;
}
