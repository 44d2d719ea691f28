/* The record of one line battle, with all of its working. */
#pragma once

#include "wt-list.h"
#include "wt-terms.h"

typedef enum {
  WT_RESULT_ATTACKER = WT_SIDE_ATTACKER,
  WT_RESULT_DEFENDER = WT_SIDE_DEFENDER,
  WT_RESULT_DRAW,
  WT_RESULT_STALEMATE,
} WtResult;

typedef enum {
  WT_FATE_FIGHTING,
  WT_FATE_FLED,
  WT_FATE_DESTROYED,
} WtFate;

typedef enum {
  WT_EDGE_AMBUSH,
  WT_EDGE_MOUNTAIN_AMBUSH,
  WT_EDGE_FATIGUED_DEFENDER,
  WT_EDGE_CAUGHT_WAITING,
  WT_EDGE_DEFENSIVE,
  WT_EDGE_BLUNDER,
  WT_EDGE_POST,
  WT_EDGE_NJORDIC,
  WT_EDGE_CAPACIAN,
} WtEdgeCause;

typedef struct {
  WtRecord record;
  WtSide side;
  WtEdgeCause cause;
  int count;
} WtEdge;
WT_DECLARE_RECORD (WtEdge, wt_edge_type)

typedef enum {
  WT_TERM_TERRAIN,
  WT_TERM_SEASON,
  WT_TERM_INSPIRED,
  WT_TERM_DESPAIR,
  WT_TERM_HUNGER,
  WT_TERM_GARRISON,
  WT_TERM_EQUIPMENT,
  WT_TERM_FLOOR, /* Strength stops at 0, and Fortitude at 1 */
  WT_TERM_FATIGUE,
  WT_TERM_LOSES_ALL,
} WtTermCause;

/* One step from a type's figures to a fighter's (B4). */
typedef struct {
  WtRecord record;
  WtTermCause cause;
  int strength, fortitude;
} WtTerm;
WT_DECLARE_RECORD (WtTerm, wt_term_type)

/* A unit as it stood in the line. Its figures less its terms are its type's. */
typedef struct {
  WtRecord record;
  WtId id, type, force;
  WtSide side;
  int lane;
  gboolean back;
  int strength, fortitude;
  int bonus;  /* added to its blows in the rounds: Advantage, and its ability with it */
  int morale; /* damage past Fortitude that it survives */
  int damage;
  WtFate fate;
  WtList *terms; /* WtTerm */
} WtFighter;
WT_DECLARE_RECORD (WtFighter, wt_fighter_type)

typedef struct {
  WtRecord record;
  int volley; /* from 1 in each round */
  WtId by;
  WtId at;  /* NULL for the wall in @lane */
  int lane; /* of the target */
  int base; /* the blow before Advantage and Chaos */
  int damage;
  int total; /* the target's damage afterwards */
} WtStrike;
WT_DECLARE_RECORD (WtStrike, wt_strike_type)

typedef enum {
  WT_ROUND_OPEN,
  WT_ROUND_FREE, /* B9 */
  WT_ROUND_PURSUIT,
} WtRoundKind;

/* The arrays here and below are indexed by WtSide. */
typedef struct {
  WtRecord record;
  WtRoundKind kind;
  int number;        /* of an open round, from 1 */
  int roll[2];       /* the 2d6; 0 for a side that did not roll */
  gboolean ruled[2]; /* the GM gave that roll */
  int chaos[2];
  WtList *strikes; /* WtStrike */
} WtRound;
WT_DECLARE_RECORD (WtRound, wt_round_type)

typedef struct {
  WtRecord record;
  WtId province;
  WtId leader[2];    /* the leading forces */
  WtIds *supporters; /* of both sides, in joining order */
  gboolean ambush;
  WtSide advantage;
  gboolean last_stand; /* it, and not the Edges, gave the Advantage */
  int wage_war[2];     /* added to each Chaos roll */
  int walls_before, walls_after, wall_fortitude;
  WtResult result;
  gboolean overruled; /* the GM gave that result */
  gboolean on_field;  /* it was fought by the field system, and has no rounds here */
  int n_rounds;       /* open ones */
  WtList *edges;      /* WtEdge */
  WtList *fighters;   /* WtFighter: the attackers then the defenders, from the top, front first */
  WtList *rounds;     /* WtRound */
} WtBattle;
WT_DECLARE_RECORD (WtBattle, wt_battle_type)

extern const WtWords wt_result_words, wt_fate_words, wt_edge_words, wt_term_words, wt_round_words;

int wt_battle_edges (const WtBattle *battle, WtSide side);
/* Returns: (transfer none) (nullable) */
const WtFighter *wt_battle_fighter (const WtBattle *battle, WtId unit);
