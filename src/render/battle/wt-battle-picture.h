/* A battle, drawn at any moment: the attacker on the left, the defender on the right, and a lane to
 * a row. It shows only what its WtNames knows, so one made from a player's report leaks nothing.
 *
 * Step 0 is the lines as drawn up. Each later step is a beat of wt_battle_replay(), with its blows
 * landed and nobody yet fled, and the last is the end. Between two steps the broken flee and the
 * lines slide, and then the next blows fly. */
#pragma once

#include "wt-battle-sums.h"
#include "wt-palette.h"
#include "wt-viewport.h"

/* It can be drawn narrower, but is better scaled. */
#define WT_BATTLE_WIDTH 860

typedef enum {
  WT_BATTLE_BY_DAY,
  WT_BATTLE_BY_NIGHT,
  WT_BATTLE_IN_GREY,
} WtBattleInks;

typedef struct {
  double width, height;
  double scroll; /* how far the lanes have gone up under the banners */
  double moment; /* a step, or between two */
  WtBattleInks inks;
  WtBattlePart marked;
} WtBattleLook;

typedef struct WtBattlePicture WtBattlePicture;

/* Holds @battle, and has no further need of @names. */
WtBattlePicture *wt_battle_picture_new (WtNames *names, const WtBattle *battle);
void wt_battle_picture_free (WtBattlePicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtBattlePicture, wt_battle_picture_free)

guint wt_battle_picture_last_step (const WtBattlePicture *picture);
/* Returns: (nullable): the round of @step; NULL for the first and the last. */
const WtRound *wt_battle_picture_round (const WtBattlePicture *picture, guint step);
/* Returns: (transfer full): "Round 2, volley 2" */
char *wt_battle_picture_step_title (const WtBattlePicture *picture, guint step);
/* The heights at which all lanes fit: in a line of type each, and with room to spare. */
double wt_battle_picture_least_height (const WtBattlePicture *picture);
double wt_battle_picture_natural_height (const WtBattlePicture *picture);

void wt_battle_picture_draw (const WtBattlePicture *picture, cairo_t *cr, const WtBattleLook *look);
WtBattlePart wt_battle_picture_hit (const WtBattlePicture *picture, const WtBattleLook *look,
                                    WtPoint point);
/* Returns: where @part is drawn, or would be if scrolled to; WT_BOX_EMPTY if not at this moment. */
WtBox wt_battle_picture_locate (const WtBattlePicture *picture, const WtBattleLook *look,
                                WtBattlePart part);
