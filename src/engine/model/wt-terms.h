/* The rules' vocabulary, with the words that files and JSON use for it. */
#pragma once

#include "wt-record.h"

typedef enum {
  WT_SYSTEM_THEATER,
  WT_SYSTEM_KINGDOM,
  WT_SYSTEM_FIELD,
  WT_N_SYSTEMS,
} WtSystem;

typedef enum {
  WT_TERRAIN_PLAINS,
  WT_TERRAIN_HILLS,
  WT_TERRAIN_FOREST,
  WT_TERRAIN_SWAMP,
  WT_TERRAIN_MOUNTAINS,
  WT_TERRAIN_WATER,
  WT_N_TERRAINS,
} WtTerrain;

typedef enum {
  WT_SEASON_SPRING,
  WT_SEASON_SUMMER,
  WT_SEASON_AUTUMN,
  WT_SEASON_WINTER,
  WT_N_SEASONS,
} WtSeason;

typedef enum {
  WT_CULTURE_NONE,
  WT_CULTURE_GOTHIC,
  WT_CULTURE_ROGALIAN,
  WT_CULTURE_DUNNICK,
  WT_CULTURE_HESTRALIAN,
  WT_CULTURE_NJORDIC,
  WT_CULTURE_CAPACIAN,
  WT_CULTURE_SHARIQYN,
  WT_N_CULTURES,
} WtCulture;

typedef enum {
  WT_TRAIT_LIGHT = 1 << 0,
  WT_TRAIT_HEAVY = 1 << 1,
  WT_TRAIT_CAVALRY = 1 << 2,
  WT_TRAIT_SKIRMISHER = 1 << 3,
  WT_TRAIT_RANGED = 1 << 4,
  WT_TRAIT_FLANKING = 1 << 5,
  WT_TRAIT_OPPORTUNIST = 1 << 6,
  WT_TRAIT_BLACK_POWDER = 1 << 7,
  WT_TRAIT_NAVAL = 1 << 8,
  WT_TRAIT_SEABOUND = 1 << 9,
} WtTraits;
#define WT_N_TRAITS 10

/* In byte order of their words, which is the order in which they are listed. */
typedef enum {
  WT_STATUS_DEFENSIVE = 1 << 0,
  WT_STATUS_DESPAIR = 1 << 1,
  WT_STATUS_DISARRAY = 1 << 2,
  WT_STATUS_FAST = 1 << 3,
  WT_STATUS_FATIGUED = 1 << 4,
  WT_STATUS_GARRISONED = 1 << 5,
  WT_STATUS_INSPIRED = 1 << 6,
  WT_STATUS_LAST_STAND = 1 << 7,
  WT_STATUS_LYING_IN_WAIT = 1 << 8,
  WT_STATUS_OUT_OF_SUPPLY = 1 << 9,
  WT_STATUS_SUPPORTING = 1 << 10,
  WT_STATUS_UNSEEN = 1 << 11, /* the GM's mark */
} WtStatus;
#define WT_N_STATUSES 12

typedef enum {
  WT_SETTLEMENT_CITY,
  WT_SETTLEMENT_VILLAGE,
  WT_SETTLEMENT_RESOURCE,
} WtSettlementKind;

/* The picture for a unit type. No rule reads it. */
typedef enum {
  WT_ARM_AUTO, /* chosen from the traits: see wt_unit_type_arm() */
  WT_ARM_FOOT,
  WT_ARM_HEAVY,
  WT_ARM_SKIRMISHER,
  WT_ARM_BOW,
  WT_ARM_GUN,
  WT_ARM_HORSE,
  WT_ARM_SHIP,
  WT_ARM_DEAD,
  WT_N_ARMS,
} WtArm;

/* The charge on a faction's shield. */
typedef enum {
  WT_EMBLEM_AUTO, /* chosen by the faction's place in the list */
  WT_EMBLEM_CROWN,
  WT_EMBLEM_TOWER,
  WT_EMBLEM_SUN,
  WT_EMBLEM_MOON,
  WT_EMBLEM_STAR,
  WT_EMBLEM_CROSS,
  WT_EMBLEM_OAK,
  WT_EMBLEM_ANCHOR,
  WT_EMBLEM_KEY,
  WT_EMBLEM_FLAME,
  WT_EMBLEM_AXE,
  WT_EMBLEM_LILY,
  WT_N_EMBLEMS,
} WtEmblem;

typedef enum {
  WT_SIDE_ATTACKER,
  WT_SIDE_DEFENDER,
  WT_SIDE_NONE,
} WtSide;

/* The parts of a chapter, in order (T6). */
typedef enum {
  WT_STAGE_OPENING, /* winter's toll, and orders past the last slot */
  WT_STAGE_PHASE_0,
  WT_STAGE_PHASE_5 = WT_STAGE_PHASE_0 + 5,
  WT_STAGE_SUPPLY,
  WT_STAGE_DOWNTIME,
  WT_N_STAGES,
} WtStage;

#define WT_N_PHASES 6
#define WT_NO_PHASE (-1)

static inline int
wt_stage_phase (WtStage stage)
{
  return stage >= WT_STAGE_PHASE_0 && stage <= WT_STAGE_PHASE_5 ? (int) (stage - WT_STAGE_PHASE_0)
                                                                : WT_NO_PHASE;
}

extern const WtWords wt_system_words, wt_terrain_words, wt_season_words, wt_culture_words,
    wt_trait_words, wt_status_words, wt_settlement_words, wt_arm_words, wt_emblem_words,
    wt_side_words, wt_fighting_side_words, wt_stage_words;
/* The terrains, then the seasons: where an effect of T3 holds. */
extern const WtWords wt_setting_words;
