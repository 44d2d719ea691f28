/* A recorded battle, volley by volley. Its blows are the record's; only the sliding is redone. */
#pragma once

#include "wt-battle.h"

typedef struct {
  int lane; /* for one that has fled, the lane that it fled from */
  gboolean back, fled;
  int damage;
} WtPlace;

/* One volley, and where it leaves everybody once the lines have slid. */
typedef struct {
  const WtRound *round;          /* NULL for the first beat, which is the lines as drawn up */
  guint first_strike, n_strikes; /* in round->strikes */
  WtPlace *places;               /* one for each of the battle's fighters */
  int *wall_damage;              /* one for each wall, from the top: see wt_top_lane() */
} WtBeat;

/* B1: the lane at the top of a line of @width files or walls. */
static inline int
wt_top_lane (int width)
{
  return -(width / 2);
}

/* Returns: (transfer full) (element-type WtBeat): good for as long as @battle is. */
GArray *wt_battle_replay (const WtBattle *battle);
