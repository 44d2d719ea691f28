#include "wt-past-turn.h"

#include "wt-fields.h"

#define RECORD WtLand
static const WtField land_fields[] = {
  { F_NEEDS ("province", id, PROVINCE) },
  { F_NAME },
  { F_ENUM ("terrain", terrain, wt_terrain_words) },
  { F_REF ("owner", owner, FACTION) },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
};
const WtRecordType wt_land_type = { DESCRIBE ("land", land_fields), .keyed = TRUE };
#undef RECORD

#define F_GONE(word, list) F_IDS (word, gone[list], NOTHING, G_MAXINT)

#define RECORD WtPastTurn
static const WtField past_turn_fields[] = {
  { F_INT ("turn", turn, 1, WT_MAX_CHAPTER), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { F_GONE ("gone-factions", WT_PAST_FACTIONS) },
  { F_GONE ("gone-lands", WT_PAST_LANDS) },
  { F_GONE ("gone-kingdoms", WT_PAST_KINGDOMS) },
  { F_GONE ("gone-hexes", WT_PAST_HEXES) },
  { F_GONE ("gone-armies", WT_PAST_ARMIES) },
  { F_CHILD ("army-rules", rules, &wt_army_rules_type) },
  { F_SET ("faction", changed[WT_PAST_FACTIONS], G_MAXINT, &wt_faction_type) },
  { F_SET ("land", changed[WT_PAST_LANDS], WT_MAX_PROVINCES, &wt_land_type) },
  { F_SET ("kingdom", changed[WT_PAST_KINGDOMS], G_MAXINT, &wt_kingdom_type) },
  { F_SET ("hex", changed[WT_PAST_HEXES], WT_MAX_PROVINCES, &wt_hex_type) },
  { F_SET ("army", changed[WT_PAST_ARMIES], WT_MAX_ARMIES, &wt_army_type) },
};
const WtRecordType wt_past_turn_type = { DESCRIBE ("past-turn", past_turn_fields) };
#undef RECORD
