/* K2: a sum of typed modifiers.
 *
 *   WtSum quick = { 0 };                       allocates nothing, and may be copied
 *   g_auto (WtSum) told = { .explain = TRUE }; also keeps each summand
 */
#pragma once

#include "wt-roll.h"

typedef struct {
  int untyped;
  gint16 bonus[WT_N_BONUS_TYPES], penalty[WT_N_BONUS_TYPES]; /* the best and worst of each type */
  gboolean explain;
  WtList *summands; /* WtSummand, with `ignored` kept true; a modifier of 0 is left out */
} WtSum;

static inline void
wt_sum_clear (WtSum *sum)
{
  if (sum->summands)
    wt_list_take (&sum->summands, NULL);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtSum, wt_sum_clear)

/* For wt_sum_add_named() alone. */
void wt_sum_record (WtSum *sum, WtCause cause, WtBonusType type, int value, const char *name,
                    const char *rule);

/* @name, @rule: (nullable): in place of the label and rule of @cause; need not be interned. */
static inline void
wt_sum_add_named (WtSum *sum, WtCause cause, WtBonusType type, int value, const char *name,
                  const char *rule)
{
  if (G_UNLIKELY (sum->explain))
    wt_sum_record (sum, cause, type, value, name, rule);
  if (type == WT_UNTYPED)
    sum->untyped += value;
  else if (value > sum->bonus[type])
    sum->bonus[type] = (gint16) value;
  else if (value < sum->penalty[type])
    sum->penalty[type] = (gint16) value;
}

static inline void
wt_sum_add (WtSum *sum, WtCause cause, WtBonusType type, int value)
{
  wt_sum_add_named (sum, cause, type, value, NULL, NULL);
}

static inline int
wt_sum_value (const WtSum *sum)
{
  return sum->untyped + sum->bonus[WT_CIRCUMSTANCE] + sum->bonus[WT_STATUS] + sum->bonus[WT_ITEM] +
         sum->penalty[WT_CIRCUMSTANCE] + sum->penalty[WT_STATUS] + sum->penalty[WT_ITEM];
}

/* K4. @bonuses: WtBonus */
void wt_sum_add_bonuses (WtSum *sum, const WtList *bonuses);

/* K6 and K50. @earlier: the army's Attack actions so far this turn.
 * @pressure: it has WT_KNACK_PRESSURE, and they all share this one's target. */
static inline void
wt_sum_add_multiple_attack (WtSum *sum, int earlier, gboolean pressure)
{
  wt_sum_add_named (sum, WT_CAUSE_MULTIPLE_ATTACK, WT_UNTYPED,
                    MIN (earlier, 2) * (pressure ? -4 : -5), NULL, pressure ? "K50" : NULL);
}
