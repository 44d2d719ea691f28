#include "wt-grid-rules.h"

#include "wt-fields.h"

#define MOST 50
#define MAX_ENTRIES 1000
#define F_BONUS(word, member) F_INT (word, member, -MOST, MOST)

static const WtWords armour_words = WORDS ("always", "far", "never");
static const WtWords by_words = WORDS ("any", "foot", "mounted");

#define RECORD WtGridTrait
static const WtField trait_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_BOOL ("mounted", mounted) },
  { F_INT ("range", range, 0, MOST) },
  { F_INT ("close", close, 0, MOST) },
  { F_INT ("close-divisor", close_divisor, 1, MOST), .fallback = 1 },
  { F_INT ("far-divisor", far_divisor, 1, MOST), .fallback = 1 },
  { F_ENUM ("armour", armour, armour_words) },
  { F_INT ("volleys", volleys, 0, 1000) },
  { F_INT ("spread", spread, 0, 8) },
  { F_INT ("reload", reload, 0, MOST) },
  { F_BOOL ("lobbed", lobbed) },
  { F_BOOL ("gunpowder", gunpowder) },
  { F_INT ("stakes", stakes, 0, MOST) },
  { F_INT ("stakes-need", stakes_need, 0, MOST) },
};
const WtRecordType wt_grid_trait_type = { DESCRIBE ("field-trait", trait_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtGridUnitType
static const WtField unit_type_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_INT ("men", men, 1, 100000), .fallback = 100, .flags = WT_FIELD_ALWAYS },
  { F_BONUS ("melee", melee) },
  { F_INT ("armour", armour, 0, MOST) },
  { F_BONUS ("morale", morale) },
  { F_INT ("move", move, 1, 30), .fallback = 3, .flags = WT_FIELD_ALWAYS },
  { F_IDS ("traits", traits, NOTHING, MOST), .flags = WT_FIELD_SORTED },
  { F_ENUM ("arm", arm, wt_arm_words) },
};
const WtRecordType wt_grid_unit_type_type = { DESCRIBE ("field-unit-type", unit_type_fields),
                                              .keyed = TRUE };
#undef RECORD

#define RECORD WtGridFormation
static const WtField formation_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_BONUS ("difficulty", difficulty) },
  { F_ID ("needs", needs) },
  { F_ENUM ("by", by, by_words) },
  { F_BONUS ("melee", melee) },
  { F_BONUS ("charge", charge) },
  { F_BONUS ("against-wall", against_wall) },
  { F_INT ("move", move, -30, 30) },
  { F_BOOL ("wall", wall) },
  { F_BOOL ("all-round", all_round) },
};
const WtRecordType wt_grid_formation_type = { DESCRIBE ("field-formation", formation_fields),
                                              .keyed = TRUE };
#undef RECORD

#define RECORD WtGridVictory
static const WtField victory_fields[] = {
  { F_INT ("enemy-loss", enemy_loss, 1, 100), .fallback = 60 },
  { F_INT ("own-loss", own_loss, 0, 100), .fallback = 25 },
  { F_INT ("collapse", collapse, 1, 100), .fallback = 80 },
  { F_INT ("quiet-rounds", quiet_rounds, 1, 1000), .fallback = 10 },
  { F_INT ("round-limit", round_limit, 0, 9999) },
};
const WtRecordType wt_grid_victory_type = { DESCRIBE ("field-victory", victory_fields) };
#undef RECORD

#define RECORD WtGridConversion
static const WtField conversion_fields[] = {
  { F_ID ("from", from) },
  { F_FLAGS ("traits", traits, wt_trait_words) },
  { F_KEY ("to", to) },
};
const WtRecordType wt_grid_conversion_type = { DESCRIBE ("field-conversion", conversion_fields) };
#undef RECORD

#define RECORD WtGridRules
static const WtField rules_fields[] = {
  { F_SET ("trait", traits, MAX_ENTRIES, &wt_grid_trait_type) },
  { F_SET ("unit-type", unit_types, MAX_ENTRIES, &wt_grid_unit_type_type) },
  { F_SET ("formation", formations, MAX_ENTRIES, &wt_grid_formation_type) },
  { F_CHILD ("victory", victory, &wt_grid_victory_type) },
  { F_LIST ("convert", conversions, MAX_ENTRIES, &wt_grid_conversion_type) },
};
const WtRecordType wt_grid_rules_type = { DESCRIBE ("field-rules", rules_fields) };
#undef RECORD

static void
put_all (WtList **list, const WtList *records)
{
  WT_FOREACH (WtKeyed, record, records)
    wt_list_put (list, wt_record_ref (record));
}

WtGridRules *
wt_grid_rules_merge (const WtGridRules *built_in, const WtGridRules *own)
{
  if (!own)
    return wt_record_ref (built_in);

  WtGridRules *rules = wt_record_copy (built_in);
  put_all (&rules->traits, own->traits);
  put_all (&rules->unit_types, own->unit_types);
  put_all (&rules->formations, own->formations);
  if (own->victory)
    wt_record_take (&rules->victory, wt_record_ref (own->victory));
  for (guint i = 0; i < wt_list_len (own->conversions); i++)
    wt_list_insert (&rules->conversions, i, wt_record_ref (wt_list_get (own->conversions, i)));
  return rules;
}

WtGridKit
wt_grid_kit (const WtGridRules *rules, const WtGridUnitType *type)
{
  WtGridKit kit = { 0 };
  WT_FOREACH_ID (id, type->traits) {
    const WtGridTrait *trait = wt_list_find (rules->traits, id);
    kit.mounted |= trait->mounted;
    if (!kit.weapon && trait->range > 0)
      kit.weapon = trait;
    if (!kit.stakes && trait->stakes > 0)
      kit.stakes = trait;
  }
  return kit;
}

gboolean
wt_grid_may_form (const WtGridRules *rules, const WtGridUnitType *type,
                  const WtGridFormation *formation)
{
  if (formation->needs && !wt_ids_contain (type->traits, formation->needs))
    return FALSE;
  return formation->by == WT_GRID_FOR_ANY ||
         wt_grid_kit (rules, type).mounted == (formation->by == WT_GRID_FOR_MOUNTED);
}

WtArm
wt_grid_arm (const WtGridRules *rules, const WtGridUnitType *type)
{
  WtGridKit kit = wt_grid_kit (rules, type);

  if (type->arm != WT_ARM_AUTO)
    return type->arm;
  if (kit.mounted)
    return WT_ARM_HORSE;
  if (kit.weapon)
    return kit.weapon->gunpowder ? WT_ARM_GUN : WT_ARM_BOW;
  return type->armour >= 3 ? WT_ARM_HEAVY : WT_ARM_FOOT;
}
