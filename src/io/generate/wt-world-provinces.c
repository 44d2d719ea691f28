/* Dividing land and water into provinces, each grown from a seat until it meets the others. */
#include "wt-frontier.h"
#include "wt-world.h"

/* In provinces. */
#define LARGEST_LAKE 4

typedef struct {
  float x, y;
  guint cell;
  guint crowd;
} Spot;

typedef struct {
  WtPoint centre;
  WtBox box;
  double crowd;
} Survey;

static Survey
survey (const Spot *spots, guint len)
{
  Survey found = { .box = WT_BOX_EMPTY };
  WtPoint sum = { 0, 0 };

  for (const Spot *spot = spots; spot < spots + len; spot++) {
    wt_extent_widen (&found.box, &(WtPoint){ spot->x, spot->y }, 1);
    sum = (WtPoint){ sum.x + spot->x, sum.y + spot->y };
    found.crowd += spot->crowd;
  }
  found.centre = (WtPoint){ sum.x / len, sum.y / len };
  return found;
}

static guint
nearest_cell (const Spot *spots, guint len, WtPoint to)
{
  guint nearest = spots->cell;
  double least = INFINITY;

  for (const Spot *spot = spots; spot < spots + len; spot++) {
    double distance = wt_point_distance (to, (WtPoint){ spot->x, spot->y });
    if (distance < least) {
      least = distance;
      nearest = spot->cell;
    }
  }
  return nearest;
}

/* Brings to the front the spots on one side of a slanting cut. Returns: how many, with @crowd. */
static guint
cut (WtWorld *world, Spot *spots, guint len, const Survey *all, double *crowd)
{
  double slant = 0.7 * wt_world_wobble (world);
  gboolean wide = all->box.x1 - all->box.x0 > all->box.y1 - all->box.y0;
  WtPoint way = wide ? (WtPoint){ 1, slant } : (WtPoint){ slant, 1 };
  double middle = way.x * all->centre.x + way.y * all->centre.y;
  guint front = 0;

  for (guint i = 0; i < len; i++) {
    Spot spot = spots[i];
    if (way.x * spot.x + way.y * spot.y < middle) {
      spots[i] = spots[front];
      spots[front++] = spot;
      *crowd += spot.crowd;
    }
  }
  return CLAMP (front, 1, len - 1);
}

/* Spreads @count seats, at most one a spot, by halving the ground again and again. */
static void
/* NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of the count */
place_seats (WtWorld *world, Spot *spots, guint len, guint *seats, guint count)
{
  Survey all = survey (spots, len);
  double crowd = 0;

  if (count == 1) {
    *seats = nearest_cell (spots, len, all.centre);
    return;
  }
  guint front = cut (world, spots, len, &all, &crowd);
  guint share = (guint) (count * crowd / all.crowd + 0.5);
  guint least = count > len - front ? count - (len - front) : 1;

  share = CLAMP (share, least, MIN (front, count - 1));
  place_seats (world, spots, front, seats, share);
  place_seats (world, spots + front, len - front, seats + share, count - share);
}

static gboolean
is_inside_map (const WtWorld *world, const Spot *spots, guint len)
{
  for (const Spot *spot = spots; spot < spots + len; spot++)
    for (int side = 0; side < WT_N_SIDES_OF_CELL; side++)
      if (world->comb->owners[wt_honeycomb_beside (world->comb, spot->cell, side)] == WT_CELL_RIM)
        return FALSE;
  return TRUE;
}

/* Every mass has one province, and the rest go by what each has beyond one province's worth. */
static void
seat_provinces (WtWorld *world, guint *seats)
{
  const WtMass *masses = (const WtMass *) world->masses->data;
  guint n_masses = world->masses->len;
  g_autofree Spot *spots = g_new (Spot, world->cells->len);
  g_autofree double *claims = g_new0 (double, n_masses + 1); /* of the masses before each */

  for (guint i = 0; i < world->cells->len; i++) {
    guint cell = g_array_index (world->cells, guint, i);
    WtPoint at = wt_honeycomb_centre (world->comb, cell);
    spots[i] = (Spot){ (float) at.x, (float) at.y, cell, world->patches[cell].crowd };
  }
  double worth = survey (spots, world->cells->len).crowd / world->n_sites;
  for (guint i = 0; i < n_masses; i++) {
    double crowd = survey (spots + masses[i].first, masses[i].len).crowd;
    claims[i + 1] = claims[i] + MAX (crowd - worth, 1e-3);
  }
  for (guint i = 0, first = 0; i < n_masses; i++) {
    double share = claims[i + 1] / claims[n_masses];
    guint end = i + 1 + (guint) ((world->n_sites - n_masses) * share + 0.5);
    place_seats (world, spots + masses[i].first, masses[i].len, seats + first, end - first);
    gboolean lake = end - first <= LARGEST_LAKE &&
                    is_inside_map (world, spots + masses[i].first, masses[i].len);
    for (guint site = first; site < end; site++)
      world->sites[site].lake = lake;
    first = end;
  }
}

