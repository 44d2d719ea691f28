/* The opening of a battle (F4, F9), and the sequence of a turn (F10). */
#include "wt-error.h"
#include "wt-grid-sight.h"
#include "wt-grid-steps.h"
#include "wt-grid.h"

#include <glib/gi18n-lib.h>

#define WET_FROM 16
#define LIGHT_WIND_FROM 12
#define STRONG_WIND_FROM 16
#define WET_WIND_BONUS 4

static void
append_all (WtList **list, const WtList *more)
{
  WT_FOREACH (WtRecord, record, more)
    wt_list_append (list, wt_record_ref (record));
}

/* Returns: (transfer full) (nullable): the board's battle, unless a die was wrong. */
static WtGridBattle *
finish (WtGridBoard *board, GError **error)
{
  if (!board->error)
    return wt_record_ref (board->battle);
  g_propagate_error (error, g_steal_pointer (&board->error));
  return NULL;
}

static void
roll_weather (WtGridBoard *board)
{
  static const WtGridDirection ways[] = { WT_GRID_NORTH, WT_GRID_WEST, WT_GRID_EAST,
                                          WT_GRID_SOUTH };
  WtGridWeather *weather = wt_record_new (&wt_grid_weather_type);
  WtGridEvent *event = wt_grid_announce (board, WT_GRID_EVENT_WEATHER);

  if (wt_grid_roll (board, event, WT_GRID_DIE_SKY, NULL)->face >= WET_FROM)
    weather->sky = board->battle->wintry ? WT_GRID_SNOW : WT_GRID_RAIN;
  WtGridRoll *wind = wt_grid_roll (board, event, WT_GRID_DIE_WIND, NULL);
  wind->by[WT_GRID_BY_WET] = WET_WIND_BONUS * wt_grid_is_wet (weather);
  int strength = wt_grid_roll_total (wind);
  if (strength >= LIGHT_WIND_FROM) {
    weather->wind = strength >= STRONG_WIND_FROM ? WT_GRID_STRONG_WIND : WT_GRID_LIGHT_WIND;
    weather->toward = ways[(wt_grid_roll (board, event, WT_GRID_DIE_WIND_WAY, NULL)->face - 1) / 5];
  }
  wt_record_take (&board->battle->weather, weather);
}

WtGridBattle *
wt_grid_roll_weather (const WtGridBattle *battle, guint64 seed, WtDiceScript *dice, GError **error)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_new (battle, seed, dice);

  /* A second roll is a new occasion. */
  WT_FOREACH (WtGridEvent, event, battle->events)
    WT_FOREACH (WtGridRoll, roll, event->rolls)
      board->n_dice[roll->use] = (guint16) (roll->nth + 1);
  roll_weather (board);
  wt_list_take (&board->battle->events, wt_list_ref (board->events));
  return finish (board, error);
}

/* Returns: his lowest unit on the field, or 0. */
static int
first_unit (const WtGridBattle *battle, WtId commander)
{
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->commander == commander && wt_grid_on_field (unit))
      return unit->number;
  return 0;
}

/* For each commander on the field who has none yet: all at the start, and any latecomer. */
static void
roll_initiative (WtGridBoard *board)
{
  WtGridBattle *battle = board->battle;
  g_autoptr (WtList) order = wt_grid_deployment_order (battle);

  WT_FOREACH (WtGridCommander, given, order) {
    const WtGridUnit *personal = wt_grid_unit (battle, given->personal);
    gboolean with_his_men = personal && personal->at;
    int first = first_unit (battle, given->id);
    if (!first || (given->initiative && with_his_men))
      continue;

    WtGridCommander *commander = wt_list_edit_id (&battle->commanders, given->id);
    if (!with_his_men)
      commander->personal = first;
    if (commander->initiative)
      continue;
    WtGridEvent *event = wt_grid_confide (board, WT_GRID_EVENT_INITIATIVE, given->id, 0);
    WtGridRoll *roll = wt_grid_roll (board, event, WT_GRID_DIE_INITIATIVE, NULL);
    event->commander = given->id;
    roll->by[WT_GRID_BY_BATTLE] = given->battle;
    commander->initiative = roll->face;
  }
}

