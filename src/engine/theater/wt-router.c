#include "wt-router.h"

#include <string.h>

/* Dijkstra's search with a bucket for each cost. A step's cost depends only on the province
 * entered, so the first way found to a province is a cheapest one and it is queued just once. */
#define N_BUCKETS 32
G_STATIC_ASSERT (N_BUCKETS > WT_MAX_COST);

/* Once the searches have cost about as much as surveying would, each province's distance from a few
 * far-flung beacons is noted. The triangle inequality then gives a least cost to any goal, and a
 * search leaves out whatever cannot lie on a route within its budget. */
#define N_BEACONS 16
#define SURVEY_AFTER_SWEEPS 8
#define N_PASSAGES (1 << WT_N_TERRAINS)

typedef struct {
  gint16 cost[N_BEACONS];
  int land; /* alike for provinces with a way between them; 0 for one that cannot be entered */
} Bearings;

typedef struct {
  guint search; /* the rest holds only while this is the router's */
  int cost, steps;
  int parent;
  int next; /* in its bucket */
  WtTerrain terrain;
} Node;

struct WtRouter {
  WtList *provinces;
  Node *nodes;
  guint *first; /* each province's place in neighbours */
  int *neighbours;
  int costs[WT_N_TERRAINS];

  guint count;
  Bearings *surveys[N_PASSAGES]; /* (nullable): by province */
  gsize effort[N_PASSAGES];      /* provinces expanded */

  guint search;
  int start;
  WtPassage passage;
  int level; /* provinces of any lower cost have been expanded */
  int queued;
  int *found; /* the provinces that the search has come to */
  int n_found;
  int buckets[N_BUCKETS];
  int goal, budget; /* the goal is WT_NOWHERE where the search leaves nothing out */
};

WtRouter *
wt_router_new (const WtCampaign *campaign)
{
  WtRouter *router = g_new0 (WtRouter, 1);
  guint count = 0;
  guint links = 0;

  router->provinces = wt_list_ref (campaign->provinces);
  router->nodes = g_new0 (Node, wt_list_len (campaign->provinces));
  router->start = WT_NOWHERE;
  memcpy (router->costs, campaign->rules->cost, sizeof router->costs);
  WT_FOREACH (WtProvince, province, campaign->provinces) {
    router->nodes[count++].terrain = province->terrain;
    links += wt_ids_len (province->borders);
  }

  router->count = count;
  router->found = g_new (int, count + 1);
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
  wt_list_unref (router->provinces);
  for (int i = 0; i < N_PASSAGES; i++)
    g_free (router->surveys[i]);
  g_free (router->found);
  g_free (router->nodes);
  g_free (router->first);
  g_free (router->neighbours);
  g_free (router);
}

