/* The field system's tables: data/field-rules.xml, and a battle's own additions to it. */
#pragma once

#include "wt-list.h"
#include "wt-terms.h"

typedef enum {
  WT_GRID_ARMOUR_ALWAYS,
  WT_GRID_ARMOUR_FAR, /* only beyond close range: a potshot */
  WT_GRID_ARMOUR_NEVER,
} WtGridArmourUse;

/* F32. One with no effect of its own, such as Wall, is there for a formation to need. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  gboolean mounted;
  /* A weapon, if `range` is above 0 (F25-F29). */
  int range, close;               /* the most, and the deadly range */
  int close_divisor, far_divisor; /* of Hit x M */
  WtGridArmourUse armour;
  int volleys;        /* 0: it never runs out */
  int spread;         /* how many neighbours lose as the target does */
  int reload;         /* how many turns must pass between shots */
  gboolean lobbed;    /* it flies over units, and the weather changes its range */
  gboolean gunpowder; /* rain and snow silence it */
  /* An ability, if `stakes` is above 0: that bonus against mounted, on a roll of `stakes_need`. */
  int stakes, stakes_need;
} WtGridTrait;
WT_DECLARE_RECORD (WtGridTrait, wt_grid_trait_type)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  int men, melee, armour, morale, move;
  WtIds *traits;
  WtArm arm; /* its picture; no rule reads it */
} WtGridUnitType;
WT_DECLARE_RECORD (WtGridUnitType, wt_grid_unit_type_type)

typedef enum {
  WT_GRID_FOR_ANY,
  WT_GRID_FOR_FOOT,
  WT_GRID_FOR_MOUNTED,
} WtGridFormedBy;

/* F30 */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  int difficulty;
  WtId needs; /* (nullable): a trait */
  WtGridFormedBy by;
  int melee;        /* on every combat roll */
  int charge;       /* on the first after a charge, which ends the formation */
  int against_wall; /* against a formation that is a `wall` */
  int move;
  gboolean wall;
  gboolean all_round; /* it ignores F19 */
} WtGridFormation;
WT_DECLARE_RECORD (WtGridFormation, wt_grid_formation_type)

/* F37 and F38. Losses are percentages. */
typedef struct {
  WtRecord record;
  int enemy_loss, own_loss; /* a decisive win: the enemy's at least, and one's own at most */
  int collapse;             /* the loss that ends any battle */
  int quiet_rounds;
  int round_limit; /* 0 for none */
} WtGridVictory;
WT_DECLARE_RECORD (WtGridVictory, wt_grid_victory_type)

/* What a theater unit becomes on the field. The first that fits holds: one that names its type, or
 * else one whose traits it has all of. */
typedef struct {
  WtRecord record;
  WtId from; /* (nullable) */
  WtTraits traits;
  WtId to;
} WtGridConversion;
WT_DECLARE_RECORD (WtGridConversion, wt_grid_conversion_type)

typedef struct WtGridRules {
  WtRecord record;
  WtList *traits;         /* WtGridTrait; this list and the next two are sorted by id */
  WtList *unit_types;     /* WtGridUnitType */
  WtList *formations;     /* WtGridFormation */
  WtGridVictory *victory; /* (nullable) in a battle's own */
  WtList *conversions;    /* WtGridConversion */
} WtGridRules;
WT_DECLARE_RECORD (WtGridRules, wt_grid_rules_type)

/* @own: (nullable). Returns: (transfer full): @built_in, with @own added or put in its place. */
WtGridRules *wt_grid_rules_merge (const WtGridRules *built_in, const WtGridRules *own);

/* What a unit type's traits come to. */
typedef struct {
  gboolean mounted;
  const WtGridTrait *weapon; /* (nullable) */
  const WtGridTrait *stakes; /* (nullable) */
} WtGridKit;

WtGridKit wt_grid_kit (const WtGridRules *rules, const WtGridUnitType *type);
gboolean wt_grid_may_form (const WtGridRules *rules, const WtGridUnitType *type,
                           const WtGridFormation *formation);
/* Returns: the type's picture, never WT_ARM_AUTO. */
WtArm wt_grid_arm (const WtGridRules *rules, const WtGridUnitType *type);
