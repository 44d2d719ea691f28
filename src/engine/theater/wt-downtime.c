#include "wt-steps.h"

static WtEvent *
log_downtime (WtBoard *board, WtEventKind kind, WtReason reason, const WtDowntime *downtime)
{
  WtEvent *event = wt_board_log (board, kind, reason, NULL);
  event->commander = downtime->commander;
  event->province = downtime->province;
  wt_event_tell (event, wt_campaign_commander (board->start, downtime->commander));
  return event;
}

/* Returns: (transfer full): for each scouted province, a GPtrArray of the forces whose lines pass
 * through it, by id. */
static GHashTable *
index_lines (const WtBoard *board, const WtList *lines)
{
  GHashTable *index = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  WT_FOREACH (WtDowntime, downtime, board->start->downtime)
    if (wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT)
      g_hash_table_insert (index, (gpointer) downtime->province, g_ptr_array_new ());
  WT_FOREACH (WtSupplyLine, line, g_hash_table_size (index) > 0 ? lines : NULL) {
    WT_FOREACH_ID (province, wt_board_army (board, line->force) ? line->route : NULL) {
      GPtrArray *forces = g_hash_table_lookup (index, province);
      if (forces)
        g_ptr_array_add (forces, (gpointer) line->force);
    }
  }
  return index;
}

static void
locate (WtCommander *commander, WtId force, WtId province, WtId supply)
{
  g_autoptr (WtLocated) mark = wt_record_new (&wt_located_type);
  mark->force = force;
  mark->province = province;
  mark->supply = supply;
  WT_FOREACH (WtLocated, earlier, commander->located)
    if (wt_record_equal (earlier, mark))
      return;
  wt_list_append (&commander->located, g_steal_pointer (&mark));
}

/* T33. A commander needs no scout to find their own forces, so those are not listed. */
static void
report_findings (WtBoard *board, const WtDowntime *scout, int province, const GPtrArray *passing)
{
  WtCommander *commander = wt_list_edit_id (&board->campaign->commanders, scout->commander);
  WtEvent *event = log_downtime (board, WT_EVENT_SCOUTED, WT_REASON_NONE, scout);
  g_autoptr (WtIds) lines = NULL;

  event->amount = scout->vigilance;
  WT_FOREACH_HERE (army, board, province) {
    if (army->force->commander != commander->id) {
      wt_ids_add (&event->ids, army->force->id);
      locate (commander, army->force->id, scout->province, NULL);
    }
  }
  for (guint i = 0; i < passing->len; i++) {
    if (wt_board_army (board, passing->pdata[i])->force->commander != commander->id) {
      wt_ids_add (&lines, passing->pdata[i]);
      locate (commander, NULL, NULL, passing->pdata[i]);
    }
  }

  if (lines)
    log_downtime (board, WT_EVENT_LINES_FOUND, WT_REASON_NONE, scout)->ids =
        g_steal_pointer (&lines);
}

static void
send_scout (WtBoard *board, const WtDowntime *scout, GHashTable *lines)
{
  const WtCommander *commander = wt_campaign_commander (board->start, scout->commander);
  const WtFaction *faction = wt_campaign_faction (board->start, commander->faction);
  int province = wt_router_index (board->router, scout->province);
  int watch = 0;

  WT_FOREACH_HERE (army, board, province)
    if (!wt_factions_friendly (faction, army->faction))
      watch = MAX (watch, wt_army_morale (army));
  if (scout->vigilance >= watch) {
    report_findings (board, scout, province, g_hash_table_lookup (lines, scout->province));
  } else {
    WtEvent *event = log_downtime (board, WT_EVENT_SCOUT_FAILED, WT_REASON_NONE, scout);
    event->amount = scout->vigilance;
    event->limit = watch;
  }
  log_downtime (board, WT_EVENT_RISK, WT_REASON_SCOUTING, scout);
}

static void
loot (WtBoard *board, const WtDowntime *labor, WtProvince *province)
{
  if (province->charnel->looted) {
    log_downtime (board, WT_EVENT_DOWNTIME_WASTED, WT_REASON_ALREADY_LOOTED, labor);
    return;
  }
  const WtCommander *commander = wt_campaign_commander (board->start, labor->commander);
  WtCharnel *charnel = wt_record_edit (&province->charnel);
  WtEvent *event = log_downtime (board, WT_EVENT_LOOTED, WT_REASON_NONE, labor);
  event->amount = wt_divide_up (charnel->dead, board->rules->dead_per_weapon);
  event->limit = charnel->dead;
  wt_board_add_stock (board, wt_campaign_faction (board->start, commander->faction),
                      wt_id ("weapons"), event->amount);
  charnel->looted = TRUE;
}

static void
bury (WtBoard *board, const WtDowntime *downtime, WtProvince *province)
{
  log_downtime (board, WT_EVENT_BURIED, WT_REASON_NONE, downtime);
  WT_FOREACH (WtSin, sin,
              wt_downtime_kind (downtime) == WT_DOWNTIME_CEREMONY ? province->charnel->sins
                                                                  : NULL) {
    WtCommander *commander = wt_list_edit_id (&board->campaign->commanders, sin->commander);
    WtEvent *event = log_downtime (board, WT_EVENT_FORGIVEN, WT_REASON_NONE, downtime);
    event->commander = commander->id;
    event->amount = MIN (sin->amount, commander->vanity);
    commander->vanity -= event->amount;
    wt_event_tell (event, commander);
  }
  wt_record_take (&province->charnel, NULL);
}

typedef enum { SCOUTING, LOOTING, CEREMONIES, BURIAL, N_TURNS } Turn;

static Turn
turn_of (const WtDowntime *downtime)
{
  if (wt_downtime_kind (downtime) == WT_DOWNTIME_LABOR)
    return downtime->action == WT_LABOR_LOOT ? LOOTING : BURIAL;
  return wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT ? SCOUTING : CEREMONIES;
}

static void
warn_of_the_unburied (WtBoard *board)
{
  WT_FOREACH (WtProvince, province, board->campaign->provinces) {
    if (!province->charnel)
      continue;
    int age = board->start->chapter - province->charnel->since;
    if (age >= board->rules->charnel_chapters) {
      WtEvent *event = wt_board_log (board, WT_EVENT_DEAD_MAY_RISE, WT_REASON_NONE, NULL);
      event->province = province->id;
      event->amount = province->charnel->dead;
      event->limit = age;
    }
  }
}

void
wt_downtime_run (WtBoard *board, const WtList *lines)
{
  g_autoptr (GHashTable) lines_by_province = index_lines (board, lines);

  for (Turn turn = SCOUTING; turn < N_TURNS; turn++) {
    WT_FOREACH (WtDowntime, downtime, board->start->downtime) {
      if (turn_of (downtime) != turn)
        continue;
      int province = wt_router_index (board->router, downtime->province);
      if (turn == SCOUTING)
        send_scout (board, downtime, lines_by_province);
      else if (!wt_board_province (board, province)->charnel)
        log_downtime (board, WT_EVENT_DOWNTIME_WASTED, WT_REASON_NO_CHARNEL, downtime);
      else if (turn == LOOTING)
        loot (board, downtime, wt_board_edit_province (board, province));
      else
        bury (board, downtime, wt_board_edit_province (board, province));
    }
  }
  warn_of_the_unburied (board);
}
