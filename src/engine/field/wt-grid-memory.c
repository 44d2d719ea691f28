/* The ground that a commander remembers (F34). It is worked out from where his units have stood,
 * so nothing is saved, and taking back a turn takes back what it showed him. */
#include "wt-grid-setup.h"
#include "wt-grid-sight.h"
#include "wt-grid.h"

struct WtGridMemory {
  const WtGridBattle *truth, *view; /* borrowed, for one call */
  guint8 *known, *stood_on;         /* (nullable): for each square */
  guint zones;                      /* a bit for each home edge whose zone is known */
  guint n_turns;                    /* that are taken in */
  WtGridGround *ground, *in_sight;  /* (nullable): as they were last given out */
};

WtGridMemory *
wt_grid_memory_new (void)
{
  return g_new0 (WtGridMemory, 1);
}

void
wt_grid_memory_free (WtGridMemory *memory)
{
  g_free (memory->known);
  g_free (memory->stood_on);
  wt_record_unref (memory->ground);
  wt_record_unref (memory->in_sight);
  g_free (memory);
}

/* Returns: (nullable): the army of @unit, if it is the viewer's unit and has a square. */
static const WtGridArmy *
own_army (const WtGridMemory *memory, const WtGridUnit *unit)
{
  const WtGridBattle *view = memory->view;

  if (!wt_grid_ground_has (memory->truth->ground, unit->at) ||
      (unit->commander != view->viewer && wt_grid_commander (view, view->viewer)))
    return NULL;
  return wt_grid_army_of (view, unit->commander);
}

static void
recall_zones (WtGridMemory *memory, const WtList *deployed)
{
  WT_FOREACH (WtGridUnit, unit, deployed) {
    const WtGridArmy *army = own_army (memory, unit);
    if (!army || memory->zones & 1U << army->home)
      continue;
    memory->zones |= 1U << army->home;
    wt_grid_look_from_zone (memory->truth, army->home, memory->known);
  }
}

static void
recall_posts (WtGridMemory *memory, const WtList *units)
{
  WT_FOREACH (WtGridUnit, unit, units) {
    if (!own_army (memory, unit) || unit->gone || unit->state == WT_GRID_ROUTED)
      continue;
    int index = wt_square_y (unit->at) * memory->truth->ground->columns + wt_square_x (unit->at);
    if (!memory->stood_on[index])
      wt_grid_look (memory->truth, unit->at, memory->known);
    memory->stood_on[index] = TRUE;
  }
}

static void
share_rows (WtList **layer, const WtList *earlier)
{
  for (guint y = 0; y < earlier->len; y++)
    if (wt_record_equal ((*layer)->items[y], earlier->items[y]))
      wt_list_set (layer, y, wt_record_ref (earlier->items[y]));
}

/* A replay holds every scene at once, and each changes few rows of the *@last. */
static void
follow_ground (WtGridGround **last, WtGridGround *ground)
{
  if (*last) {
    share_rows (&ground->cover, (*last)->cover);
    share_rows (&ground->heights, (*last)->heights);
  }
  wt_record_take (last, wt_record_ref (ground));
}

WtGridBattle *
wt_grid_memory_view (WtGridMemory *memory, const WtGridBattle *battle, const char *viewer)
{
  WtGridBattle *view = wt_grid_view (battle, viewer);
  const WtGridTurn *opening = wt_list_get (battle->turns, 0);

  /* F5: nobody has seen the field of a battle that ended with no round fought. */
  if (!view || !opening || (battle->phase == WT_GRID_OVER && battle->round == 0))
    return view;
  const WtGridGround *ground = battle->ground;
  int columns = ground->columns;
  memory->truth = battle;
  memory->view = view;
  if (!memory->known) {
    memory->known = g_malloc0_n (ground->rows, columns);
    memory->stood_on = g_malloc0_n (ground->rows, columns);
    recall_zones (memory, opening->units);
  }
  for (int y = 0; y < ground->rows; y++) {
    const char *seen = wt_grid_row (view->ground->cover, y);
    guint8 *known = memory->known + (gsize) y * columns;
    for (int x = 0; x < columns; x++)
      known[x] |= seen[x] != WT_GRID_UNSEEN;
  }
  for (; memory->n_turns < battle->turns->len; memory->n_turns++)
    recall_posts (memory, ((const WtGridTurn *) battle->turns->items[memory->n_turns])->units);
  view->in_sight = view->ground;
  view->ground = wt_grid_ground_seen (ground, memory->known);
  follow_ground (&memory->in_sight, view->in_sight);
  follow_ground (&memory->ground, view->ground);
  return view;
}

WtGridBattle *
wt_grid_view_remembering (const WtGridBattle *battle, const char *viewer)
{
  g_autoptr (WtGridMemory) memory = wt_grid_memory_new ();

  return wt_grid_memory_view (memory, battle, viewer);
}
