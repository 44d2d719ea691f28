#include "wt-roller.h"

WtDegreeOdds
wt_degree_odds (int modifier, int dc, int shift)
{
  /* Faces 2 to 19 fall into four runs; 1 and 20 are moved by being what they are. */
  int needed = dc - modifier;
  const int starts[WT_N_DEGREES + 1] = {
    2, CLAMP (needed - 9, 2, 20), CLAMP (needed, 2, 20), CLAMP (needed + 10, 2, 20), 20,
  };
  WtDegreeOdds odds = { { 0 } };

  for (int degree = 0; degree < WT_N_DEGREES; degree++)
    odds.faces[wt_degree_shift (degree, shift)] += starts[degree + 1] - starts[degree];
  odds.faces[wt_degree_shift (wt_degree (1, modifier, dc), shift)]++;
  odds.faces[wt_degree_shift (wt_degree (20, modifier, dc), shift)]++;
  return odds;
}

/* Returns: the next typed number, or 0 if the die is to be rolled here. */
static int
take_typed (WtRoller *roller, int sides)
{
  WtDiceScript *script = roller->script;
  if (!script || script->used >= script->len)
    return 0;

  int face = script->totals[script->used++];
  if (face >= 0 && face <= sides)
    return face;
  if (roller->misfit == 0) {
    roller->misfit = face;
    roller->misfit_sides = sides;
  }
  return 0;
}

/* @record: (nullable) */
static int
throw_die (WtRoller *roller, int sides, WtRoll *record)
{
  int typed = take_typed (roller, sides);
  WtDiceKey key = wt_dice_key_number (roller->key, roller->count++);
  int face = typed > 0 ? typed : wt_dice_roll (key, sides, NULL);

  if (record) {
    record->sides = sides;
    record->die = face;
    record->typed = typed > 0;
  }
  return face;
}

static WtRoll *
begin (WtRoll **roll, WtRollKind kind)
{
  if (!roll)
    return NULL;
  *roll = wt_record_new (&wt_roll_type);
  (*roll)->kind = kind;
  return *roll;
}

int
wt_roller_die (WtRoller *roller, int sides, WtRoll **roll)
{
  return throw_die (roller, sides, begin (roll, WT_ROLL_DIE));
}

gboolean
wt_roller_flat (WtRoller *roller, int dc, WtRoll **roll)
{
  WtRoll *record = begin (roll, WT_ROLL_FLAT);
  gboolean passed = throw_die (roller, 20, record) >= dc;

  if (record) {
    record->dc = dc;
    record->degree = passed ? WT_SUCCESS : WT_FAILURE;
  }
  return passed;
}

static void
take_modifier (WtRoll *roll, const WtSum *modifier)
{
  roll->modifier = wt_sum_value (modifier);
  roll->summands = wt_list_ref (modifier->summands);
}

int
wt_roller_total (WtRoller *roller, const WtSum *modifier, WtRoll **roll)
{
  WtRoll *record = begin (roll, WT_ROLL_TOTAL);
  if (record)
    take_modifier (record, modifier);
  return throw_die (roller, 20, record) + wt_sum_value (modifier);
}

WtRoll *
wt_roll_preview (const WtSum *modifier, const WtSum *dc, int shift)
{
  WtRoll *roll = wt_record_new (&wt_roll_type);
  take_modifier (roll, modifier);
  roll->dc = wt_sum_value (dc);
  roll->dc_summands = wt_list_ref (dc->summands);
  roll->shift = shift;
  return roll;
}

WtDegree
wt_roller_check (WtRoller *roller, const WtSum *modifier, const WtSum *dc, int shift, WtRoll **roll)
{
  WtRoll *record = roll ? (*roll = wt_roll_preview (modifier, dc, shift)) : NULL;
  int die = throw_die (roller, 20, record);
  WtDegree degree =
      wt_degree_shift (wt_degree (die, wt_sum_value (modifier), wt_sum_value (dc)), shift);

  if (record)
    record->degree = degree;
  return degree;
}
