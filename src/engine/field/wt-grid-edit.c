/* WT_GRID_EDIT: the GM's changes to a battle. The campaign checks the result. */
#include "wt-grid-steps.h"

WtGridRoll *
wt_grid_die_like (const WtGridRoll *roll)
{
  WtGridRoll *die = wt_record_new (&wt_grid_roll_type);
  die->use = roll->use;
  die->unit = roll->unit;
  die->nth = roll->nth;
  die->face = roll->face;
  return die;
}

static WtGridRules *
own_rules (WtGridBattle *battle)
{
  if (!battle->own_rules)
    battle->own_rules = wt_record_new (&wt_grid_rules_type);
  return wt_record_edit (&battle->own_rules);
}

/* Returns: (nullable): the field of @holder, a type, that takes records like @record. */
static const WtField *
field_for (const WtRecordType *holder, gconstpointer record)
{
  WT_FOREACH_FIELD (field, holder)
    if (!(field->flags & WT_FIELD_UNSAVED) && wt_field_holds (field, wt_record_type (record)))
      return field;
  return NULL;
}

/* Returns: the address of the list or the slot that holds records like @record. */
static gpointer
place_for (WtGridBattle *battle, gconstpointer record, WtFieldKind *kind)
{
  const WtField *field = field_for (&wt_grid_battle_type, record);
  gpointer holder = battle;

  if (!field) {
    field = field_for (&wt_grid_rules_type, record);
    holder = own_rules (battle);
  }
  g_assert (field);
  *kind = field->kind;
  return G_STRUCT_MEMBER_P (holder, field->offset);
}

static void
remove_unit (WtGridBattle *battle, int number)
{
  int index = wt_grid_units_index (battle->units, number);

  if (index >= 0)
    wt_list_remove (&battle->units, index);
  for (guint i = 0; i < wt_list_len (battle->turns); i++) {
    index = wt_grid_units_index (((const WtGridTurn *) battle->turns->items[i])->units, number);
    if (index >= 0)
      wt_list_remove (&((WtGridTurn *) wt_list_edit (&battle->turns, i))->units, index);
  }
}

static void
remove_commander (WtGridBattle *battle, WtId id)
{
  g_autoptr (WtList) units = wt_list_ref (battle->units);
  const WtGridArmy *army = wt_grid_army_of (battle, id);

  if (army && army->chief == id)
    ((WtGridArmy *) wt_list_edit_id (&battle->armies, army->id))->chief = NULL;
  WT_FOREACH (WtGridUnit, unit, units) {
    if (unit->commander == id) {
      remove_unit (battle, unit->number);
    } else if (unit->retinue == id) {
      WtGridUnit *masterless = wt_record_copy (unit);
      masterless->retinue = NULL;
      wt_grid_units_put (&battle->units, masterless);
    }
  }
  wt_list_remove_id (&battle->commanders, id);
}

static void
remove_army (WtGridBattle *battle, WtId id)
{
  g_autoptr (WtList) commanders = wt_list_ref (battle->commanders);

  WT_FOREACH (WtGridCommander, commander, commanders)
    if (commander->army == id)
      remove_commander (battle, commander->id);
  wt_list_remove_id (&battle->armies, id);
  if (battle->deploying == id)
    battle->deploying = NULL;
}

static void
remove_die (WtGridBattle *battle, const WtGridRoll *occasion)
{
  for (guint i = wt_list_len (battle->dice); i-- > 0;) {
    const WtGridRoll *die = wt_list_get (battle->dice, i);
    if (die->use == occasion->use && die->unit == occasion->unit && die->nth == occasion->nth)
      wt_list_remove (&battle->dice, i);
  }
}

void
wt_grid_take_out (WtGridBattle *battle, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);
  WtFieldKind kind;

  if (type == &wt_grid_unit_record_type) {
    remove_unit (battle, ((const WtGridUnit *) record)->number);
  } else if (type == &wt_grid_commander_type) {
    remove_commander (battle, wt_record_id (record));
  } else if (type == &wt_grid_army_type) {
    remove_army (battle, wt_record_id (record));
  } else if (type == &wt_grid_roll_type) {
    remove_die (battle, record);
  } else {
    gpointer place = place_for (battle, record, &kind);
    if (kind == WT_FIELD_CHILD)
      wt_record_take (place, NULL);
    else if (type->keyed)
      wt_list_remove_id (place, wt_record_id (record));
  }
}

/* A change to a unit during the fighting amends the last turn, so that going back keeps it. */
static void
put_unit (WtGridBattle *battle, const WtGridUnit *unit)
{
  wt_grid_units_put (&battle->units, wt_record_ref (unit));
  if (battle->turns && unit->men >= 0 && unit->men <= unit->full && unit->full > 0) {
    WtGridTurn *last = wt_list_edit (&battle->turns, battle->turns->len - 1);
    wt_grid_units_put (&last->units, wt_record_ref (unit));
  }
}

void
wt_grid_put_in (WtGridBattle *battle, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);
  WtFieldKind kind;

  if (type == &wt_grid_battle_type) {
    battle->name = ((const WtGridBattle *) record)->name;
    battle->wintry = ((const WtGridBattle *) record)->wintry;
  } else if (type == &wt_grid_unit_record_type) {
    put_unit (battle, record);
  } else if (type == &wt_grid_roll_type) {
    remove_die (battle, record);
    wt_list_append (&battle->dice, wt_grid_die_like (record));
  } else {
    gpointer place = place_for (battle, record, &kind);
    if (kind == WT_FIELD_CHILD)
      wt_record_take (place, wt_record_ref (record));
    else if (type->keyed)
      wt_list_put (place, wt_record_ref (record));
    else
      wt_list_append (place, wt_record_ref (record));
  }
  if (type == &wt_grid_weather_type && battle->phase < WT_GRID_FIGHTING)
    wt_list_take (&battle->events, NULL);
}

/* Or else a word would pass to the next unit that drew the number. */
static void
drop_stale_nicknames (WtGridBattle *battle, guint index)
{
  const WtGridCommander *commander = wt_list_get (battle->commanders, index);

  for (guint i = wt_list_len (commander->nicknames); i-- > 0;) {
    const WtGridNickname *nickname = wt_list_get (commander->nicknames, i);
    if (!nickname->unit || wt_grid_unit (battle, nickname->unit))
      continue;
    WtGridCommander *edited = wt_list_edit (&battle->commanders, index);
    wt_list_remove (&edited->nicknames, i);
    commander = edited;
  }
}

void
wt_grid_tidy (WtGridBattle *battle)
{
  for (guint i = 0; i < wt_list_len (battle->commanders); i++) {
    const WtGridCommander *commander = wt_list_get (battle->commanders, i);
    const WtGridUnit *unit = wt_grid_unit (battle, commander->personal);
    if (commander->personal && (!unit || unit->commander != commander->id))
      ((WtGridCommander *) wt_list_edit (&battle->commanders, i))->personal = 0;
    drop_stale_nicknames (battle, i);
  }
  for (guint i = 0; i < wt_list_len (battle->armies); i++) {
    const WtGridArmy *army = wt_list_get (battle->armies, i);
    const WtGridCommander *chief = wt_grid_commander (battle, army->chief);
    if (chief && chief->army != army->id)
      ((WtGridArmy *) wt_list_edit (&battle->armies, i))->chief = NULL;
  }
}
