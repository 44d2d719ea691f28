/* The sequence of a chapter (T6, T8). */
#include "wt-canonical.h"
#include "wt-steps.h"

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* T25 */
static void
take_control (WtBoard *board, int province)
{
  const WtArmy *largest = NULL;

  if (wt_board_province (board, province)->terrain == WT_TERRAIN_WATER)
    return;
  WT_FOREACH_HERE (army, board, province) {
    if (!army->faction || !wt_army_is_seen (board, army))
      continue;
    if (wt_province_is_friendly (board, province, army))
      return;
    if (wt_army_is_larger (army, largest))
      largest = army;
  }
  if (!largest)
    return;
  WtProvince *taken = wt_board_edit_province (board, province);
  WtEvent *event = wt_board_log (board, WT_EVENT_CONTROL, WT_REASON_NONE, largest);
  event->other = taken->owner;
  event->faction = taken->owner = largest->faction->id;
}

static void
end_phase (WtBoard *board)
{
  g_autoptr (GArray) held = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < board->armies->len; i++) {
    const WtArmy *army = board->armies->pdata[i];
    if (!army->gone && army->faction &&
        wt_board_province (board, army->at)->owner != army->faction->id)
      g_array_append_val (held, army->at);
  }
  g_array_sort (held, compare_ints);
  for (guint i = 0; i < held->len; i++)
    if (i == 0 || g_array_index (held, int, i) != g_array_index (held, int, i - 1))
      take_control (board, g_array_index (held, int, i));

  for (guint i = 0; i < board->armies->len; i++) {
    WtArmy *army = board->armies->pdata[i];
    army->force->status &= ~WT_STATUS_FAST;
    army->fought = army->marched = FALSE;
  }
}

static void
take_up_orders (WtBoard *board, gboolean after_raids)
{
  int phase = wt_stage_phase (board->stage);
  for (guint i = 0; i < board->slots->len; i++) {
    WtSlot *slot = &g_array_index (board->slots, WtSlot, i);
    if (slot->phase != phase || slot->after_raids != after_raids)
      continue;
    if (phase == WT_NO_PHASE)
      wt_slot_refuse (board, slot, WT_REASON_NO_SLOT)->limit = wt_theater_slots (slot->commander);
    else
      wt_order_take_up (board, slot);
  }
}

static void
play_phases (WtBoard *board)
{
  wt_slots_lay_out (board);
  board->stage = WT_STAGE_OPENING;
  wt_winter_toll (board);
  take_up_orders (board, FALSE);

  for (board->stage = WT_STAGE_PHASE_0; board->stage <= WT_STAGE_PHASE_5; board->stage++) {
    take_up_orders (board, FALSE);
    wt_marches_run (board);
    wt_raids_run (board);
    take_up_orders (board, TRUE);
    end_phase (board);
  }
}

/* Ends what the last chapter left to hold through this one (T21, T33), and Wage War, which is
 * chosen anew each chapter. The rules read all of these from board->start. */
static void
expire_last_chapter (WtCampaign *campaign)
{
  for (guint i = 0; i < wt_list_len (campaign->commanders); i++) {
    const WtCommander *commander = wt_list_get (campaign->commanders, i);
    if (commander->located || commander->wages_war) {
      WtCommander *rested = wt_list_edit (&campaign->commanders, i);
      wt_list_take (&rested->located, NULL);
      rested->wages_war = FALSE;
    }
  }
  for (guint i = 0; i < wt_list_len (campaign->provinces); i++) {
    for (guint j = 0;
         j < wt_list_len (((const WtProvince *) wt_list_get (campaign->provinces, i))->settlements);
         j++) {
      const WtProvince *province = wt_list_get (campaign->provinces, i);
      if (((const WtSettlement *) wt_list_get (province->settlements, j))->defense > 0) {
        WtProvince *home = wt_list_edit (&campaign->provinces, i);
        ((WtSettlement *) wt_list_edit (&home->settlements, j))->defense = 0;
      }
    }
  }
}

/* T9 */
static void
end_statuses (WtBoard *board, const GPtrArray *armies)
{
  const WtStatus passing = WT_STATUS_DEFENSIVE | WT_STATUS_INSPIRED | WT_STATUS_LAST_STAND |
                           WT_STATUS_FATIGUED | WT_STATUS_SUPPORTING;

  for (guint i = 0; i < armies->len; i++) {
    WtArmy *army = armies->pdata[i];
    WtStatus had = wt_force_status (army->force);
    army->force->status &= ~passing;
    army->force->supports = NULL;
    WtStatus ended = had & ~wt_force_status (army->force);
    if (ended)
      wt_board_log (board, WT_EVENT_STATUS_ENDED, WT_REASON_NONE, army)->status = ended;
  }
}

