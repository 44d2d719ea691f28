/* The ground that a commander remembers (F34). It is worked out from where his units have stood,
 * so nothing is saved, and taking back a turn takes back what it showed him. */
#include "wt-grid-setup.h"
#include "wt-grid-sight.h"
#include "wt-grid.h"

typedef struct {
  const WtGridBattle *truth, *view;
  guint8 *known, *stood_on; /* for each square */
  guint zones;              /* a bit for each home edge whose zone is known */
} Memory;

/* Returns: (nullable): the army of @unit, if it is the viewer's unit and has a square. */
static const WtGridArmy *
own_army (const Memory *memory, const WtGridUnit *unit)
{
  const WtGridBattle *view = memory->view;

  if (!wt_grid_ground_has (memory->truth->ground, unit->at) ||
      (unit->commander != view->viewer && wt_grid_commander (view, view->viewer)))
    return NULL;
  return wt_grid_army_of (view, unit->commander);
}

static void
recall_zones (Memory *memory, const WtList *deployed)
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
recall_posts (Memory *memory, const WtList *units)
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

WtGridBattle *
wt_grid_view_remembering (const WtGridBattle *battle, const char *viewer)
{
  WtGridBattle *view = wt_grid_view (battle, viewer);
  const WtGridTurn *opening = wt_list_get (battle->turns, 0);

  /* F5: nobody has seen the field of a battle that ended with no round fought. */
  if (!view || !opening || (battle->phase == WT_GRID_OVER && battle->round == 0))
    return view;
  const WtGridGround *ground = battle->ground;
  g_autofree guint8 *known = g_malloc0_n (ground->rows, ground->columns);
  g_autofree guint8 *stood_on = g_malloc0_n (ground->rows, ground->columns);
  Memory memory = { battle, view, known, stood_on, 0 };

  for (int y = 0; y < ground->rows; y++)
    for (int x = 0; x < ground->columns; x++)
      known[y * ground->columns + x] = wt_grid_row (view->ground->cover, y)[x] != WT_GRID_UNSEEN;
  recall_zones (&memory, opening->units);
  WT_FOREACH (WtGridTurn, turn, battle->turns)
    recall_posts (&memory, turn->units);
  view->in_sight = view->ground;
  view->ground = wt_grid_ground_seen (ground, known);
  return view;
}
