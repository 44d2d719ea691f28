#include "wt-json.h"

#include "wt-account.h"

/* Every key and text is UTF-8 already, so jansson's checks are skipped. */
static json_t *
put (json_t *object, const char *key, json_t *value)
{
  json_object_set_new_nocheck (object, key, value);
  return value;
}

static json_t *
text (const char *value)
{
  return value ? json_string_nocheck (value) : json_null ();
}

json_t *
wt_ids_to_json (const WtIds *ids)
{
  json_t *array = json_array ();
  WT_FOREACH_ID (id, ids)
    json_array_append_new (array, text (id));
  return array;
}

static json_t *
settlement_to_json (const WtSettlement *settlement)
{
  json_t *json = json_object ();

  put (json, "kind", text (wt_settlement_words.words[settlement->kind]));
  if (settlement->name)
    put (json, "name", text (settlement->name));
  if (settlement->kind == WT_SETTLEMENT_CITY || settlement->population > 0)
    put (json, "population", json_integer (settlement->population));
  if (settlement->kind == WT_SETTLEMENT_CITY) {
    put (json, "buildings", json_integer (settlement->buildings));
    put (json, "treasury", json_integer (settlement->treasury));
    put (json, "requisition", json_integer (settlement->requisition));
    if (settlement->culture != WT_CULTURE_NONE)
      put (json, "culture", text (wt_culture_words.words[settlement->culture]));
    if (settlement->gottreich)
      put (json, "gottreich", json_true ());
    if (settlement->defense > 0)
      put (json, "defense", json_integer (settlement->defense));
  } else if (settlement->kind == WT_SETTLEMENT_VILLAGE) {
    put (json, "produces", text (settlement->produces));
    put (json, "damaged", json_boolean (settlement->damaged));
  } else {
    put (json, "quality", json_integer (settlement->quality));
  }
  return json;
}

static json_t *
province_to_json (const WtProvince *province, gboolean gm)
{
  json_t *json = json_object ();
  const WtCharnel *charnel = province->charnel;
  const WtPost *post = province->post;

  put (json, "name", text (wt_name (province)));
  put (json, "terrain", text (wt_terrain_words.words[province->terrain]));
  put (json, "owner", text (province->owner));
  put (json, "borders", wt_ids_to_json (province->borders));
  put (json, "walls", json_integer (province->walls));
  put (json, "works", json_integer (province->works));
  json_t *settlements = put (json, "settlements", json_array ());
  WT_FOREACH (WtSettlement, settlement, province->settlements)
    json_array_append_new (settlements, settlement_to_json (settlement));
  if (gm)
    put (json, "charnel",
         charnel ? json_pack ("{si si sb}", "dead", charnel->dead, "since", charnel->since,
                              "looted", charnel->looted)
                 : json_null ());
  if (!gm)
    put (json, "age", json_integer (province->age));
  if (post)
    put (json, "post",
         json_pack ("{si si si sb}", "edges", post->edges, "strength", post->strength, "fortitude",
                    post->fortitude, "feeds", post->feeds));
  json_t *interests = province->interests ? put (json, "interests", json_array ()) : NULL;
  WT_FOREACH (WtInterest, interest, province->interests)
    json_array_append_new (interests, text (interest->name));
  return json;
}

static json_t *
faction_to_json (const WtFaction *faction, gboolean gm)
{
  json_t *json = json_object ();

  put (json, "name", text (wt_name (faction)));
  json_t *stock = gm ? put (json, "stock", json_object ()) : NULL;
  WT_FOREACH (WtStock, goods, faction->stock)
    if (goods->amount > 0)
      put (stock, goods->good, json_integer (goods->amount));
  return json;
}

json_t *
wt_files_to_json (const WtList *files)
{
  json_t *json = json_array ();
  WT_FOREACH (WtFile, file, files) {
    json_t *units = json_array ();
    WT_FOREACH (WtUnit, unit, file->units)
      json_array_append_new (units, text (unit->id));
    json_array_append_new (json, units);
  }
  return json;
}

static void
put_formation (json_t *json, const WtForce *force)
{
  put (json, "files", wt_files_to_json (force->files));
  json_t *types = put (json, "types", json_object ());
  WT_FOREACH_UNIT (unit, force->files)
    put (types, unit->id, text (unit->type));
}

static json_t *
force_to_json (const WtView *view, const WtForce *force)
{
  const WtFaction *faction = wt_campaign_faction_of (view->campaign, force);
  const WtSupplyLine *line = wt_list_find (view->lines, force->id);
  json_t *json = json_object ();

  put (json, "name", text (wt_name (force)));
  put (json, "faction", text (faction ? faction->id : NULL));
  put (json, "province", text (force->province));
  put (json, "size", json_integer (wt_force_size (force)));
  if (force->known == WT_KNOWN_WHOLLY) {
    put (json, "commander", text (force->commander));
    json_t *status = put (json, "status", json_array ());
    for (int bit = 0; bit < WT_N_STATUSES; bit++)
      if ((wt_force_status (force) & ~WT_STATUS_UNSEEN) >> bit & 1)
        json_array_append_new (status, text (wt_status_words.words[bit]));
    put (json, "hunger", json_integer (force->hunger));
    put (json, "experience", json_integer (force->experience));
  }
  if (force->known != WT_KNOWN_SIZE)
    put_formation (json, force);
  if (line || force->known == WT_KNOWN_WHOLLY)
    put (json, "supply", line ? wt_ids_to_json (line->route) : json_null ());
  return json;
}

