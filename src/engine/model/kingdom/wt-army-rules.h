/* Army types, tactics, gear and fortifications, as data. The built-in ones are in
 * data/kingdom-rules.xml; a campaign's <army-rules> add to them, or replace them by id. */
#pragma once

#include "wt-kingdom-terms.h"
#include "wt-list.h"

/* No modifier is larger, so no sum can overflow. */
#define WT_MAX_MODIFIER 99

/* A standing bonus or penalty. On an army it is the GM's override (K4). */
typedef struct {
  WtRecord record;
  guint to; /* WT_BIT (WtStat) */
  int value;
  WtBonusType type;
  WtSituation when; /* all of these must hold */
  guint against;    /* WT_BIT (WtArmyClass): the opponent is one of these; 0 for any */
  int from_level, to_level;
  WtId unless;      /* (nullable): a tactic that lifts it */
  const char *name; /* (nullable): what a sum calls it, in place of its owner's name */
} WtModifier;
WT_DECLARE_RECORD (WtModifier, wt_modifier_type)

/* A special ability in words, for the GM to apply. */
typedef struct {
  WtRecord record;
  const char *name, *text;
} WtAbility;
WT_DECLARE_RECORD (WtAbility, wt_ability_type)

/* How an army type, a tactic and a piece of gear all begin. */
#define WT_FEATURE_MEMBERS                                                                         \
  WtRecord record;                                                                                 \
  WtId id;                                                                                         \
  const char *name; /* (nullable) */                                                               \
  const char *text; /* (nullable): what it is, or does */                                          \
  WtId rule;        /* (nullable) */                                                               \
  int level;        /* the least that an army may have */                                          \
  WtKnacks knacks;                                                                                 \
  WtGrants grants;                                                                                 \
  WtList *modifiers /* WtModifier */

typedef struct {
  WT_FEATURE_MEMBERS;
} WtFeature;

typedef enum {
  WT_HIGH_MORALE,
  WT_HIGH_MANEUVER,
} WtHighSave;
extern const WtWords wt_high_save_words;

/* K13, or with a `group` K16. Its offsets to K12 are its modifiers. */
typedef struct {
  WT_FEATURE_MEMBERS;
  WtArmyClass army_class;
  const char *group; /* (nullable): who supplies a specialized army; NULL for a basic one */
  int consumption, hp;
  WtHighSave high_save;
  WtIds *tactics; /* those that fill its slots for good */
  WtRarity rarity;
  const char *alignment, *melee_name, *ranged_name; /* (nullable) */
  WtList *abilities;                                /* WtAbility */
} WtArmyType;
WT_DECLARE_RECORD (WtArmyType, wt_army_type_type)

/* K36 */
typedef struct {
  WT_FEATURE_MEMBERS;
  guint classes;       /* WT_BIT (WtArmyClass); 0 for all */
  gboolean repeatable; /* can be taken again */
  gboolean unique;     /* comes with an army's type, and cannot be trained */
} WtTactic;
WT_DECLARE_RECORD (WtTactic, wt_tactic_type)

/* K31 */
typedef struct {
  WT_FEATURE_MEMBERS;
  int price; /* RP */
  gboolean magical;
  WtId slot;       /* (nullable): a piece replaces the one that has its slot */
  gboolean potion; /* K33: counted in the army's `potions`, and never in its `gear` */
} WtGear;
WT_DECLARE_RECORD (WtGear, wt_gear_type)

/* A row of K101's table. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name; /* (nullable) */
  int ac, hp, armies;
} WtFortType;
WT_DECLARE_RECORD (WtFortType, wt_fort_type_type)

/* Each list is sorted by id. */
typedef struct {
  WtRecord record;
  WtList *types;          /* WtArmyType */
  WtList *tactics;        /* WtTactic */
  WtList *gear;           /* WtGear */
  WtList *fortifications; /* WtFortType */
} WtArmyRules;
WT_DECLARE_RECORD (WtArmyRules, wt_army_rules_type)

/* Returns: the address of the list in @rules that holds records of @type; NULL if none does. */
WtList **wt_army_rules_list (const WtArmyRules *rules, const WtRecordType *type);
