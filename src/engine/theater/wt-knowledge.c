/* A player's view. Whatever is not the viewer's own is built up from nothing, field by field, so
 * that what is added to the model later stays secret until it is named here. */
#include "wt-knowledge.h"

#include "wt-banner.h"
#include "wt-error.h"
#include "wt-history.h"
#include "wt-steps.h"
#include "wt-suggest.h"
#include "wt-tidings.h"
#include "wt-viewer.h"

#include <glib/gi18n-lib.h>

/* Banners are public. Depots and alliances are known only where they are the viewer's own. */
static void
add_factions (WtView *view, const WtCampaign *campaign)
{
  const WtFaction *own = wt_campaign_faction (campaign, view->faction);
  WT_FOREACH (WtFaction, truth, campaign->factions) {
    WtFaction *faction = wt_faction_as_known_to (truth, own);
    if (truth == own)
      faction->depot = truth->depot;
    wt_list_append (&view->campaign->factions, faction);
  }
}

WtForce *
wt_view_own_force (const WtForce *truth)
{
  WtForce *force = wt_record_copy (truth);
  force->status &= ~WT_STATUS_UNSEEN;
  force->notes.secret = NULL;
  return force;
}

static WtCommander *
own_commander (const WtCommander *truth)
{
  WtCommander *commander = wt_record_copy (truth);
  commander->notes.secret = NULL;
  return commander;
}

static void
add_sighting (WtView *view, const WtCampaign *campaign, const WtForce *truth, WtKnown known)
{
  const WtFaction *faction = wt_campaign_faction_of (campaign, truth);
  WtForce *force = wt_list_add_new (&view->campaign->forces, &wt_force_type);

  force->id = truth->id;
  force->name = truth->name;
  force->province = truth->province;
  force->notes.shared = truth->notes.shared;
  force->known = known;
  force->seen_faction = faction ? faction->id : NULL;
  force->seen_size = wt_force_size (truth);
  WT_FOREACH (WtFile, true_file, known == WT_KNOWN_FORMATION ? truth->files : NULL) {
    WtFile *file = wt_list_add_new (&force->files, &wt_file_type);
    WT_FOREACH (WtUnit, true_unit, true_file->units) {
      WtUnit *unit = wt_list_add_new (&file->units, &wt_unit_type);
      unit->id = true_unit->id;
      unit->type = true_unit->type;
    }
  }
}

static void
add_forces (WtView *view, const WtCampaign *campaign, const WtList *lines)
{
  g_auto (WtSight) sight = wt_sight_take (view, campaign);

  WT_FOREACH (WtForce, truth, campaign->forces) {
    gboolean own = wt_view_includes (view, campaign, truth->commander);
    WtKnown known;
    if (own)
      wt_list_append (&view->campaign->forces, wt_view_own_force (truth));
    else if (wt_sight_sees (&sight, campaign, truth, &known))
      add_sighting (view, campaign, truth, known);
    const WtSupplyLine *line = own || g_hash_table_contains (sight.traced, truth->id)
                                   ? wt_list_find (lines, truth->id)
                                   : NULL;
    if (line)
      wt_list_append (&view->lines, wt_record_ref (line));
  }
}

static void
build_player_view (WtView *view, const WtCampaign *campaign, const WtList *lines)
{
  WtCampaign *known = view->campaign = wt_campaign_new (campaign->built_in);

  known->system = campaign->system;
  known->name = campaign->name;
  known->notes.shared = campaign->notes.shared;
  known->chapter = campaign->chapter;
  known->season = campaign->season;
  wt_record_take (&known->rules, wt_record_ref (campaign->rules));
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    if (wt_view_includes (view, campaign, commander->id))
      wt_list_append (&known->commanders, own_commander (commander));
  WT_FOREACH (WtOrders, orders, campaign->orders)
    if (wt_view_includes (view, campaign, orders->commander))
      wt_list_append (&known->orders, wt_orders_for_players (orders));
  WT_FOREACH (WtDowntime, downtime, campaign->downtime)
    if (wt_view_includes (view, campaign, downtime->commander))
      wt_list_append (&known->downtime, wt_record_ref (downtime));
  add_factions (view, campaign);
  add_forces (view, campaign, lines);
  wt_view_mask_orders (known, known);
  wt_view_add_stories (view, campaign->stories, campaign->chapter - 1);
  wt_view_recall (view, campaign);
  if (campaign->history)
    view->report = wt_view_report (view, wt_campaign_last_chapter (campaign));
}

static void
mark_cuts (WtView *view, const WtChapter *chapter, gboolean told_all)
{
  WT_FOREACH (WtEvent, event, chapter ? chapter->events : NULL) {
    if (event->kind != WT_EVENT_LINE_CUT || !(told_all || wt_view_is_told (view, chapter, event)))
      continue;
    WtSupplyLine *line = wt_list_edit_id (&view->lines, event->force);
    if (line)
      line->cut_at = event->province;
  }
}