int
wt_router_index (const WtRouter *router, WtId province)
{
  return wt_list_index (router->provinces, province);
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
  router->found[router->n_found++] = province;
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

static int
least_cost (const WtRouter *router, int from, int to)
{
  const Bearings *survey = router->surveys[router->passage];
  gint16 most = 0;
  gint16 least = 0;

  for (int i = 0; i < N_BEACONS; i++) {
    gint16 further = (gint16) (survey[to].cost[i] - survey[from].cost[i]);
    most = (gint16) MAX (most, further);
    least = (gint16) MIN (least, further);
  }
  /* A way and its reverse differ only in which end is paid for. */
  int back = router->costs[router->nodes[to].terrain] - router->costs[router->nodes[from].terrain];
  return MAX (most, back - least);
}

static gboolean
is_within_budget (const WtRouter *router, int province, int cost)
{
  return router->goal == WT_NOWHERE ||
         cost + least_cost (router, province, router->goal) <= router->budget;
}

static void
expand_level (WtRouter *router)
{
  Node *nodes = router->nodes;
  int level = router->level++;
  int here = router->buckets[level % N_BUCKETS];

  router->buckets[level % N_BUCKETS] = WT_NOWHERE;
  for (; here != WT_NOWHERE; here = nodes[here].next, router->queued--) {
    router->effort[router->passage]++;
    for (guint link = router->first[here]; link < router->first[here + 1]; link++) {
      int there = router->neighbours[link];
      int step = wt_router_step (router, router->passage, there);
      if (step == 0)
        continue;
      if (nodes[there].search != router->search) {
        if (is_within_budget (router, there, level + step))
          discover (router, there, here, level + step);
      } else if (nodes[there].cost == level + step &&
                 is_better_way (nodes, here, nodes[there].parent)) {
        nodes[there].parent = here;
        nodes[there].steps = nodes[here].steps + 1;
      }
    }
  }
}

static void
begin (WtRouter *router, WtPassage passage, int from, int goal)
{
  router->search++;
  router->start = from;
  router->passage = passage;
  router->goal = goal;

  router->level = router->queued = router->n_found = 0;
  for (int i = 0; i < N_BUCKETS; i++)
    router->buckets[i] = WT_NOWHERE;
  discover (router, from, WT_NOWHERE, 0);
}

static gboolean
go_on_to (WtRouter *router, int to)
{
  while (router->nodes[to].search != router->search && router->queued > 0)
    expand_level (router);
  return router->nodes[to].search == router->search;
}

/* Each beacon after the first stands as far as can be from those before it. */
static void
survey_land (WtRouter *router, WtPassage passage, int beacon, Bearings *bearings)
{
  int land = beacon + 1;

  for (int i = 0; i < N_BEACONS; i++) {
    int furthest = 0;
    begin (router, passage, beacon, WT_NOWHERE);
    while (router->queued > 0)
      expand_level (router);
    for (const int *at = router->found; at < router->found + router->n_found; at++) {
      int nearest = MIN (router->nodes[*at].cost, G_MAXINT16);
      bearings[*at].cost[i] = (gint16) nearest;
      bearings[*at].land = land;
      for (int earlier = 0; earlier < i; earlier++)
        nearest = MIN (nearest, bearings[*at].cost[earlier]);
      beacon = nearest > furthest ? *at : beacon;
      furthest = MAX (furthest, nearest);
    }
  }
}

static Bearings *
survey (WtRouter *router, WtPassage passage)
{
  Bearings *bearings = g_new0 (Bearings, router->count);

  for (int at = 0; at < (int) router->count; at++)
    if (!bearings[at].land && wt_router_step (router, passage, at) > 0)
      survey_land (router, passage, at, bearings);
  router->start = WT_NOWHERE;
  return bearings;
}

static gboolean
search_within_budgets (WtRouter *router, WtPassage passage, int from, int to)
{
  if (router->surveys[passage][from].land != router->surveys[passage][to].land)
    return FALSE;
  router->passage = passage;
  int least = least_cost (router, from, to);
  for (int slack = 2 + least / 32;; slack *= 3) {
    router->budget = least + slack;
    begin (router, passage, from, to);
    if (go_on_to (router, to))
      return TRUE;
  }
}

static gboolean
search (WtRouter *router, WtPassage passage, int from, int to)
{
  gboolean again = router->start == from && router->passage == passage;

  if (again && (router->goal == WT_NOWHERE || router->goal == to))
    return go_on_to (router, to);
  if (!router->surveys[passage] &&
      router->effort[passage] > (gsize) SURVEY_AFTER_SWEEPS * router->count)
    router->surveys[passage] = survey (router, passage);
  /* A second goal from one start is likely to have more after it: one whole search serves all. */
  if (router->surveys[passage] && router->surveys[passage][from].land && !again)
    return search_within_budgets (router, passage, from, to);
  begin (router, passage, from, WT_NOWHERE);
  return go_on_to (router, to);
}

static int
append_leg (WtRouter *router, WtPassage passage, int from, int to, GArray *route)
{
  if (from == to)
    return 0;
  if (to == WT_NOWHERE || wt_router_step (router, passage, to) == 0 ||
      !search (router, passage, from, to))
    return WT_NO_ROUTE;

  const Node *goal = &router->nodes[to];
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

  passage %= N_PASSAGES;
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
