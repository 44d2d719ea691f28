#include "wt-rules.h"

#include "wt-fields.h"

/* Every figure of a unit is within this, so that no battle can overflow or go on for long. */
#define MOST 999

#define RECORD WtUnitType
static const WtField unit_type_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_INT ("strength", strength, 0, MOST), .flags = WT_FIELD_ALWAYS },
  { F_INT ("fortitude", fortitude, 0, MOST), .flags = WT_FIELD_ALWAYS },
  { F_INT ("movement", movement, 0, MOST), .flags = WT_FIELD_ALWAYS },
  { F_FLAGS ("traits", traits, wt_trait_words) },
  { F_IDS ("needs", needs, NOTHING, 100) },
  { F_INT ("requisition", requisition, 0, MOST) },
  { F_ENUM ("culture", culture, wt_culture_words) },
  { F_BOOL ("gottreich", gottreich) },
  { F_BOOL ("levy", levy), .fallback = TRUE },
  { F_INT ("advantage-strength", advantage_strength, 0, MOST) },
  { F_FLAGS ("advantage-traits", advantage_traits, wt_trait_words) },
  { F_ENUM ("arm", arm, wt_arm_words) },
};
const WtRecordType wt_unit_type_type = { DESCRIBE ("unit-type", unit_type_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtEffect
static const WtField effect_fields[] = {
  { F_ENUM ("in", setting, wt_setting_words), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("trait", trait, wt_trait_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("strength", strength, -MOST, MOST) },
  { F_INT ("fortitude", fortitude, -MOST, MOST) },
  { F_BOOL ("lose-all", lose_all) },
};
const WtRecordType wt_effect_type = { DESCRIBE ("effect", effect_fields) };
#undef RECORD

#define RECORD WtRules
#define NUMBER(word, member, least, value)                                                         \
  {                                                                                                \
    F_INT (word, member, least, 99), .fallback = (value)                                           \
  }
#define COST(word, terrain, value)                                                                 \
  {                                                                                                \
    F_INT (word, cost[WT_TERRAIN_##terrain], 1, WT_MAX_COST), .fallback = (value)                  \
  }
#define BIT(terrain) (1 << WT_TERRAIN_##terrain)
static const WtField rules_fields[] = {
  { F_BOOL ("minimum-move", minimum_move) },
  { F_BOOL ("neutral-refuge", neutral_refuge) },
  COST ("plains-cost", PLAINS, 1),
  COST ("hills-cost", HILLS, 1),
  COST ("forest-cost", FOREST, 2),
  COST ("swamp-cost", SWAMP, 3),
  COST ("mountains-cost", MOUNTAINS, 5),
  COST ("water-cost", WATER, 1),
  { F_FLAGS ("ambush-terrain", ambush_terrain, wt_terrain_words),
    .fallback = BIT (FOREST) | BIT (SWAMP) | BIT (MOUNTAINS) },
  { F_FLAGS ("winter-closes", winter_closes, wt_terrain_words), .fallback = BIT (MOUNTAINS) },
  NUMBER ("winter-movement", winter_movement, 0, 1),
  NUMBER ("fast-multiplier", fast_multiplier, 1, 2),
  NUMBER ("unseen-size", unseen_size, 0, 1),
  NUMBER ("inspired-bonus", inspired_bonus, 0, 1),
  NUMBER ("despair-penalty", despair_penalty, 0, 2),
  NUMBER ("hunger-penalty", hunger_penalty, 0, 1),
  NUMBER ("fatigue-divisor", fatigue_divisor, 1, 2),
  NUMBER ("equipment-bonus", equipment_bonus, 0, 1),
  NUMBER ("village-yield", village_yield, 0, 5),
  NUMBER ("city-losses", city_losses, 0, 1),
  NUMBER ("units-per-quality", units_per_quality, 1, 3),
  NUMBER ("units-per-work", units_per_work, 1, 2),
  NUMBER ("dismiss-defense", dismiss_defense, 0, 1),
  NUMBER ("rations-per-unit", rations_per_unit, 0, 1),
  NUMBER ("levy-population", levy_population, 0, 1),
  NUMBER ("dead-per-weapon", dead_per_weapon, 1, 2),
  NUMBER ("charnel-chapters", charnel_chapters, 0, 4),
  NUMBER ("ambush-edges", ambush_edges, 0, 1),
  NUMBER ("mountain-ambush-edges", mountain_ambush_edges, 0, 1),
  NUMBER ("fatigue-edges", fatigue_edges, 0, 1),
  NUMBER ("caught-waiting-edges", caught_waiting_edges, 0, 1),
  NUMBER ("defensive-edges", defensive_edges, 0, 1),
  NUMBER ("blunder-edges", blunder_edges, 0, 1),
  NUMBER ("culture-edges", culture_edges, 0, 1),
  NUMBER ("wall-fortitude", wall_fortitude, 1, 10),
  NUMBER ("advantage-bonus", advantage_bonus, 0, 2),
  NUMBER ("ambush-multiplier", ambush_multiplier, 1, 2),
  NUMBER ("chaos-dire", chaos_dire, 0, 3),
  NUMBER ("chaos-poor", chaos_poor, 0, 5),
  NUMBER ("chaos-good", chaos_good, 0, 9),
  NUMBER ("chaos-great", chaos_great, 0, 11),
  NUMBER ("chaos-step", chaos_step, 0, 1),
  NUMBER ("victory-experience", victory_experience, 0, 1),
  NUMBER ("defeat-vanity", defeat_vanity, 0, 1),
  { F_SET ("effect", effects, 100, &wt_effect_type) },
  { F_SET ("unit-type", unit_types, 10000, &wt_unit_type_type) },
};
const WtRecordType wt_rules_type = { DESCRIBE ("rules", rules_fields) };
#undef RECORD

WtArm
wt_unit_type_arm (const WtUnitType *type)
{
  static const struct {
    WtTraits trait;
    WtArm arm;
  } telling[] = {
    { WT_TRAIT_SEABOUND, WT_ARM_SHIP },         { WT_TRAIT_CAVALRY, WT_ARM_HORSE },
    { WT_TRAIT_BLACK_POWDER, WT_ARM_GUN },      { WT_TRAIT_RANGED, WT_ARM_BOW },
    { WT_TRAIT_SKIRMISHER, WT_ARM_SKIRMISHER }, { WT_TRAIT_HEAVY, WT_ARM_HEAVY },
  };
  if (type->arm != WT_ARM_AUTO)
    return type->arm;
  for (gsize i = 0; i < G_N_ELEMENTS (telling); i++)
    if (type->traits & telling[i].trait)
      return telling[i].arm;
  return WT_ARM_FOOT;
}
