/* Carrying out an order that wt-grid-check.c has looked at (F13-F15, F35). */
#include "wt-grid-steps.h"

#include <string.h>

#define SQUARES_A_ROUND 10

static gboolean
attempt (WtGridBoard *board, const WtGridIntent *intent)
{
  WtGridPiece *piece = intent->piece;

  piece->tried |= 1U << intent->order->kind;
  board->used += !intent->free;
  if (board->rehearsing)
    return TRUE;

  WtGridEvent *event =
      wt_grid_confide (board, WT_GRID_EVENT_TRIED, board->commander->id, piece->unit.number);
  event->order = wt_record_ref (intent->order);
  event->formation = intent->formation ? intent->formation->id : NULL;
  event->success = TRUE;
  if (!intent->free) {
    WtGridRoll *roll = wt_grid_roll (board, event, WT_GRID_DIE_ACTION, piece);
    roll->need = intent->roll.need;
    memcpy (roll->by, intent->roll.by, sizeof roll->by);
    event->success = wt_grid_roll_total (roll) >= roll->need;
  }
  return event->success;
}

static void
keep_course (WtGridBoard *board, WtGridPiece *piece, int distance)
{
  if (piece->unit.course == WT_GRID_NOWHERE)
    return;
  WtGridPath path = wt_grid_trace (board, piece, piece->formation, piece->unit.course, distance);
  wt_grid_go (board, piece, &path, WT_GRID_REASON_OLD_COURSE);
}

static void
attack (WtGridBoard *board, const WtGridIntent *intent, gboolean formed)
{
  if (!formed)
    wt_grid_unform (board, intent->piece, WT_GRID_REASON_UNFORMED_ATTACK);
  wt_grid_go (board, intent->piece, &intent->path, WT_GRID_REASON_CHARGE);
  if (!intent->path.halt)
    wt_grid_melee (board, intent->piece, intent->target, intent->path.steps > 0);
}

static void
withdraw (WtGridBoard *board, const WtGridIntent *intent, gboolean orderly)
{
  WtGridPiece *piece = intent->piece;

  wt_grid_unform (board, piece, WT_GRID_REASON_WITHDREW);
  if (!orderly && !board->rehearsing)
    wt_grid_pay_to_leave (board, piece);
  if (piece->unit.state == WT_GRID_STEADY) {
    wt_grid_release (board, piece);
    wt_grid_go (board, piece, &intent->path, WT_GRID_REASON_WITHDREW);
  }
}

static void
send_message (WtGridBoard *board, const WtGridOrder *order)
{
  WtGridBattle *battle = board->battle;
  int to =
      wt_grid_units_index (battle->units, wt_grid_commander (battle, order->recipient)->personal);
  WtSquare here = board->personal ? board->personal->unit.at : WT_NO_SQUARE;
  WtSquare there = to >= 0 ? board->pieces[to].unit.at : WT_NO_SQUARE;
  WtGridMessage *message = wt_list_add_new (&battle->messages, &wt_grid_message_type);
  WtGridEvent *event = wt_grid_confide (board, WT_GRID_EVENT_MESSAGE_SENT, board->commander->id, 0);

  message->from = board->commander->id;
  event->commander = message->to = order->recipient;
  event->text = message->text = order->text;
  event->limit = here && there ? wt_square_distance (here, there) : 0;
  event->amount = event->limit / SQUARES_A_ROUND;
  message->sent = battle->round;
  message->due = battle->round + event->amount;
}

/* The orders that are for no unit. */
static void
speak (WtGridBoard *board, const WtGridOrder *order)
{
  if (order->kind == WT_GRID_ORDER_CONCEDE)
    board->conceded = TRUE;
  else if (!board->rehearsing)
    send_message (board, order);
}

/* The orders of which nothing comes if their roll fails. */
static void
succeed (WtGridBoard *board, const WtGridIntent *intent)
{
  WtGridPiece *piece = intent->piece;

  switch (intent->order->kind) {
  case WT_GRID_ORDER_TURN:
    piece->unit.facing = intent->way;
    wt_grid_tell (board, WT_GRID_EVENT_TURNED, piece, NULL)->direction = intent->way;
    break;
  case WT_GRID_ORDER_SHOOT:
    wt_grid_shoot (board, piece, intent->target);
    break;
  case WT_GRID_ORDER_FORM:
    wt_grid_set_formation (piece, intent->formation);
    wt_grid_tell (board, WT_GRID_EVENT_FORMED, piece, NULL)->formation = intent->formation->id;
    break;
  case WT_GRID_ORDER_UNFORM:
    wt_grid_unform (board, piece, WT_GRID_REASON_NONE);
    break;
  case WT_GRID_ORDER_STAKES:
    piece->unit.stakes = TRUE;
    wt_grid_confide (board, WT_GRID_EVENT_STAKED, piece->unit.commander, piece->unit.number);
    break;
  case WT_GRID_ORDER_SAVE:
    piece->unit.state = WT_GRID_STEADY;
    piece->just_saved = TRUE;
    wt_grid_tell (board, WT_GRID_EVENT_SAVED, piece, NULL);
    break;
  default:
    break;
  }
}

void
wt_grid_describe_refusal (const WtGridIntent *intent, WtGridEvent *event)
{
  event->kind = WT_GRID_EVENT_REFUSED;
  event->unit = intent->order->unit;
  event->order = wt_record_ref (intent->order);
  event->reason = intent->refusal;
  event->amount = intent->amount;
  event->limit = intent->limit;
  if (intent->piece && intent->refusal == WT_GRID_REASON_NOT_STRAIGHT) {
    event->from = intent->piece->unit.at;
    event->to = intent->order->to;
  }
}

static void
refuse (WtGridBoard *board, const WtGridIntent *intent)
{
  /* An order that is already met has not failed. */
  if (intent->piece && intent->order->else_hold && intent->refusal != WT_GRID_REASON_NO_CHANGE)
    intent->piece->holding = TRUE;
  if (!board->rehearsing)
    wt_grid_describe_refusal (
        intent, wt_grid_confide (board, WT_GRID_EVENT_REFUSED, board->commander->id, 0));
}

void
wt_grid_obey (WtGridBoard *board, const WtGridIntent *intent)
{
  const WtGridOrder *order = intent->order;

  if (intent->refusal) {
    refuse (board, intent);
    return;
  }
  if (!intent->piece) {
    speak (board, order);
    return;
  }
  gboolean success = !intent->tested || attempt (board, intent);
  if (intent->basic)
    intent->piece->basic_used = TRUE;
  if (!success && order->else_hold)
    intent->piece->holding = TRUE;

  if (order->kind == WT_GRID_ORDER_ATTACK)
    attack (board, intent, intent->formation && success);
  else if (order->kind == WT_GRID_ORDER_DISENGAGE || order->kind == WT_GRID_ORDER_RETREAT)
    withdraw (board, intent, intent->tested && success);
  else if (order->kind == WT_GRID_ORDER_MOVE && success)
    wt_grid_go (board, intent->piece, &intent->path, WT_GRID_REASON_NONE);
  else if (order->kind == WT_GRID_ORDER_MOVE)
    keep_course (board, intent->piece, intent->distance);
  else if (success)
    succeed (board, intent);
}