WtId
wt_grid_next_commander (const WtGridBattle *battle, WtId after)
{
  g_autoptr (WtList) order = wt_grid_turn_order (battle);
  gboolean passed = !after;

  WT_FOREACH (WtGridCommander, commander, order) {
    if (passed && first_unit (battle, commander->id))
      return commander->id;
    passed |= commander->id == after;
  }
  return NULL;
}

static void
deliver_messages (WtGridBoard *board)
{
  WtGridBattle *battle = board->battle;

  for (guint i = 0; i < wt_list_len (battle->messages) && !wt_grid_board_fallen (board); i++) {
    const WtGridMessage *message = wt_list_get (battle->messages, i);
    if (message->to != battle->turn || message->arrived || message->due > battle->round)
      continue;
    WtGridEvent *event = wt_grid_confide (board, WT_GRID_EVENT_MESSAGE_ARRIVED, message->to, 0);
    event->commander = message->from;
    event->text = message->text;
    event->amount = message->sent;
    ((WtGridMessage *) wt_list_edit (&battle->messages, i))->arrived = battle->round;
  }
}

/* F11 */
static void
face_nearest (WtGridBoard *board, WtGridPiece *piece)
{
  const WtGridPiece *nearest = NULL;
  int within = wt_grid_move_left (board, piece, piece->formation);

  WT_FOREACH_PIECE (enemy, board) {
    int distance = wt_square_distance (piece->unit.at, enemy->unit.at);
    if (distance <= within && wt_grid_is_enemy (piece, enemy) &&
        wt_grid_sees_unit (board->battle, piece->unit.at, &enemy->unit)) {
      nearest = enemy;
      within = distance - 1;
    }
  }
  if (!nearest || wt_grid_bearing (piece->unit.at, nearest->unit.at) == piece->unit.facing)
    return;
  WtGridEvent *event =
      wt_grid_confide (board, WT_GRID_EVENT_FACED, piece->unit.commander, piece->unit.number);
  event->other = nearest->unit.number;
  event->other_known_to = wt_ids_ref (event->known_to);
  event->direction = piece->unit.facing = wt_grid_bearing (piece->unit.at, nearest->unit.at);
}

WtGridBattle *
wt_grid_open_turn (const WtGridBattle *battle, WtId commander)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_new (battle, 0, NULL);

  board->battle->turn = commander;
  wt_grid_board_seat (board, commander);
  deliver_messages (board);
  WT_FOREACH_PIECE (piece, board)
    if (wt_grid_is_his (board, piece) && piece->unit.state == WT_GRID_STEADY &&
        !piece->unit.engaged)
      face_nearest (board, piece);
  wt_grid_board_commit (board);
  wt_list_take (&board->battle->events, wt_list_ref (board->events));
  return wt_record_ref (board->battle);
}

/* Makes history of what has happened on the board, and opens the turn of @next (nullable). */
static WtGridBattle *
close_turn (WtGridBoard *board, const WtList *orders, WtId next, gboolean new_round, GError **error)
{
  WtGridBattle *battle = board->battle;
  g_autoptr (WtList) events = g_steal_pointer (&battle->events);

  append_all (&events, board->events);
  wt_grid_record_turn (battle, board->commander ? board->commander->id : NULL, orders, events);
  wt_list_take (&battle->orders, NULL);
  wt_list_take (&battle->dice, NULL);
  if (!next || board->error)
    return finish (board, error);
  battle->round += new_round;
  return wt_grid_open_turn (battle, next);
}

WtGridBattle *
wt_grid_begin (const WtGridBattle *battle, guint64 seed, WtDiceScript *dice, GError **error)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_new (battle, seed, dice);

  WT_FOREACH (WtGridSide, side, battle->sides) {
    WtGridLoss loss = wt_grid_loss (battle, side->id);
    if (loss.lost == loss.men) {
      g_set_error (error, WT_ERROR, WT_ERROR_REFUSED,
                   _ ("%s has no unit on the field; deploy one first"), wt_name (side));
      return NULL;
    }
  }
  board->battle->round = board->battle->last_loss = 0;
  wt_list_take (&board->battle->turns, NULL);
  if (!battle->weather)
    roll_weather (board);
  roll_initiative (board);
  board->battle->phase = WT_GRID_FIGHTING;
  board->battle->deploying = NULL;
  return close_turn (board, NULL, wt_grid_next_commander (board->battle, NULL), TRUE, error);
}

