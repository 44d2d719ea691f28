/* A player's view. Whatever is not the viewer's own is built up from nothing, field by field, so
 * that what is added to the model later stays secret until it is named here. */
#include "wt-knowledge.h"

#include "wt-steps.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>

gboolean
wt_view_includes (const WtView *view, const WtCampaign *campaign, WtId commander)
{
  if (view->commander)
    return commander == view->commander;
  const WtCommander *record = wt_campaign_commander (campaign, commander);
  return record && record->faction == view->faction;
}

/* Returns: (transfer full): the ids of the provinces that the viewer's forces survey in @state. */
static GHashTable *
list_surveyed (const WtView *view, const WtCampaign *state)
{
  GHashTable *surveyed = g_hash_table_new (NULL, NULL);

  WT_FOREACH (WtForce, force, state->forces) {
    if (!wt_view_includes (view, state, force->commander))
      continue;
    const WtCommander *commander = wt_campaign_commander (state, force->commander);
    const WtProvince *province = wt_campaign_province (state, force->province);
    if (!commander || !province ||
        ((force->status & WT_STATUS_LYING_IN_WAIT) && commander->culture != WT_CULTURE_DUNNICK))
      continue;
    g_hash_table_add (surveyed, (gpointer) province->id);
    WT_FOREACH_ID (neighbour, province->borders)
      g_hash_table_add (surveyed, (gpointer) neighbour);
  }
  return surveyed;
}

typedef struct {
  GHashTable *last_known; /* an id to the WtProvince as the viewer last saw it */
  GHashTable *scouted;    /* likewise, as a scout last saw it */
} Memory;

static void
remember (GHashTable *memory, const WtProvince *province)
{
  if (province && !g_hash_table_contains (memory, province->id))
    g_hash_table_insert (memory, (gpointer) province->id, (gpointer) province);
}

static void
remember_state (Memory *memory, const WtView *view, const WtCampaign *state)
{
  g_autoptr (GHashTable) surveyed = list_surveyed (view, state);
  WT_FOREACH (WtProvince, province, state->provinces)
    if (province->owner == view->faction || g_hash_table_contains (surveyed, province->id))
      remember (memory->last_known, province);
}

/* Goes back through the history, so that the latest sight of each province is the one kept. */
static void
recall (Memory *memory, const WtView *view, const WtCampaign *campaign)
{
  const WtCampaign *beginning = campaign;

  remember_state (memory, view, campaign);
  for (guint i = wt_list_len (campaign->history); i-- > 0;) {
    const WtChapter *chapter = wt_list_get (campaign->history, i);
    remember_state (memory, view, chapter->after);
    WT_FOREACH (WtEvent, event, chapter->events) {
      if (event->kind == WT_EVENT_SCOUTED &&
          wt_view_includes (view, chapter->after, event->commander)) {
        remember (memory->last_known, wt_campaign_province (chapter->after, event->province));
        remember (memory->scouted, wt_campaign_province (chapter->after, event->province));
      }
    }
    remember_state (memory, view, chapter->before);
    beginning = chapter->before;
  }
  WT_FOREACH (WtProvince, province, beginning->provinces)
    remember (memory->last_known, province);
}

static void
add_provinces (WtView *view, const WtCampaign *campaign)
{
  g_autoptr (GHashTable) last_known = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) scouted = g_hash_table_new (NULL, NULL);

  recall (&(Memory){ last_known, scouted }, view, campaign);
  WT_FOREACH (WtProvince, truth, campaign->provinces) {
    const WtProvince *known = g_hash_table_lookup (last_known, truth->id);
    const WtProvince *searched = g_hash_table_lookup (scouted, truth->id);
    WtProvince *province = wt_list_add_new (&view->campaign->provinces, &wt_province_type);

    province->id = truth->id;
    province->name = truth->name;
    province->notes.shared = truth->notes.shared;
    province->terrain = truth->terrain;
    province->borders = wt_ids_ref (truth->borders);
    province->shape = wt_shape_ref (truth->shape);
    province->interests = searched ? wt_list_ref (searched->interests) : NULL;
    if (!known)
      continue;
    const WtFaction *owner = wt_campaign_faction (campaign, known->owner);
    province->owner = owner ? owner->id : NULL;
    province->walls = known->walls;
    province->works = known->works;
    province->settlements = wt_list_ref (known->settlements);
    if (wt_factions_friendly (owner, wt_campaign_faction (campaign, view->faction)))
      province->post = wt_record_ref (known->post);
  }
}

