/* Land and water: a field of heights, flooded to the share of sea that was asked for. */
#include "wt-parallel.h"
#include "wt-world.h"

#define ASPECT 1.45
/* This many cells give a province an outline of about 40 points. */
#define CELLS_IN_PROVINCE 66
/* A small map is seen from nearer, and so needs finer outlines. */
#define LEAST_CELLS 9000
/* How many land provinces would fit in one of the sea's. */
#define SEA_ROOM 3.5
#define CELLS_IN_BATCH 8192
#define N_LEVELS 4096

typedef struct {
  WtWorld *world;
  double width, height;
  int octaves;
  double fretting;  /* less on a large map, whose land slopes less from province to province */
  double shores[4]; /* how steeply the land falls toward each edge of the map */
} Relief;

static double
fall_toward_edges (const Relief *relief, WtPoint at)
{
  double x = 2 * at.x / relief->width - 1;
  double y = 2 * at.y / relief->height - 1;
  double across = x * x * relief->shores[x > 0];
  double down = y * y * relief->shores[2 + (y > 0)];
  return 0.3 * (across + down) + 0.55 * (across * x * x * x * x + down * y * y * y * y);
}

static WtPatch
patch_at (const Relief *relief, WtPoint at)
{
  const WtWorld *world = relief->world;
  double length = relief->height / 2.6;
  WtPoint bent = { at.x + 0.4 * length * wt_world_noise (world, 'x', at, length, 2),
                   at.y + 0.4 * length * wt_world_noise (world, 'y', at, length, 2) };
  double height = wt_world_noise (world, 'h', bent, length, relief->octaves);
  /* Some stretches of coast are smooth, and others break up into firths and islands. */
  double broken = MAX (0.1, 0.3 + 0.5 * wt_world_noise (world, 'b', at, length, 1));
  height += broken * wt_world_noise (world, 'i', at, 1.5 * world->grain, 3) * relief->fretting;
  /* Lone summits, which are islands where they rise from a shallow sea. */
  double summit = wt_world_noise (world, 's', at, 1.1 * world->grain, 2) - 0.36;
  height += 4 * broken * relief->fretting * CLAMP (summit, 0, 0.3);
  /* Provinces stall along the winding lines where this is nought, as they would at rivers. */
  double bank = fabs (wt_world_noise (world, 'r', at, 0.7 * world->grain, 2));

  return (WtPatch){ .height = (float) (height - fall_toward_edges (relief, at)),
                    .toil = (guint8) (3 + 45 / (1 + 120 * bank * bank)) };
}

static void
raise_batch (guint batch, gpointer data)
{
  const Relief *relief = data;
  const WtHoneycomb *comb = relief->world->comb;
  guint end = MIN ((batch + 1) * CELLS_IN_BATCH, comb->len);

  for (guint cell = batch * CELLS_IN_BATCH; cell < end; cell++)
    relief->world->patches[cell] = patch_at (relief, wt_honeycomb_centre (comb, cell));
}

static guint
level_of (float height)
{
  return (guint) CLAMP ((height + 4) * (N_LEVELS / 6.0), 0, N_LEVELS - 1);
}

static void
flood (WtWorld *world, double share)
{
  const WtHoneycomb *comb = world->comb;
  g_autofree guint *counts = g_new0 (guint, N_LEVELS);
  guint total = 0;
  guint level = 0;

  for (guint cell = 0; cell < comb->len; cell++)
    if (comb->owners[cell] != WT_CELL_RIM) {
      counts[level_of (world->patches[cell].height)]++;
      total++;
    }
  for (guint drowned = 0; drowned < share * total; level++)
    drowned += counts[level];
  for (guint cell = 0; cell < comb->len; cell++) {
    WtPatch *patch = &world->patches[cell];
    patch->height = ((float) level_of (patch->height) - (float) level + 0.5F) * (6.0F / N_LEVELS);
  }
}

static gboolean
is_wet (const WtWorld *world, guint cell)
{
  return world->patches[cell].height < 0;
}

/* Wears away spits and creeks that are too thin to draw. */
static void
erode (WtWorld *world)
{
  const WtHoneycomb *comb = world->comb;

  for (guint cell = 0; cell < comb->len; cell++) {
    int unlike = 0;
    for (int side = 0; side < WT_N_SIDES_OF_CELL && comb->owners[cell] != WT_CELL_RIM; side++)
      unlike += is_wet (world, wt_honeycomb_beside (comb, cell, side)) != is_wet (world, cell);
    if (unlike > 4)
      world->patches[cell].height *= -1;
  }
}

