#include "wt-dice.h"

/* The SplitMix64 step. */
static guint64
mix (guint64 x)
{
  x += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  x = (x ^ (x >> 30)) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  x = (x ^ (x >> 27)) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return x ^ (x >> 31);
}

WtDiceKey
wt_dice_key (guint64 seed)
{
  return mix (seed);
}

WtDiceKey
wt_dice_key_number (WtDiceKey key, gint64 number)
{
  return mix (key ^ (guint64) number);
}

WtDiceKey
wt_dice_key_text (WtDiceKey key, const char *text)
{
  /* The terminator goes in too, so that "ab" then "c" differs from "a" then "bc". */
  do
    key = wt_dice_key_number (key, (guchar) *text);
  while (*text++);
  return key;
}

guint
wt_dice_pick (WtDiceKey key, guint count)
{
  return (guint) ((key >> 32) * count >> 32);
}

int
wt_dice_roll (WtDiceKey key, int sides, WtDiceScript *script)
{
  if (script && script->used < script->len) {
    int face = script->totals[script->used++];
    return CLAMP (face, 1, sides);
  }
  return (int) wt_dice_pick (key, (guint) sides) + 1;
}

int
wt_dice_2d6 (WtDiceKey key, WtDiceScript *script)
{
  if (script && script->used < script->len)
    return script->totals[script->used++];
  int faces = (int) wt_dice_pick (key, 36);
  return faces / 6 + faces % 6 + 2;
}
