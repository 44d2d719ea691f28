#include "wt-grid-join.h"

#include "wt-error.h"
#include "wt-grid-setup.h"
#include "wt-grid-steps.h"

#include <glib/gi18n-lib.h>

/* A unit that is down to this share of its men is Destroyed (B10). */
#define DESTROYED_AT 30
/* What halving its figures (B4) is to a unit on the field. */
#define FATIGUE_PENALTY 2
#define ROWS 30
#define LEAST_COLUMNS 34
#define MOST_COLUMNS 200
/* The field widens by steps, or its width would give away the number of units on it. */
#define COLUMN_STEP 17

typedef struct {
  const WtCampaign *campaign;
  const WtChapter *chapter;
  const WtEvent *event;
  WtGridBattle *battle;
} Muster;

/* Returns: (nullable): the force as it last stood before the battle, or else just after it. */
static const WtForce *
find_force (const Muster *muster, WtId id)
{
  const WtForce *force = wt_campaign_force (muster->chapter->before, id);

  WT_FOREACH (WtMoment, moment, muster->chapter->moments) {
    const WtForce *later = wt_campaign_force (moment->state, id);
    if (later && (moment->stage < muster->event->stage || !force))
      force = later;
  }
  return force;
}

static const WtCommander *
find_commander (const Muster *muster, WtId force)
{
  const WtForce *found = find_force (muster, force);
  return wt_campaign_commander (muster->campaign, found ? found->commander : NULL);
}

static const char *
find_unit_name (const WtForce *force, WtId id)
{
  WT_FOREACH_UNIT (unit, force ? force->files : NULL)
    if (unit->id == id)
      return unit->name;
  return NULL;
}

/* A view goes to whoever has its id, so none may be another player's. */
static gboolean
is_taken (WtId id, gconstpointer data)
{
  const Muster *muster = data;
  return wt_campaign_commander (muster->campaign, id) ||
         wt_campaign_faction (muster->campaign, id) || wt_grid_commander (muster->battle, id) ||
         wt_grid_side (muster->battle, id);
}

static WtId
convert (const WtGridRules *rules, const WtUnitType *type)
{
  WT_FOREACH (WtGridConversion, conversion, rules->conversions)
    if (conversion->from == type->id)
      return conversion->to;
  WT_FOREACH (WtGridConversion, conversion, rules->conversions)
    if (!conversion->from && (type->traits & conversion->traits) == conversion->traits)
      return conversion->to;
  g_assert_not_reached (); /* the built-in table's last line fits all */
}

static const WtGridArmy *
add_army (Muster *muster, WtSide side)
{
  const WtBattle *line = muster->event->battle;
  const WtForce *force = find_force (muster, line->leader[side]);
  const WtFaction *faction = force ? wt_campaign_faction_of (muster->campaign, force) : NULL;
  WtGridSide *banner = wt_record_new (&wt_grid_side_type);
  WtGridArmy *army = wt_record_new (&wt_grid_army_type);

  banner->id = faction && !wt_grid_side (muster->battle, faction->id) &&
                       !wt_campaign_commander (muster->campaign, faction->id)
                   ? faction->id
                   : wt_id_unique (wt_side_words.words[side], is_taken, muster);
  banner->name = faction ? wt_name (faction) : force ? wt_name (force) : line->leader[side];
  if (faction) {
    banner->colour = faction->colour;
    banner->emblem = faction->emblem;
  }
  army->id = army->side = banner->id;
  army->name = banner->name;
  army->home = side == WT_SIDE_ATTACKER ? WT_GRID_SOUTH : WT_GRID_NORTH;
  army->arrival = (side == WT_SIDE_ATTACKER) == line->ambush ? 1 : 2;
  wt_list_put (&muster->battle->sides, banner);
  wt_list_put (&muster->battle->armies, army);
  return army;
}