/* Returns: (transfer full): the campaign as the next chapter finds it. */
static WtCampaign *
turn_the_season (const WtBoard *board, const GPtrArray *armies)
{
  WtCampaign *next = wt_record_copy (board->campaign);

  next->chapter++;
  next->season = (next->season + 1) % WT_N_SEASONS;
  wt_list_take (&next->orders, NULL);
  wt_list_take (&next->downtime, NULL);
  wt_list_take (&next->forces, NULL);
  for (guint i = 0; i < armies->len; i++) {
    const WtForce *force = ((WtArmy *) armies->pdata[i])->force;
    const WtForce *was = wt_campaign_force (board->start, force->id);
    wt_list_append (&next->forces, wt_record_ref (wt_record_equal (was, force) ? was : force));
  }
  wt_campaign_make_canonical (next, board->start);
  return next;
}

WtChapter *
wt_theater_resolve (const WtCampaign *campaign, WtDiceScript *dice)
{
  WtChapter *chapter = wt_record_new (&wt_chapter_type);
  chapter->before = wt_record_copy (campaign);
  wt_list_take (&chapter->before->history, NULL);

  g_autoptr (WtBoard) board = wt_board_new (chapter->before);
  board->dice = dice;
  expire_last_chapter (board->campaign);
  play_phases (board);

  board->stage = WT_STAGE_SUPPLY;
  g_autoptr (WtList) lines = wt_supply_lines (board);
  wt_supply_feed (board, lines);
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);
  end_statuses (board, armies);

  board->stage = WT_STAGE_DOWNTIME;
  wt_downtime_run (board, lines);
  chapter->after = turn_the_season (board, armies);
  chapter->events = g_steal_pointer (&board->events);
  return chapter;
}

static gboolean
is_refused (const WtSlot *slot)
{
  return slot->outcome->kind == WT_EVENT_ORDER_REFUSED;
}

/* An order that fails in a rehearsal may be saved by a battle, as a Garrison is by taking the
 * province. So a refusal counts only if it also comes when the chapter is really played.
 * Returns: (transfer full) (nullable): that board; NULL where it could make no difference. */
static WtBoard *
play_in_earnest (const WtBoard *rehearsal)
{
  gboolean doubtful = FALSE;

  WT_FOREACH (WtForce, force, rehearsal->start->forces)
    if (force->known != WT_KNOWN_WHOLLY)
      return NULL;
  for (guint i = 0; i < rehearsal->slots->len; i++) {
    const WtSlot *slot = &g_array_index (rehearsal->slots, WtSlot, i);
    doubtful |= is_refused (slot) && slot->phase != WT_NO_PHASE;
  }
  WtBoard *board = doubtful ? wt_board_new (rehearsal->start) : NULL;
  if (board)
    play_phases (board);
  return board;
}

WtList *
wt_theater_plan (const WtCampaign *campaign)
{
  g_autoptr (WtBoard) rehearsal = wt_board_new (campaign);
  rehearsal->peaceful = TRUE;
  play_phases (rehearsal);

  g_autoptr (WtBoard) earnest = play_in_earnest (rehearsal);
  WtList *plan = NULL;
  for (guint i = 0; i < rehearsal->slots->len; i++) {
    const WtSlot *slot = &g_array_index (rehearsal->slots, WtSlot, i);
    if (earnest && is_refused (slot) && !is_refused (&g_array_index (earnest->slots, WtSlot, i)))
      slot = &g_array_index (earnest->slots, WtSlot, i);

    WtPlanned *planned = wt_list_add_new (&plan, &wt_planned_type);
    planned->commander = slot->commander->id;
    planned->index = slot->index;
    planned->order = wt_record_ref (slot->order);
    planned->phase = slot->phase;
    planned->free = slot->free;
    planned->from = slot->from;
    planned->toward = slot->toward;
    if (is_refused (slot))
      planned->refusal = wt_record_ref (slot->outcome);
    else
      planned->route = wt_ids_ref (slot->outcome->ids);
  }
  wt_list_sort (&plan);
  return plan;
}
