/* The router against T4 done the slow way: by trying every route. */
#include "wt-router.h"
#include "wt-test-crowd.h"

#include <string.h>

#define MOST 16

typedef struct {
  int cost, len;
  int steps[MOST];
} Way;

static gboolean
is_better (const Way *a, const Way *b)
{
  if (b->cost == WT_NO_ROUTE || a->cost != b->cost)
    return b->cost == WT_NO_ROUTE || a->cost < b->cost;
  for (int i = 0; a->len == b->len && i < a->len; i++)
    if (a->steps[i] != b->steps[i])
      return a->steps[i] < b->steps[i];
  return a->len < b->len;
}

static void
explore (const WtRouter *router, WtPassage passage, int here, guint visited, Way way, Way *best)
{
  guint count;
  const int *neighbours = wt_router_neighbours (router, here, &count);

  if (is_better (&way, &best[here]))
    best[here] = way;
  else if (way.cost > best[here].cost)
    return;
  for (guint i = 0; i < count; i++) {
    int step = wt_router_step (router, passage, neighbours[i]);
    if (step == 0 || (visited >> neighbours[i] & 1))
      continue;
    Way longer = way;
    longer.cost += step;
    longer.steps[longer.len++] = neighbours[i];
    explore (router, passage, neighbours[i], visited | 1U << neighbours[i], longer, best);
  }
}

static void
test_against_every_route (void)
{
  g_autoptr (GArray) route = g_array_sized_new (FALSE, FALSE, sizeof (int), MOST);

  for (guint seed = 0; seed < 100; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WtCampaign) campaign = wt_test_crowd_new (rand);
    WtRouter *router = wt_router_new (campaign);
    int count = (int) campaign->provinces->len;
    WtPassage passage = g_rand_int (rand) | 1U << WT_TERRAIN_PLAINS;

    g_assert_cmpint (count, <=, MOST);
    for (int from = 0; from < count; from++) {
      Way best[MOST];
      for (int to = 0; to < MOST; to++)
        best[to] = (Way){ .cost = WT_NO_ROUTE };
      explore (router, passage, from, 1U << from, (Way){ 0 }, best);
      for (int to = 0; to < count; to++) {
        g_assert_cmpint (wt_router_find (router, passage, from, wt_ids_items (NULL), to, route), ==,
                         best[to].cost);
        g_assert_cmpmem (route->data, route->len * sizeof (int), best[to].steps,
                         best[to].len * sizeof (int));
      }
    }
    wt_router_free (router);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/router/against-every-route", test_against_every_route);
  return g_test_run ();
}
