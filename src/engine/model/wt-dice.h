/* Keyed dice. A roll is a function of its occasion alone, so changing one order leaves every other
 * battle as it fell. The arithmetic is fixed: the same key gives the same roll on every machine. */
#pragma once

#include <glib.h>

typedef guint64 WtDiceKey;

/* Each narrows an occasion by one more fact. */
WtDiceKey wt_dice_key (guint64 seed);
WtDiceKey wt_dice_key_number (WtDiceKey key, gint64 number);
WtDiceKey wt_dice_key_text (WtDiceKey key, const char *text);

/* Returns: 0 to @count - 1. */
guint wt_dice_pick (WtDiceKey key, guint count);

/* Totals that the GM rolled, used in order before the keyed dice. */
typedef struct {
  const int *totals;
  guint len;
  guint used;
} WtDiceScript;

/* @script: (nullable) */
/* Returns: 1 to @sides. A number in the script that the die cannot show is held to that range. */
int wt_dice_roll (WtDiceKey key, int sides, WtDiceScript *script);
int wt_dice_2d6 (WtDiceKey key, WtDiceScript *script);
