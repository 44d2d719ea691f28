/* Moving: Move, paths, leaving a melee, and flight. */
#include "wt-grid-steps.h"

#define FOOT_MOVE 3
#define ROUTS_AT 12

static int
move_of (const WtGridWeather *weather, int base, const WtGridFormation *formation)
{
  return MAX (base + (formation ? formation->move : 0) - wt_grid_is_wet (weather), 1);
}

int
wt_grid_move (const WtGridBattle *battle, const WtGridUnit *unit)
{
  return move_of (battle->weather, wt_grid_unit_type (battle, unit->type)->move,
                  wt_grid_formation (battle, unit->formation));
}

static int
left_of (const WtGridBoard *board, const WtGridPiece *piece, const WtGridFormation *formation,
         gboolean slowed)
{
  int base = slowed ? MIN (piece->type->move, FOOT_MOVE) : piece->type->move;
  return MAX (move_of (board->battle->weather, base, formation) - piece->spent, 0);
}

int
wt_grid_move_left (const WtGridBoard *board, const WtGridPiece *piece,
                   const WtGridFormation *formation)
{
  return left_of (board, piece, formation, piece->slowed);
}

/* Takes @path one step further, unless the ground or its Move forbids, whoever may stand there. */
static gboolean
extend (const WtGridBoard *board, const WtGridPiece *piece, const WtGridFormation *formation,
        WtGridDirection way, WtGridPath *path)
{
  const WtGridGround *ground = board->battle->ground;
  WtSquare next = wt_grid_step (path->to, way, 1);
  WtGridCover cover = wt_grid_cover (ground, next);
  gboolean slowed = path->slowed || (piece->kit.mounted && wt_grid_is_rough (cover));

  if (path->steps > 0 && wt_grid_cover (ground, path->to) == WT_GRID_RIVER)
    path->halt = WT_GRID_REASON_RIVER;
  else if (cover == WT_GRID_IMPASSABLE)
    path->halt = WT_GRID_REASON_BLOCKED;
  else if (path->steps >= left_of (board, piece, formation, slowed))
    path->halt = WT_GRID_REASON_SLOWED;
  else
    *path = (WtGridPath){ next, path->steps + 1, slowed, WT_GRID_REASON_NONE };
  return path->halt == WT_GRID_REASON_NONE;
}

static WtGridPath
standing (const WtGridPiece *piece)
{
  return (WtGridPath){ piece->unit.at, 0, piece->slowed, WT_GRID_REASON_NONE };
}

WtGridPath
wt_grid_trace (const WtGridBoard *board, const WtGridPiece *piece, const WtGridFormation *formation,
               WtGridDirection way, int distance)
{
  WtGridPath path = standing (piece);

  while (path.steps < distance && !path.halt) {
    WtGridPath longer = path;
    if (extend (board, piece, formation, way, &longer) && wt_grid_piece_at (board, longer.to))
      path.halt = WT_GRID_REASON_BLOCKED;
    else
      path = longer;
  }
  return path;
}

static gboolean
is_clear_of_melee (const WtGridPiece *piece, WtSquare square)
{
  for (WtGridDirection way = 0; way < WT_GRID_N_DIRECTIONS; way++)
    if (piece->unit.engaged >> way & 1 &&
        wt_square_distance (square, wt_grid_step (piece->unit.at, way, 1)) <= 1)
      return FALSE;
  return TRUE;
}

GArray *
wt_grid_ways_out (const WtGridBoard *board, const WtGridPiece *piece)
{
  enum { QUICKLY = 1, SLOWLY = 2 };
  int reach = wt_grid_move_left (board, piece, NULL);
  int span = 2 * reach + 1;
  g_autofree guint8 *reached = g_malloc0 ((gsize) span * span);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (WtGridPath));
  GArray *ways = g_array_new (FALSE, FALSE, sizeof (WtGridPath));
  WtGridPath start = standing (piece);

  g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++) {
    for (WtGridDirection way = 0; way < WT_GRID_N_DIRECTIONS; way++) {
      WtGridPath path = g_array_index (queue, WtGridPath, i);
      if (!extend (board, piece, NULL, way, &path) || wt_grid_piece_at (board, path.to))
        continue;
      guint8 *mark = &reached[(wt_square_y (path.to) - wt_square_y (start.to) + reach) * span +
                              wt_square_x (path.to) - wt_square_x (start.to) + reach];
      if (!*mark && is_clear_of_melee (piece, path.to))
        g_array_append_val (ways, path);
      /* A longer way round rough ground may still lead further. */
      if (!(*mark & (path.slowed ? QUICKLY | SLOWLY : QUICKLY)))
        g_array_append_val (queue, path);
      *mark |= path.slowed ? SLOWLY : QUICKLY;
    }
  }
  return ways;
}

