/* The rules' numbers and the unit roster. The defaults are in wt-rules.c and
 * data/theater-rules.xml; a campaign's own <rules> override them. */
#pragma once

#include "wt-list.h"
#include "wt-terms.h"

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  int strength, fortitude, movement;
  WtTraits traits;
  WtIds *needs; /* Military Supply: one of the good for each time that it is listed */
  int requisition;
  WtCulture culture;
  gboolean gottreich;     /* levied only in a city of the Pontifical Gottreich (T31) */
  gboolean levy;          /* FALSE for what only the GM can raise, such as the dead */
  int advantage_strength; /* abilities with Advantage (B6) */
  WtTraits advantage_traits;
  WtArm arm;
} WtUnitType;
WT_DECLARE_RECORD (WtUnitType, wt_unit_type_type)

/* One entry of T3's table. */
typedef struct {
  WtRecord record;
  int setting; /* a WtTerrain, or WT_N_TERRAINS + a WtSeason */
  int trait;   /* the number of its bit in WtTraits */
  int strength, fortitude;
  gboolean lose_all;
} WtEffect;
WT_DECLARE_RECORD (WtEffect, wt_effect_type)

typedef struct {
  WtRecord record;
  gboolean minimum_move, neutral_refuge;
  int cost[WT_N_TERRAINS];
  guint ambush_terrain; /* a bit for each WtTerrain */
  guint winter_closes;  /* likewise */
  int winter_movement, fast_multiplier, unseen_size;
  int inspired_bonus, despair_penalty, hunger_penalty, fatigue_divisor, equipment_bonus;
  int village_yield, city_losses, units_per_quality, units_per_work, dismiss_defense;
  int rations_per_unit, levy_population, dead_per_weapon, charnel_chapters;
  int ambush_edges, mountain_ambush_edges, fatigue_edges, caught_waiting_edges;
  int defensive_edges, blunder_edges, culture_edges;
  int wall_fortitude, advantage_bonus, ambush_multiplier;
  int chaos_dire, chaos_poor, chaos_good, chaos_great, chaos_step;
  int victory_experience, defeat_vanity;
  WtList *effects;    /* WtEffect */
  WtList *unit_types; /* WtUnitType, by id */
} WtRules;
WT_DECLARE_RECORD (WtRules, wt_rules_type)

#define WT_MAX_COST 30

/* Never WT_ARM_AUTO. */
WtArm wt_unit_type_arm (const WtUnitType *type);
