/* The kingdom system's vocabulary. Each WtWords has the saved word of each value or bit. */
#pragma once

#include "wt-record.h"

#define WT_MAX_LEVEL 20
#define WT_MAX_CONDITION 4 /* K81 */
#define WT_MAX_POTIONS 3   /* K33 */

/* K1. In rising order, so that a step up is + 1. */
typedef enum {
  WT_CRITICAL_FAILURE,
  WT_FAILURE,
  WT_SUCCESS,
  WT_CRITICAL_SUCCESS,
} WtDegree;
#define WT_N_DEGREES 4
extern const WtWords wt_degree_words;

/* K2 */
typedef enum {
  WT_UNTYPED,
  WT_CIRCUMSTANCE,
  WT_STATUS,
  WT_ITEM,
} WtBonusType;
#define WT_N_BONUS_TYPES 4
extern const WtWords wt_bonus_type_words;

/* The figures of an army that a modifier can touch. A set of them is a mask of WT_BIT(). */
typedef enum {
  WT_STAT_SCOUTING,
  WT_STAT_AC,
  WT_STAT_MANEUVER,
  WT_STAT_MORALE,
  WT_STAT_MELEE,
  WT_STAT_RANGED,
  WT_STAT_MAX_HP,
  WT_STAT_ROUT_THRESHOLD,
  WT_STAT_SHOTS,
  WT_STAT_CONSUMPTION,
  WT_STAT_RECRUITMENT_DC,
  WT_STAT_TACTIC_SLOTS,
  WT_STAT_ACTIVITY, /* what the army adds to the kingdom's check for its activity; 0 by itself */
} WtStat;
#define WT_N_STATS 13
extern const WtWords wt_stat_words;

#define WT_BIT(value) (1U << (value))

/* What is true of an army, and of the figure wanted, at the moment of a sum. */
typedef enum {
  /* K3: how the statistic is used. Neither is set for a stat block's bare figure. */
  WT_IF_CHECK = 1 << 0,
  WT_IF_DC = 1 << 1,
  /* The occasion */
  WT_IF_INITIATIVE = 1 << 2,     /* K59 */
  WT_IF_ROUT = 1 << 3,           /* K61 */
  WT_IF_DISENGAGE = 1 << 4,      /* K66, on either side */
  WT_IF_GUARD = 1 << 5,          /* K67 */
  WT_IF_RALLY = 1 << 6,          /* K68 */
  WT_IF_DEPLOY = 1 << 7,         /* K23 */
  WT_IF_AREA_OR_MENTAL = 1 << 8, /* K14 */
  WT_IF_AMBUSH = 1 << 9,         /* K37: the first Attack on the army that it ambushed */
  /* The army */
  WT_IF_BLOODIED = 1 << 10,   /* at HP <= RT */
  WT_IF_RECKLESS = 1 << 11,   /* K55 */
  WT_IF_FORAGING = 1 << 12,   /* K51: ungarrisoned, in a hex with no settlement */
  WT_IF_HEROES = 1 << 13,     /* K105: a player character fights in it */
  WT_IF_GUARDED = 1 << 14,    /* K67: its Guard holds against this attacker */
  WT_IF_CONCEALED = 1 << 15,  /* K82; the attacker's penalty is added by the attacker */
  WT_IF_FORTIFIED = 1 << 16,  /* K88 */
  WT_IF_OUTFLANKED = 1 << 17, /* K91, by this attacker. Mired 4 implies it (K92). */
  WT_IF_ROUTED = 1 << 18,     /* K93 */
} WtSituation;
extern const WtWords wt_situation_words;

/* K13. A specialized army is of one of these too. A set of them is a mask of WT_BIT(). */
typedef enum {
  WT_INFANTRY,
  WT_CAVALRY,
  WT_SKIRMISHER,
  WT_SIEGE,
} WtArmyClass;
#define WT_N_ARMY_CLASSES 4
extern const WtWords wt_army_class_words;

typedef enum {
  WT_RARITY_COMMON,
  WT_RARITY_UNCOMMON,
  WT_RARITY_RARE,
  WT_RARITY_UNIQUE,
} WtRarity;
extern const WtWords wt_rarity_words;

/* The effects of tactics and gear that are procedures and not modifiers. */
typedef enum {
  WT_KNACK_MELEE = 1 << 0,          /* it has a melee Strike */
  WT_KNACK_RANGED = 1 << 1,         /* it has a ranged Strike */
  WT_KNACK_NO_GEAR = 1 << 2,        /* K15 */
  WT_KNACK_SIEGE_ENGINE = 1 << 3,   /* K15: Strikes fortifications, but no engaged army */
  WT_KNACK_AMBUSH = 1 << 4,         /* K37: may start engaged */
  WT_KNACK_DARKVISION = 1 << 5,     /* K40: ignores darkness and dim light */
  WT_KNACK_LOW_LIGHT = 1 << 6,      /* K52 */
  WT_KNACK_EXPLOSIVE_SHOT = 1 << 7, /* K42 */
  WT_KNACK_FLAMING_SHOT = 1 << 8,   /* K44 */
  WT_KNACK_PRESSURE = 1 << 9,       /* K50 */
  WT_KNACK_OPENING_SALVO = 1 << 10, /* K54 */
  WT_KNACK_RECKLESS = 1 << 11,      /* K55: may take WT_IF_RECKLESS on engaging */
  WT_KNACK_STEADFAST = 1 << 12,     /* K47: RT is a quarter of its HP */
  WT_KNACK_FEARLESS = 1 << 13,      /* K10: no RT, so no rout checks */
} WtKnacks;
extern const WtWords wt_knack_words;