/* Banners are public. Depots and alliances are known only where they are the viewer's own. */
static void
add_factions (WtView *view, const WtCampaign *campaign)
{
  const WtFaction *own = wt_campaign_faction (campaign, view->faction);
  WT_FOREACH (WtFaction, truth, campaign->factions) {
    WtFaction *faction = wt_list_add_new (&view->campaign->factions, &wt_faction_type);
    faction->id = truth->id;
    faction->name = truth->name;
    faction->notes.shared = truth->notes.shared;
    faction->colour = truth->colour;
    faction->emblem = truth->emblem;
    if (truth == own)
      faction->depot = truth->depot;
    else if (wt_factions_friendly (truth, own))
      wt_ids_add (&faction->allies, own->id);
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
  g_autoptr (GHashTable) surveyed = list_surveyed (view, campaign);
  g_autoptr (GHashTable) located = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) traced = g_hash_table_new (NULL, NULL);

  WT_FOREACH (WtCommander, commander, view->campaign->commanders) {
    WT_FOREACH (WtLocated, mark, commander->located) {
      if (mark->supply)
        g_hash_table_add (traced, (gpointer) mark->supply);
      else if (wt_campaign_force (campaign, mark->force)->province == mark->province)
        g_hash_table_add (located, (gpointer) mark->force);
    }
  }

  WT_FOREACH (WtForce, truth, campaign->forces) {
    gboolean own = wt_view_includes (view, campaign, truth->commander);
    if (own) {
      wt_list_append (&view->campaign->forces, wt_view_own_force (truth));
    } else if (g_hash_table_contains (located, truth->id)) {
      add_sighting (view, campaign, truth, WT_KNOWN_FORMATION);
    } else if (g_hash_table_contains (surveyed, truth->province) &&
               !wt_theater_is_unseen (campaign, truth)) {
      add_sighting (view, campaign, truth, WT_KNOWN_SIZE);
    }
    const WtSupplyLine *line =
        own || g_hash_table_contains (traced, truth->id) ? wt_list_find (lines, truth->id) : NULL;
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
      wt_list_append (&known->orders, wt_record_ref (orders));
  WT_FOREACH (WtDowntime, downtime, campaign->downtime)
    if (wt_view_includes (view, campaign, downtime->commander))
      wt_list_append (&known->downtime, wt_record_ref (downtime));
  add_factions (view, campaign);
  add_provinces (view, campaign);
  add_forces (view, campaign, lines);
  if (campaign->history)
    view->report = wt_view_report (view, wt_campaign_last_chapter (campaign));
}

static void
mark_cuts (WtView *view)
{
  WT_FOREACH (WtEvent, event, view->report ? view->report->events : NULL) {
    WtSupplyLine *line =
        event->kind == WT_EVENT_LINE_CUT ? wt_list_edit_id (&view->lines, event->force) : NULL;
    if (line)
      line->cut_at = event->province;
  }
}

static gboolean
find_viewer (WtView *view, const WtCampaign *campaign, const char *viewer, GError **error)
{
  const WtCommander *commander = wt_campaign_commander (campaign, viewer);
  const WtFaction *faction =
      wt_campaign_faction (campaign, commander ? commander->faction : viewer);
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
  } else {
    view->campaign = wt_record_ref (campaign);
    view->lines = g_steal_pointer (&lines);
    view->report = wt_record_ref (wt_campaign_last_chapter (campaign));
  }
  mark_cuts (view);
  return g_steal_pointer (&view);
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

WtIds *
wt_theater_changed_reports (const WtCampaign *was, const WtCampaign *now)
{
  if (wt_record_equal (was, now))
    return NULL;
  g_autoptr (WtList) old_lines = trace_lines (was);
  g_autoptr (WtList) new_lines = trace_lines (now);
  WtIds *changed = NULL;

  WT_FOREACH (WtCommander, commander, now->commanders) {
    g_autoptr (WtView) old_view = commanders_view (was, commander->id, old_lines);
    g_autoptr (WtView) new_view = commanders_view (now, commander->id, new_lines);
    if (!wt_record_equal (old_view, new_view))
      wt_ids_append (&changed, commander->id);
  }
  return changed;
}