/* Battle is half the commander's Morale, and 1 more on the side that has the Advantage (B3). */
static WtId
add_commander (Muster *muster, const WtGridArmy *army, const WtFighter *fighter, int rank)
{
  const WtCommander *character = find_commander (muster, fighter->force);
  const WtForce *force = find_force (muster, fighter->force);
  WtGridCommander *commander = wt_record_new (&wt_grid_commander_type);

  commander->battaile = force ? wt_name (force) : fighter->force;
  if (character && !wt_grid_commander (muster->battle, character->id)) {
    commander->id = character->id;
    commander->name = character->name;
  } else {
    /* Names are saved, and a file is the same in every language. */
    g_autofree char *name = g_strdup_printf ("Captain of %s", commander->battaile);
    commander->id = wt_id_from_name (commander->battaile, "captain", is_taken, muster);
    commander->name = wt_id (name);
  }
  commander->player = character ? wt_name (character) : NULL;
  commander->computer = !character;
  commander->army = army->id;
  commander->rank = rank;
  commander->battle = fighter->morale / 2 + (muster->event->battle->advantage == fighter->side);
  wt_list_put (&muster->battle->commanders, commander);
  return commander->id;
}

/* F39. The field has rules of its own for ground and weather. */
static void
carry_condition (WtGridUnit *unit, const WtFighter *fighter)
{
  int combat = 0;
  int morale = 0;

  WT_FOREACH (WtTerm, term, fighter->terms) {
    switch (term->cause) {
    case WT_TERM_INSPIRED:
    case WT_TERM_DESPAIR:
    case WT_TERM_HUNGER:
    case WT_TERM_GARRISON:
    case WT_TERM_EQUIPMENT:
      combat += term->strength;
      morale += term->fortitude;
      break;
    case WT_TERM_FATIGUE:
      combat -= FATIGUE_PENALTY;
      morale -= FATIGUE_PENALTY;
      break;
    default:
      break;
    }
  }
  unit->combat = CLAMP (combat, -WT_GRID_MAX_CONDITION, WT_GRID_MAX_CONDITION);
  unit->morale = CLAMP (morale, -WT_GRID_MAX_CONDITION, WT_GRID_MAX_CONDITION);
}

/* A force too large for one battaile (F6) is shared out evenly. */
static void
add_force (Muster *muster, const WtGridArmy *army, WtId id, int *rank)
{
  g_autoptr (WtList) fighters = NULL;
  const WtForce *force = find_force (muster, id);
  WtGridBattle *battle = muster->battle;
  WtDiceKey key = wt_dice_key_text (
      wt_dice_key_number (wt_dice_key (muster->campaign->seed), muster->campaign->chapter), id);
  WtId commander = NULL;

  WT_FOREACH (WtFighter, fighter, muster->event->battle->fighters)
    if (fighter->force == id)
      wt_list_append (&fighters, wt_record_ref (fighter));
  guint size = wt_list_len (fighters);
  guint battailes = (size + WT_GRID_MAX_BATTAILE - 1) / WT_GRID_MAX_BATTAILE;
  for (guint i = 0; i < size; i++) {
    const WtFighter *fighter = wt_list_get (fighters, i);
    const WtUnitType *type = wt_campaign_unit_type (muster->campaign, fighter->type);
    if (i == 0 || i * battailes / size != (i - 1) * battailes / size)
      commander = add_commander (muster, army, fighter, ++*rank);
    WtGridUnit *unit = wt_grid_enlist (battle, convert (battle->rules, type), commander, key);
    unit->source = fighter->id;
    unit->name = find_unit_name (force, fighter->id);
    carry_condition (unit, fighter);
    wt_grid_units_put (&battle->units, unit);
  }
}