static void
obey_all (WtGridBoard *board, const WtList *orders)
{
  WT_FOREACH (WtGridOrder, order, orders) {
    WtGridPiece *named = wt_grid_piece (board, order->target ? order->target : order->unit);
    if (named)
      named->spotted = wt_grid_commander_sees (board, named);
  }
  if (!orders)
    wt_grid_confide (board, WT_GRID_EVENT_HELD, board->commander->id, 0)->commander =
        board->commander->id;
  for (guint i = 0; i < wt_list_len (orders) && !board->conceded; i++) {
    WtGridIntent intent;
    board->index = (int) i + 1;
    wt_grid_check (board, wt_list_get (orders, i), &intent);
    wt_grid_obey (board, &intent);
  }
  board->index = 0;
}

WtGridBattle *
wt_grid_try_order (const WtGridBattle *battle, const WtGridOrder *order, guint64 seed,
                   WtDiceScript *dice, GError **error)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_new (battle, seed, dice);
  WtGridIntent intent;

  WT_FOREACH_PIECE (piece, board)
    piece->spotted = TRUE;
  wt_grid_check (board, order, &intent);
  wt_grid_obey (board, &intent);
  wt_grid_board_commit (board);
  wt_list_take (&board->battle->events, wt_list_ref (board->events));
  return finish (board, error);
}

/* F36 */
static void
note_successions (WtGridBoard *board, const WtGridBattle *before)
{
  WT_FOREACH (WtGridArmy, army, before->armies) {
    const WtGridCommander *was = wt_grid_chief (before, army->id);
    const WtGridCommander *chief = wt_grid_chief (board->battle, army->id);
    if (chief && was && chief->id != was->id)
      wt_grid_confide (board, WT_GRID_EVENT_SUCCEEDED, chief->id, 0)->commander = chief->id;
  }
}

static int
lost_by_all (const WtGridBattle *battle)
{
  int lost = 0;
  WT_FOREACH (WtGridUnit, unit, battle->units)
    lost += wt_grid_unit_loss (unit);
  return lost;
}

WtGridBattle *
wt_grid_play (const WtGridBattle *battle, const WtList *orders, guint64 seed, WtDiceScript *dice,
              GError **error)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_new (battle, seed, dice);
  WtGridBattle *after = board->battle;

  obey_all (board, orders);
  if (!board->conceded)
    wt_grid_flight (board);
  WT_FOREACH_PIECE (piece, board)
    if (wt_grid_is_his (board, piece))
      piece->unit.course = piece->went;
  wt_grid_board_commit (board);
  note_successions (board, battle);
  if (lost_by_all (after) > lost_by_all (battle))
    after->last_loss = after->round;

  WtId next = wt_grid_next_commander (after, battle->turn);
  gboolean new_round = !next;
  if (board->conceded)
    wt_grid_end (board, wt_record_id (wt_list_get (after->sides, 1 - board->side)),
                 WT_GRID_REASON_CONCEDED);
  else if (new_round)
    wt_grid_judge (board);
  if (after->phase == WT_GRID_OVER)
    return close_turn (board, orders, NULL, FALSE, error);
  if (new_round) {
    roll_initiative (board);
    next = wt_grid_next_commander (after, NULL);
  }
  return close_turn (board, orders, next, new_round, error);
}

WtGridBattle *
wt_grid_stop (const WtGridBattle *battle, WtId winner)
{
  g_autoptr (WtGridBoard) board = wt_grid_board_new (battle, 0, NULL);
  gboolean declined = winner && battle->phase == WT_GRID_PLANNING;

  wt_grid_board_seat (board, NULL);
  wt_grid_end (board, winner, declined ? WT_GRID_REASON_DECLINED : WT_GRID_REASON_RULED);
  return close_turn (board, NULL, NULL, FALSE, NULL);
}
