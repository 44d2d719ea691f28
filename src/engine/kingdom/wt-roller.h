/* K1 and K5: degrees of success, their chances, and rolling for them. */
#pragma once

#include "wt-dice.h"
#include "wt-sum.h"

static inline WtDegree
wt_degree_shift (WtDegree degree, int steps)
{
  return (WtDegree) CLAMP ((int) degree + steps, WT_CRITICAL_FAILURE, WT_CRITICAL_SUCCESS);
}

static inline WtDegree
wt_degree (int die, int modifier, int dc)
{
  int margin = die + modifier - dc;
  WtDegree plain = (WtDegree) ((margin > -10) + (margin >= 0) + (margin >= 10));
  return wt_degree_shift (plain, (die == 20) - (die == 1));
}

/* How many of the d20's faces give each WtDegree; they add up to 20. */
typedef struct {
  guint8 faces[WT_N_DEGREES];
} WtDegreeOdds;

/* @shift: steps that another rule moves the result. Takes constant time. */
WtDegreeOdds wt_degree_odds (int modifier, int dc, int shift);

/* How many of the d20's faces pass a flat check. */
static inline int
wt_flat_odds (int dc)
{
  return CLAMP (21 - dc, 0, 20);
}

/* The dice of one occasion: the nth roll is a function of `key` and n alone. */
typedef struct {
  WtDiceKey key;
  guint count;              /* rolls so far */
  WtDiceScript *script;     /* (nullable): real dice, used first; a 0 there means "roll this one" */
  int misfit, misfit_sides; /* the first typed number that its die cannot show, or 0 */
} WtRoller;

/* In each, @roll (out) (optional) (transfer full) is the record of it, for a log entry's `roll`.
 * Where it is NULL, nothing is allocated. */
int wt_roller_die (WtRoller *roller, int sides, WtRoll **roll);
gboolean wt_roller_flat (WtRoller *roller, int dc, WtRoll **roll);
/* Returns: d20 + @modifier */
int wt_roller_total (WtRoller *roller, const WtSum *modifier, WtRoll **roll);
WtDegree wt_roller_check (WtRoller *roller, const WtSum *modifier, const WtSum *dc, int shift,
                          WtRoll **roll);

/* Returns: (transfer full): a check that is yet to be rolled (its `die` is 0), for a preview. */
WtRoll *wt_roll_preview (const WtSum *modifier, const WtSum *dc, int shift);
