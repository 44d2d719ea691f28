#include "wt-board.h"

#include "wt-canonical.h"
#include "wt-standing.h"

#include <string.h>

static void
free_army (gpointer data)
{
  WtBoardForce *army = data;
  wt_record_unref (army->force);
  wt_record_unref (army->kept);
  g_clear_pointer (&army->backers, g_ptr_array_unref);
  g_clear_pointer (&army->marks, g_array_unref);
  g_free (army);
}

static void
place_marks (WtBoard *board)
{
  WT_FOREACH (WtCommander, commander, board->start->commanders) {
    WT_FOREACH (WtLocated, located, commander->located) {
      WtBoardForce *army =
          wt_board_army (board, located->supply ? located->supply : located->force);
      if (army && (located->supply || located->province == army->force->province))
        wt_board_mark (army, (WtMark){ commander->faction, located->supply != NULL });
    }
  }
}

WtBoard *
wt_board_new (const WtCampaign *campaign)
{
  WtBoard *board = g_new0 (WtBoard, 1);
  board->start = campaign;
  board->campaign = wt_record_copy (campaign);
  board->rules = campaign->rules;
  board->router = wt_router_new (campaign);
  board->route = g_array_new (FALSE, FALSE, sizeof (int));
  board->armies = g_ptr_array_new_with_free_func (free_army);
  board->by_id = g_hash_table_new (NULL, NULL);
  board->rulings_used = g_hash_table_new (NULL, NULL);
  board->first_here = g_new0 (WtBoardForce *, wt_list_len (campaign->provinces));

  WT_FOREACH (WtForce, force, campaign->forces)
    wt_board_add (board, wt_record_copy (force))->kept = wt_record_ref (force);
  for (guint i = 0; i < board->armies->len; i++) {
    WtBoardForce *army = board->armies->pdata[i];
    army->support_rank = ++board->supports_given;
    wt_board_link_support (board, army);
  }
  place_marks (board);
  return board;
}

void
wt_board_free (WtBoard *board)
{
  wt_record_unref (board->campaign);
  wt_router_free (board->router);
  g_array_unref (board->route);
  g_ptr_array_unref (board->armies);
  g_hash_table_unref (board->by_id);
  g_free (board->first_here);
  g_clear_pointer (&board->slots, g_array_unref);
  g_clear_pointer (&board->aimed_at, g_hash_table_unref);
  wt_list_unref (board->events);
  wt_list_unref (board->moments);
  g_hash_table_unref (board->rulings_used);
  g_free (board);
}

static int
compare_armies (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(WtBoardForce *const *) a)->force->id, (*(WtBoardForce *const *) b)->force->id);
}

GPtrArray *
wt_board_list_armies (const WtBoard *board)
{
  GPtrArray *armies = g_ptr_array_sized_new (board->armies->len);
  for (guint i = 0; i < board->armies->len; i++)
    if (!((WtBoardForce *) board->armies->pdata[i])->gone)
      g_ptr_array_add (armies, board->armies->pdata[i]);
  g_ptr_array_sort (armies, compare_armies);
  return armies;
}

WtCampaign *
wt_board_snapshot (WtBoard *board)
{
  g_autoptr (GPtrArray) armies = wt_board_list_armies (board);
  WtCampaign *state = wt_record_copy (board->campaign);

  state->draft = FALSE;
  wt_ids_take (&state->ticked, NULL);
  wt_list_take (&state->orders, NULL);
  wt_list_take (&state->downtime, NULL);
  wt_list_take (&state->rulings, NULL);
  wt_record_take (&state->field, NULL);
  wt_list_take (&state->forces, NULL);
  for (guint i = 0; i < armies->len; i++) {
    WtBoardForce *army = armies->pdata[i];
    if (!wt_record_equal (army->kept, army->force))
      wt_record_take (&army->kept, wt_record_copy (army->force));
    if (army->kept->supports && !wt_board_army (board, army->kept->supports))
      ((WtForce *) wt_record_edit (&army->kept))->supports = NULL;
    wt_list_append (&state->forces, wt_record_ref (army->kept));
  }
  wt_nicknames_keep_to (&state->nicknames, state->forces);
  wt_campaign_make_canonical (
      state, board->moments
                 ? ((const WtMoment *) wt_list_get (board->moments, board->moments->len - 1))->state
                 : board->start);
  return state;
}

const WtRuling *
wt_board_ruling (WtBoard *board, WtRulingKind kind, WtRuling occasion)
{
  occasion.record.type = &wt_ruling_types[kind];
  occasion.stage = board->stage;
  const WtRuling *ruling = wt_rulings_find (board->start->rulings, &occasion);
  if (ruling) {
    wt_board_log (board, WT_EVENT_RULED, WT_REASON_NONE, NULL)->ruling = wt_record_ref (ruling);
    g_hash_table_add (board->rulings_used, (gpointer) ruling);
  }
  return ruling;
}

