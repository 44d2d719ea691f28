/* Drawing up an army, and finding fault with how one has been drawn up (F5-F7). */
#include "wt-grid-setup.h"
#include "wt-grid-sight.h"
#include "wt-grid-steps.h"

#define LINK 2
/* From the middle of the field to each front line: out of bowshot, but a few turns' march. */
#define HALF_GAP 9
#define LINE_DEPTH 4

/* Where a battaile is to stand, counted along its home edge and inward from it. */
typedef struct {
  WtGridDirection home;
  int middle, front;
} Station;

static int
frontage (const WtGridGround *ground, WtGridDirection home)
{
  return wt_grid_dx[home] ? ground->rows : ground->columns;
}

static WtSquare
square_of (const WtGridGround *ground, WtGridDirection home, int along, int inward)
{
  int depth = frontage (ground, wt_grid_rotate (home, 2));

  along = CLAMP (along, 0, frontage (ground, home) - 1);
  inward = CLAMP (inward, 0, depth - 1);
  int across = home == WT_GRID_NORTH || home == WT_GRID_WEST ? inward : depth - 1 - inward;
  return wt_grid_dx[home] ? wt_square (across, along) : wt_square (along, across);
}

/* Returns: how far in from the @home edge the deployment zone ends. */
static int
front_line (const WtGridGround *ground, WtGridDirection home)
{
  int depth = frontage (ground, wt_grid_rotate (home, 2));
  return MAX (depth / 2 - HALF_GAP - 1, depth / 8);
}

void
wt_grid_look_from_zone (const WtGridBattle *battle, WtGridDirection home, guint8 *seen)
{
  const WtGridGround *ground = battle->ground;
  int front = front_line (ground, home);

  for (int along = 0; along < frontage (ground, home); along++) {
    for (int inward = 0; inward <= front; inward++) {
      WtSquare square = square_of (ground, home, along, inward);
      seen[wt_square_y (square) * ground->columns + wt_square_x (square)] = 1;
    }
    wt_grid_look (battle, square_of (ground, home, along, front), seen);
  }
}

static gboolean
is_linked (const WtGridBattle *battle, WtId commander, WtSquare square)
{
  gboolean first = TRUE;

  WT_FOREACH (WtGridUnit, unit, battle->units) {
    if (unit->commander == commander && wt_grid_on_field (unit)) {
      if (wt_square_distance (unit->at, square) <= LINK)
        return TRUE;
      first = FALSE;
    }
  }
  return first;
}

/* Returns: the free square nearest @ideal, dry and linked to the battaile if there is such a one.
 */
static WtSquare
find_room (const WtGridBattle *battle, WtId commander, WtSquare ideal)
{
  const WtGridGround *ground = battle->ground;
  WtSquare best = WT_NO_SQUARE;
  int lowest = G_MAXINT;

  for (int ring = 0; ring < MAX (ground->columns, ground->rows) && ring * ring < lowest; ring++) {
    for (int dy = -ring; dy <= ring; dy++) {
      for (int dx = -ring; dx <= ring; dx += ABS (dy) == ring ? 1 : 2 * ring) {
        WtSquare square = wt_square (wt_square_x (ideal) + dx, wt_square_y (ideal) + dy);
        WtGridCover cover = wt_grid_cover (ground, square);
        if (cover == WT_GRID_IMPASSABLE || wt_grid_unit_at (battle, square))
          continue;
        int cost = dx * dx + dy * dy + (cover == WT_GRID_RIVER ? 5 : 0) +
                   (is_linked (battle, commander, square) ? 0 : 100);
        if (cost < lowest) {
          lowest = cost;
          best = square;
        }
      }
    }
  }
  return best;
}

/* 0, 1, -1, 2, -2, … */
static int
outward (int place)
{
  return place % 2 ? (place + 1) / 2 : -place / 2;
}

typedef enum { FOOT, GUNS, HORSE, BOWS, N_POSTS } Post;

static Post
post_of (const WtGridBattle *battle, const WtGridUnit *unit)
{
  WtGridKit kit = wt_grid_kit (battle->rules, wt_grid_unit_type (battle, unit->type));

  if (kit.mounted)
    return HORSE;
  if (kit.weapon)
    return kit.weapon->lobbed ? BOWS : GUNS;
  return FOOT;
}

/* Foot hold the middle, with guns and then horse on the wings, and bows shoot from behind. */
static void
draw_up (WtGridBattle *battle, WtId commander, const Station *station, int width)
{
  g_autoptr (WtList) units = wt_grid_battaile (battle, commander);
  int filled[2] = { 0, 0 };
  int present = 0;

  WT_FOREACH (WtGridUnit, unit, units)
    present += unit->at != WT_NO_SQUARE;
  for (Post post = FOOT; post < N_POSTS; post++) {
    WT_FOREACH (WtGridUnit, given, units) {
      if (given->at || post_of (battle, given) != post || present++ >= WT_GRID_MAX_BATTAILE)
        continue;
      int rank = (post == BOWS && filled[0] > 0) || filled[0] >= width;
      WtSquare ideal =
          square_of (battle->ground, station->home, station->middle + outward (filled[rank]++),
                     station->front - rank);
      WtGridUnit *unit = wt_record_copy (given);
      unit->at = find_room (battle, commander, ideal);
      unit->facing = wt_grid_opposite (station->home);
      wt_grid_units_put (&battle->units, unit);
    }
  }
}

