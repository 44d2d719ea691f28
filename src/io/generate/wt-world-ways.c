/* Rivers, which gather along the sides of hexes on their way to the sea, and roads. */
#include "wt-frontier.h"
#include "wt-world.h"

/* How many corners must drain into a side for it to be a river. */
#define LEAST_RIVER 9
/* What it costs to drain off the map, where there is a sea to reach instead. */
#define OFF_THE_MAP 45
#define LONGEST_ROAD 260
#define NO_CORNER G_MAXUINT

static WtSite *
beside (const WtWorld *world, guint site, guint side)
{
  int index = g_array_index (world->hexes, WtLaidHex, site).beside[side % WT_HEX_SIDES];
  return index < 0 ? NULL : &world->sites[index];
}

/* A corner lies between a hex's @side and the next. The three hexes there give it one number. */
static guint
corner_of (const WtWorld *world, const WtSite *site, guint side)
{
  guint index = (guint) (site - world->sites);
  guint corner = index * WT_HEX_SIDES + side % WT_HEX_SIDES;

  for (guint turn = 1; turn <= 2; turn++) {
    const WtSite *other = beside (world, index, side + turn - 1);
    if (other)
      corner = MIN (corner, (guint) (other - world->sites) * WT_HEX_SIDES +
                                (side + 2 * turn) % WT_HEX_SIDES);
  }
  return corner;
}

typedef struct {
  WtSite *banks[2]; /* (nullable) */
  guint far_end;
} Reach;

/* Returns: one of the three sides that meet at @corner. */
static Reach
reach_from (const WtWorld *world, guint corner, guint which)
{
  guint index = corner / WT_HEX_SIDES;
  guint side = corner % WT_HEX_SIDES;
  WtSite *const round[] = { &world->sites[index], beside (world, index, side),
                            beside (world, index, side + 1) };
  Reach reach = { { round[which], round[(which + 1) % 3] }, NO_CORNER };

  if (reach.banks[0] && reach.banks[1] && !wt_site_is (reach.banks[0], WT_TERRAIN_WATER) &&
      !wt_site_is (reach.banks[1], WT_TERRAIN_WATER))
    reach.far_end = corner_of (world, reach.banks[0], side + 2 * which + WT_HEX_SIDES - 1);
  return reach;
}

static void
push_outlets (const WtWorld *world, WtFrontier *frontier)
{
  for (guint i = 0; i < world->n_sites; i++)
    for (guint side = 0; side < WT_HEX_SIDES; side++) {
      gboolean wet = wt_site_is (&world->sites[i], WT_TERRAIN_WATER);
      if (wet || !beside (world, i, side) || !beside (world, i, side + 1))
        wt_frontier_push (frontier, wet ? 0 : OFF_THE_MAP,
                          (WtStep){ corner_of (world, &world->sites[i], side), NO_CORNER });
    }
}

/* Water finds the low ground, and winds along the valleys that the noise cuts. */
static guint
climb (const WtWorld *world, Reach reach)
{
  static const guint rise[WT_N_TERRAINS] = { 1, 3, 1, 0, 8, 0 };
  WtPoint middle = wt_point_between (reach.banks[0]->centre, reach.banks[1]->centre, 0.5);

  return 1 + rise[reach.banks[0]->province->terrain] + rise[reach.banks[1]->province->terrain] +
         (guint) (30 * fabs (wt_world_noise (world, 'v', middle, 4, 1)));
}

static void
join (WtWay way, WtSite *a, WtSite *b)
{
  wt_ids_add (&MIN (a, b)->hex->ways[way], MAX (a, b)->province->id);
}

gboolean
wt_sites_joined (WtWay way, const WtSite *a, const WtSite *b)
{
  return wt_ids_contain (MIN (a, b)->hex->ways[way], MAX (a, b)->province->id);
}

void
wt_world_run_rivers (WtWorld *world)
{
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (WtStep));
  g_autofree guint *flows = g_new0 (guint, (gsize) world->n_sites * WT_HEX_SIDES);
  WtStep step;
  guint cost;

  push_outlets (world, frontier);
  while (wt_frontier_pop (frontier, &cost, &step)) {
    if (flows[step.to])
      continue;
    flows[step.to] = 1;
    g_array_append_val (order, step);
    for (guint which = 0; which < 3; which++) {
      Reach reach = reach_from (world, step.to, which);
      if (reach.far_end != NO_CORNER && !flows[reach.far_end])
        wt_frontier_push (frontier, cost + climb (world, reach),
                          (WtStep){ reach.far_end, step.to });
    }
  }
  for (guint i = order->len; i-- > 0;) {
    step = g_array_index (order, WtStep, i);
    if (step.from == NO_CORNER)
      continue;
    flows[step.from] += flows[step.to];
    for (guint which = 0; which < 3 && flows[step.to] >= LEAST_RIVER; which++) {
      Reach reach = reach_from (world, step.to, which);
      if (reach.far_end == step.from)
        join (WT_WAY_RIVER, reach.banks[0], reach.banks[1]);
    }
  }
}

static guint
paving (const WtSite *from, const WtSite *to)
{
  static const guint toil[WT_N_TERRAINS] = { 10, 13, 15, 28, 34, 0 };

  if (wt_sites_joined (WT_WAY_ROAD, from, to))
    return 4;
  return toil[to->province->terrain] + (wt_sites_joined (WT_WAY_RIVER, from, to) ? 12 : 0) +
         (to->neighbours->len < WT_HEX_SIDES ? 8 : 0);
}

void
wt_world_build_road (WtWorld *world, WtSite *start, WtSiteTest is_end)
{
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autoptr (GHashTable) came_from = g_hash_table_new (NULL, NULL);
  WtSite *end = NULL;
  WtStep step = { (guint) (start - world->sites), (guint) (start - world->sites) };
  guint cost;

  wt_frontier_push (frontier, 0, step);
  while (!end && wt_frontier_pop (frontier, &cost, &step) && cost <= LONGEST_ROAD) {
    WtSite *site = &world->sites[step.to];
    if (g_hash_table_contains (came_from, site))
      continue;
    g_hash_table_insert (came_from, site, &world->sites[step.from]);
    end = site != start && is_end (site, start) ? site : NULL;
    WT_FOREACH_SITE (next, site->neighbours)
    if (!wt_site_is (next, WT_TERRAIN_WATER))
      wt_frontier_push (frontier, cost + paving (site, next),
                        (WtStep){ (guint) (next - world->sites), step.to });
  }
  for (WtSite *site = end, *before; site && site != start; site = before) {
    before = g_hash_table_lookup (came_from, site);
    join (WT_WAY_ROAD, site, before);
    if (wt_sites_joined (WT_WAY_RIVER, site, before))
      join (WT_WAY_BRIDGE, site, before);
  }
}