static void
grow (WtWorld *world, const guint *seats)
{
  g_autoptr (WtFrontier) frontier = wt_frontier_new ();
  WtHoneycomb *comb = world->comb;
  WtStep step;
  guint cost;

  for (guint site = 0; site < world->n_sites; site++) {
    comb->owners[seats[site]] = site;
    wt_frontier_push (frontier, 0, (WtStep){ seats[site], site });
  }
  while (wt_frontier_pop (frontier, &cost, &step)) {
    gboolean wet = world->patches[step.to].height < 0;
    for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
      guint cell = wt_honeycomb_beside (comb, step.to, side);
      if (comb->owners[cell] == WT_CELL_FREE && (world->patches[cell].height < 0) == wet) {
        comb->owners[cell] = step.from;
        wt_frontier_push (frontier, cost + world->patches[cell].toil, (WtStep){ cell, step.from });
      }
    }
  }
}

static void
find_neighbours (WtWorld *world)
{
  const WtHoneycomb *comb = world->comb;

  for (guint cell = 0; cell < comb->len; cell++) {
    guint owner = comb->owners[cell];
    for (int side = 0; side < WT_N_SIDES_OF_CELL / 2 && owner != WT_CELL_RIM; side++) {
      guint other = comb->owners[wt_honeycomb_beside (comb, cell, side)];
      if (other != owner && other != WT_CELL_RIM &&
          !g_ptr_array_find (world->sites[owner].neighbours, &world->sites[other], NULL)) {
        g_ptr_array_add (world->sites[owner].neighbours, &world->sites[other]);
        g_ptr_array_add (world->sites[other].neighbours, &world->sites[owner]);
      }
    }
  }
}

/* The honeycomb's edge is toothed, so what is past the teeth's roots is cut off straight. */
static void
draw_shapes (WtWorld *world)
{
  const WtHoneycomb *comb = world->comb;
  g_autoptr (GPtrArray) outlines =
      g_ptr_array_new_with_free_func ((GDestroyNotify) wt_outline_free);
  double row = sqrt (0.75);
  WtPoint corner = { comb->origin.x + 1, comb->origin.y + row * 2 / 3 };
  WtPoint size = { comb->columns - 2.5, row * (comb->rows - 7.0 / 3) };

  for (guint i = 0; i < world->n_sites; i++)
    g_ptr_array_add (outlines, wt_outline_new ());
  wt_honeycomb_trace (comb, (WtOutline **) outlines->pdata);
  for (guint i = 0; i < world->n_sites; i++) {
    WtOutline *outline = outlines->pdata[i];
    WtPoint *points = (WtPoint *) outline->points->data;
    for (WtPoint *p = points; p < points + outline->points->len; p++)
      *p = (WtPoint){ CLAMP (p->x - corner.x, 0, size.x), CLAMP (p->y - corner.y, 0, size.y) };
    wt_outline_scale (outline, WT_USUAL_WIDTH / world->grain);
    world->sites[i].province->shape = wt_outline_to_shape (outline, 1, NULL);
  }
}

void
wt_world_divide (WtWorld *world)
{
  world->n_sites = (guint) world->dials[WT_DIAL_PROVINCES];
  world->sites = g_new0 (WtSite, world->n_sites);
  g_autofree guint *seats = g_new0 (guint, world->n_sites);

  seat_provinces (world, seats);
  grow (world, seats);
  for (guint i = 0; i < world->n_sites; i++) {
    WtSite *site = &world->sites[i];
    WtPoint at = wt_honeycomb_centre (world->comb, seats[i]);
    site->province = wt_list_add_new (&world->campaign->provinces, &wt_province_type);
    site->neighbours = g_ptr_array_new ();
    site->centre = (WtPoint){ at.x / world->grain, at.y / world->grain };
    site->height = world->patches[seats[i]].height;
    if (site->height < 0)
      site->province->terrain = WT_TERRAIN_WATER;
    else
      g_ptr_array_add (world->land, site);
  }
  find_neighbours (world);
  draw_shapes (world);
}
