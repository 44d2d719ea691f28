/* Terrain: ranges first, then their foothills, swamps in wet lowland, and forests. */
#include "wt-world.h"

/* Shares of the land, with the dials at 100. */
#define MOST_MOUNTAINS 0.28
#define MOST_HILLS 0.32
#define MOST_FOREST 0.55
#define SWAMP 0.06

typedef double (*Fitness) (const WtWorld *world, const WtSite *site);

typedef struct {
  WtSite *site;
  double fitness;
} Candidate;

static gboolean
may_extend_range (const WtSite *site, guint peaks_beside)
{
  return wt_site_is (site, WT_TERRAIN_PLAINS) &&
         wt_site_count_beside (site, WT_TERRAIN_MOUNTAINS) <= peaks_beside;
}

/* Returns: (nullable): the neighbour that is most nearly along @way, and high. */
static WtSite *
next_peak (const WtSite *from, WtPoint way)
{
  WtSite *best = NULL;
  double most = 0.3;

  WT_FOREACH_SITE (site, from->neighbours)
  {
    WtPoint step = { site->centre.x - from->centre.x, site->centre.y - from->centre.y };
    double along =
        (step.x * way.x + step.y * way.y) / wt_point_distance (site->centre, from->centre);
    double fitness = along + site->height - from->height;
    if (may_extend_range (site, 2) && fitness > most) {
      most = fitness;
      best = site;
    }
  }
  return best;
}

static WtPoint
veer (WtWorld *world, WtPoint way, double amount)
{
  way.x += amount * wt_world_wobble (world);
  way.y += amount * wt_world_wobble (world);
  double length = wt_point_distance (way, (WtPoint){ 0, 0 });
  return length > 0 ? (WtPoint){ way.x / length, way.y / length } : (WtPoint){ 1, 0 };
}

/* Returns: how many mountains it raised, of at most @length. A long range is broader too. */
static guint
run_range (WtWorld *world, WtSite *site, WtPoint way, guint length)
{
  guint raised = 0;

  while (raised < length && (site = next_peak (site, way))) {
    site->province->terrain = WT_TERRAIN_MOUNTAINS;
    raised++;
    way = veer (world, way, 0.3);
    WtSite *spur = wt_world_pick_item (world, site->neighbours);
    if (length > 8 && raised < length && may_extend_range (spur, 2)) {
      spur->province->terrain = WT_TERRAIN_MOUNTAINS;
      raised++;
    }
  }
  return raised;
}

static void
raise_ranges (WtWorld *world, guint wanted)
{
  guint reach = 2 + (guint) (sqrt (world->land->len) / 4);

  for (guint tries = 0; wanted > 0 && tries < 4 * world->land->len; tries++) {
    WtSite *start = wt_world_pick_item (world, world->land);
    for (int rival = 0; rival < 3; rival++) {
      WtSite *other = wt_world_pick_item (world, world->land);
      start = other->height > start->height ? other : start;
    }
    if (!may_extend_range (start, 0))
      continue;
    WtPoint way = veer (world, (WtPoint){ 0, 0 }, 1);
    start->province->terrain = WT_TERRAIN_MOUNTAINS;
    wanted--;
    wanted -= run_range (world, start, way, MIN (wanted, reach));
    wanted -= run_range (world, start, (WtPoint){ -way.x, -way.y }, MIN (wanted, reach));
  }
}

static double
dampness (const WtWorld *world, const WtSite *site)
{
  return wt_world_noise (world, 'd', site->centre, 2.5 + sqrt (world->land->len) / 16, 3);
}

static double
suits_hills (const WtWorld *world, const WtSite *site)
{
  return 0.3 * MIN (wt_site_count_beside (site, WT_TERRAIN_MOUNTAINS), 2) + 0.3 * site->height +
         0.7 * wt_world_noise (world, 'k', site->centre, 2, 2);
}

static double
suits_swamp (const WtWorld *world, const WtSite *site)
{
  guint shores = wt_site_count_beside (site, WT_TERRAIN_WATER);
  gboolean islet = shores == site->neighbours->len;
  return dampness (world, site) - 1.5 * site->height + (shores > 0 && !islet ? 0.25 : 0) -
         wt_site_count_beside (site, WT_TERRAIN_MOUNTAINS);
}

static double
suits_forest (const WtWorld *world, const WtSite *site)
{
  return dampness (world, site) + 0.08 * wt_site_count_beside (site, WT_TERRAIN_HILLS);
}

static int
fittest_first (gconstpointer a, gconstpointer b)
{
  double difference = ((const Candidate *) b)->fitness - ((const Candidate *) a)->fitness;
  return (difference > 0) - (difference < 0);
}

/* Turns the plains that suit it best, up to a @share of the land, into @terrain. */
static void
spread (WtWorld *world, WtTerrain terrain, double share, Fitness fitness)
{
  g_autoptr (GArray) plains = g_array_new (FALSE, FALSE, sizeof (Candidate));
  guint wanted = (guint) (share * world->land->len + 0.5);

  WT_FOREACH_SITE (site, world->land)
  if (wt_site_is (site, WT_TERRAIN_PLAINS))
    g_array_append_vals (plains, &(Candidate){ site, fitness (world, site) }, 1);
  g_array_sort (plains, fittest_first);
  for (guint i = 0; i < MIN (wanted, plains->len); i++)
    g_array_index (plains, Candidate, i).site->province->terrain = terrain;
}

void
wt_world_cover (WtWorld *world)
{
  double rugged = world->dials[WT_DIAL_MOUNTAINS] / 100.0;
  double wooded = world->dials[WT_DIAL_WOODS] / 100.0;

  raise_ranges (world, (guint) (MOST_MOUNTAINS * rugged * world->land->len + 0.5));
  spread (world, WT_TERRAIN_HILLS, MOST_HILLS * rugged, suits_hills);
  spread (world, WT_TERRAIN_SWAMP, SWAMP, suits_swamp);
  spread (world, WT_TERRAIN_FOREST, MOST_FOREST * wooded, suits_forest);
}
