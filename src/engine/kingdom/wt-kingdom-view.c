/* Whatever is not the viewer's own is built up from nothing, field by field, so that what is added
 * to the model later stays secret until it is named here. */
#include "wt-kingdom-view.h"

#include "wt-banner.h"
#include "wt-encounter.h"
#include "wt-kingdom-private.h"
#include "wt-past-turn.h"
#include "wt-past.h"
#include "wt-tidings.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const WtCampaign *truth;
  WtId viewer;
  GHashTable *watched; /* the ids of hexes */
  GHashTable *met;     /* the ids of the armies that the viewer is fighting */
  WtCampaign *known;
} Sight;

static void
watch (Sight *sight, WtId hex)
{
  const WtProvince *province = wt_campaign_province (sight->truth, hex);

  if (!province)
    return;
  g_hash_table_add (sight->watched, (gpointer) hex);
  WT_FOREACH_ID (neighbour, province->borders)
    g_hash_table_add (sight->watched, (gpointer) neighbour);
}

static gboolean
is_on_side (const Sight *sight, const WtWarSide *side)
{
  WT_FOREACH (WtCombatant, combatant, side->combatants)
    if (wt_realms_army (sight->truth->realms, combatant->army)->faction == sight->viewer)
      return TRUE;
  WT_FOREACH (WtFallen, fallen, side->fallen)
    if (fallen->faction == sight->viewer)
      return TRUE;
  return side->faction == sight->viewer;
}

/* One that the GM is still setting up is the GM's alone. */
static gboolean
is_fighting_in (const Sight *sight, const WtEncounter *encounter)
{
  return encounter->phase != WT_WAR_MUSTERING &&
         (is_on_side (sight, encounter->sides[WT_WAR_ATTACKERS]) ||
          is_on_side (sight, encounter->sides[WT_WAR_DEFENDERS]));
}

