#include "wt-grid-dispatch.h"

#include "wt-error.h"
#include "wt-fields.h"
#include "wt-grid.h"

#include <glib/gi18n-lib.h>

#define RECORD WtGridDispatch
static const WtField dispatch_fields[] = {
  { F_ID ("commander", view.commander) },
  { F_ID ("faction", view.faction) },
  { F_CHILD ("campaign", view.campaign, &wt_campaign_type) },
  { F_LIST ("event", events, G_MAXINT, &wt_grid_event_type) },
  { F_BOOL ("newcomer", newcomer) },
  { F_ID ("scene", scene) },
};
const WtRecordType wt_grid_dispatch_type = { DESCRIBE ("dispatch", dispatch_fields) };
#undef RECORD

/* The pages that every system shares know their reader as a faction or its commander. */
static void
add_addressees (WtCampaign *known, const WtView *view)
{
  const WtGridCommander *reader = wt_grid_commander (known->field, view->commander);

  WT_FOREACH (WtGridSide, side, known->field->sides) {
    WtFaction *faction = wt_list_add_new (&known->factions, &wt_faction_type);
    faction->id = side->id;
    faction->name = side->name;
    faction->colour = side->colour;
    faction->emblem = side->emblem;
  }
  if (!reader)
    return;
  WtCommander *commander = wt_list_add_new (&known->commanders, &wt_commander_type);
  commander->id = reader->id;
  commander->name = reader->name;
  commander->faction = view->faction;
}

/* @battle: in place of the campaign's own. */
static WtGridDispatch *
dispatch_of (const WtCampaign *campaign, const WtGridBattle *battle, const char *reader,
             WtGridMemory *memory, GError **error)
{
  g_autoptr (WtCampaign) then = wt_record_copy (campaign);

  wt_record_take (&then->field, wt_record_ref (battle));
  g_autoptr (WtView) view = wt_grid_campaign_recall (then, reader, memory, error);
  if (!view)
    return NULL;
  WtGridDispatch *dispatch = wt_record_new (&wt_grid_dispatch_type);
  WtCampaign *known = dispatch->view.campaign = wt_campaign_new (campaign->built_in);
  known->system = WT_SYSTEM_FIELD;
  known->name = battle->name ? battle->name : campaign->name;
  known->field = wt_record_ref (view->campaign->field);
  add_addressees (known, view);
  dispatch->view.commander = view->commander;
  dispatch->view.faction = view->faction;
  dispatch->events = wt_list_ref (known->field->events);
  return dispatch;
}

static gboolean
has_played (const WtGridBattle *battle, WtId commander)
{
  WT_FOREACH (WtGridTurn, turn, battle->turns)
    if (turn->commander == commander && turn->round > 0)
      return TRUE;
  return FALSE;
}

static WtGridBattle *
battle_after (const WtCampaign *campaign, int n_turns, GError **error)
{
  int played = (int) wt_list_len (campaign->field->turns);

  if (n_turns == WT_GRID_NOW || n_turns == played)
    return wt_record_ref (campaign->field);
  if (n_turns < 0 || n_turns > played) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("there is no turn %d; give one from 0 to %d"), n_turns, played);
    return NULL;
  }
  g_autoptr (WtGridAction) rewind = wt_grid_action_new (WT_GRID_REWIND, NULL);
  rewind->index = n_turns;
  return wt_grid_apply (campaign->field, rewind, campaign->seed, NULL, error);
}

WtGridDispatch *
wt_grid_dispatch_new (const WtCampaign *campaign, const char *reader, int n_turns, GError **error)
{
  g_autoptr (WtGridBattle) battle = battle_after (campaign, n_turns, error);
  g_autoptr (WtGridMemory) memory = wt_grid_memory_new ();
  WtGridDispatch *dispatch = battle ? dispatch_of (campaign, battle, reader, memory, error) : NULL;

  if (!dispatch)
    return NULL;
  const WtGridTurn *last = wt_list_get (battle->turns, wt_list_len (battle->turns) - 1);
  for (guint i = 0; !reader && last && i < wt_list_len (last->events); i++)
    wt_list_insert (&dispatch->events, i, wt_record_ref (last->events->items[i]));
  dispatch->newcomer = dispatch->view.commander && battle->phase != WT_GRID_PLANNING &&
                       !has_played (battle, dispatch->view.commander);
  return dispatch;
}

