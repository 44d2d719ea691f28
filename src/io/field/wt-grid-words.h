/* The everyday words of orders on the grid. */
#pragma once

#include "wt-grid-order.h"

/* Each with the value that it has, if any. */
typedef enum {
  WT_WORD_END, /* past the last term */
  WT_WORD_UNKNOWN,
  WT_WORD_FILLER,
  WT_WORD_CONDITION,
  WT_WORD_NEGATION,

  /* Words that pick out units. */
  WT_WORD_NUMBER,   /* the number, which may be a unit's or a distance */
  WT_WORD_LABEL,    /* a unit's number: "#3", "unit 3" */
  WT_WORD_SQUARE,   /* a WtSquare */
  WT_WORD_UNITS,    /* a name, or a WtUnitGroup */
  WT_WORD_UNIT,     /* the word itself */
  WT_WORD_ALL,      /* how many they must be, or 0 */
  WT_WORD_REST,     /* those with no order yet */
  WT_WORD_PERSONAL, /* the commander's own */
  WT_WORD_ENEMY,
  WT_WORD_NEAREST,
  WT_WORD_IN_FRONT,
  WT_WORD_THEM,

  /* Verbs. */
  WT_WORD_MOVE, /* the WtGridHeading that it implies */
  WT_WORD_ATTACK,
  WT_WORD_SHOOT,
  WT_WORD_TURN,  /* the WtGridHeading that it implies */
  WT_WORD_WHEEL, /* a turn that does not say how far */
  WT_WORD_FORM,
  WT_WORD_UNFORM, /* whether it is whole without the word "formation" */
  WT_WORD_DISENGAGE,
  WT_WORD_RETREAT,
  WT_WORD_FALL_BACK, /* either of those two in a melee, and otherwise a move */
  WT_WORD_SAVE,
  WT_WORD_STAKES,
  WT_WORD_HOLD,
  WT_WORD_CONCEDE,   /* whether it can be nothing else, such as a taunt */
  WT_WORD_HEADING,   /* a WtGridHeading or WtGridDirection */
  WT_WORD_UP,        /* north, or forward */
  WT_WORD_FORMATION, /* a name, or a WtFormationGroup */
  WT_WORD_MESSAGE,

  /* How. */
  WT_WORD_DISTANCE, /* squares */
  WT_WORD_ANGLE,    /* eighths of a circle */
  WT_WORD_SQUARES,  /* a measure: how many make a square */
  WT_WORD_DEGREES,
  WT_WORD_ROUND,
  WT_WORD_DIAGONALLY,
  WT_WORD_FULLY,
  WT_WORD_ORDERLY,
  WT_WORD_FORMED,
  WT_WORD_UNFORMED,
  WT_WORD_COMMANDER,

  /* Joints. */
  WT_WORD_TO,
  WT_WORD_AT,
  WT_WORD_FROM,
  WT_WORD_WITH,
  WT_WORD_THROUGH,
  WT_WORD_IF,
  WT_WORD_FAILS,
  WT_WORD_OTHERWISE,
  WT_WORD_AND,
  WT_WORD_THEN,
} WtWordKind;

typedef enum {
  WT_GROUP_BOWS = 1,
  WT_GROUP_HANDGUNS,
  WT_GROUP_CANNON,
  WT_GROUP_GUNS,
  WT_GROUP_SHOOTERS,
  WT_GROUP_MOUNTED,
  WT_GROUP_FOOT,
} WtUnitGroup;

typedef enum {
  WT_GROUP_WALL = 1,
  WT_GROUP_WEDGE,
  WT_GROUP_RING,
} WtFormationGroup;

typedef struct {
  WtWordKind kind;
  int value;
  const char *phrases;
} WtGridWord;

/* Each returns (transfer none) (nullable). @phrase: tokens and spaces. */
const WtGridWord *wt_grid_word_find (const char *phrase);
/* The one verb or direction for which @word is a typo. */
const WtGridWord *wt_grid_word_near (const char *word);