static gboolean
find_viewer (WtView *view, const WtCampaign *campaign, const char *viewer, GError **error)
{
  const WtCommander *commander = wt_campaign_commander (campaign, viewer);
  const WtFaction *faction = commander ? wt_campaign_faction (campaign, commander->faction)
                                       : wt_viewer_faction (campaign, viewer);
  if (faction) {
    view->commander = commander ? commander->id : NULL;
    view->faction = faction->id;
    return TRUE;
  }

  WtSuggestion suggestion = { .typed = viewer };
  wt_suggestion_offer_records (&suggestion, campaign->commanders);
  wt_suggestion_offer_records (&suggestion, campaign->factions);
  g_autofree char *quoted = wt_excerpt (viewer);
  g_autofree char *problem = g_strdup_printf (_ ("no commander or faction '%s'"), quoted);
  wt_suggestion_set_error (&suggestion, problem, NULL, error);
  return FALSE;
}

static WtList *
trace_lines (const WtCampaign *campaign)
{
  g_autoptr (WtBoard) board = wt_board_new (campaign);
  return wt_supply_lines (board);
}

WtView *
wt_theater_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  g_autoptr (WtView) view = wt_record_new (&wt_view_type);
  if (viewer && !find_viewer (view, campaign, viewer, error))
    return NULL;

  g_autoptr (WtList) lines = trace_lines (campaign);
  if (viewer) {
    build_player_view (view, campaign, lines);
    view->campaign->picture = wt_record_ref (campaign->picture);
  } else {
    view->campaign = wt_record_ref (campaign);
    view->lines = g_steal_pointer (&lines);
    view->report = wt_record_ref (wt_campaign_last_chapter (campaign));
  }
  mark_cuts (view, wt_campaign_last_chapter (campaign), !viewer);
  return g_steal_pointer (&view);
}

WtView *
wt_theater_view_of_chapter (const WtCampaign *campaign, int chapter, const char *viewer,
                            GError **error)
{
  const WtChapter *first = wt_list_get (campaign->history, 0);
  int opening = (first ? first->before : campaign)->chapter - 1;
  int index = wt_campaign_find_chapter (campaign, chapter);

  if (chapter == campaign->chapter - 1)
    return wt_theater_view (campaign, viewer, error);
  if (index < 0 && chapter != opening) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("there is no report of chapter %d; choose from %d to %d"), chapter, opening,
                 campaign->chapter - 1);
    return NULL;
  }
  g_autoptr (WtCampaign) then = index < 0 ? wt_campaign_before (campaign, 0, error)
                                          : wt_campaign_after (campaign, index, error);
  if (!then)
    return NULL;
  wt_list_take (&then->stories, wt_list_ref (campaign->stories));
  wt_list_take (&then->orders, NULL);
  wt_list_take (&then->downtime, NULL);
  return wt_theater_view (then, viewer, error);
}

static WtView *
commanders_view (const WtCampaign *campaign, WtId commander, const WtList *lines)
{
  g_autoptr (WtView) view = wt_record_new (&wt_view_type);
  if (!wt_campaign_commander (campaign, commander) ||
      !find_viewer (view, campaign, commander, NULL))
    return NULL;
  build_player_view (view, campaign, lines);
  return g_steal_pointer (&view);
}

/* Returns: (transfer full): @campaign, with only the last of the chapters that it shares with
 * @other. What both remember of the earlier ones cannot tell their views apart. */
static WtCampaign *
forget_shared_past (const WtCampaign *campaign, const WtCampaign *other)
{
  WtCampaign *recent = wt_record_copy (campaign);
  guint shared = 0;

  while (shared < wt_list_len (campaign->history) &&
         wt_list_get (campaign->history, shared) == wt_list_get (other->history, shared))
    shared++;
  wt_list_take (&recent->history, NULL);
  for (guint i = MAX (shared, 1) - 1; i < wt_list_len (campaign->history); i++)
    wt_list_append (&recent->history, wt_record_ref (wt_list_get (campaign->history, i)));
  return recent;
}

WtIds *
wt_theater_changed_reports (const WtCampaign *was, const WtCampaign *now)
{
  if (wt_record_equal (was, now))
    return NULL;
  g_autoptr (WtList) old_lines = trace_lines (was);
  g_autoptr (WtList) new_lines = trace_lines (now);
  g_autoptr (WtCampaign) old_recent = forget_shared_past (was, now);
  g_autoptr (WtCampaign) new_recent = forget_shared_past (now, was);
  WtIds *changed = NULL;

  WT_FOREACH (WtCommander, commander, now->commanders) {
    g_autoptr (WtView) old_view = commanders_view (old_recent, commander->id, old_lines);
    g_autoptr (WtView) new_view = commanders_view (new_recent, commander->id, new_lines);
    if (!wt_record_equal (old_view, new_view))
      wt_ids_append (&changed, commander->id);
  }
  return changed;
}