WtIds *
wt_board_route_ids (const WtBoard *board, int start, const GArray *route)
{
  g_autofree WtId *ids = g_new (WtId, route->len + 1);
  guint len = 0;
  if (start != WT_NOWHERE)
    ids[len++] = wt_board_province (board, start)->id;
  for (guint i = 0; i < route->len; i++)
    ids[len++] = wt_board_province (board, g_array_index (route, int, i))->id;
  return wt_ids_new (ids, len);
}

static void
enter (WtBoard *board, WtBoardForce *army, int province)
{
  army->at = province;
  army->force->province = wt_board_province (board, province)->id;
  army->next_here = board->first_here[province];
  board->first_here[province] = army;
}

static void
leave (WtBoard *board, const WtBoardForce *army)
{
  WtBoardForce **link = &board->first_here[army->at];
  while (*link != army)
    link = &(*link)->next_here;
  *link = army->next_here;
}

WtBoardForce *
wt_board_add (WtBoard *board, WtForce *force)
{
  WtBoardForce *army = g_new0 (WtBoardForce, 1);
  army->force = force;
  army->commander = wt_campaign_commander (board->start, force->commander);
  army->faction = wt_campaign_faction_of (board->start, force);
  g_ptr_array_add (board->armies, army);
  g_hash_table_insert (board->by_id, (gpointer) force->id, army);
  enter (board, army, wt_router_index (board->router, force->province));
  wt_board_recount (board, army);
  return army;
}

void
wt_board_remove (WtBoard *board, WtBoardForce *army)
{
  leave (board, army);
  g_hash_table_remove (board->by_id, army->force->id);
  army->gone = TRUE;
  army->march = NULL;
}

void
wt_board_move (WtBoard *board, WtBoardForce *army, int to)
{
  if (to == army->at)
    return;
  leave (board, army);
  enter (board, army, to);
  army->force->status &= ~WT_STATUS_GARRISONED;
  for (guint i = army->marks ? army->marks->len : 0; i-- > 0;)
    if (!g_array_index (army->marks, WtMark, i).line)
      g_array_remove_index_fast (army->marks, i);
}

void
wt_board_recount (WtBoard *board, WtBoardForce *army)
{
  army->size = wt_force_size (army->force);
  army->speed = wt_force_speed (board->start, army->force, &army->passage);
  if (army->size == 0)
    wt_board_remove (board, army);
}

void
wt_board_mark (WtBoardForce *army, WtMark mark)
{
  if (!army->marks)
    army->marks = g_array_new (FALSE, FALSE, sizeof (WtMark));
  g_array_append_val (army->marks, mark);
}

void
wt_board_link_support (WtBoard *board, WtBoardForce *army)
{
  WtBoardForce *supported = wt_board_army (board, army->force->supports);
  if (!supported)
    return;
  if (!supported->backers)
    supported->backers = g_ptr_array_new ();
  if (!g_ptr_array_find (supported->backers, army, NULL))
    g_ptr_array_add (supported->backers, army);
}

int
wt_board_stock (const WtBoard *board, const WtFaction *faction, WtId good)
{
  return wt_faction_stock (wt_campaign_faction (board->campaign, faction->id), good);
}

void
wt_board_add_stock (WtBoard *board, const WtFaction *faction, WtId good, int change)
{
  if (change != 0)
    wt_faction_add_stock (wt_list_edit_id (&board->campaign->factions, faction->id), good, change);
}

WtDiceKey
wt_board_dice_key (const WtBoard *board, const char *purpose)
{
  WtDiceKey key = wt_dice_key_number (wt_dice_key (board->start->seed), board->start->chapter);
  return wt_dice_key_text (wt_dice_key_number (key, board->stage), purpose);
}

WtEvent *
wt_board_log (WtBoard *board, WtEventKind kind, WtReason reason, const WtBoardForce *army)
{
  WtEvent *event = wt_list_add_new (&board->events, &wt_event_type);
  event->kind = kind;
  event->reason = reason;
  event->stage = board->stage;
  event->rule = wt_id (wt_event_rule (kind, reason));
  if (army) {
    event->force = army->force->id;
    event->province = army->force->province;
    wt_event_tell (event, army->commander);
  }
  return event;
}

void
wt_event_tell (WtEvent *event, const WtCommander *commander)
{
  if (commander)
    wt_ids_add (&event->known_to, commander->id);
}