json_t *
wt_view_to_json (const WtView *view)
{
  const WtCampaign *campaign = view->campaign;
  gboolean gm = !view->faction;
  json_t *json = json_object ();

  put (json, "name", text (campaign->name));
  put (json, "chapter", json_integer (campaign->chapter));
  put (json, "season", text (wt_season_words.words[campaign->season]));
  json_t *group = put (json, "provinces", json_object ());
  WT_FOREACH (WtProvince, province, campaign->provinces)
    put (group, province->id, province_to_json (province, gm));
  group = put (json, "factions", json_object ());
  WT_FOREACH (WtFaction, faction, campaign->factions)
    put (group, faction->id, faction_to_json (faction, gm));
  group = put (json, "commanders", json_object ());
  WT_FOREACH (WtCommander, commander, campaign->commanders)
    put (group, commander->id,
         json_pack ("{ss ss si si}", "name", wt_name (commander), "faction", commander->faction,
                    "morale", commander->morale, "vanity", commander->vanity));
  group = put (json, "forces", json_object ());
  WT_FOREACH (WtForce, force, campaign->forces)
    put (group, force->id, force_to_json (view, force));

  if (!gm) {
    group = put (json, "located_lines", json_array ());
    WT_FOREACH (WtSupplyLine, line, view->lines) {
      const WtForce *force = wt_campaign_force (campaign, line->force);
      if (!force || force->known != WT_KNOWN_WHOLLY)
        json_array_append_new (group, json_pack ("{ss? so}", "faction", line->faction, "route",
                                                 wt_ids_to_json (line->route)));
    }
    group = put (json, "sightings", json_object ());
    WT_FOREACH (WtSighting, sighting, view->sightings)
      put (group, sighting->force,
           json_pack ("{ss? ss si si}", "faction", sighting->faction, "province",
                      sighting->province, "size", sighting->size, "age", sighting->age));
    put (json, "report", view->report ? wt_chapter_to_json (view->report) : json_null ());
  }
  return json;
}

json_t *
wt_battle_to_json (const WtBattle *battle)
{
  json_t *json = json_object ();

  put (json, "province", text (battle->province));
  put (json, "attacker", text (battle->leader[WT_SIDE_ATTACKER]));
  put (json, "defender", text (battle->leader[WT_SIDE_DEFENDER]));
  put (json, "ambush", json_boolean (battle->ambush));
  put (json, "supporters", wt_ids_to_json (battle->supporters));
  put (json, "result", text (wt_result_words.words[battle->result]));
  if (battle->on_field)
    put (json, "on_field", json_true ());
  if (battle->overruled)
    put (json, "overruled", json_true ());
  put (json, "rounds", json_integer (battle->n_rounds));
  put (json, "edges",
       json_pack ("{si si}", "attacker", wt_battle_edges (battle, WT_SIDE_ATTACKER), "defender",
                  wt_battle_edges (battle, WT_SIDE_DEFENDER)));
  put (json, "advantage", text (wt_side_words.words[battle->advantage]));
  put (json, "walls", json_integer (battle->walls_after));
  json_t *dice = put (json, "dice", json_array ());
  WT_FOREACH (WtRound, round, battle->rounds)
    for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER && round->roll[side] > 0; side++)
      json_array_append_new (dice, json_integer (round->roll[side]));
  json_t *units = put (json, "units", json_object ());
  WT_FOREACH (WtFighter, fighter, battle->fighters)
    put (units, fighter->id,
         json_pack ("{ss si}", "fate", wt_fate_words.words[fighter->fate], "damage",
                    fighter->damage));
  return json;
}

static json_t *
phase_of (const WtEvent *event)
{
  int phase = wt_stage_phase (event->stage);
  return phase == WT_NO_PHASE ? json_null () : json_integer (phase);
}

static json_t *
orders_to_json (const WtChapter *chapter)
{
  json_t *json = json_object ();

  WT_FOREACH (WtOrders, orders, chapter->before->orders) {
    json_t *list = put (json, orders->commander, json_array ());
    WT_FOREACH (WtOrder, order, orders->list)
      json_array_append_new (list, json_pack ("{ss ss?}", "order", order->record.type->name,
                                              "force", wt_order_core (order)->force));
  }
  return json;
}

static void
put_outcome (json_t *orders, WtNames *names, const WtEvent *event)
{
  gboolean refused = event->kind == WT_EVENT_ORDER_REFUSED;
  json_t *order = json_array_get (json_object_get (orders, event->commander), event->order - 1);
  g_autofree char *reason = refused ? wt_refusal_text (names, event) : NULL;

  put (order, "phase", phase_of (event));
  put (order, "outcome", text (refused ? "refused" : "done"));
  put (order, "reason", text (reason));
}

json_t *
wt_chapter_to_json (const WtChapter *chapter)
{
  g_autoptr (WtNames) names = wt_names_new (chapter->before, chapter->after);
  json_t *json = json_object ();
  json_t *orders = put (json, "orders", orders_to_json (chapter));
  json_t *battles = put (json, "battles", json_array ());
  json_t *log = put (json, "log", json_array ());

  WT_FOREACH (WtEvent, event, chapter->events) {
    g_autofree char *sentence = wt_event_text (names, event);
    json_t *entry = json_object ();
    put (entry, "phase", phase_of (event));
    put (entry, "rule", text (event->rule));
    put (entry, "event", text (wt_event_words.words[event->kind]));
    put (entry, "text", text (sentence));
    json_array_append_new (log, entry);

    if (event->kind == WT_EVENT_ORDER_DONE || event->kind == WT_EVENT_ORDER_REFUSED)
      put_outcome (orders, names, event);
    if (event->battle) {
      json_t *battle = wt_battle_to_json (event->battle);
      put (battle, "phase", phase_of (event));
      json_array_append_new (battles, battle);
    }
  }
  return json;
}
