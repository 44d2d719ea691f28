/* A battle's rolls, a round to a row, for the GM to type real dice over.
 *
 * Signals:
 *   "given" (const WtRuling *roll)
 *   "withdrawn" (const WtRuling *roll): one of the case's rulings. */
#pragma once

#include <adwaita.h>

#include "wt-battle-case.h"

#define WT_TYPE_DICE_SHEET (wt_dice_sheet_get_type ())
G_DECLARE_FINAL_TYPE (WtDiceSheet, wt_dice_sheet, WT, DICE_SHEET, AdwBin)

/* Keeps the focus, and whatever is half typed. @battle: (transfer none): good until set again. */
void wt_dice_sheet_set_battle (WtDiceSheet *self, const WtBattleCase *battle);
