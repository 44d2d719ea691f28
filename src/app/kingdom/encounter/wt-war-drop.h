/* What dropping a token means. The army whose turn it is takes a war action. Any other, or any at
 * all by force, is moved by the GM's hand. */
#pragma once

#include "wt-war-picture.h"
#include "wt-war-table.h"

typedef struct {
  WtWarOrder *order; /* (nullable) */
  WtList *overrides; /* WtWarOverride */
  char *hint;        /* (nullable): what it would do, or why it cannot */
} WtWarDrop;

/* @table: one that has a `war`. */
WtWarDrop wt_war_drop_at (WtWarTable *table, WtId army, WtWarSpot spot, gboolean by_force);
void wt_war_drop_carry_out (WtWarTable *table, const WtWarDrop *drop);
void wt_war_drop_clear (WtWarDrop *drop);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtWarDrop, wt_war_drop_clear)
