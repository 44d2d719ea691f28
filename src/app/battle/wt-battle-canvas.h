/* The battle's picture on screen, moving from step to step.
 *
 * Signals:
 *   "picked" (const WtBattlePart *part): the user clicked it, or bare ground. */
#pragma once

#include <adwaita.h>

#include "wt-battle-picture.h"

#define WT_TYPE_BATTLE_CANVAS (wt_battle_canvas_get_type ())
G_DECLARE_FINAL_TYPE (WtBattleCanvas, wt_battle_canvas, WT, BATTLE_CANVAS, GtkWidget)

/* How long it takes from one step to the next, in milliseconds. */
#define WT_STEP_TIME 900

/* @picture: (transfer none): good until another is set. */
void wt_battle_canvas_set_picture (WtBattleCanvas *self, const WtBattlePicture *picture,
                                   guint step);
/* Moves there if it is near, and otherwise jumps. */
void wt_battle_canvas_go_to (WtBattleCanvas *self, guint step);
/* Marks @part, and scrolls to it. */
void wt_battle_canvas_mark (WtBattleCanvas *self, WtBattlePart part);
/* Returns: where @part is in the widget, as wt_battle_picture_locate() does. */
WtBox wt_battle_canvas_locate (WtBattleCanvas *self, WtBattlePart part);
/* Returns: (transfer none): for a scrollbar. */
GtkAdjustment *wt_battle_canvas_get_scroll (WtBattleCanvas *self);