static WtGridDispatch *
scene_of (const WtCampaign *campaign, const char *reader, guint index, WtGridMemory *memory,
          GError **error)
{
  const WtGridTurn *turn = wt_list_get (campaign->field->turns, index);
  g_return_val_if_fail (turn, NULL);
  g_autoptr (WtGridBattle) then = wt_grid_moment (campaign->field, index);
  WtGridBattle *alone = wt_record_edit (&then);

  /* A view tells the events of this round and the last, and this one is to have only its own. */
  for (guint i = alone->turns->len;
       i-- > 0 && ((const WtGridTurn *) alone->turns->items[i])->round + 1 >= alone->round;)
    wt_list_take (&((WtGridTurn *) wt_list_edit (&alone->turns, i))->events, NULL);
  wt_list_take (&alone->events, wt_list_ref (turn->events));
  WtGridDispatch *dispatch = dispatch_of (campaign, then, reader, memory, error);
  if (dispatch)
    dispatch->scene = wt_grid_commander (dispatch->view.campaign->field, turn->commander)
                          ? turn->commander
                          : wt_id ("");
  return dispatch;
}

WtGridDispatch *
wt_grid_scene_dispatch (const WtCampaign *campaign, const char *reader, guint index, GError **error)
{
  g_autoptr (WtGridMemory) memory = wt_grid_memory_new ();

  return scene_of (campaign, reader, index, memory, error);
}

static gboolean
is_among (const WtGridBattle *battle, const char *reader, const WtIds *commanders)
{
  gboolean one = wt_grid_commander (battle, reader) != NULL;

  WT_FOREACH_ID (id, commanders) {
    const WtGridArmy *army = one ? NULL : wt_grid_army_of (battle, id);
    if (g_strcmp0 (army ? army->side : id, reader) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
learnt_of (const WtGridBattle *battle, const char *reader, const WtGridTurn *turn)
{
  if (!reader || turn->round == 0)
    return TRUE;
  WT_FOREACH (WtGridEvent, event, turn->events)
    if (is_among (battle, reader, event->known_to) ||
        is_among (battle, reader, event->other_known_to))
      return TRUE;
  return FALSE;
}

GArray *
wt_grid_scenes (const WtGridBattle *battle, const char *reader)
{
  GArray *scenes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < wt_list_len (battle->turns); i++)
    if (learnt_of (battle, reader, battle->turns->items[i]))
      g_array_append_val (scenes, i);
  return scenes;
}

WtList *
wt_grid_replay (const WtCampaign *campaign, const char *reader, GError **error)
{
  g_autoptr (GArray) scenes = wt_grid_scenes (campaign->field, reader);
  g_autoptr (WtGridMemory) memory = wt_grid_memory_new ();
  g_autoptr (WtList) replay = NULL;

  for (guint i = 0; i < scenes->len; i++) {
    WtGridDispatch *scene =
        scene_of (campaign, reader, g_array_index (scenes, guint, i), memory, error);
    if (!scene)
      return NULL;
    wt_list_append (&replay, scene);
  }
  if (!replay)
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("the battle has not begun, so there is nothing to replay"));
  return g_steal_pointer (&replay);
}

WtId
wt_grid_next_reader (const WtGridBattle *battle)
{
  g_autoptr (WtList) armies = wt_grid_arrivals (battle);
  const WtGridArmy *first = wt_list_get (armies, 0);
  const WtGridCommander *chief = wt_grid_chief (battle, battle->deploying ? battle->deploying
                                                        : first           ? first->id
                                                                          : NULL);
  const WtGridCommander *any = wt_list_get (battle->commanders, 0);

  if (battle->turn)
    return battle->turn;
  if (chief)
    return chief->id;
  return any ? any->id : NULL;
}
