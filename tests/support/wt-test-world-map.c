/* A test world's provinces and realms: a honeycomb, bent by noise. */
#include "wt-noise.h"
#include "wt-outline.h"
#include "wt-test-world-private.h"

#include <math.h>

#define CELL_WIDTH 100.0
#define STEPS_PER_SIDE 7

static const char *const goods[] = { "rations", "weapons", "armor", "horses", "timber", "powder" };

/* Corners are whole numbers until they are bent, so neighbours get exactly the same points. */
static WtShape *
cell_shape (WtOutline *outline, guint64 seed, int column, int row)
{
  static const int corners[][2] = { { 0, -2 }, { 1, -1 },  { 1, 1 }, { 0, 2 },
                                    { -1, 1 }, { -1, -1 }, { 0, -2 } };
  wt_outline_clear (outline);
  for (int side = 0; side < 6; side++) {
    const int *from = corners[side];
    const int *to = corners[side + 1];
    for (int step = 0; step < STEPS_PER_SIDE; step++) {
      int x = (2 * column + row % 2 + 2 + from[0]) * STEPS_PER_SIDE + (to[0] - from[0]) * step;
      int y = (3 * row + 4 + from[1]) * STEPS_PER_SIDE + (to[1] - from[1]) * step;
      WtPoint point = { x * CELL_WIDTH / 2 / STEPS_PER_SIDE,
                        y * CELL_WIDTH / sqrt (12) / STEPS_PER_SIDE };
      wt_outline_add (outline, wt_noise_warp (seed, point, 1.9 * CELL_WIDTH, 4));
    }
  }
  wt_outline_close (outline, FALSE);
  return wt_outline_to_shape (outline, 1, NULL);
}

static WtTerrain
terrain_at (guint64 seed, double x, double y, double shore)
{
  double height =
      0.6 * wt_noise (seed + 20, x / 9, y / 9) + 0.4 * wt_noise (seed + 21, x / 3, y / 3) - shore;
  double ridge = fabs (wt_noise (seed + 22, x / 5, y / 5));
  double damp = wt_noise (seed + 23, x / 2.5, y / 2.5);

  if (height < -0.35)
    return WT_TERRAIN_WATER;
  if (height > 0 && ridge < 0.25)
    return ridge < 0.1 ? WT_TERRAIN_MOUNTAINS : WT_TERRAIN_HILLS;
  if (damp > 0.25)
    return height < -0.15 ? WT_TERRAIN_SWAMP : WT_TERRAIN_FOREST;
  return WT_TERRAIN_PLAINS;
}

static void
add_city (WtTestWorld *world, WtProvince *province)
{
  WtSettlement *city = wt_list_add_new (&province->settlements, &wt_settlement_type);
  city->kind = WT_SETTLEMENT_CITY;
  city->population = 10 + (int) wt_test_world_pick (world, 30);
  city->buildings = city->population / 3;
  city->treasury = city->population * 2;
  city->requisition = city->population / 2;
  city->culture = 1 + wt_test_world_pick (world, WT_N_CULTURES - 1);
  province->walls = (int) wt_test_world_pick (world, 4);
}

static void
populate (WtTestWorld *world, WtProvince *province)
{
  guint roll = wt_test_world_pick (world, 100);
  if (roll < 8) {
    add_city (world, province);
  } else if (roll < 33) {
    WtSettlement *village = wt_list_add_new (&province->settlements, &wt_settlement_type);
    village->kind = WT_SETTLEMENT_VILLAGE;
    village->produces = wt_id (goods[wt_test_world_pick (world, G_N_ELEMENTS (goods))]);
  } else if (roll < 40) {
    WtSettlement *site = wt_list_add_new (&province->settlements, &wt_settlement_type);
    site->kind = WT_SETTLEMENT_RESOURCE;
    site->quality = 1 + (int) wt_test_world_pick (world, 5);
  }
  if (roll % 10 == 0) {
    province->post = wt_record_new (&wt_post_type);
    province->post->edges = 1;
  }
  if (roll == 99)
    ((WtInterest *) wt_list_add_new (&province->interests, &wt_interest_type))->name =
        wt_id ("A ruined watchtower");
}

