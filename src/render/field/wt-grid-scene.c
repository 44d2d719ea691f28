#include "wt-grid-layers.h"
#include "wt-isolines.h"

#include <string.h>

WtLivery
wt_grid_livery (const WtGridBattle *view, const WtGridSide *side)
{
  static const WtLivery usual[] = { { 0x2a559c, WT_EMBLEM_LILY, 1 },
                                    { 0xa32a24, WT_EMBLEM_CROSS, 0 } };
  WtLivery livery = usual[side && wt_list_index (view->sides, side->id) > 0];

  if (side && side->colour != WT_NO_COLOUR)
    livery.colour = side->colour;
  if (side && side->emblem != WT_EMBLEM_AUTO)
    livery.emblem = side->emblem;
  return livery;
}

/* Foot differ by the formations that they can take, which is what tells them apart in play. */
static WtFigure
figure_on_foot (const WtGridBattle *view, const WtGridUnitType *type)
{
  WtFigure figure = WT_FIGURE_BILL;

  WT_FOREACH (WtGridFormation, formation, view->rules->formations) {
    if (!wt_grid_may_form (view->rules, type, formation))
      continue;
    if (formation->all_round)
      return WT_FIGURE_PIKES;
    if (formation->wall)
      figure = WT_FIGURE_SPEAR;
  }
  return figure;
}

WtFigure
wt_grid_figure (const WtGridBattle *view, const WtGridUnitType *type)
{
  const int heavy = 3; /* Armour */

  switch (wt_grid_arm (view->rules, type)) {
  case WT_ARM_HORSE:
    return type->armour >= heavy ? WT_FIGURE_LANCE : WT_FIGURE_HORSE;
  case WT_ARM_GUN:
    return type->move > 1 ? WT_FIGURE_HANDGUN : WT_FIGURE_CANNON;
  case WT_ARM_BOW:
    return WT_FIGURE_BOW;
  case WT_ARM_HEAVY:
    return WT_FIGURE_HELM;
  case WT_ARM_SKIRMISHER:
    return WT_FIGURE_FORK;
  case WT_ARM_SHIP:
    return WT_FIGURE_SHIP;
  case WT_ARM_DEAD:
    return WT_FIGURE_SKULL;
  default:
    return figure_on_foot (view, type);
  }
}

int
wt_grid_battaile_mark (const WtGridBattle *view, WtId commander)
{
  const WtGridCommander *own = wt_grid_commander (view, commander);
  int mark = 0;

  if (!own)
    return -1;
  WtId side = wt_grid_army (view, own->army)->side;
  WT_FOREACH (WtGridCommander, other, view->commanders)
    if ((other->rank < own->rank ||
         (other->rank == own->rank && strcmp (other->id, own->id) < 0)) &&
        wt_grid_army (view, other->army)->side == side)
      mark++;
  return mark;
}

static WtArray
array_of (const WtGridFormation *formation)
{
  if (!formation)
    return WT_ARRAY_LOOSE;
  if (formation->all_round)
    return WT_ARRAY_RING;
  return formation->wall ? WT_ARRAY_WALL : WT_ARRAY_WEDGE;
}

static WtCounterRank
rank_of (const WtGridBattle *view, const WtGridUnit *unit)
{
  const WtGridCommander *commander = wt_grid_commander (view, unit->commander);

  if (!commander || !unit->number || commander->personal != unit->number)
    return WT_COUNTER_RANK_NONE;
  return wt_grid_chief (view, commander->army) == commander ? WT_COUNTER_RANK_CHIEF
                                                            : WT_COUNTER_RANK_COMMANDER;
}

WtCounter
wt_grid_counter (const WtGridBattle *view, const WtGridUnit *unit)
{
  const WtGridSide *side = wt_grid_side_of (view, unit);

  return (WtCounter){
    .colour = wt_grid_livery (view, side).colour,
    .pale = side != wt_list_get (view->sides, 0),
    .battaile = wt_grid_battaile_mark (view, unit->commander),
    .number = unit->number,
    .figure = wt_grid_figure (view, wt_grid_unit_type (view, unit->type)),
    .facing = (int) unit->facing,
    .array = array_of (wt_grid_formation (view, unit->formation)),
    .stakes = unit->stakes,
    .shattered = unit->state == WT_GRID_SHATTERED,
    .routed = unit->state == WT_GRID_ROUTED,
    .rank = rank_of (view, unit),
    .men = unit->men,
    .full = unit->full,
  };
}

/* Gives the unseen square at @x, @y the ground of a neighbour that was known before this @pass. */
static void
borrow_ground (WtGridLand *land, guint8 *known, int x, int y, int pass)
{
  static const WtGridDirection nearest[] = { 0, 2, 4, 6, 1, 3, 5, 7 };
  int index = y * land->columns + x;

  for (int i = 0; i < WT_GRID_N_DIRECTIONS && !known[index]; i++) {
    int from = CLAMP (y + wt_grid_dy[nearest[i]], 0, land->rows - 1) * land->columns +
               CLAMP (x + wt_grid_dx[nearest[i]], 0, land->columns - 1);
    if (known[from] && known[from] <= pass) {
      land->cover[index] = land->cover[from];
      land->heights[index] = land->heights[from];
      known[index] = pass + 1;
    }
  }
}