static void
travel (WtGridBoard *board, WtGridPiece *piece, const WtGridPath *path, WtGridEventKind kind,
        WtGridReason reason)
{
  WtSquare from = piece->unit.at;
  gboolean wading = wt_grid_cover (board->battle->ground, path->to) == WT_GRID_RIVER;

  wt_grid_place (board, piece, path->to);
  piece->spent += wading ? WT_MAX_SQUARES : path->steps;
  piece->slowed = path->slowed;
  piece->went = wt_grid_bearing (from, path->to);
  piece->unit.stakes = FALSE;

  WtGridEvent *event = wt_grid_tell (board, kind, piece, NULL);
  event->from = from;
  event->to = path->to;
  event->amount = path->steps;
  event->reason = reason;
}

void
wt_grid_go (WtGridBoard *board, WtGridPiece *piece, const WtGridPath *path, WtGridReason reason)
{
  if (path->steps > 0)
    travel (board, piece, path, WT_GRID_EVENT_MOVED, reason);
  if (path->halt) {
    WtGridEvent *event =
        wt_grid_confide (board, WT_GRID_EVENT_HALTED, piece->unit.commander, piece->unit.number);
    event->to = path->to;
    event->reason = path->halt;
  }
}

static void
waver (WtGridBoard *board, WtGridPiece *piece)
{
  WtGridEvent *event =
      wt_grid_confide (board, WT_GRID_EVENT_WAVERED, piece->unit.commander, piece->unit.number);
  WtGridRoll *roll = wt_grid_roll (board, event, WT_GRID_DIE_FLIGHT, piece);

  wt_grid_add_morale (roll, piece);
  roll->need = ROUTS_AT + 1;
  event->success = wt_grid_roll_total (roll) >= roll->need;
  if (!event->success)
    wt_grid_break (board, piece, WT_GRID_ROUTED);
}

static void
run (WtGridBoard *board, WtGridPiece *piece)
{
  int to_edge = wt_grid_steps_to_edge (board->battle->ground, piece->unit.at, piece->home);

  piece->spent = 0;
  piece->slowed = FALSE;
  piece->unit.facing = piece->home;
  WtGridPath path = standing (piece);
  WtGridPath farthest = path;
  for (WtGridPath next = path;
       path.steps < to_edge && extend (board, piece, NULL, piece->home, &next); path = next) {
    const WtGridPiece *there = wt_grid_piece_at (board, next.to);
    if (there && there->side != piece->side)
      break;
    if (!there)
      farthest = next;
  }

  if (path.steps == to_edge) {
    WtGridEvent *event = wt_grid_remove (board, piece, WT_GRID_EVENT_LEFT_FIELD);
    event->from = piece->unit.at;
    event->to = path.to;
  } else if (path.steps == 0) {
    wt_grid_remove (board, piece, WT_GRID_EVENT_SURRENDERED);
  } else if (farthest.steps > 0) {
    travel (board, piece, &farthest, WT_GRID_EVENT_FLED, WT_GRID_REASON_NONE);
  }
}

void
wt_grid_flight (WtGridBoard *board)
{
  WT_FOREACH_PIECE (piece, board)
    if (wt_grid_is_his (board, piece) && piece->unit.state == WT_GRID_SHATTERED)
      waver (board, piece);
  WT_FOREACH_PIECE (piece, board)
    if (wt_grid_is_his (board, piece) && piece->unit.state != WT_GRID_STEADY)
      run (board, piece);
}
