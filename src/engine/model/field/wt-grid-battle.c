#include "wt-grid-battle.h"

#include "wt-fields.h"

const WtWords wt_grid_phase_words = WORDS ("planning", "deployment", "fighting", "over");

#define F_ROUND(word, member) F_INT (word, member, 0, WT_GRID_MAX_ROUND)

#define RECORD WtGridBriefing
static const WtField briefing_fields[] = {
  { F_KEY ("id", id) },
  { F_KEY ("side", side) },
  { F_TEXT ("text", text) },
};
const WtRecordType wt_grid_briefing_type = { DESCRIBE ("field-briefing", briefing_fields),
                                             .keyed = TRUE };
#undef RECORD

#define RECORD WtGridTurn
static const WtField turn_fields[] = {
  { F_ROUND ("round", round) },
  { F_ID ("commander", commander) },
  { F_ROUND ("last-loss", last_loss) },
  { F_LIST ("order", orders, WT_GRID_MAX_ORDERS, &wt_grid_order_type) },
  { F_LIST ("event", events, G_MAXINT, &wt_grid_event_type) },
  { F_SET ("unit", units, WT_GRID_MAX_UNITS, &wt_grid_unit_record_type) },
};
const WtRecordType wt_grid_turn_type = { DESCRIBE ("field-turn", turn_fields) };
#undef RECORD

#define RECORD WtGridOrigin
static const WtField origin_fields[] = {
  { F_INT ("chapter", chapter, 0, WT_MAX_CHAPTER) },
  { F_ENUM ("stage", stage, wt_stage_words), .flags = WT_FIELD_REQUIRED },
  { F_KEY ("attacker", attacker) },
  { F_KEY ("defender", defender) },
  { F_ID ("province", province) },
  { F_KEY ("attacking-side", attacking_side) },
  { F_BOOL ("returned", returned) },
};
const WtRecordType wt_grid_origin_type = { DESCRIBE ("field-origin", origin_fields) };
#undef RECORD

#define RECORD WtGridBattle
static const WtField battle_fields[] = {
  { F_NAME },
  { F_ENUM ("phase", phase, wt_grid_phase_words), .flags = WT_FIELD_ALWAYS },
  { F_BOOL ("wintry", wintry) },
  { F_ID ("deploying", deploying) },
  { F_ROUND ("round", round) },
  { F_ID ("turn", turn) },
  { F_ROUND ("last-loss", last_loss) },
  { F_ID ("winner", winner) },
  { F_ENUM ("ending", ending, wt_grid_reason_words) },
  { F_ID ("viewer", viewer), .flags = WT_FIELD_UNSAVED },
  { F_CHILD ("built-in", built_in, &wt_grid_rules_type), .flags = WT_FIELD_UNSAVED },
  { F_CHILD ("rules", own_rules, &wt_grid_rules_type) },
  { F_CHILD ("in-force", rules, &wt_grid_rules_type), .flags = WT_FIELD_UNSAVED },
  { F_CHILD ("origin", origin, &wt_grid_origin_type) },
  { F_CHILD ("weather", weather, &wt_grid_weather_type) },
  { F_SET ("side", sides, 2, &wt_grid_side_type) },
  { F_SET ("army", armies, 100, &wt_grid_army_type) },
  { F_SET ("commander", commanders, WT_GRID_MAX_COMMANDERS, &wt_grid_commander_type) },
  { F_SET ("briefing", briefings, 1000, &wt_grid_briefing_type) },
  { F_SET ("unit", units, WT_GRID_MAX_UNITS, &wt_grid_unit_record_type) },
  { F_LIST ("message", messages, G_MAXINT, &wt_grid_message_type) },
  { F_LIST ("order", orders, WT_GRID_MAX_ORDERS, &wt_grid_order_type) },
  { F_SET ("die", dice, 10000, &wt_grid_roll_type) },
  { F_LIST ("event", events, G_MAXINT, &wt_grid_event_type) },
  { F_CHILD ("ground", ground, &wt_grid_ground_type), .flags = WT_FIELD_REQUIRED },
  { F_CHILD ("in-sight", in_sight, &wt_grid_ground_type), .flags = WT_FIELD_UNSAVED },
  { F_LIST ("turn", turns, G_MAXINT, &wt_grid_turn_type), .wrapper = "turns" },
  { F_LIST ("field-battle", others, 1000, &wt_grid_battle_type), .wrapper = "others" },
};
const WtRecordType wt_grid_battle_type = { DESCRIBE ("field-battle", battle_fields) };
#undef RECORD