static void
find_masses (WtWorld *world)
{
  const WtHoneycomb *comb = world->comb;
  g_autofree guint8 *seen = g_new0 (guint8, comb->len);
  guint *cells = (guint *) g_array_set_size (world->cells, comb->len)->data;
  guint len = 0;

  g_array_set_size (world->masses, 0);
  for (guint start = 0; start < comb->len; start++) {
    if (seen[start] || comb->owners[start] == WT_CELL_RIM)
      continue;
    WtMass mass = { .first = len };
    seen[start] = TRUE;
    cells[len++] = start;
    for (guint next = mass.first; next < len; next++)
      for (int side = 0; side < WT_N_SIDES_OF_CELL; side++) {
        guint cell = wt_honeycomb_beside (comb, cells[next], side);
        if (!seen[cell] && comb->owners[cell] != WT_CELL_RIM &&
            is_wet (world, cell) == is_wet (world, start)) {
          seen[cell] = TRUE;
          cells[len++] = cell;
        }
      }
    mass.len = len - mass.first;
    g_array_append_val (world->masses, mass);
  }
  g_array_set_size (world->cells, len);
}

/* Fills the lakes, or sinks the islands, of fewer than @least cells. The mainland always stays. */
static void
drop_small (WtWorld *world, gboolean wet, double least)
{
  const guint *cells = (const guint *) world->cells->data;
  const WtMass *masses = (const WtMass *) world->masses->data;
  guint mainland = 0;

  for (guint i = 0; i < world->masses->len; i++)
    if (!is_wet (world, cells[masses[i].first]))
      mainland = MAX (mainland, masses[i].len);
  for (const WtMass *mass = masses; mass < masses + world->masses->len; mass++)
    if (is_wet (world, cells[mass->first]) == wet && mass->len < least &&
        (wet || mass->len < mainland))
      for (guint i = 0; i < mass->len; i++)
        world->patches[cells[mass->first + i]].height *= -1;
  find_masses (world);
}

/* Each mass needs a province of its own, so a map of few provinces keeps few. */
static void
keep_large_masses (WtWorld *world)
{
  guint most = ((guint) world->dials[WT_DIAL_PROVINCES] + 2) / 3;
  double least = 0.16 * world->grain * world->grain;

  find_masses (world);
  do {
    drop_small (world, TRUE, 2 * least);
    drop_small (world, FALSE, least);
    least *= 2;
  } while (world->masses->len > most);
}

/* Provinces are small in the lowlands, larger inland, and largest on the open sea. */
static void
weigh (WtWorld *world)
{
  for (WtPatch *patch = world->patches; patch < world->patches + world->comb->len; patch++) {
    if (patch->height < 0) {
      patch->crowd = (guint8) MAX (16, 42 + 45 * patch->height);
      patch->toil = 8 + patch->toil / 12;
    } else {
      patch->crowd = (guint8) MAX (65, 120 - 70 * patch->height);
    }
  }
}

void
wt_world_raise_land (WtWorld *world)
{
  double sea = world->dials[WT_DIAL_SEA] / 100.0;
  double room = world->dials[WT_DIAL_PROVINCES] / (1 - sea + sea / SEA_ROOM);
  double n_cells = MAX (LEAST_CELLS, room * CELLS_IN_PROVINCE);
  double area = n_cells * sqrt (0.75);
  Relief relief = { world, sqrt (area * ASPECT), sqrt (area / ASPECT), 1, 0, { 1, 1, 1, 1 } };

  /* Often the country is the end of a continent, which runs on past one edge of the map. */
  guint inland = wt_world_pick (world, 6);
  if (inland < G_N_ELEMENTS (relief.shores))
    relief.shores[inland] = -0.1;
  while (relief.height / (1 << relief.octaves) > 3)
    relief.octaves++;

  world->grain = sqrt (area / room);
  relief.fretting = MIN (1.2, 3.4 * sqrt (world->grain / relief.height));
  world->comb = wt_honeycomb_new ((WtBox){ 0, 0, relief.width, relief.height });
  world->patches = g_new (WtPatch, world->comb->len);
  wt_parallel_for ((world->comb->len - 1) / CELLS_IN_BATCH + 1, raise_batch, &relief);
  flood (world, sea);
  erode (world);
  erode (world);
  keep_large_masses (world);
  weigh (world);
}