/* The tactical actions that a tactic can grant: bit n is K(70 + n). */
typedef enum {
  WT_GRANT_ALL_OUT_ASSAULT = 1 << 0,
  WT_GRANT_BATTLEFIELD_MEDICINE = 1 << 1,
  WT_GRANT_COUNTERATTACK = 1 << 2,
  WT_GRANT_COVERING_FIRE = 1 << 3,
  WT_GRANT_DEFENSIVE_STANCE = 1 << 4,
  WT_GRANT_DIRTY_FIGHTING = 1 << 5,
  WT_GRANT_FALSE_RETREAT = 1 << 6,
  WT_GRANT_FEINT = 1 << 7,
  WT_GRANT_OUTFLANK = 1 << 8,
  WT_GRANT_OVERWHELMING_BOMBARDMENT = 1 << 9,
  WT_GRANT_TAUNT = 1 << 10,
} WtGrants;
extern const WtWords wt_grant_words;

/* Why a figure is in a sum: X (NAME, word, rule). Its label is in src/io/kingdom/wt-army-labels.c.
 */
#define WT_CAUSES(X)                                                                               \
  X (LEVEL, "level", "K12")                                                                        \
  X (BASE, "base", "K13")                                                                          \
  X (DC_BASE, "dc-base", "K3")                                                                     \
  X (HALF_HP, "half-hp", "K10")                                                                    \
  X (QUARTER_HP, "quarter-hp", "K47")                                                              \
  X (SHOTS, "shots", "K11")                                                                        \
  X (LEAST, "least", NULL)                                                                         \
  X (FEATURE, "feature", NULL) /* a type, tactic or piece of gear, by name */                      \
  X (GM, "gm", "K4")                                                                               \
  X (MULTIPLE_ATTACK, "multiple-attack", "K6")                                                     \
  X (SKILL, "skill", "K7")                                                                         \
  X (UNREST, "unrest", "K7")                                                                       \
  X (CONTROL_DC, "control-dc", "K8")                                                               \
  X (SIZE, "size", "K8")                                                                           \
  X (NO_RULER, "no-ruler", "K8")                                                                   \
  X (ABROAD, "abroad", "K23")                                                                      \
  X (ENEMY_LAND, "enemy-land", "K23")                                                              \
  X (FORCED_MARCH, "forced-march", "K23")                                                          \
  X (GARRISON, "garrison", "K24")                                                                  \
  X (GAMBIT, "gambit", "K25")                                                                      \
  X (DEFEATED, "defeated", "K27")                                                                  \
  X (DISTANT, "distant", "K58")                                                                    \
  X (GUARD, "guard", "K67")                                                                        \
  X (ASSAULT, "assault", "K70")                                                                    \
  X (MEDICINE, "medicine", "K71")                                                                  \
  X (CONCEALED, "concealed", "K82")                                                                \
  X (TARGET_CONCEALED, "target-concealed", "K82")                                                  \
  X (SECOND_ACTIVITY, "second-activity", "K86")                                                    \
  X (FORTIFIED, "fortified", "K88")                                                                \
  X (MIRED, "mired", "K90")                                                                        \
  X (OUTFLANKED, "outflanked", "K91")                                                              \
  X (ROUTED, "routed", "K93")                                                                      \
  X (SHAKEN, "shaken", "K94")                                                                      \
  X (WEARY, "weary", "K95")                                                                        \
  X (DARKNESS, "darkness", "K96")                                                                  \
  X (HEAVY_FOG, "heavy-fog", "K96")                                                                \
  X (DIM_LIGHT, "dim-light", "K97")                                                                \
  X (FOG_OR_RAIN, "fog-or-rain", "K97")                                                            \
  X (DIFFICULT_TERRAIN, "difficult-terrain", "K98")                                                \
  X (WIND, "wind", "K99")                                                                          \
  X (FORTIFICATION, "fortification", "K101")                                                       \
  X (HEROES, "heroes", "K105")                                                                     \
  X (GREAT_MAGIC, "great-magic", "K106")

#define WT_CAUSE_ENUMERATOR(name, word, rule) WT_CAUSE_##name,
typedef enum { WT_CAUSES (WT_CAUSE_ENUMERATOR) } WtCause;
extern const WtWords wt_cause_words;

/* Returns: (nullable): the id of the rule behind @cause; not interned. */
const char *wt_cause_rule (WtCause cause);