static void
add_side (WtGridBattle *battle, const char *id, const char *name, int colour, WtGridDirection home)
{
  WtGridSide *side = wt_list_add_new (&battle->sides, &wt_grid_side_type);
  WtGridArmy *army = wt_list_add_new (&battle->armies, &wt_grid_army_type);

  side->id = army->id = army->side = wt_id (id);
  side->name = army->name = wt_id (name);
  side->colour = colour;
  army->home = home;
  army->arrival = (int) battle->armies->len;
}

WtGridBattle *
wt_grid_battle_new (const WtGridRules *built_in, int columns, int rows)
{
  WtGridBattle *battle = wt_record_new (&wt_grid_battle_type);
  battle->built_in = wt_record_ref (built_in);
  battle->rules = wt_record_ref (built_in);
  battle->ground = wt_grid_ground_new (columns, rows);
  add_side (battle, "blue", "Blue Army", 0x2a5db0, WT_GRID_SOUTH);
  add_side (battle, "red", "Red Army", 0xb3362b, WT_GRID_NORTH);
  return battle;
}

const WtGridSide *
wt_grid_side (const WtGridBattle *battle, const char *id)
{
  return wt_list_find (battle->sides, id);
}

const WtGridArmy *
wt_grid_army (const WtGridBattle *battle, const char *id)
{
  return wt_list_find (battle->armies, id);
}

const WtGridCommander *
wt_grid_commander (const WtGridBattle *battle, const char *id)
{
  return wt_list_find (battle->commanders, id);
}

const WtGridUnitType *
wt_grid_unit_type (const WtGridBattle *battle, const char *id)
{
  return wt_list_find (battle->rules->unit_types, id);
}

const WtGridFormation *
wt_grid_formation (const WtGridBattle *battle, const char *id)
{
  return wt_list_find (battle->rules->formations, id);
}

const WtGridUnit *
wt_grid_unit (const WtGridBattle *battle, int number)
{
  int index = wt_grid_units_index (battle->units, number);
  return index < 0 ? NULL : wt_list_get (battle->units, index);
}

const WtGridUnit *
wt_grid_unit_at (const WtGridBattle *battle, WtSquare square)
{
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->at == square && wt_grid_on_field (unit))
      return unit;
  return NULL;
}

const WtGridArmy *
wt_grid_army_of (const WtGridBattle *battle, const char *commander)
{
  const WtGridCommander *leader = wt_grid_commander (battle, commander);
  return leader ? wt_grid_army (battle, leader->army) : NULL;
}

const WtGridSide *
wt_grid_side_of (const WtGridBattle *battle, const WtGridUnit *unit)
{
  const WtGridArmy *army = unit ? wt_grid_army_of (battle, unit->commander) : NULL;
  return unit ? wt_grid_side (battle, army ? army->side : unit->seen_side) : NULL;
}

const WtGridSide *
wt_grid_other_side (const WtGridBattle *battle, WtId side)
{
  int index = wt_list_index (battle->sides, side);
  return index < 0 ? NULL : wt_list_get (battle->sides, 1 - index);
}

gboolean
wt_grid_has_fallen (const WtGridBattle *battle, const WtGridCommander *commander)
{
  const WtGridUnit *unit = wt_grid_unit (battle, commander->personal);
  return unit && (unit->state == WT_GRID_ROUTED || unit->gone);
}

const WtGridCommander *
wt_grid_chief (const WtGridBattle *battle, WtId army)
{
  const WtGridArmy *host = wt_grid_army (battle, army);
  const WtGridCommander *chief = NULL;

  WT_FOREACH (WtGridCommander, commander, battle->commanders) {
    gboolean leads = battle->phase < WT_GRID_FIGHTING || commander->initiative || battle->viewer;
    if (commander->army != army || commander->unfit || !leads ||
        wt_grid_has_fallen (battle, commander))
      continue;
    if (commander->id == host->chief)
      return commander;
    if (!chief || commander->rank < chief->rank)
      chief = commander;
  }
  return chief;
}