static void
add_forces (Muster *muster, WtSide side, const WtGridArmy *army)
{
  const WtBattle *line = muster->event->battle;
  g_autoptr (WtIds) forces = wt_ids_new (&line->leader[side], 1);
  int rank = 0;

  WT_FOREACH (WtFighter, fighter, line->fighters)
    if (fighter->side == side && !wt_ids_contain (forces, fighter->force))
      wt_ids_append (&forces, fighter->force);
  WT_FOREACH_ID (force, forces)
    add_force (muster, army, force, &rank);
  if (side == WT_SIDE_ATTACKER)
    muster->battle->origin->attacking_side = army->side;
}

/* Each commander stands with his best troops. */
static void
choose_personal_units (WtGridBattle *battle)
{
  WT_FOREACH (WtGridUnit, unit, battle->units) {
    WtGridCommander *commander = wt_list_edit_id (&battle->commanders, unit->commander);
    const WtGridUnit *best = wt_grid_unit (battle, commander->personal);
    if (!best || wt_grid_unit_type (battle, unit->type)->morale >
                     wt_grid_unit_type (battle, best->type)->morale)
      commander->personal = unit->number;
  }
}

/* The field has no walls, so the defenders of any get a rampart to stand on (F18). */
static void
raise_rampart (WtGridBattle *battle)
{
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->at && wt_grid_side_of (battle, unit)->id != battle->origin->attacking_side)
      wt_grid_ground_set_height (battle->ground, unit->at,
                                 wt_grid_height (battle->ground, unit->at) + 1);
}

static WtGridBattle *
blank_battle (const WtCampaign *campaign, const WtEvent *event, const WtGridRules *built_in)
{
  const WtBattle *line = event->battle;
  const WtProvince *province = wt_campaign_province (campaign, line->province);
  WtGridBattle *battle = wt_record_new (&wt_grid_battle_type);
  WtGridOrigin *origin = battle->origin = wt_record_new (&wt_grid_origin_type);
  g_autofree char *name = g_strdup_printf ("Battle of %s", wt_name (province));
  int steps = ((int) wt_list_len (line->fighters) + COLUMN_STEP - 1) / COLUMN_STEP;
  int columns = CLAMP ((1 + steps) * COLUMN_STEP, LEAST_COLUMNS, MOST_COLUMNS);

  battle->name = wt_id (name);
  battle->wintry = campaign->season == WT_SEASON_WINTER;
  battle->built_in = wt_record_ref (built_in);
  battle->own_rules = campaign->field ? wt_record_ref (campaign->field->own_rules) : NULL;
  battle->rules = wt_grid_rules_merge (built_in, battle->own_rules);
  /* The same province has the same ground in every battle. */
  battle->ground =
      wt_grid_ground_generate (columns, MAX (ROWS, columns / 2), province->terrain,
                               wt_dice_key_text (wt_dice_key (campaign->seed), province->id));
  origin->chapter = campaign->chapter;
  origin->stage = event->stage;
  origin->attacker = line->leader[WT_SIDE_ATTACKER];
  origin->defender = line->leader[WT_SIDE_DEFENDER];
  origin->province = province->id;
  return battle;
}

static gboolean
is_of (const WtCampaign *campaign, const WtBattle *line)
{
  WT_FOREACH (WtFighter, fighter, line->fighters)
    if (!wt_campaign_unit_type (campaign, fighter->type))
      return FALSE;
  return wt_campaign_province (campaign, line->province) != NULL;
}

/* Returns: (transfer full): @battle's `others`, and then itself. @battle: (nullable) */
static WtList *
put_by (const WtGridBattle *battle)
{
  if (!battle)
    return NULL;
  WtGridBattle *alone = wt_record_copy (battle);
  WtList *all = g_steal_pointer (&alone->others);
  wt_list_append (&all, alone);
  return all;
}

/* Returns: (transfer full): the one at @index, with the rest as its `others`. */
static WtGridBattle *
take_up (const WtList *battles, guint index, const WtGridRules *built_in)
{
  WtGridBattle *battle = wt_record_copy (wt_list_get (battles, index));

  wt_record_take (&battle->built_in, wt_record_ref (built_in));
  wt_list_take (&battle->others, wt_list_ref (battles));
  wt_list_remove (&battle->others, index);
  return battle;
}

