#include "wt-army.h"

#include "wt-campaign.h"
#include "wt-fields.h"

const WtWords wt_garrison_words = WORDS ("none", "brief", "held", "thrifty");
const WtWords wt_exposure_words = WORDS ("usual", "hidden", "known");

#define RECORD WtGarrisonBan
static const WtField ban_fields[] = {
  { F_NEEDS ("hex", hex, PROVINCE) },
  { F_INT ("until", until, 1, 2 * WT_MAX_CHAPTER), .flags = WT_FIELD_REQUIRED },
};
const WtRecordType wt_garrison_ban_type = { DESCRIBE ("garrison-ban", ban_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtArmy
static const WtField army_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_NEEDS ("faction", faction, FACTION) },
  { F_REF ("hex", hex, PROVINCE) },
  { F_NEEDS ("type", type, ARMY_TYPE) },
  { F_INT ("level", level, 1, WT_MAX_LEVEL), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_INT ("damage", damage, 0, 999) },
  { F_IDS ("tactics", tactics, TACTIC, WT_MAX_TACTICS) },
  { F_IDS ("free-tactics", free_tactics, TACTIC, WT_MAX_TACTICS) },
  { F_IDS ("gear", gear, GEAR, 20), .flags = WT_FIELD_SORTED },
  { F_INT ("potions", potions, 0, WT_MAX_POTIONS) },
  { F_INT ("mired", mired, 0, WT_MAX_CONDITION) },
  { F_INT ("shaken", shaken, 0, WT_MAX_CONDITION) },
  { F_INT ("weary", weary, 0, WT_MAX_CONDITION) },
  { F_ENUM ("garrison", garrison, wt_garrison_words) },
  { F_INT ("activities", activities, 0, 2) },
  { F_BOOL ("efficient", efficient) },
  { F_BOOL ("lost", lost) },
  { F_BOOL ("with-party", with_party) },
  { F_TEXT ("heroes", heroes) },
  { F_ENUM ("exposure", exposure, wt_exposure_words) },
  { F_ENUM ("rarity", rarity, wt_rarity_words) },
  { F_TEXT ("alignment", alignment) },
  { F_TEXT ("melee-name", melee_name) },
  { F_TEXT ("ranged-name", ranged_name) },
  { F_FLAGS ("knacks", knacks, wt_knack_words) },
  { F_TEXT ("description", description) },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { F_LIST ("modifier", modifiers, 50, &wt_modifier_type) },
  { F_LIST ("ability", abilities, 50, &wt_ability_type) },
  { F_SET ("garrison-ban", bans, 100, &wt_garrison_ban_type) },
  { F_BOOL ("veiled", veiled), .flags = WT_FIELD_UNSAVED },
};
const WtRecordType wt_army_type = { DESCRIBE ("army", army_fields), .keyed = TRUE };
#undef RECORD
