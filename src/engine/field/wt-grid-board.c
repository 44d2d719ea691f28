#include "wt-grid-board.h"

#include "wt-error.h"
#include "wt-grid-sight.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static guint16 *
occupant (const WtGridBoard *board, WtSquare square)
{
  return &board->occupants[wt_square_y (square) * board->battle->ground->columns +
                           wt_square_x (square)];
}

static void
set_out (WtGridBoard *board, WtGridPiece *piece, const WtGridUnit *unit)
{
  const WtGridBattle *battle = board->battle;
  gsize head = sizeof (WtRecord);

  /* Another thread may be counting references to the unit, so its head is not read. */
  memcpy ((char *) &piece->unit + head, (const char *) unit + head, sizeof *unit - head);
  piece->unit.record.type = &wt_grid_unit_record_type;
  piece->type = wt_grid_unit_type (battle, unit->type);
  piece->formation = wt_grid_formation (battle, unit->formation);
  piece->kit = wt_grid_kit (battle->rules, piece->type);
  piece->leader = wt_list_index (battle->commanders, unit->commander);
  piece->went = WT_GRID_NOWHERE;

  const WtGridArmy *army = wt_grid_army_of (battle, unit->commander);
  piece->side = wt_list_index (battle->sides, army ? army->side : unit->seen_side);
  piece->home = army ? army->home : WT_GRID_NOWHERE;
  if (wt_grid_on_field (unit))
    *occupant (board, unit->at) = (guint16) (piece - board->pieces + 1);
}

WtGridBoard *
wt_grid_board_new (const WtGridBattle *battle, guint64 seed, WtDiceScript *script)
{
  WtGridBoard *board = g_new0 (WtGridBoard, 1);
  const WtGridOrigin *origin = battle->origin;

  board->battle = wt_record_copy (battle);
  board->n_pieces = wt_list_len (battle->units);
  board->pieces = g_new0 (WtGridPiece, board->n_pieces + 1);
  board->occupants = g_new0 (guint16, (gsize) battle->ground->columns * battle->ground->rows);
  WtGridPiece *piece = board->pieces;
  WT_FOREACH (WtGridUnit, unit, battle->units)
    set_out (board, piece++, unit);
  board->script = script;
  board->key = wt_dice_key_text (wt_dice_key (seed), "field");
  if (origin) {
    board->key = wt_dice_key_number (board->key, origin->chapter * WT_N_STAGES + origin->stage);
    board->key = wt_dice_key_text (board->key, origin->attacker);
  }
  wt_grid_board_seat (board, battle->turn);
  return board;
}

WtGridBoard *
wt_grid_board_rehearsing (const WtGridBattle *view)
{
  WtGridBoard *board = wt_grid_board_new (view, 0, NULL);
  board->rehearsing = TRUE;
  WT_FOREACH_PIECE (piece, board)
    piece->spotted = TRUE;
  return board;
}

void
wt_grid_board_free (WtGridBoard *board)
{
  wt_record_unref (board->battle);
  wt_list_unref (board->events);
  g_clear_error (&board->error);
  g_free (board->pieces);
  g_free (board->occupants);
  g_free (board);
}

void
wt_grid_board_seat (WtGridBoard *board, WtId commander)
{
  const WtGridBattle *battle = board->battle;

  board->commander = wt_grid_commander (battle, commander);
  board->personal = NULL;
  if (!board->commander)
    return;
  int personal = wt_grid_units_index (battle->units, board->commander->personal);
  if (personal >= 0)
    board->personal = &board->pieces[personal];
  board->side = wt_list_index (battle->sides, wt_grid_army_of (battle, commander)->side);
}

void
wt_grid_board_commit (WtGridBoard *board)
{
  WtList **units = &board->battle->units;

  for (guint i = 0; i < board->n_pieces; i++)
    if (!wt_record_equal (&board->pieces[i].unit, wt_list_get (*units, i)))
      wt_list_set (units, i, wt_record_copy (&board->pieces[i].unit));
}

WtGridPiece *
wt_grid_piece (const WtGridBoard *board, int number)
{
  int index = wt_grid_units_index (board->battle->units, number);
  return index >= 0 && wt_grid_on_field (&board->pieces[index].unit) ? &board->pieces[index] : NULL;
}

gboolean
wt_grid_board_fallen (const WtGridBoard *board)
{
  return board->personal && board->personal->unit.state == WT_GRID_ROUTED;
}

void
wt_grid_place (WtGridBoard *board, WtGridPiece *piece, WtSquare square)
{
  *occupant (board, piece->unit.at) = 0;
  *occupant (board, square) = (guint16) (piece - board->pieces + 1);
  piece->unit.at = square;
}

void
wt_grid_set_formation (WtGridPiece *piece, const WtGridFormation *formation)
{
  piece->formation = formation;
  piece->unit.formation = formation ? formation->id : NULL;
}

void
wt_grid_engage (WtGridPiece *a, WtGridPiece *b)
{
  WtGridDirection way = wt_grid_bearing (a->unit.at, b->unit.at);
  a->unit.engaged |= 1U << way;
  b->unit.engaged |= 1U << wt_grid_opposite (way);
}

void
wt_grid_release (WtGridBoard *board, WtGridPiece *piece)
{
  for (WtGridDirection way = 0; piece->unit.engaged >> way; way++) {
    WtGridPiece *other = wt_grid_piece_at (board, wt_grid_step (piece->unit.at, way, 1));
    if (other)
      other->unit.engaged &= ~(1U << wt_grid_opposite (way));
  }
  piece->unit.engaged = 0;
}

