/* A kingdom's country: the land divided into hexes, and how much of it each realm has claimed. */
#include "wt-frontier.h"
#include "wt-world.h"

#define HEX_SIZE 100.0
#define ASPECT 1.2
#define LEAST_ACROSS 4
#define SOUNDINGS 7
/* Of the land that is nearer its capital than any other. The rest is wild. */
#define CLAIMED_SHARE 0.62

/* @at: from 0 to 1 across and down the map. */
static double
height_at (const WtWorld *world, WtPoint at)
{
  const WtHoneycomb *comb = world->comb;
  WtPoint point = { CLAMP (at.x, 0, 1) * (comb->columns - 5),
                    CLAMP (at.y, 0, 1) * (comb->rows - 4) * WT_HEX_ROW_HEIGHT };
  return world->patches[wt_honeycomb_cell_at (comb, point)].height;
}

static double
mean_height (const WtWorld *world, WtPoint centre, WtBox bounds)
{
  static const WtPoint soundings[SOUNDINGS] = { { 0, 0 },    { -30, 0 },  { 30, 0 }, { -15, -26 },
                                                { 15, -26 }, { -15, 26 }, { 15, 26 } };
  double sum = 0;

  for (int i = 0; i < SOUNDINGS; i++)
    sum += height_at (
        world, (WtPoint){ (centre.x + soundings[i].x - bounds.x0) / (bounds.x1 - bounds.x0),
                          (centre.y + soundings[i].y - bounds.y0) / (bounds.y1 - bounds.y0) });
  return sum / SOUNDINGS;
}

static void
find_land (WtWorld *world)
{
  WtSite *highest = world->sites;

  for (WtSite *site = world->sites; site < world->sites + world->n_sites; site++)
    highest = site->height > highest->height ? site : highest;
  for (WtSite *site = world->sites; site < world->sites + world->n_sites; site++)
    if (site->height < 0 && site != highest)
      site->province->terrain = WT_TERRAIN_WATER;
    else
      g_ptr_array_add (world->land, site);
  for (WtSite *site = world->sites; site < world->sites + world->n_sites; site++)
    site->lake =
        site->neighbours->len == WT_HEX_SIDES && wt_site_count_beside (site, WT_TERRAIN_WATER) < 2;
}

void
wt_world_divide_into_hexes (WtWorld *world, int count)
{
  int columns = MAX (LEAST_ACROSS, (int) sqrt (count * ASPECT * WT_HEX_ROW_HEIGHT));
  int rows = MAX (LEAST_ACROSS, (int) (count / (columns + 0.5)));
  double row = HEX_SIZE * WT_HEX_ROW_HEIGHT;
  /* The frame runs along the shoulders of the first and last rows, which leaves no gaps. */
  WtBox bounds = { 0, 0, columns * HEX_SIZE, (rows - 1.0 / 3) * row };
  WtHexGrid grid = { HEX_SIZE, { HEX_SIZE / 2, row / 3 }, FALSE };

  world->hexes = wt_hex_grid_lay (&grid, bounds, &world->campaign->provinces);
  world->n_sites = world->hexes->len;
  world->sites = g_new0 (WtSite, world->n_sites);
  for (guint i = 0; i < world->n_sites; i++) {
    const WtLaidHex *hex = &g_array_index (world->hexes, WtLaidHex, i);
    WtSite *site = &world->sites[i];
    site->province = hex->province;
    site->centre = (WtPoint){ hex->centre.x / HEX_SIZE, hex->centre.y / HEX_SIZE };
    site->height = mean_height (world, hex->centre, bounds);
    site->neighbours = g_ptr_array_new ();
    site->hex = wt_record_new (&wt_hex_type);
    site->hex->id = hex->province->id;
    for (int side = 0; side < WT_HEX_SIDES; side++)
      if (hex->beside[side] >= 0)
        g_ptr_array_add (site->neighbours, &world->sites[hex->beside[side]]);
  }
  find_land (world);
}

void
wt_world_claim_hexes (WtWorld *world)
{
  static const guint toil[WT_N_TERRAINS] = { 10, 12, 14, 20, 24, 30 };
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  g_autofree double *claims = g_new0 (double, world->n_realms);
  g_autofree guint8 *seen = g_new0 (guint8, world->n_sites);
  WtStep step;
  guint cost;

  WT_FOREACH_SITE (site, world->land)
  {
    site->province->owner = NULL;
    claims[site->realm - world->realms] += CLAIMED_SHARE;
  }
  for (guint i = 0; i < world->n_realms; i++)
    wt_frontier_push (frontier, 0,
                      (WtStep){ (guint) (world->realms[i].capital - world->sites), i });
  while (wt_frontier_pop (frontier, &cost, &step)) {
    WtSite *site = &world->sites[step.to];
    if (seen[step.to] || claims[step.from] <= 0 || wt_site_is (site, WT_TERRAIN_WATER))
      continue;
    seen[step.to] = TRUE;
    claims[step.from]--;
    site->province->owner = site->realm->faction->id;
    g_ptr_array_add (site->realm->holdings, site);
    WT_FOREACH_SITE (next, site->neighbours)
    if (next->realm == site->realm)
      wt_frontier_push (frontier, cost + toil[next->province->terrain],
                        (WtStep){ (guint) (next - world->sites), step.from });
  }
}

static gboolean
is_near_a_name (const WtSite *site, int reach)
{
  WT_FOREACH_SITE (other, site->neighbours)
  if (other->province->name || (reach > 1 && is_near_a_name (other, reach - 1)))
    return TRUE;
  return FALSE;
}

/* A name such as "Aldbury Fells" is kept for the middle of a range, wood or water. */
static gboolean
is_landmark (const WtSite *site, const char *name)
{
  WtTerrain terrain = site->province->terrain;
  guint wanted = terrain == WT_TERRAIN_WATER ? 5 : 3;

  if (name == site->root || site->neighbours->len < WT_HEX_SIDES)
    return FALSE;
  if (terrain == WT_TERRAIN_MOUNTAINS || terrain == WT_TERRAIN_SWAMP)
    wanted = 2;
  return wt_site_count_beside (site, terrain) >= (site->lake ? 0 : wanted) &&
         !is_near_a_name (site, terrain == WT_TERRAIN_WATER && !site->lake ? 3 : 2);
}

void
wt_world_thin_names (WtWorld *world)
{
  g_autofree const char **names = g_new (const char *, world->n_sites);

  for (guint i = 0; i < world->n_sites; i++) {
    WtSite *site = &world->sites[i];
    names[i] = site->province->name;
    site->province->name = site->hex->settlement ? site->root : NULL;
  }
  for (guint i = 0; i < world->n_sites; i++)
    if (!world->sites[i].province->name && is_landmark (&world->sites[i], names[i]))
      world->sites[i].province->name = names[i];
}
