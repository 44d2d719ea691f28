#include "wt-steps.h"

#include <string.h>

static gboolean
is_attack (const WtSlot *march)
{
  return wt_order_kind (wt_order_core (march->order)) == WT_ORDER_ATTACK;
}

/* By the moment of the next step, arrival ÷ Movement, compared without dividing. */
static int
compare_steps (gconstpointer first, gconstpointer second, gpointer unused)
{
  const WtSlot *a = first;
  const WtSlot *b = second;
  gint64 a_moment = (gint64) a->arrival * (b->arrival ? b->movement : 1);
  gint64 b_moment = (gint64) b->arrival * (a->arrival ? a->movement : 1);

  if (a_moment != b_moment)
    return a_moment < b_moment ? -1 : 1;
  if (a->commander->morale != b->commander->morale)
    return b->commander->morale - a->commander->morale;
  if (a->lot != b->lot)
    return a->lot < b->lot ? -1 : 1;
  return strcmp (a->army->force->id, b->army->force->id);
}

void
wt_march_end (WtBoard *board, WtBoardForce *army)
{
  WtSlot *march = g_steal_pointer (&army->march);
  if (!march || wt_ids_len (march->trail) < 2)
    return;
  WtEvent *event = wt_board_log (board, WT_EVENT_MARCHED, WT_REASON_NONE, army);
  event->ids = g_steal_pointer (&march->trail);
  event->amount = march->spent;
  event->limit = march->movement;
}

static gboolean
halt (WtBoard *board, WtSlot *march, WtReason reason)
{
  wt_march_end (board, march->army);
  wt_board_log (board, WT_EVENT_HALTED, reason, march->army)->other = march->target;
  return FALSE;
}

/* Routes an attacker toward where its target now stands. Returns: FALSE if it halts. */
static gboolean
pursue (WtBoard *board, WtSlot *march)
{
  const WtBoardForce *army = march->army;
  const WtBoardForce *target = wt_board_army (board, march->target);

  if (!target || !wt_armies_hostile (army, target))
    return halt (board, march, WT_REASON_TARGET_GONE);
  while (*march->via == army->force->province)
    march->via++;
  int cost =
      wt_router_find (board->router, army->passage, army->at, march->via, target->at, march->route);
  gboolean next_door = board->rules->minimum_move && march->spent == 0 && march->route->len == 1;
  march->next = 0;
  if (cost == WT_NO_ROUTE || (cost > march->movement - march->spent && !next_door))
    return halt (board, march, WT_REASON_TOO_FAR);
  return TRUE;
}

/* Queues the march's next step, or ends it. An attack in place is a step with nowhere to go. */
static void
plan (WtBoard *board, WtSlot *march, GSequence *queue)
{
  if (is_attack (march) && !pursue (board, march))
    return;
  march->arrival = march->spent;
  if (march->next < march->route->len) {
    march->arrival += wt_router_step (board->router, march->army->passage,
                                      g_array_index (march->route, int, march->next));
  } else if (!is_attack (march) || march->spent > 0) {
    wt_march_end (board, march->army);
    return;
  }
  g_sequence_insert_sorted (queue, march, compare_steps, NULL);
}

static void
attack_in_place (WtBoard *board, WtSlot *march)
{
  const WtBoardForce *target = wt_board_army (board, march->target);
  if (!target || target->at != march->army->at)
    halt (board, march, target ? WT_REASON_SLIPPED_AWAY : WT_REASON_TARGET_GONE);
  else
    wt_meet (board, march->army, march->target, WT_NOWHERE);
}

static void
step (WtBoard *board, WtSlot *march, GSequence *queue)
{
  WtBoardForce *army = march->army;
  int from = army->at;

  wt_board_move (board, army, g_array_index (march->route, int, march->next++));
  wt_ids_append (&march->trail, army->force->province);
  march->spent = march->arrival;
  wt_meet (board, army, is_attack (march) ? march->target : NULL, from);
  if (army->march)
    plan (board, march, queue);
}

void
wt_marches_run (WtBoard *board)
{
  g_autoptr (GSequence) queue = g_sequence_new (NULL);
  WtDiceKey lots = wt_board_dice_key (board, "march");

  for (guint i = 0; i < board->slots->len; i++) {
    WtSlot *march = &g_array_index (board->slots, WtSlot, i);
    if (march->army && march->army->march == march) {
      march->lot = wt_dice_key_text (lots, march->army->force->id);
      wt_ids_append (&march->trail, march->army->force->province);
      plan (board, march, queue);
    }
  }

  while (!g_sequence_is_empty (queue)) {
    GSequenceIter *first = g_sequence_get_begin_iter (queue);
    WtSlot *march = g_sequence_get (first);
    g_sequence_remove (first);
    if (march->army->march != march)
      continue; /* a battle has ended it */
    if (march->next < march->route->len)
      step (board, march, queue);
    else
      attack_in_place (board, march);
  }
}
