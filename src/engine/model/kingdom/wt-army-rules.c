#include "wt-army-rules.h"

#include "wt-fields.h"

#define F_LEVEL(word, member, usual) F_INT (word, member, 1, WT_MAX_LEVEL), .fallback = (usual)

#define RECORD WtModifier
static const WtField modifier_fields[] = {
  { F_FLAGS ("to", to, wt_stat_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("value", value, -WT_MAX_MODIFIER, WT_MAX_MODIFIER), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("type", type, wt_bonus_type_words) },
  { F_FLAGS ("when", when, wt_situation_words) },
  { F_FLAGS ("against", against, wt_army_class_words) },
  { F_LEVEL ("from-level", from_level, 1) },
  { F_LEVEL ("to-level", to_level, WT_MAX_LEVEL) },
  { F_REF ("unless", unless, TACTIC) },
  { F_NAME },
};
const WtRecordType wt_modifier_type = { DESCRIBE ("modifier", modifier_fields) };
#undef RECORD

#define RECORD WtAbility
static const WtField ability_fields[] = {
  { F_NAME },
  { F_TEXT ("text", text) },
};
const WtRecordType wt_ability_type = { DESCRIBE ("ability", ability_fields) };
#undef RECORD

#define FEATURE_HEAD                                                                               \
  { F_KEY ("id", id) }, { F_NAME }, { F_ID ("rule", rule) },                                       \
  {                                                                                                \
    F_LEVEL ("level", level, 1)                                                                    \
  }
#define FEATURE_TAIL                                                                               \
  { F_FLAGS ("knacks", knacks, wt_knack_words) }, { F_FLAGS ("grants", grants, wt_grant_words) },  \
      { F_TEXT ("text", text) },                                                                   \
  {                                                                                                \
    F_LIST ("modifier", modifiers, 50, &wt_modifier_type)                                          \
  }

const WtWords wt_high_save_words = WORDS ("morale", "maneuver");

#define RECORD WtArmyType
static const WtField army_type_fields[] = {
  FEATURE_HEAD,
  { F_ENUM ("class", army_class, wt_army_class_words), .flags = WT_FIELD_ALWAYS },
  { F_TEXT ("group", group) },
  { F_INT ("consumption", consumption, 0, 99), .fallback = 1 },
  { F_INT ("hp", hp, 1, 99), .fallback = 4 },
  { F_ENUM ("high-save", high_save, wt_high_save_words) },
  { F_IDS ("tactics", tactics, TACTIC, 20) },
  { F_ENUM ("rarity", rarity, wt_rarity_words) },
  { F_TEXT ("alignment", alignment) },
  { F_TEXT ("melee-name", melee_name) },
  { F_TEXT ("ranged-name", ranged_name) },
  FEATURE_TAIL,
  { F_LIST ("ability", abilities, 50, &wt_ability_type) },
};
const WtRecordType wt_army_type_type = { DESCRIBE ("army-type", army_type_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtTactic
static const WtField tactic_fields[] = {
  FEATURE_HEAD,
  { F_FLAGS ("for", classes, wt_army_class_words) },
  { F_BOOL ("repeatable", repeatable) },
  { F_BOOL ("unique", unique) },
  FEATURE_TAIL,
};
const WtRecordType wt_tactic_type = { DESCRIBE ("tactic", tactic_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtGear
static const WtField gear_fields[] = {
  FEATURE_HEAD,
  { F_INT ("price", price, 0, 9999) },
  { F_BOOL ("magical", magical) },
  { F_ID ("slot", slot) },
  { F_BOOL ("potion", potion) },
  FEATURE_TAIL,
};
const WtRecordType wt_gear_type = { DESCRIBE ("gear", gear_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtFortType
static const WtField fort_type_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_INT ("ac", ac, 1, 99), .fallback = 15, .flags = WT_FIELD_ALWAYS },
  { F_INT ("hp", hp, 1, 99), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_INT ("armies", armies, 1, 99), .fallback = 1, .flags = WT_FIELD_ALWAYS },
};
const WtRecordType wt_fort_type_type = { DESCRIBE ("fortification-type", fort_type_fields),
                                         .keyed = TRUE };
#undef RECORD

#define RECORD WtArmyRules
static const WtField army_rules_fields[] = {
  { F_SET ("army-type", types, 2000, &wt_army_type_type) },
  { F_SET ("tactic", tactics, 2000, &wt_tactic_type) },
  { F_SET ("gear", gear, 2000, &wt_gear_type) },
  { F_SET ("fortification-type", fortifications, 2000, &wt_fort_type_type) },
};
const WtRecordType wt_army_rules_type = { DESCRIBE ("army-rules", army_rules_fields) };
#undef RECORD

WtList **
wt_army_rules_list (const WtArmyRules *rules, const WtRecordType *type)
{
  WT_FOREACH_FIELD (field, &wt_army_rules_type)
    if (wt_field_holds (field, type))
      return &WT_FIELD_VALUE (WtList *, rules, field);
  return NULL;
}