/* Returns: how many squares of the front line a battaile takes. */
static int
width_of (const WtGridBattle *battle, WtId commander)
{
  int all = 0;
  int bows = 0;

  WT_FOREACH (WtGridUnit, unit, battle->units) {
    all += unit->commander == commander;
    bows += unit->commander == commander && post_of (battle, unit) == BOWS;
  }
  return MIN (MAX (all - bows, bows), (WT_GRID_MAX_BATTAILE + 3) / 2);
}

/* The battailes that share a home edge stand side by side, the first in the middle, and in further
 * lines once the field is full. */
static void
deploy_edge (WtGridBattle *battle, WtGridDirection home, WtId army)
{
  g_autoptr (WtList) commanders = wt_grid_deployment_order (battle);
  int length = frontage (battle->ground, home);
  Station station = { home, 0, front_line (battle->ground, home) };
  int taken[2] = { 0, 0 }; /* on either hand of the middle */

  WT_FOREACH (WtGridCommander, commander, commanders) {
    int width = width_of (battle, commander->id);
    if (width == 0 || wt_grid_army (battle, commander->army)->home != home)
      continue;
    int half = width / 2 + 1;
    int hand = taken[1] < taken[0];
    if (taken[hand] > 0 && taken[hand] + 2 * half > length / 2) {
      station.front -= LINE_DEPTH;
      taken[0] = taken[1] = 0;
    }
    int offset = taken[hand] > 0 ? taken[hand] + half : 0;
    station.middle = length / 2 + (hand ? offset : -offset);
    taken[hand] = offset + half;
    taken[!hand] = MAX (taken[!hand], offset ? 0 : half);
    if (!army || commander->army == army)
      draw_up (battle, commander->id, &station, width);
  }
}

void
wt_grid_deploy (WtGridBattle *battle, WtId army)
{
  for (guint i = 0; army && i < wt_list_len (battle->units); i++) {
    const WtGridUnit *unit = wt_list_get (battle->units, i);
    if (unit->at && wt_grid_commander (battle, unit->commander)->army == army)
      ((WtGridUnit *) wt_list_edit (&battle->units, i))->at = WT_NO_SQUARE;
  }
  for (WtGridDirection home = WT_GRID_NORTH; home < WT_GRID_NOWHERE; home += 2)
    deploy_edge (battle, home, army);
}

static void
add_fault (GArray *faults, WtGridFaultKind kind, WtId commander, int unit, int amount)
{
  WtGridFault fault = { kind, commander, unit, amount };
  g_array_append_val (faults, fault);
}

/* @line: WtGridUnit. Returns: the number of one that is not chained to the first, or 0. */
static int
find_unchained (GPtrArray *line)
{
  guint chained = 1;

  for (guint done = 0; done < chained && chained < line->len; done++) {
    for (guint i = chained; i < line->len; i++) {
      gpointer unit = line->pdata[i];
      if (wt_square_distance (((WtGridUnit *) unit)->at, ((WtGridUnit *) line->pdata[done])->at) <=
          LINK) {
        line->pdata[i] = line->pdata[chained];
        line->pdata[chained++] = unit;
      }
    }
  }
  return chained < line->len ? ((WtGridUnit *) line->pdata[chained])->number : 0;
}

/* Returns: the number of a unit of another battaile that stands right between two of @line, or 0.
 */
static int
find_intruder (const WtGridBattle *battle, const GPtrArray *line)
{
  for (guint i = 0; i < line->len * line->len; i++) {
    const WtGridUnit *a = line->pdata[i / line->len];
    const WtGridUnit *b = line->pdata[i % line->len];
    WtGridDirection way = wt_grid_straight (a->at, b->at);
    const WtGridUnit *between = way != WT_GRID_NOWHERE && wt_square_distance (a->at, b->at) == LINK
                                    ? wt_grid_unit_at (battle, wt_grid_step (a->at, way, 1))
                                    : NULL;
    if (between && between->commander != a->commander)
      return between->number;
  }
  return 0;
}

static void
find_faults (const WtGridBattle *battle, const WtGridCommander *commander, GArray *faults)
{
  g_autoptr (GPtrArray) line = g_ptr_array_new ();
  WtId id = commander->id;
  int absent = 0;
  int lent = 0;

  WT_FOREACH (WtGridUnit, unit, battle->units) {
    if (unit->commander == id && wt_grid_on_field (unit))
      g_ptr_array_add (line, (gpointer) unit);
    absent += unit->commander == id && !unit->at;
    if (!lent && unit->retinue == id && unit->commander != id && unit->at)
      lent = unit->number;
  }
  int intruder = find_intruder (battle, line);
  int unchained = find_unchained (line);
  if (line->len > WT_GRID_MAX_BATTAILE)
    add_fault (faults, WT_GRID_FAULT_TOO_MANY, id, 0, (int) line->len);
  if (unchained)
    add_fault (faults, WT_GRID_FAULT_UNCHAINED, id, unchained, 0);
  if (intruder)
    add_fault (faults, WT_GRID_FAULT_MIXED, id, intruder, 0);
  if (lent && !commander->lends && !commander->unfit && line->len < WT_GRID_MAX_BATTAILE)
    add_fault (faults, WT_GRID_FAULT_RETINUE, id, lent, 0);
  if (commander->unfit && line->len > 0)
    add_fault (faults, WT_GRID_FAULT_UNFIT, id, 0, 0);
  if (absent)
    add_fault (faults, WT_GRID_FAULT_UNDEPLOYED, id, 0, absent);
}

GArray *
wt_grid_faults (const WtGridBattle *battle)
{
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (WtGridFault));
  WT_FOREACH (WtGridCommander, commander, battle->commanders)
    find_faults (battle, commander, faults);
  return faults;
}
