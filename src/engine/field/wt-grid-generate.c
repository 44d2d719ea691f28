/* Making ground, and whole battles to try the rules on. */
#include "wt-grid-setup.h"
#include "wt-grid-steps.h"
#include "wt-noise.h"

#include <math.h>

/* Shares are percentages of the field. */
typedef struct {
  double relief; /* the height of a full-grown hill */
  int forest, wetland, crags;
  int river; /* the chance of one */
} Country;

static const Country countries[WT_N_TERRAINS] = {
  [WT_TERRAIN_PLAINS] = { 1.9, 6, 2, 0, 40 },  [WT_TERRAIN_HILLS] = { 4.6, 10, 0, 0, 30 },
  [WT_TERRAIN_FOREST] = { 2.2, 34, 2, 0, 35 }, [WT_TERRAIN_SWAMP] = { 1.2, 10, 38, 0, 80 },
  [WT_TERRAIN_MOUNTAINS] = { 8, 9, 0, 9, 25 }, [WT_TERRAIN_WATER] = { 1.2, 0, 55, 0, 100 },
};

typedef struct {
  int columns, rows;
  WtDiceKey key;
  char *cover, *heights;
  double *relief;
} Land;

/* Returns: (transfer full): for each square, smooth noise whose features are about @size across. */
static double *
noise_field (const Land *land, const char *what, double size)
{
  guint64 seed = wt_dice_key_text (land->key, what);
  double *field = g_new0 (double, (gsize) land->columns * land->rows);

  for (int y = 0; y < land->rows; y++) {
    for (int x = 0; x < land->columns; x++) {
      /* The lattice is turned, so that nothing lines up with the squares. */
      double u = (0.8 * x + 0.6 * y) / size;
      double v = (0.8 * y - 0.6 * x) / size;
      field[y * land->columns + x] =
          0.75 * wt_noise (seed, u, v) + 0.25 * wt_noise (seed + 1, 2.3 * v, 2.3 * u);
    }
  }
  return field;
}

/* Covers the open squares where @field, which is within -2 and 2, is highest. */
static void
cover_highest (Land *land, const double *field, int share, WtGridCover cover)
{
  enum { BINS = 1024 };
  int size = land->columns * land->rows;
  int counts[BINS + 1] = { 0 };
  int bin = BINS + 1;

  for (int i = 0; i < size; i++)
    counts[(int) ((field[i] + 2) * BINS / 4)] += land->cover[i] == WT_GRID_OPEN;
  for (int covered = 0; bin > 0 && covered < size * share / 100;)
    covered += counts[--bin];
  for (int i = 0; i < size; i++)
    if (land->cover[i] == WT_GRID_OPEN && (int) ((field[i] + 2) * BINS / 4) >= bin)
      land->cover[i] = (char) cover;
}

/* It runs from edge to edge, with no gap at a corner to step through, and wears a valley. */
static void
add_river (Land *land)
{
  guint64 seed = wt_dice_key_text (land->key, "river");
  gboolean across = wt_dice_pick (wt_dice_key_number (seed, 0), 3) > 0;
  int length = across ? land->columns : land->rows;
  int breadth = across ? land->rows : land->columns;
  double middle = breadth * (0.38 + 0.01 * wt_dice_pick (wt_dice_key_number (seed, 1), 25));
  int last = -1;

  for (int along = 0; along < length; along++) {
    double bend = 0.22 * MIN (breadth, 50) * wt_noise (seed, along / 17.0, 0.5) +
                  1.5 * wt_noise (seed + 1, along / 5.0, 0.5);
    int bed = CLAMP ((int) (middle + bend), 0, breadth - 1);
    for (int side = 0; side < breadth; side++) {
      int place = across ? side * land->columns + along : along * land->columns + side;
      land->relief[place] = MIN (land->relief[place], (ABS (side - bed) - 2) / 10.0);
      if (side == bed || (last >= 0 && side >= MIN (last, bed) && side <= MAX (last, bed)))
        land->cover[place] = WT_GRID_RIVER;
    }
    last = bed;
  }
}

