/* The router against T4 done the slow way: by trying every route. */
#include "wt-router.h"
#include "wt-test-crowd.h"
#include "wt-test-world.h"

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

/* A router that has been long at work leaves provinces out of its searches; a new one does not. */
static void
test_beacons_change_no_route (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_world_new (600, 10, 5);
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GArray) route = g_array_sized_new (FALSE, FALSE, sizeof (int), 1);
  g_autoptr (GArray) expected = g_array_sized_new (FALSE, FALSE, sizeof (int), 1);
  const WtPassage passages[] = { G_MAXUINT, ~(1U << WT_TERRAIN_WATER),
                                 1U << WT_TERRAIN_PLAINS | 1U << WT_TERRAIN_FOREST };
  WtRouter *seasoned = wt_router_new (campaign);
  int count = (int) campaign->provinces->len;
  int from = 0;
  int found = 0;

  for (int i = 0; i < 3000; i++) {
    WtPassage passage = passages[i / 2 % G_N_ELEMENTS (passages)];
    WtRouter *fresh = wt_router_new (campaign);
    int to = g_rand_int_range (rand, 0, count);
    from = i % 5 ? g_rand_int_range (rand, 0, count) : from;
    int cost = wt_router_find (fresh, passage, from, wt_ids_items (NULL), to, expected);
    g_assert_cmpint (wt_router_find (seasoned, passage, from, wt_ids_items (NULL), to, route), ==,
                     cost);
    g_assert_cmpmem (route->data, route->len * sizeof (int), expected->data,
                     expected->len * sizeof (int));
    found += cost > 0;
    wt_router_free (fresh);
  }
  g_assert_cmpint (found, >, 1000);
  wt_router_free (seasoned);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/router/against-every-route", test_against_every_route);
  g_test_add_func ("/router/beacons-change-no-route", test_beacons_change_no_route);
  return g_test_run ();
}