WtGridBattle *
wt_grid_battle_before (const WtGridBattle *battle)
{
  return battle->others ? take_up (battle->others, battle->others->len - 1, battle->built_in)
                        : NULL;
}

WtGridBattle *
wt_grid_battle_for (const WtCampaign *campaign, const WtChapter *chapter, const WtEvent *event,
                    const WtGridRules *built_in, GError **error)
{
  if (wt_campaign_waits (campaign) || !is_of (campaign, event->battle)) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED,
                         wt_campaign_waits (campaign)
                             ? _ ("the chapter is already waiting for a battle on the field; "
                                  "finish that one, or call it off")
                             : _ ("the campaign has changed since that battle was drafted"));
    return NULL;
  }
  g_autoptr (WtList) fought = put_by (campaign->field);
  for (guint i = 0; i < wt_list_len (fought); i++)
    if (wt_grid_stands_for (wt_list_get (fought, i), event))
      return take_up (fought, i, built_in);

  Muster muster = { campaign, chapter, event, blank_battle (campaign, event, built_in) };
  muster.battle->others = wt_list_ref (fought);
  /* Which numbers a side draws from is settled only once both are there. */
  const WtGridArmy *attackers = add_army (&muster, WT_SIDE_ATTACKER);
  const WtGridArmy *defenders = add_army (&muster, WT_SIDE_DEFENDER);
  add_forces (&muster, WT_SIDE_ATTACKER, attackers);
  add_forces (&muster, WT_SIDE_DEFENDER, defenders);
  choose_personal_units (muster.battle);
  wt_grid_deploy (muster.battle, NULL);
  if (event->battle->walls_before > 0)
    raise_rampart (muster.battle);
  return muster.battle;
}

gboolean
wt_grid_stands_for (const WtGridBattle *battle, const WtEvent *event)
{
  const WtGridOrigin *origin = battle ? battle->origin : NULL;
  return origin && event->battle && origin->stage == event->stage &&
         origin->attacker == event->battle->leader[WT_SIDE_ATTACKER] &&
         origin->defender == event->battle->leader[WT_SIDE_DEFENDER];
}

static WtResult
result_of (const WtGridBattle *battle)
{
  if (battle->winner)
    return battle->winner == battle->origin->attacking_side ? WT_RESULT_ATTACKER
                                                            : WT_RESULT_DEFENDER;
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (wt_grid_unit_loss (unit) > 0)
      return WT_RESULT_DRAW;
  return WT_RESULT_STALEMATE;
}

WtRuling *
wt_grid_result (const WtGridBattle *battle)
{
  WtRuling *ruling = wt_record_new (&wt_ruling_types[WT_RULING_RESULT]);
  g_autoptr (GHashTable) captives = g_hash_table_new (NULL, NULL);

  ruling->stage = battle->origin->stage;
  ruling->attacker = battle->origin->attacker;
  ruling->defender = battle->origin->defender;
  ruling->result = result_of (battle);
  ruling->on_field = TRUE;
  WT_FOREACH (WtGridTurn, turn, battle->turns)
    WT_FOREACH (WtGridEvent, event, turn->events)
      if (event->kind == WT_GRID_EVENT_SURRENDERED)
        g_hash_table_add (captives, GINT_TO_POINTER (event->unit));
  WT_FOREACH (WtGridUnit, unit, battle->units) {
    gboolean captive =
        unit->gone && g_hash_table_contains (captives, GINT_TO_POINTER (unit->number));
    if (unit->source && (captive || unit->men * 100 <= unit->full * DESTROYED_AT))
      wt_ids_add (&ruling->destroyed, unit->source);
    else if (unit->source && unit->state != WT_GRID_STEADY)
      wt_ids_add (&ruling->fled, unit->source);
  }
  return ruling;
}
