/* A battle's turns, each of which holds only the units that it changed. */
#include "wt-grid-steps.h"
#include "wt-grid.h"

/* Returns: (transfer full): for each of the battle's units in turn, its last record in the first
 * @n_turns, or NULL. */
static const WtGridUnit **
recorded_units (const WtGridBattle *battle, guint n_turns)
{
  guint missing = wt_list_len (battle->units);
  const WtGridUnit **units = g_new0 (const WtGridUnit *, missing + 1);

  while (n_turns-- > 0 && missing > 0) {
    const WtGridTurn *turn = wt_list_get (battle->turns, n_turns);
    WT_FOREACH (WtGridUnit, unit, turn->units) {
      int index = wt_grid_units_index (battle->units, unit->number);
      if (index >= 0 && !units[index]) {
        units[index] = unit;
        missing--;
      }
    }
  }
  return units;
}

void
wt_grid_record_turn (WtGridBattle *battle, WtId commander, const WtList *orders,
                     const WtList *events)
{
  g_autofree const WtGridUnit **recorded = recorded_units (battle, wt_list_len (battle->turns));
  WtGridTurn *turn = wt_list_add_new (&battle->turns, &wt_grid_turn_type);

  turn->round = battle->round;
  turn->commander = commander;
  turn->last_loss = battle->last_loss;
  turn->orders = wt_list_ref (orders);
  turn->events = wt_list_ref (events);
  for (guint i = 0; i < wt_list_len (battle->units); i++)
    if (!wt_record_equal (recorded[i], wt_list_get (battle->units, i)))
      wt_list_append (&turn->units, wt_record_ref (wt_list_get (battle->units, i)));
}

static gboolean
had_arrived (const WtGridMessage *message, const WtList *turns)
{
  for (guint i = wt_list_len (turns); i-- > 0;) {
    const WtGridTurn *turn = wt_list_get (turns, i);
    if (turn->commander == message->to)
      return turn->round >= message->arrived;
  }
  return FALSE;
}

/* Leaves the messages as @battle's last turn left them. */
static void
recall_messages (WtGridBattle *battle)
{
  g_autoptr (WtList) all = g_steal_pointer (&battle->messages);
  guint sent = 0;

  WT_FOREACH (WtGridTurn, turn, all ? battle->turns : NULL)
    WT_FOREACH (WtGridEvent, event, turn->events)
      sent += event->kind == WT_GRID_EVENT_MESSAGE_SENT;
  for (guint i = 0; i < MIN (sent, wt_list_len (all)); i++) {
    WtGridMessage *message = wt_record_copy (wt_list_get (all, i));
    if (!had_arrived (message, battle->turns))
      message->arrived = 0;
    wt_list_append (&battle->messages, message);
  }
}

/* Returns: (transfer full): a unit that the GM brought on after `turns[index]`, as it was before
 * it fought, and with no square. */
static WtGridUnit *
latecomer (const WtGridBattle *battle, guint index, const WtGridUnit *now)
{
  const WtGridUnit *first = NULL;

  while (!first && ++index < battle->turns->len) {
    const WtList *units = ((const WtGridTurn *) battle->turns->items[index])->units;
    first = wt_list_get (units, wt_grid_units_index (units, now->number));
  }
  WtGridUnit *unit = wt_record_copy (first ? first : now);
  unit->at = WT_NO_SQUARE;
  return unit;
}

WtGridBattle *
wt_grid_moment (const WtGridBattle *battle, guint index)
{
  const WtGridTurn *turn = wt_list_get (battle->turns, index);
  if (!turn)
    return wt_record_ref (battle);

  g_autofree const WtGridUnit **recorded = recorded_units (battle, index + 1);
  WtGridBattle *then = wt_record_copy (battle);
  for (guint i = 0; i < wt_list_len (battle->units); i++)
    wt_list_set (&then->units, i,
                 recorded[i] ? wt_record_ref (recorded[i])
                             : latecomer (battle, index, wt_list_get (battle->units, i)));
  if (index + 1 < battle->turns->len) {
    then->phase = WT_GRID_FIGHTING;
    then->winner = NULL;
    then->ending = WT_GRID_REASON_NONE;
  }
  wt_list_take (&then->turns, NULL);
  for (guint i = 0; i <= index; i++)
    wt_list_append (&then->turns, wt_record_ref (wt_list_get (battle->turns, i)));
  then->round = turn->round;
  then->last_loss = turn->last_loss;
  then->turn = NULL;
  wt_list_take (&then->orders, NULL);
  wt_list_take (&then->dice, NULL);
  wt_list_take (&then->events, NULL);
  recall_messages (then);
  return then;
}

static WtGridBattle *
back_to_deployment (const WtGridBattle *battle)
{
  WtGridBattle *then = wt_grid_moment (battle, 0);
  g_autoptr (WtList) armies = wt_grid_arrivals (battle);
  const WtGridArmy *last = wt_list_get (armies, wt_list_len (armies) - 1);

  WT_FOREACH (WtGridEvent, event, ((const WtGridTurn *) battle->turns->items[0])->events) {
    if (event->kind == WT_GRID_EVENT_WEATHER)
      wt_list_append (&then->events, wt_record_ref (event));
    else if (event->kind == WT_GRID_EVENT_INITIATIVE && wt_grid_commander (then, event->commander))
      ((WtGridCommander *) wt_list_edit_id (&then->commanders, event->commander))->initiative = 0;
  }
  wt_list_take (&then->turns, NULL);
  then->phase = WT_GRID_DEPLOYMENT;
  then->deploying = last ? last->id : NULL;
  then->winner = NULL;
  then->ending = WT_GRID_REASON_NONE;
  return then;
}

static void
recall_dice (WtGridBattle *battle, const WtGridTurn *turn)
{
  WT_FOREACH (WtGridEvent, event, turn->events)
    WT_FOREACH (WtGridRoll, roll, event->rolls)
      if (roll->ruled)
        wt_list_append (&battle->dice, wt_grid_die_like (roll));
  wt_list_sort (&battle->dice);
}

/* The GM's ending of a battle is nobody's turn, so the one to take up is that which it cut off. */
static WtGridBattle *
resume (WtGridBattle *then, int round)
{
  const WtGridTurn *last = wt_list_get (then->turns, then->turns->len - 1);
  WtId next = wt_grid_next_commander (then, round > last->round ? NULL : last->commander);

  if (!next)
    next = wt_grid_next_commander (then, NULL);
  return next ? wt_grid_open_turn (then, next) : wt_record_ref (then);
}

WtGridBattle *
wt_grid_rewind (const WtGridBattle *battle, guint index)
{
  if (index == 0)
    return back_to_deployment (battle);

  const WtGridTurn *turn = wt_list_get (battle->turns, index);
  g_autoptr (WtGridBattle) then = wt_grid_moment (battle, index - 1);
  then->round = turn->round;
  if (!turn->commander)
    return resume (then, turn->round);
  then->orders = wt_list_ref (turn->orders);
  recall_dice (then, turn);
  return wt_grid_open_turn (then, turn->commander);
}
