#include "wt-grid-army.h"

#include "wt-fields.h"

const WtWords wt_grid_state_words = WORDS ("steady", "shattered", "routed");

#define RECORD WtGridSide
static const WtField side_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { AT ("colour", colour, WT_FIELD_COLOUR), .fallback = WT_NO_COLOUR },
  { F_ENUM ("emblem", emblem, wt_emblem_words) },
};
const WtRecordType wt_grid_side_type = { DESCRIBE ("field-side", side_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtGridArmy
static const WtField army_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_KEY ("side", side) },
  { F_INT ("arrival", arrival, 1, 999), .fallback = 1 },
  { F_ENUM ("home", home, wt_grid_facing_words), .flags = WT_FIELD_REQUIRED },
  { F_ID ("chief", chief) },
};
const WtRecordType wt_grid_army_type = { DESCRIBE ("field-army", army_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtGridNickname
static const WtField nickname_fields[] = {
  { F_TEXT ("word", word), .flags = WT_FIELD_REQUIRED },
  { F_INT ("unit", unit, 0, WT_GRID_MAX_NUMBER) },
};
const WtRecordType wt_grid_nickname_type = { DESCRIBE ("field-nickname", nickname_fields) };
#undef RECORD

#define RECORD WtGridCommander
static const WtField commander_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_TEXT ("battaile", battaile) },
  { F_TEXT ("player", player) },
  { F_KEY ("army", army) },
  { F_INT ("rank", rank, 1, 999), .fallback = 1 },
  { F_INT ("battle", battle, -10, 20) },
  { F_INT ("personal", personal, 0, WT_GRID_MAX_NUMBER) },
  { F_BOOL ("unfit", unfit) },
  { F_BOOL ("lends", lends) },
  { F_BOOL ("computer", computer) },
  { F_INT ("initiative", initiative, 0, 20) },
  { F_LIST ("nickname", nicknames, WT_GRID_MAX_NICKNAMES, &wt_grid_nickname_type) },
};
const WtRecordType wt_grid_commander_type = { DESCRIBE ("field-commander", commander_fields),
                                              .keyed = TRUE };
#undef RECORD

#define RECORD WtGridUnit
static const WtField unit_fields[] = {
  { F_INT ("number", number, 1, WT_GRID_MAX_NUMBER), .flags = WT_FIELD_REQUIRED },
  { F_KEY ("type", type) },
  { F_NAME },
  { F_ID ("commander", commander) },
  { F_ID ("retinue", retinue) },
  { F_ID ("seen-side", seen_side) },
  { AT ("at", at, WT_FIELD_SQUARE) },
  { F_ENUM ("facing", facing, wt_grid_facing_words) },
  { F_INT ("men", men, -1, 100000), .fallback = -1 },
  { F_INT ("full", full, 0, 100000) },
  { F_INT ("combat", combat, -WT_GRID_MAX_CONDITION, WT_GRID_MAX_CONDITION) },
  { F_INT ("morale", morale, -WT_GRID_MAX_CONDITION, WT_GRID_MAX_CONDITION) },
  { F_ENUM ("state", state, wt_grid_state_words) },
  { F_BOOL ("gone", gone) },
  { F_ID ("formation", formation) },
  { F_FLAGS ("engaged", engaged, wt_grid_facing_words) },
  { F_BOOL ("stakes", stakes) },
  { F_INT ("volleys-shot", volleys_shot, 0, WT_GRID_MAX_ROUND) },
  { F_ENUM ("course", course, wt_grid_direction_words), .fallback = WT_GRID_NOWHERE },
  { F_INT ("shot-in", shot_in, 0, WT_GRID_MAX_ROUND) },
  { F_INT ("fought-in", fought_in, 0, WT_GRID_MAX_ROUND) },
  { F_ID ("source", source) },
};
const WtRecordType wt_grid_unit_record_type = { DESCRIBE ("field-unit", unit_fields) };
#undef RECORD

static guint
first_from (const WtList *units, int number)
{
  guint low = 0;
  for (guint high = wt_list_len (units); low < high;) {
    guint middle = (low + high) / 2;
    if (((const WtGridUnit *) units->items[middle])->number < number)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int
wt_grid_units_index (const WtList *units, int number)
{
  guint index = first_from (units, number);
  const WtGridUnit *unit = wt_list_get (units, index);
  return unit && unit->number == number ? (int) index : -1;
}

void
wt_grid_units_put (WtList **units, WtGridUnit *unit)
{
  guint index = first_from (*units, unit->number);
  const WtGridUnit *there = wt_list_get (*units, index);

  if (there && there->number == unit->number)
    wt_list_set (units, index, unit);
  else
    wt_list_insert (units, index, unit);
}
