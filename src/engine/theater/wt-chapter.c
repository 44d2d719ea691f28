/* The sequence of a chapter (T6, T8). */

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
  const WtBoardForce *largest = NULL;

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
    const WtBoardForce *army = board->armies->pdata[i];
    if (!army->gone && army->faction &&
        wt_board_province (board, army->at)->owner != army->faction->id)
      g_array_append_val (held, army->at);
  }
  g_array_sort (held, compare_ints);
  for (guint i = 0; i < held->len; i++)
    if (i == 0 || g_array_index (held, int, i) != g_array_index (held, int, i - 1))
      take_control (board, g_array_index (held, int, i));

  for (guint i = 0; i < board->armies->len; i++) {
    WtBoardForce *army = board->armies->pdata[i];
    army->force->status &= ~WT_STATUS_FAST;
    army->fought = army->marched = FALSE;
  }
}

/* Returns: FALSE on coming to @stop. */
static gboolean
take_up_orders (WtBoard *board, gboolean after_raids, const WtSlot *stop)
{
  for (guint i = 0; i < board->slots->len; i++) {
    WtSlot *slot = &g_array_index (board->slots, WtSlot, i);
    if (slot->phase != wt_stage_phase (board->stage) || slot->after_raids != after_raids)
      continue;
    if (slot == stop)
      return FALSE;
    wt_order_take_up (board, slot);
  }
  return TRUE;
}

static void
keep_moment (WtBoard *board)
{
  const WtEvent *last = board->events ? wt_list_get (board->events, board->events->len - 1) : NULL;
  if (!board->keeps_moments || !last || last->stage != board->stage)
    return;
  WtCampaign *state = wt_board_snapshot (board);
  WtMoment *moment = wt_list_add_new (&board->moments, &wt_moment_type);
  moment->stage = board->stage;
  moment->state = state;
}

void
wt_chapter_play (WtBoard *board, const WtSlot *stop)
{
  board->stage = WT_STAGE_OPENING;
  wt_winter_toll (board);
  take_up_orders (board, FALSE, NULL);
  keep_moment (board);

  for (WtStage stage = WT_STAGE_PHASE_0; stage <= WT_STAGE_PHASE_5; stage++) {
    board->stage = stage;
    if (!take_up_orders (board, FALSE, stop))
      return;
    wt_marches_run (board);
    wt_raids_run (board);
    take_up_orders (board, TRUE, NULL);
    end_phase (board);
    keep_moment (board);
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
end_statuses (WtBoard *board)
{
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);
  const WtStatus passing = WT_STATUS_DEFENSIVE | WT_STATUS_INSPIRED | WT_STATUS_LAST_STAND |
                           WT_STATUS_FATIGUED | WT_STATUS_SUPPORTING;

  for (guint i = 0; i < armies->len; i++) {
    WtBoardForce *army = armies->pdata[i];
    WtStatus had = wt_force_status (army->force);
    army->force->status &= ~passing;
    army->force->supports = NULL;
    WtStatus ended = had & ~wt_force_status (army->force);
    if (ended)
      wt_board_log (board, WT_EVENT_STATUS_ENDED, WT_REASON_NONE, army)->status = ended;
  }
}

static void
report_unused_rulings (WtBoard *board)
{
  WT_FOREACH (WtRuling, ruling, board->start->rulings)
    if (!g_hash_table_contains (board->rulings_used, ruling))
      wt_board_log (board, WT_EVENT_RULED, WT_REASON_UNUSED, NULL)->ruling = wt_record_ref (ruling);
}

WtChapter *
wt_theater_resolve (const WtCampaign *campaign, WtDiceScript *dice)
{
  WtChapter *chapter = wt_record_new (&wt_chapter_type);
  chapter->before = wt_record_copy (campaign);
  chapter->before->draft = FALSE;
  wt_list_take (&chapter->before->history, NULL);

  g_autoptr (WtBoard) board = wt_board_new (chapter->before);
  board->dice = dice;
  expire_last_chapter (board->campaign);
  board->keeps_moments = TRUE;
  wt_slots_lay_out (board);
  wt_chapter_play (board, NULL);

  board->stage = WT_STAGE_SUPPLY;
  g_autoptr (WtList) lines = wt_supply_lines (board);
  wt_supply_feed (board, lines);
  end_statuses (board);

  board->stage = WT_STAGE_DOWNTIME;
  wt_downtime_run (board, lines);
  report_unused_rulings (board);

  chapter->after = wt_board_snapshot (board);
  chapter->after->chapter++;
  chapter->after->season = (campaign->season + 1) % WT_N_SEASONS;
  chapter->moments = g_steal_pointer (&board->moments);
  chapter->events = g_steal_pointer (&board->events);
  return chapter;
}