static void
continue_under_mist (WtGridLand *land)
{
  gsize len = (gsize) land->columns * land->rows;

  land->seen = g_malloc (len);
  for (gsize i = 0; i < len; i++)
    land->seen[i] = land->cover[i] != WT_GRID_UNSEEN;
  g_autofree guint8 *known = g_memdup2 (land->seen, len);
  for (int pass = 1; pass < WT_ISOLINE_REACH; pass++)
    for (int y = 0; y < land->rows; y++)
      for (int x = 0; x < land->columns; x++)
        borrow_ground (land, known, x, y, pass);
}

static void
mark_watched (WtGridLand *land, const WtGridGround *in_sight)
{
  land->watched = g_malloc_n (land->rows, land->columns);
  for (int y = 0; y < land->rows; y++)
    for (int x = 0; x < land->columns; x++)
      land->watched[y * land->columns + x] = wt_grid_row (in_sight->cover, y)[x] != WT_GRID_UNSEEN;
}

static WtGridLand
survey (const WtGridBattle *view)
{
  const WtGridGround *ground = view->ground;
  gsize len = (gsize) ground->columns * ground->rows;
  WtGridLand land = { ground->columns, ground->rows, g_malloc0 (len), .heights = g_malloc0 (len) };

  for (int y = 0; y < land.rows; y++) {
    const char *heights = wt_grid_row (ground->heights, y);
    memcpy (land.cover + (gsize) y * land.columns, wt_grid_row (ground->cover, y), land.columns);
    for (int x = 0; x < land.columns; x++)
      land.heights[y * land.columns + x] = heights[x] - '0';
  }
  if (memchr (land.cover, WT_GRID_UNSEEN, len))
    continue_under_mist (&land);
  if (view->in_sight && !wt_record_equal (view->in_sight, ground))
    mark_watched (&land, view->in_sight);
  return land;
}

static void
add_units (WtGridScene *scene)
{
  g_autoptr (GHashTable) standing = g_hash_table_new (NULL, NULL);

  WT_FOREACH (WtGridUnit, unit, scene->view->units)
    if (wt_grid_on_field (unit))
      g_hash_table_insert (standing, GINT_TO_POINTER (unit->at), (gpointer) unit);
  WT_FOREACH (WtGridUnit, unit, scene->view->units) {
    if (!wt_grid_on_field (unit))
      continue;
    WtGridPiece piece = { unit->at, wt_grid_counter (scene->view, unit), FALSE, unit->engaged };
    WtSquare ahead = wt_square (wt_square_x (unit->at) + wt_grid_dx[unit->facing],
                                wt_square_y (unit->at) + wt_grid_dy[unit->facing]);
    const WtGridUnit *other = g_hash_table_lookup (standing, GINT_TO_POINTER (ahead));

    piece.counter.opposed = other && other->facing == wt_grid_rotate (unit->facing, 4);
    g_array_append_val (scene->pieces, piece);
  }
}

WtGridScene *
wt_grid_scene_new (const WtGridBattle *view, WtGridExtras extras, const WtPalette *palette)
{
  WtGridScene *scene = g_atomic_rc_box_new (WtGridScene);

  *scene = (WtGridScene){
    .view = wt_record_ref (view),
    .palette = palette,
    .land = survey (view),
    .selection = WT_BOX_EMPTY,
    .pieces = g_array_new (FALSE, FALSE, sizeof (WtGridPiece)),
    .arrows = g_array_new (FALSE, FALSE, sizeof (WtGridArrow)),
    .tolls = g_array_new (FALSE, FALSE, sizeof (WtGridToll)),
    .homes = { WT_NO_COLOUR, WT_NO_COLOUR, WT_NO_COLOUR, WT_NO_COLOUR },
  };
  WT_FOREACH (WtGridArmy, army, view->armies)
    scene->homes[army->home / 2] =
        (int) wt_grid_livery (view, wt_grid_side (view, army->side)).colour;
  wt_grid_scene_add_extras (scene, extras);
  add_units (scene);
  return scene;
}

WtGridScene *
wt_grid_scene_ref (const WtGridScene *scene)
{
  return g_atomic_rc_box_acquire ((WtGridScene *) scene);
}

static void
clear_scene (gpointer data)
{
  WtGridScene *scene = data;

  wt_record_unref (scene->view);
  g_free (scene->land.cover);
  g_free (scene->land.heights);
  g_free (scene->land.seen);
  g_free (scene->land.watched);
  g_free (scene->washes);
  g_array_unref (scene->pieces);
  g_array_unref (scene->arrows);
  g_array_unref (scene->tolls);
}

void
wt_grid_scene_unref (WtGridScene *scene)
{
  g_atomic_rc_box_release_full (scene, clear_scene);
}

const WtGridBattle *
wt_grid_scene_view (const WtGridScene *scene)
{
  return scene->view;
}

const WtPalette *
wt_grid_scene_palette (const WtGridScene *scene)
{
  return scene->palette;
}
