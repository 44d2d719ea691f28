/* A battle set out to be played: the working state that every rule reads and changes. Private to
 * src/engine/field. */
#pragma once

#include "wt-dice.h"
#include "wt-grid-battle.h"

typedef struct {
  WtGridUnit unit; /* by value: its `record` means nothing */
  const WtGridUnitType *type;
  const WtGridFormation *formation; /* (nullable) */
  WtGridKit kit;
  int side;   /* its place in the battle's `sides` */
  int leader; /* and in its `commanders`; -1 for an enemy in a view */
  WtGridDirection home;

  /* In this turn. */
  int spent;       /* of its Move */
  gboolean slowed; /* F18 */
  gboolean basic_used, holding, just_saved;
  gboolean spotted; /* the commander saw it as he gave his orders */
  guint tried;      /* a bit for each WtGridOrderKind that it has tried as a complex action */
  WtGridDirection went;
  guint16 n_dice[WT_GRID_N_DIE_USES];
} WtGridPiece;

typedef struct {
  WtGridBattle *battle; /* its own copy, whose `units` are stale until wt_grid_board_commit() */
  WtGridPiece *pieces;  /* as the battle's `units` */
  guint n_pieces;
  guint16 *occupants; /* for each square, 1 + its piece's place, or 0 */

  const WtGridCommander *commander; /* (nullable): whose turn it is */
  WtGridPiece *personal;            /* (nullable) */
  int side;
  int used;  /* complex actions */
  int index; /* of the order in hand, from 1; else 0 */
  gboolean conceded;

  gboolean rehearsing; /* every roll succeeds, nobody is hurt, and no event is kept */
  WtGridEvent unkept;
  WtList *events;
  WtDiceKey key;
  WtDiceScript *script; /* (nullable) */
  guint16 n_dice[WT_GRID_N_DIE_USES];
  GError *error; /* the first die in the script that could not be */
} WtGridBoard;

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_PIECE(piece, board)                                                             \
  for (WtGridPiece *piece = (board)->pieces; piece < (board)->pieces + (board)->n_pieces; piece++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each returns (transfer full): a board for the turn that is pending in @battle. */
WtGridBoard *wt_grid_board_new (const WtGridBattle *battle, guint64 seed, WtDiceScript *script);
WtGridBoard *wt_grid_board_rehearsing (const WtGridBattle *view);
void wt_grid_board_free (WtGridBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtGridBoard, wt_grid_board_free)

/* Makes it the turn of @commander (nullable), as far as the board goes. */
void wt_grid_board_seat (WtGridBoard *board, WtId commander);
/* Writes the pieces back into the board's battle. Units that have not changed stay shared. */
void wt_grid_board_commit (WtGridBoard *board);

/* Each returns (nullable), and only a piece that is on the field. */
WtGridPiece *wt_grid_piece (const WtGridBoard *board, int number);
static inline WtGridPiece *
wt_grid_piece_at (const WtGridBoard *board, WtSquare square)
{
  const WtGridGround *ground = board->battle->ground;
  int place = wt_grid_ground_has (ground, square)
                  ? board->occupants[wt_square_y (square) * ground->columns + wt_square_x (square)]
                  : 0;
  return place ? &board->pieces[place - 1] : NULL;
}

/* Whether @piece is on the field, in the battaile whose turn it is. */
static inline gboolean
wt_grid_is_his (const WtGridBoard *board, const WtGridPiece *piece)
{
  return piece->unit.commander == board->commander->id && wt_grid_on_field (&piece->unit);
}

static inline gboolean
wt_grid_is_enemy (const WtGridPiece *piece, const WtGridPiece *other)
{
  return other->side != piece->side && wt_grid_on_field (&other->unit);
}

static inline void
wt_grid_add_morale (WtGridRoll *roll, const WtGridPiece *piece)
{
  roll->by[WT_GRID_BY_MORALE] = piece->type->morale;
  roll->by[WT_GRID_BY_CONDITION] = piece->unit.morale;
}

/* F36, for the commander whose turn it is. */
gboolean wt_grid_board_fallen (const WtGridBoard *board);

/* Only changes which square it holds. */
void wt_grid_place (WtGridBoard *board, WtGridPiece *piece, WtSquare square);
void wt_grid_set_formation (WtGridPiece *piece, const WtGridFormation *formation);
/* F15. The two are adjacent. */
void wt_grid_engage (WtGridPiece *a, WtGridPiece *b);
void wt_grid_release (WtGridBoard *board, WtGridPiece *piece);
/* Takes it off the field, routed. */
void wt_grid_take_off (WtGridBoard *board, WtGridPiece *piece);
/* Whether any unrouted unit of the commander whose turn it is sees it (F34). */
gboolean wt_grid_commander_sees (const WtGridBoard *board, const WtGridPiece *piece);

/* Each adds an event and returns it (transfer none), to be filled in. */
/* Known to whoever sees @piece, or @other (nullable). */
WtGridEvent *wt_grid_tell (WtGridBoard *board, WtGridEventKind kind, const WtGridPiece *piece,
                           const WtGridPiece *other);
/* Known only to @commander. */
WtGridEvent *wt_grid_confide (WtGridBoard *board, WtGridEventKind kind, WtId commander, int unit);
WtGridEvent *wt_grid_announce (WtGridBoard *board, WtGridEventKind kind);

/* Draws a die for @event: the script's next, or else the GM's own, or else the keyed one.
 * @piece: (nullable). Returns: (transfer none): it, for its modifiers to be added. */
WtGridRoll *wt_grid_roll (WtGridBoard *board, WtGridEvent *event, WtGridDieUse use,
                          WtGridPiece *piece);