void
wt_grid_take_off (WtGridBoard *board, WtGridPiece *piece)
{
  wt_grid_release (board, piece);
  wt_grid_set_formation (piece, NULL);
  *occupant (board, piece->unit.at) = 0;
  piece->unit.gone = TRUE;
  piece->unit.state = WT_GRID_ROUTED;
}

static gboolean
watches (const WtGridBoard *board, const WtGridPiece *watcher, const WtGridPiece *piece)
{
  return wt_grid_on_field (&watcher->unit) && watcher->unit.state != WT_GRID_ROUTED &&
         wt_grid_sees_unit (board->battle, watcher->unit.at, &piece->unit);
}

gboolean
wt_grid_commander_sees (const WtGridBoard *board, const WtGridPiece *piece)
{
  if (piece->spotted || piece->unit.commander == board->commander->id)
    return TRUE;
  WT_FOREACH_PIECE (watcher, board)
    if (watcher->unit.commander == board->commander->id && watches (board, watcher, piece))
      return TRUE;
  return FALSE;
}

/* @who: a flag for each commander. Returns: (transfer full) */
static WtIds *
ids_of (const WtGridBoard *board, const guint8 *who)
{
  WtId ids[WT_GRID_MAX_COMMANDERS];
  guint count = 0;

  for (guint i = 0; i < wt_list_len (board->battle->commanders); i++)
    if (!who || who[i])
      ids[count++] = wt_record_id (wt_list_get (board->battle->commanders, i));
  return wt_ids_new (ids, count);
}

/* @foe: (nullable): one that fights it hand to hand, and so knows of it even in a rout. */
static WtIds *
witnesses (const WtGridBoard *board, const WtGridPiece *piece, const WtGridPiece *foe)
{
  guint8 sees[WT_GRID_MAX_COMMANDERS] = { 0 };

  sees[piece->leader] = TRUE;
  if (foe)
    sees[foe->leader] = TRUE;
  WT_FOREACH_PIECE (watcher, board)
    if (!sees[watcher->leader])
      sees[watcher->leader] = watches (board, watcher, piece);
  return ids_of (board, sees);
}

static WtGridEvent *
add_event (WtGridBoard *board, WtGridEventKind kind)
{
  if (board->rehearsing)
    return &board->unkept;
  WtGridEvent *event = wt_list_add_new (&board->events, &wt_grid_event_type);
  event->kind = kind;
  event->round = board->battle->round;
  event->index = board->index;
  return event;
}

WtGridEvent *
wt_grid_tell (WtGridBoard *board, WtGridEventKind kind, const WtGridPiece *piece,
              const WtGridPiece *other)
{
  WtGridEvent *event = add_event (board, kind);

  event->unit = piece->unit.number;
  event->other = other ? other->unit.number : 0;
  if (!board->rehearsing) {
    gboolean close = kind == WT_GRID_EVENT_MELEE || kind == WT_GRID_EVENT_PARTING;
    event->known_to = witnesses (board, piece, close ? other : NULL);
    event->other_known_to = other ? witnesses (board, other, close ? piece : NULL) : NULL;
  }
  return event;
}

WtGridEvent *
wt_grid_confide (WtGridBoard *board, WtGridEventKind kind, WtId commander, int unit)
{
  WtGridEvent *event = add_event (board, kind);

  event->unit = unit;
  if (!board->rehearsing)
    event->known_to = wt_ids_new (&commander, 1);
  return event;
}

WtGridEvent *
wt_grid_announce (WtGridBoard *board, WtGridEventKind kind)
{
  WtGridEvent *event = add_event (board, kind);
  event->known_to = ids_of (board, NULL);
  return event;
}

static int
scripted_face (WtGridBoard *board, int sides)
{
  WtDiceScript *script = board->script;
  int given = script->totals[script->used];
  int face = wt_dice_roll (0, sides, script);

  if (face != given && !board->error)
    g_set_error (&board->error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("die %u is a d%d, which cannot show %d"), script->used, sides, given);
  return face;
}

static int
ruled_face (const WtGridBoard *board, const WtGridRoll *roll)
{
  WT_FOREACH (WtGridRoll, die, board->battle->dice)
    if (die->use == roll->use && die->unit == roll->unit && die->nth == roll->nth)
      return die->face;
  return 0;
}

static int
keyed_face (const WtGridBoard *board, const WtGridRoll *roll)
{
  WtDiceKey key = wt_dice_key_number (board->key, board->battle->round);

  key = wt_dice_key_text (key, board->commander ? board->commander->id : "");
  key = wt_dice_key_number (key, roll->unit * WT_GRID_N_DIE_USES + (int) roll->use);
  return wt_dice_roll (wt_dice_key_number (key, roll->nth), wt_grid_die_sides (roll->use), NULL);
}

WtGridRoll *
wt_grid_roll (WtGridBoard *board, WtGridEvent *event, WtGridDieUse use, WtGridPiece *piece)
{
  WtGridRoll *roll = wt_list_add_new (&event->rolls, &wt_grid_roll_type);
  gboolean scripted = board->script && board->script->used < board->script->len;

  roll->use = use;
  roll->unit = piece ? piece->unit.number : 0;
  roll->nth = (piece ? piece->n_dice : board->n_dice)[use]++;
  roll->face = scripted ? scripted_face (board, wt_grid_die_sides (use)) : ruled_face (board, roll);
  roll->ruled = roll->face != 0;
  if (!roll->ruled)
    roll->face = keyed_face (board, roll);
  return roll;
}
