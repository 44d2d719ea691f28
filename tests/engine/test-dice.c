#include "wt-dice.h"

#include <math.h>
#include <stdlib.h>

/* The first output of SplitMix64 from a state of 0, as its authors publish it. A campaign's dice
 * must never change from one release or machine to the next. */
static void
test_fixed_arithmetic (void)
{
  g_assert_cmphex (wt_dice_key (0), ==, G_GUINT64_CONSTANT (0xE220A8397B1DCDAF));
  g_assert_cmphex (wt_dice_key_text (wt_dice_key_text (0, "ab"), "c"), !=,
                   wt_dice_key_text (wt_dice_key_text (0, "a"), "bc"));
}

static void
test_fair (void)
{
  const int rolls = 360000;
  int counts[13] = { 0 };

  for (int i = 0; i < rolls; i++)
    counts[wt_dice_2d6 (wt_dice_key_number (wt_dice_key (7), i), NULL)]++;
  for (int total = 2; total <= 12; total++) {
    double expected = rolls / 36.0 * (6 - abs (total - 7));
    g_assert_cmpfloat_with_epsilon (counts[total], expected, 4 * sqrt (expected));
  }
}

static void
test_script_then_keyed (void)
{
  WtDiceScript script = { (const int[]){ 12, 2 }, 2, 0 };
  g_assert_cmpint (wt_dice_2d6 (5, &script), ==, 12);
  g_assert_cmpint (wt_dice_2d6 (5, &script), ==, 2);
  g_assert_cmpint (wt_dice_2d6 (wt_dice_key (5), &script), ==, wt_dice_2d6 (wt_dice_key (5), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice/fixed-arithmetic", test_fixed_arithmetic);
  g_test_add_func ("/dice/fair", test_fair);
  g_test_add_func ("/dice/script-then-keyed", test_script_then_keyed);
  return g_test_run ();
}
