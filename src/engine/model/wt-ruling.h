/* The GM's overrides for the pending chapter. Each names its occasion, so it holds however often
 * the chapter is run again, and lapses with the chapter. */
#pragma once

#include "wt-battle.h"

typedef enum {
  WT_RULING_ROLL, /* stage, attacker, defender, round, side: the 2d6 is `total` */
  /* stage, attacker, defender: the battle ends in `result`. Its losses stand, unless it was fought
   * `on_field`: then the `destroyed` and the `fled` are its losses. */
  WT_RULING_RESULT,
  WT_RULING_RETREAT, /* stage, force, from: it goes `to`, or with none is annihilated */
  WT_N_RULING_KINDS,
} WtRulingKind;

typedef struct {
  WtRecord record;
  WtStage stage;
  WtId attacker, defender;
  int round; /* 0 for an ambush's free round */
  WtSide side;
  WtId force, from;

  int total;
  WtResult result;
  gboolean on_field;
  WtIds *destroyed, *fled; /* units */
  WtId to;
  const char *note; /* (nullable): for the GM alone */
} WtRuling;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtRuling, wt_record_unref)
extern const WtRecordType wt_ruling_types[WT_N_RULING_KINDS];

static inline WtRulingKind
wt_ruling_kind (const WtRuling *ruling)
{
  return (WtRulingKind) ruling->record.type->variant;
}

/* @occasion: may live on the stack, with only its type and its occasion's fields set.
 * Returns: (transfer none) (nullable): the one in @rulings for that occasion. */
const WtRuling *wt_rulings_find (const WtList *rulings, const WtRuling *occasion);
