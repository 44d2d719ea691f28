/* A battle's numbers as sums, for the working and for whoever opens one of them. */
#pragma once

#include "wt-names.h"

typedef enum {
  WT_PART_NONE,
  WT_PART_EDGES,
  WT_PART_FIGHTER, /* fighter */
  WT_PART_WALL,    /* lane */
  WT_PART_ROLL,    /* round, side */
  WT_PART_BLOW,    /* round, strike */
} WtPartKind;

/* Something in a battle that has a sum. It points into the battle, and its other fields are 0. */
typedef struct {
  WtPartKind kind;
  const WtFighter *fighter;
  const WtRound *round;
  const WtStrike *strike;
  WtSide side;
  int lane;
} WtBattlePart;

typedef struct {
  const char *label; /* good for as long as the WtNames is */
  int value;
  const char *rule;    /* (nullable) */
  WtBattlePart source; /* whose sum this number is, if any's */
} WtAddend;

typedef enum {
  WT_FIGURE_STRENGTH,
  WT_FIGURE_FORTITUDE,
} WtFighterFigure;

/* Each returns (transfer full) (element-type WtAddend): what adds up to the recorded number. */
GArray *wt_edges_sum (const WtBattle *battle, WtSide side);
GArray *wt_figure_sum (WtNames *names, const WtBattle *battle, const WtFighter *fighter,
                       WtFighterFigure figure);
/* The total that is looked up in B5's table. */
GArray *wt_roll_sum (const WtBattle *battle, const WtRound *round, WtSide side);
GArray *wt_blow_sum (WtNames *names, const WtRound *round, const WtStrike *strike,
                     const WtFighter *striker);
/* The blows that @target, a fighter or a wall, took in the whole battle. */
GArray *wt_damage_sum (WtNames *names, const WtBattle *battle, WtBattlePart target);
/* The most damage that @fighter survives (B10). */
GArray *wt_endurance_sum (const WtFighter *fighter);

int wt_sum_total (const GArray *sum);
/* Whether it "loses all" Strength (B4). */
gboolean wt_fighter_is_harmless (const WtFighter *fighter);

/* Each returns (transfer full). "+2", "−1" or "0". */
char *wt_signed_text (int value);
/* "−2" or "1" */
char *wt_lane_text (int lane);
/* "Round 2", "Free round" or "Pursuit". */
char *wt_round_title (WtRoundKind kind, int number);
