/* Numbering new units (F2). Each side draws from numbers of its own, the odd or the even, so that
 * no draw depends on the enemy's. */
#include "wt-grid-setup.h"

/* Longer numbers come into use while this share of the shorter is still free, so that nobody can
 * be sure that a number is taken. */
#define SPARE_PERCENT 20

static int
count_taken (const WtGridBattle *battle, int parity, int highest)
{
  int taken = 0;
  WT_FOREACH (WtGridUnit, unit, battle->units)
    taken += unit->number % 2 == parity && unit->number <= highest;
  return taken;
}

/* Returns: how many of the lowest free numbers the draw is among. */
static int
count_choices (const WtGridBattle *battle, int parity)
{
  for (int highest = 99;; highest = highest * 10 + 9) {
    int all = (highest + parity) / 2;
    int left = all - count_taken (battle, parity, highest);
    if (left * 100 > all * SPARE_PERCENT || highest >= WT_GRID_MAX_NUMBER)
      return MAX (left, 1);
  }
}

WtGridUnit *
wt_grid_enlist (const WtGridBattle *battle, WtId type, WtId commander, WtDiceKey key)
{
  WtGridUnit *unit = wt_grid_unit_new (battle, type, commander);
  int parity = wt_grid_side_of (battle, unit) != wt_list_get (battle->sides, 0);
  WtDiceKey lot = wt_dice_key_number (wt_dice_key_text (key, parity ? "odd" : "even"),
                                      count_taken (battle, parity, WT_GRID_MAX_NUMBER));

  unit->number = 2 - parity + 2 * (int) wt_dice_pick (lot, (guint) count_choices (battle, parity));
  WT_FOREACH (WtGridUnit, other, battle->units)
    if (other->number % 2 == parity && other->number <= unit->number)
      unit->number += 2;
  return unit;
}