static void
meet (Sight *sight, const WtEncounter *encounter)
{
  for (int camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    WT_FOREACH (WtCombatant, combatant, encounter->sides[camp]->combatants)
      g_hash_table_add (sight->met, (gpointer) combatant->army);
}

static void
take_sight (Sight *sight)
{
  const WtKingdom *kingdom = wt_campaign_kingdom (sight->truth, sight->viewer);

  WT_FOREACH (WtProvince, province, sight->truth->provinces)
    if (province->owner == sight->viewer)
      watch (sight, province->id);
  WT_FOREACH (WtArmy, army, sight->truth->realms->armies)
    if (army->faction == sight->viewer && !army->lost)
      watch (sight, army->hex);
  if (kingdom)
    watch (sight, kingdom->party);
  WT_FOREACH (WtEncounter, encounter, sight->truth->realms->encounters)
    if (encounter->phase != WT_WAR_OVER && is_fighting_in (sight, encounter))
      meet (sight, encounter);
}

/* The land, its owners and what is built on it are common knowledge. */
static void
add_map (Sight *sight)
{
  WT_FOREACH (WtProvince, truth, sight->truth->provinces) {
    WtProvince *province = wt_list_add_new (&sight->known->provinces, &wt_province_type);
    province->id = truth->id;
    province->name = truth->name;
    province->terrain = truth->terrain;
    province->owner = truth->owner;
    province->borders = wt_ids_ref (truth->borders);
    province->notes.shared = truth->notes.shared;
    province->shape = wt_shape_ref (truth->shape);
    province->label = wt_record_ref (truth->label);
  }
  WT_FOREACH (WtHex, truth, sight->truth->realms->hexes) {
    WtHex *hex = wt_list_add_new (&sight->known->realms->hexes, &wt_hex_type);
    hex->id = truth->id;
    for (int way = 0; way < WT_N_WAYS; way++)
      hex->ways[way] = wt_ids_ref (truth->ways[way]);
    hex->settlement = truth->settlement;
    hex->work_site = truth->work_site;
    hex->refuge = truth->refuge;
    hex->fort = truth->fort;
    hex->fort_damage = g_hash_table_contains (sight->watched, truth->id) ? truth->fort_damage : 0;
  }
  sight->known->picture = wt_record_ref (sight->truth->picture);
}

/* Banners are public. An alliance is known only where it is the viewer's own. */
static void
add_factions (Sight *sight)
{
  const WtFaction *own = wt_campaign_faction (sight->truth, sight->viewer);
  const WtKingdom *kingdom = wt_campaign_kingdom (sight->truth, sight->viewer);

  WT_FOREACH (WtFaction, truth, sight->truth->factions)
    wt_list_append (&sight->known->factions, wt_faction_as_known_to (truth, own));
  if (kingdom)
    wt_list_append (&sight->known->realms->kingdoms, wt_record_ref (kingdom));
}

static void learn_all (Sight *sight, const WtRecordType *type, const WtIds *ids);

/* Puts one of the campaign's own types, tactics or pieces of gear in the view. */
static void
learn (Sight *sight, const WtRecordType *type, WtId id)
{
  const WtArmyRules *rules = sight->truth->realms->rules;
  gconstpointer own = rules ? wt_list_find (*wt_army_rules_list (rules, type), id) : NULL;

  if (!own)
    return;
  wt_list_put (wt_realms_list (sight->known->realms, type), wt_record_ref (own));
  if (type == &wt_army_type_type)
    learn_all (sight, &wt_tactic_type, ((const WtArmyType *) own)->tactics);
}

static void
learn_all (Sight *sight, const WtRecordType *type, const WtIds *ids)
{
  WT_FOREACH_ID (id, ids)
    learn (sight, type, id);
}

/* A change to a built-in rule is a house rule, and so public. An addition may be an enemy's. */
static void
add_house_rules (Sight *sight)
{
  WT_FOREACH_FIELD (field, &wt_army_rules_type)
    WT_FOREACH (WtKeyed, usual, WT_FIELD_VALUE (WtList *, sight->truth->realms->built_in, field))
      learn (sight, usual->record.type, usual->id);
  WT_FOREACH (WtHex, hex, sight->known->realms->hexes)
    learn (sight, &wt_fort_type_type, hex->fort);
}

static void
add_whole_army (Sight *sight, const WtArmy *truth)
{
  WtArmy *army = wt_record_copy (truth);

  army->notes.secret = NULL;
  army->exposure = WT_EXPOSURE_USUAL;
  if (army->faction != sight->viewer) {
    army->with_party = army->efficient = FALSE;
    army->activities = 0;
    wt_list_take (&army->bans, NULL);
  }
  wt_list_append (&sight->known->realms->armies, army);
  learn (sight, &wt_army_type_type, army->type);
  learn_all (sight, &wt_tactic_type, army->tactics);
  learn_all (sight, &wt_tactic_type, army->free_tactics);
  learn_all (sight, &wt_gear_type, army->gear);
}

static void
add_veiled_army (Sight *sight, const WtArmy *truth)
{
  const WtArmyType *type = wt_realms_army_type (sight->truth->realms, truth->type);
  WtArmy *army = wt_list_add_new (&sight->known->realms->armies, &wt_army_type);

  army->veiled = TRUE;
  army->id = truth->id;
  army->name = truth->name;
  army->faction = truth->faction;
  army->hex = truth->hex;
  army->type = wt_id (wt_army_class_words.words[type->army_class]);
  army->garrison = truth->garrison == WT_GARRISON_NONE ? WT_GARRISON_NONE : WT_GARRISON_HELD;
  army->notes.shared = truth->notes.shared;
}

static void
add_armies (Sight *sight)
{
  WT_FOREACH (WtArmy, army, sight->truth->realms->armies) {
    if (army->faction == sight->viewer || army->exposure == WT_EXPOSURE_KNOWN)
      add_whole_army (sight, army);
    else if (g_hash_table_contains (sight->met, army->id) ||
             (army->exposure == WT_EXPOSURE_USUAL && !army->lost &&
              g_hash_table_contains (sight->watched, army->hex)))
      add_veiled_army (sight, army);
  }
}

/* Whether the viewer may see the figures of @faction's @army (nullable). */
static gboolean
is_open (const Sight *sight, WtId faction, WtId army)
{
  const WtArmy *known = wt_realms_army (sight->known->realms, army);
  return faction == sight->viewer || (known && !known->veiled);
}

static WtWarSide *
known_side (const Sight *sight, const WtWarSide *truth)
{
  WtWarSide *side = wt_record_new (&wt_war_side_type);

  side->faction = truth->faction;
  side->fallen = wt_list_ref (truth->fallen);
  if (is_on_side (sight, truth)) {
    side->gambit = truth->gambit;
    side->magic = truth->magic;
    side->duel = truth->duel;
    side->spoils = truth->spoils;
  }
  WT_FOREACH (WtCombatant, real, truth->combatants) {
    const WtArmy *army = wt_realms_army (sight->known->realms, real->army);
    if (!army)
      continue;
    WtCombatant *combatant = wt_list_add_new (&side->combatants, &wt_combatant_type);
    combatant->army = real->army;
    combatant->initiative = real->initiative;
    combatant->state = real->state;
    combatant->shots_spent = real->shots_spent;
    combatant->wounds = real->wounds;
    combatant->modifier = army->veiled ? 0 : real->modifier;
    combatant->engaged = wt_ids_ref (real->engaged);
  }
  return side;
}

/* What happens on the field is seen by both sides; what is yet to be rolled is not. */
static void
add_encounter (Sight *sight, const WtEncounter *truth)
{
  WtEncounter *encounter = wt_list_add_new (&sight->known->realms->encounters, &wt_encounter_type);

  encounter->id = truth->id;
  encounter->name = truth->name;
  encounter->hex = truth->hex;
  encounter->turn = truth->turn;
  encounter->ground = truth->ground;
  encounter->fort = truth->fort;
  encounter->fort_damage = truth->fort_damage;
  encounter->holder = truth->holder;
  encounter->phase = truth->phase;
  encounter->result = truth->result;
  encounter->round = truth->round;
  encounter->acting = truth->acting;
  encounter->actions = truth->actions;
  encounter->attacks = truth->attacks;
  encounter->effects = wt_list_ref (truth->effects);
  for (int camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    encounter->sides[camp] = known_side (sight, truth->sides[camp]);
  learn (sight, &wt_fort_type_type, truth->fort);
}

static WtRoll *
known_roll (const WtRoll *truth, gboolean roller_open, gboolean dc_open)
{
  WtRoll *roll = wt_record_new (&wt_roll_type);

  roll->kind = truth->kind;
  roll->degree = truth->degree;
  roll->veiled = !roller_open;
  roll->dc_veiled = !dc_open;
  if (roller_open) {
    roll->sides = truth->sides;
    roll->die = truth->die;
    roll->typed = truth->typed;
    roll->modifier = truth->modifier;
    roll->shift = truth->shift;
    roll->summands = wt_list_ref (truth->summands);
  }
  if (dc_open) {
    roll->dc = truth->dc;
    roll->dc_summands = wt_list_ref (truth->dc_summands);
  }
  return roll;
}

static gboolean
is_in_hiding (const Sight *sight, WtId id)
{
  const WtArmy *army = wt_realms_army (sight->truth->realms, id);
  return army && army->exposure == WT_EXPOSURE_HIDDEN && !wt_realms_army (sight->known->realms, id);
}

static void
add_entry (Sight *sight, const WtLogEntry *truth)
{
  WtLogEntry *entry = wt_record_copy (truth);
  gboolean open = is_open (sight, truth->faction, truth->army);
  gboolean opposed = truth->other_faction && truth->roll && truth->roll->kind == WT_ROLL_CHECK;

  entry->told = WT_TOLD_INVOLVED;
  wt_ids_take (&entry->witnesses, NULL);
  if (!truth->encounter && is_in_hiding (sight, truth->other))
    entry->other = entry->other_name = entry->other_faction = NULL;
  if (truth->private_figures && !open) {
    entry->amount = entry->limit = 0;
    entry->veiled = TRUE;
  }
  if (truth->roll)
    wt_record_take (
        &entry->roll,
        known_roll (truth->roll, open,
                    opposed ? is_open (sight, truth->other_faction, truth->other) : open));
  wt_list_append (&sight->known->realms->log, entry);
  if (truth->faction == sight->viewer)
    WT_FOREACH_FIELD (field, &wt_army_rules_type)
      learn (sight, field->types[0], truth->thing);
}

static void
add_log (Sight *sight)
{
  WT_FOREACH (WtLogEntry, entry, sight->truth->realms->log)
    if (entry->told == WT_TOLD_ALL ||
        (entry->told == WT_TOLD_INVOLVED &&
         (entry->faction == sight->viewer || wt_ids_contain (entry->witnesses, sight->viewer))))
      add_entry (sight, entry);
}

static WtCampaign *
know (const WtCampaign *truth, WtId viewer)
{
  g_autoptr (GHashTable) watched = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  WtCampaign *known = wt_campaign_new (truth->built_in);
  Sight sight = { truth, viewer, watched, met, known };

  known->system = truth->system;
  known->name = truth->name;
  known->chapter = truth->chapter;
  known->season = truth->season;
  known->notes.shared = truth->notes.shared;
  known->realms = wt_record_new (&wt_realms_type);
  known->realms->turn = truth->realms->turn;
  known->realms->built_in = wt_record_ref (truth->realms->built_in);
  take_sight (&sight);
  add_map (&sight);
  add_factions (&sight);
  add_house_rules (&sight);
  add_armies (&sight);
  WT_FOREACH (WtKingdom, kingdom, known->realms->kingdoms)
    learn_all (&sight, &wt_army_type_type, kingdom->relations);
  WT_FOREACH (WtEncounter, encounter, truth->realms->encounters)
    if (is_fighting_in (&sight, encounter))
      add_encounter (&sight, encounter);
  add_log (&sight);
  return known;
}

WtView *
wt_kingdom_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  const WtFaction *faction = wt_campaign_faction (campaign, viewer);

  if (viewer && !wt_kingdom_find (campaign->factions, &wt_faction_type, wt_id (viewer), error))
    return NULL;
  WtView *view = wt_record_new (&wt_view_type);
  view->faction = faction ? faction->id : NULL;
  view->campaign = faction ? know (campaign, faction->id) : wt_record_ref (campaign);
  return view;
}

int
wt_kingdom_first_turn (const WtCampaign *campaign)
{
  const WtLogEntry *logged = wt_list_get (campaign->realms->log, 0);
  const WtPastTurn *kept = wt_list_get (campaign->realms->past, 0);
  int first = campaign->realms->turn;

  if (logged)
    first = MIN (first, logged->turn);
  return kept ? MIN (first, kept->turn) : first;
}

/* For a turn of which only the log was kept: nothing of today may pass for how it stood. */
static void
leave_only_the_account (WtCampaign *known, int turn)
{
  WtRealms *realms = wt_record_edit (&known->realms);

  realms->turn = turn;
  realms->unrecorded = TRUE;
  wt_list_take (&realms->kingdoms, NULL);
  wt_list_take (&realms->hexes, NULL);
  wt_list_take (&realms->armies, NULL);
  wt_realms_keep_battles_of (realms, turn);
  known->notes = (WtNotes){ 0 };
  for (guint i = 0; i < wt_list_len (known->factions); i++)
    ((WtFaction *) wt_list_edit (&known->factions, i))->notes = (WtNotes){ 0 };
  for (guint i = 0; i < wt_list_len (known->provinces); i++) {
    WtProvince *province = wt_list_edit (&known->provinces, i);
    province->owner = NULL;
    province->notes = (WtNotes){ 0 };
  }
}

WtView *
wt_kingdom_view_of_turn (const WtCampaign *campaign, int turn, const char *viewer, GError **error)
{
  if (turn < wt_kingdom_first_turn (campaign) || turn > campaign->realms->turn) {
    wt_refuse (error, NULL, _ ("there is no report of turn %d; choose from %d to %d"), turn,
               wt_kingdom_first_turn (campaign), campaign->realms->turn);
    return NULL;
  }
  g_autoptr (WtCampaign) then =
      turn < campaign->realms->turn ? wt_past_recall (campaign, turn) : NULL;
  if (!then)
    then = wt_record_copy (campaign);
  WtRealms *realms = wt_record_edit (&then->realms);

  then->chapter = turn + 1;
  wt_list_take (&realms->log, NULL);
  WT_FOREACH (WtLogEntry, entry, campaign->realms->log)
    if (entry->turn == turn)
      wt_list_append (&realms->log, wt_record_ref (entry));

  WtView *view = wt_kingdom_view (then, viewer, error);
  if (view && realms->turn != turn)
    leave_only_the_account (wt_record_edit (&view->campaign), turn);
  if (view && view->faction)
    wt_view_add_stories (view, campaign->stories, turn);
  return view;
}