/* Keeps the rim of the field clear of crags, and fills in whatever they cut off from it. */
static void
open_passes (Land *land)
{
  int size = land->columns * land->rows;
  g_autofree int *queue = g_new0 (int, size);
  g_autofree guint8 *reached = g_malloc0 (size);
  int count = 0;

  for (int i = 0; i < size; i++) {
    int x = i % land->columns;
    int y = i / land->columns;
    if (x == 0 || y == 0 || x == land->columns - 1 || y == land->rows - 1) {
      if (land->cover[i] == WT_GRID_IMPASSABLE)
        land->cover[i] = WT_GRID_OPEN;
      reached[queue[count++] = i] = TRUE;
    }
  }
  for (int done = 0; done < count; done++) {
    for (WtGridDirection way = WT_GRID_NORTH; way < WT_GRID_NOWHERE; way += 2) {
      int next = queue[done] + wt_grid_dy[way] * land->columns + wt_grid_dx[way];
      if (next >= 0 && next < size && !reached[next] && land->cover[next] != WT_GRID_IMPASSABLE)
        reached[queue[count++] = next] = TRUE;
    }
  }
  for (int i = 0; i < size; i++)
    if (!reached[i])
      land->cover[i] = WT_GRID_IMPASSABLE;
}

WtGridGround *
wt_grid_ground_generate (int columns, int rows, WtTerrain terrain, guint64 seed)
{
  const Country *country = &countries[terrain];
  int size = columns * rows;
  g_autofree char *cover = g_strnfill (size, WT_GRID_OPEN);
  g_autofree char *heights = g_strnfill (size, '0');
  Land land = { columns, rows,    wt_dice_key_number (wt_dice_key (seed), terrain),
                cover,   heights, NULL };
  g_autofree double *relief = land.relief = noise_field (&land, "relief", 15);
  g_autofree double *trees = noise_field (&land, "trees", 7);
  g_autofree double *damp = noise_field (&land, "damp", 6);
  g_autofree double *rock = noise_field (&land, "rock", 4);

  if ((int) wt_dice_pick (wt_dice_key_text (land.key, "rain"), 100) < country->river)
    add_river (&land);
  for (int i = 0; i < size; i++) {
    int height = (int) floor ((relief[i] + 0.2) * country->relief);
    heights[i] =
        (char) ('0' + CLAMP (cover[i] == WT_GRID_RIVER ? 0 : height, 0, WT_GRID_MAX_HEIGHT));
    damp[i] = heights[i] == '0' ? damp[i] - 0.5 * relief[i] : -2;
    rock[i] = 0.5 * rock[i] + relief[i];
  }
  cover_highest (&land, rock, country->crags, WT_GRID_IMPASSABLE);
  cover_highest (&land, damp, country->wetland, WT_GRID_WETLAND);
  cover_highest (&land, trees, country->forest, WT_GRID_FOREST);
  open_passes (&land);
  return wt_grid_ground_from_cells (columns, rows, cover, heights);
}

static void
add_battaile (WtGridBattle *battle, const WtGridArmy *army, int rank, int units, WtDiceKey key)
{
  static const char *const muster[] = { "spearmen", "billmen",     "longbowmen",  "levy",
                                        "pikemen",  "longbowmen",  "spearmen",    "knights",
                                        "billmen",  "light-horse", "handgunners", "gunners" };
  WtGridCommander *commander = wt_record_new (&wt_grid_commander_type);
  g_autofree char *id = g_strdup_printf ("%s-%d", army->id, rank);
  g_autofree char *name = g_strdup_printf ("%s, Battaile %d", wt_name (army), rank);

  commander->id = wt_id (id);
  commander->name = wt_id (name);
  commander->army = army->id;
  commander->rank = rank;
  commander->battle = (int) wt_dice_pick (key, 3);
  wt_list_put (&battle->commanders, commander);
  for (int i = 0; i < units; i++) {
    const char *type = muster[wt_dice_pick (wt_dice_key_number (key, i), G_N_ELEMENTS (muster))];
    WtGridUnit *unit =
        wt_grid_enlist (battle, wt_id (i == 0 ? "men-at-arms" : type), commander->id, key);
    if (i == 0)
      commander->personal = unit->number;
    wt_grid_units_put (&battle->units, unit);
  }
}

WtGridBattle *
wt_grid_battle_generate (const WtGridRules *built_in, int columns, int rows, WtTerrain terrain,
                         int battailes, int units, guint64 seed)
{
  WtGridBattle *battle = wt_grid_battle_new (built_in, columns, rows);
  WtDiceKey key = wt_dice_key_text (wt_dice_key (seed), "muster");

  wt_record_take (&battle->ground, wt_grid_ground_generate (columns, rows, terrain, seed));
  WT_FOREACH (WtGridArmy, army, battle->armies) {
    for (int rank = 1; rank <= battailes; rank++)
      add_battaile (battle, army, rank, units, wt_dice_key_number (key, rank));
    battle->deploying = army->id;
  }
  battle->phase = WT_GRID_DEPLOYMENT;
  wt_grid_deploy (battle, NULL);
  return battle;
}