static WtIds *
cell_borders (const WtId *ids, int count, int columns, int cell)
{
  int shift = cell / columns % 2;
  const int steps[][2] = { { shift - 1, -1 }, { shift, -1 },    { -1, 0 },
                           { 1, 0 },          { shift - 1, 1 }, { shift, 1 } };
  WtId borders[G_N_ELEMENTS (steps)];
  guint len = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    int column = cell % columns + steps[i][0];
    int other = cell + steps[i][1] * columns + steps[i][0];
    if (column >= 0 && column < columns && other >= 0 && other < count)
      borders[len++] = ids[other];
  }
  return wt_ids_new (borders, len);
}

static void
add_provinces (WtTestWorld *world, int count)
{
  g_autoptr (WtOutline) outline = wt_outline_new ();
  g_autofree WtId *ids = g_new (WtId, count);
  int columns = (int) ceil (sqrt (count * 1.3));
  int rows = (count + columns - 1) / columns;

  for (int i = 0; i < count; i++)
    ids[i] = wt_test_world_id ('p', i);
  for (int i = 0; i < count; i++) {
    WtProvince *province = wt_list_add_new (&world->campaign->provinces, &wt_province_type);
    int column = i % columns;
    int row = i / columns;
    int inland = MIN (MIN (column, columns - 1 - column), MIN (row, rows - 1 - row));
    province->id = ids[i];
    province->name = wt_test_world_name (world);
    province->borders = cell_borders (ids, count, columns, i);
    province->shape = cell_shape (outline, world->campaign->seed, column, row);
    province->terrain =
        terrain_at (world->campaign->seed, column, row, MAX (0, 0.4 - 6.0 * inland / rows));
    /* However small the world, it has land. */
    if (i == count / 2 || (count < 12 && province->terrain == WT_TERRAIN_WATER))
      province->terrain = WT_TERRAIN_PLAINS;
    if (province->terrain != WT_TERRAIN_WATER)
      populate (world, province);
  }
}

static void
add_faction (WtTestWorld *world, WtProvince *capital)
{
  static const int colours[] = { 0x2a5db0, 0xb03a2e, 0x2e7d4f, 0xc9962b, 0x7a4a9e, 0x2b8a96,
                                 0xc2622d, 0x8c3b62, 0x66752a, 0x54606e, 0x7b5233 };
  guint number = wt_list_len (world->campaign->factions);
  WtFaction *faction = wt_list_add_new (&world->campaign->factions, &wt_faction_type);
  g_autofree char *name = g_strconcat ("Realm of ", capital->name, NULL);

  faction->id = wt_test_world_id ('r', number);
  faction->name = wt_id (name);
  faction->colour = colours[number % G_N_ELEMENTS (colours)];
  faction->depot = capital->id;
  if (number % 5 == 4)
    wt_ids_add (&faction->allies, wt_test_world_id ('r', number - 1));
  for (gsize i = 1; i < G_N_ELEMENTS (goods); i++)
    wt_faction_add_stock (faction, wt_id (goods[i]), 10 + (int) wt_test_world_pick (world, 30));
  capital->owner = faction->id;
  if (wt_province_city (capital) < 0)
    add_city (world, capital);
}

/* Realms spread from their capitals, over seas too, so that islands have owners. */
static void
add_realms (WtTestWorld *world)
{
  WtList **provinces = &world->campaign->provinces;
  guint count = wt_list_len (*provinces);
  guint n_realms = MAX (2, (guint) (sqrt (count) / 2.5));
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();

  for (guint tries = 0; queue->len < n_realms && tries < 50 * n_realms; tries++) {
    WtProvince *capital =
        wt_list_edit (provinces, tries == 0 ? count / 2 : wt_test_world_pick (world, count));
    if (capital->terrain == WT_TERRAIN_PLAINS && !capital->owner) {
      add_faction (world, capital);
      g_ptr_array_add (queue, capital);
    }
  }
  for (guint i = 0; i < queue->len; i++) {
    WtProvince *province = queue->pdata[i];
    WT_FOREACH_ID (id, province->borders) {
      WtProvince *neighbour = wt_list_edit_id (provinces, id);
      if (!neighbour->owner) {
        neighbour->owner = province->owner;
        g_ptr_array_add (queue, neighbour);
      }
    }
  }
  for (guint i = 0; i < queue->len; i++)
    if (((WtProvince *) queue->pdata[i])->terrain == WT_TERRAIN_WATER)
      ((WtProvince *) queue->pdata[i])->owner = NULL;
}

void
wt_test_world_add_map (WtTestWorld *world, guint n_provinces)
{
  add_provinces (world, (int) n_provinces);
  add_realms (world);
}