int
wt_grid_allowance (const WtGridBattle *battle, const WtGridCommander *commander)
{
  return WT_GRID_BASE_ACTIONS +
         (wt_grid_has_fallen (battle, commander) ? 0 : MAX (commander->battle, 0));
}

/* Keeps equals in the order in which they come. */
static void
insert_sorted (WtList **list, gconstpointer record, GCompareFunc compare)
{
  guint place = wt_list_len (*list);
  while (place > 0 && compare (wt_list_get (*list, place - 1), record) > 0)
    place--;
  wt_list_insert (list, place, wt_record_ref (record));
}

static int
compare_arrivals (gconstpointer a, gconstpointer b)
{
  return ((const WtGridArmy *) a)->arrival - ((const WtGridArmy *) b)->arrival;
}

WtList *
wt_grid_arrivals (const WtGridBattle *battle)
{
  WtList *armies = NULL;
  WT_FOREACH (WtGridArmy, army, battle->armies)
    insert_sorted (&armies, army, compare_arrivals);
  return armies;
}

WtList *
wt_grid_battaile (const WtGridBattle *battle, WtId commander)
{
  WtList *units = NULL;
  WT_FOREACH (WtGridUnit, unit, battle->units)
    if (unit->commander == commander)
      wt_list_append (&units, wt_record_ref (unit));
  return units;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return ((const WtGridCommander *) a)->rank - ((const WtGridCommander *) b)->rank;
}

WtList *
wt_grid_deployment_order (const WtGridBattle *battle)
{
  g_autoptr (WtList) armies = wt_grid_arrivals (battle);
  g_autoptr (WtList) ranked = NULL;
  WtList *order = NULL;

  WT_FOREACH (WtGridCommander, commander, battle->commanders)
    insert_sorted (&ranked, commander, compare_ranks);
  WT_FOREACH (WtGridArmy, army, armies)
    WT_FOREACH (WtGridCommander, commander, ranked)
      if (commander->army == army->id)
        wt_list_append (&order, wt_record_ref (commander));
  return order;
}

static int
compare_initiatives (gconstpointer first, gconstpointer second)
{
  const WtGridCommander *a = first;
  const WtGridCommander *b = second;
  int lead = b->initiative + b->battle - a->initiative - a->battle;
  return lead != 0 ? lead : b->battle - a->battle;
}

WtList *
wt_grid_turn_order (const WtGridBattle *battle)
{
  g_autoptr (WtList) deployed = wt_grid_deployment_order (battle);
  WtList *order = NULL;

  WT_FOREACH (WtGridCommander, commander, deployed)
    if (commander->initiative > 0)
      insert_sorted (&order, commander, compare_initiatives);
  return order;
}

WtGridUnit *
wt_grid_unit_new (const WtGridBattle *battle, WtId type, WtId commander)
{
  const WtGridUnit *last = wt_list_get (battle->units, wt_list_len (battle->units) - 1);
  const WtGridUnitType *kind = wt_grid_unit_type (battle, type);
  const WtGridArmy *army = wt_grid_army_of (battle, commander);
  WtGridUnit *unit = wt_record_new (&wt_grid_unit_record_type);

  unit->number = last ? last->number + 1 : 1;
  unit->type = type;
  unit->commander = commander;
  if (kind)
    unit->men = unit->full = kind->men;
  if (army)
    unit->facing = wt_grid_opposite (army->home);
  return unit;
}

WtGridLoss
wt_grid_loss (const WtGridBattle *battle, WtId side)
{
  WtGridLoss loss = { 0 };
  WT_FOREACH (WtGridUnit, unit, battle->units) {
    if (unit->at != WT_NO_SQUARE && wt_grid_side_of (battle, unit)->id == side) {
      loss.men += unit->full;
      loss.lost += wt_grid_unit_loss (unit);
    }
  }
  return loss;
}
