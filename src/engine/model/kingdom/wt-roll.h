/* A roll and its working, as the log keeps them and as a preview shows them. */
#pragma once

#include "wt-army-rules.h"

/* One line of a sum. */
typedef struct {
  WtRecord record;
  WtCause cause;
  int value;
  WtBonusType type;
  gboolean ignored; /* K2: another of its type outdoes it */
  const char *name; /* (nullable): what to call it, in place of its cause's label */
  WtId rule;        /* (nullable): in place of its cause's */
} WtSummand;
WT_DECLARE_RECORD (WtSummand, wt_summand_type)

/* K4: the GM's bonus or penalty on one check. An action that rolls holds a list of them. */
typedef struct {
  WtRecord record;
  int value;
  WtBonusType type;
  const char *name; /* (nullable) */
} WtBonus;
WT_DECLARE_RECORD (WtBonus, wt_bonus_type)

typedef enum {
  WT_ROLL_CHECK, /* K1 */
  WT_ROLL_FLAT,  /* K5: its degree is WT_SUCCESS or WT_FAILURE */
  WT_ROLL_DIE,   /* a bare number, such as 1d4 Unrest */
  WT_ROLL_TOTAL, /* a d20 and modifiers against no DC, such as initiative */
} WtRollKind;

typedef struct {
  WtRecord record;
  WtRollKind kind;
  int sides, die;
  gboolean typed; /* somebody rolled a real die */
  int modifier, dc;
  int shift; /* steps that another rule moved the degree, after the die's own */
  WtDegree degree;
  WtList *summands;    /* WtSummand: of `modifier` */
  WtList *dc_summands; /* WtSummand: of `dc` */
  /* In a player's view alone: the die, modifier and summands, or the DC and its summands, are gone.
   */
  gboolean veiled, dc_veiled;
} WtRoll;
WT_DECLARE_RECORD (WtRoll, wt_roll_type)
