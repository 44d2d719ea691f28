/* Who fights a field battle: two sides, their armies, commanders and units. */
#pragma once

#include "wt-grid-geometry.h"
#include "wt-list.h"
#include "wt-terms.h"

#define WT_GRID_MAX_BATTAILE 15 /* F6 */
#define WT_GRID_MAX_UNITS 3000
#define WT_GRID_MAX_COMMANDERS 400
#define WT_GRID_MAX_ROUND 99999
#define WT_GRID_MAX_CONDITION 10
#define WT_GRID_MAX_NICKNAMES 200

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  int colour; /* 0xRRGGBB, or WT_NO_COLOUR */
  WtEmblem emblem;
} WtGridSide;
WT_DECLARE_RECORD (WtGridSide, wt_grid_side_type)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  WtId side;
  int arrival;          /* F5: the lowest deploys first; equals go by id */
  WtGridDirection home; /* an edge */
  WtId chief;           /* (nullable): F8's appointee. See wt_grid_chief(). */
} WtGridArmy;
WT_DECLARE_RECORD (WtGridArmy, wt_grid_army_type)

/* A player's own word for a unit, learned from the GM's answer; or a name that he signs with. */
typedef struct {
  WtRecord record;
  const char *word;
  int unit; /* 0 for a signature */
} WtGridNickname;
WT_DECLARE_RECORD (WtGridNickname, wt_grid_nickname_type)

/* A character. His battaile is the units that name him; with none on the field he takes no turn. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  const char *battaile; /* (nullable): what it is called, "The Vanguard" */
  const char *player;   /* (nullable) */
  WtId army;
  int rank;          /* 1 is the highest; equals go by id */
  int battle;        /* his Battle trait */
  int personal;      /* his own unit's number; 0 is his lowest, from the battle's start */
  gboolean unfit;    /* F7: absent or unable to lead */
  gboolean lends;    /* F7: he consents to others leading his retinue */
  gboolean computer; /* the computer gives his orders */
  int initiative;    /* F9: the d20, before Battle; 0 until it is rolled */
  WtList *nicknames; /* WtGridNickname */
} WtGridCommander;
WT_DECLARE_RECORD (WtGridCommander, wt_grid_commander_type)

typedef enum {
  WT_GRID_STEADY,
  WT_GRID_SHATTERED,
  WT_GRID_ROUTED,
} WtGridState;

/* In a view, a unit of another battaile has only its number, type, side, square, facing, formation,
 * state, men to the nearest 50 and those engagements that the viewer sees both ends of; an ally's
 * has its commander too. One that the view's events name but that is out of sight has no square. */
typedef struct {
  WtRecord record;
  int number;
  WtId type;
  const char *name; /* (nullable) */
  WtId commander;   /* NULL only for an enemy in a view */
  WtId retinue;     /* (nullable): the character whose men these are, if not the commander's (F7) */
  WtId seen_side;   /* only in a view: see wt_grid_side_of() */
  WtSquare at;      /* WT_NO_SQUARE: not deployed. For one that is `gone`, where it last stood. */
  WtGridDirection facing;
  int men, full;      /* now, and at the start. Left at their defaults, they become the type's. */
  int combat, morale; /* F39: its condition, which is added to its rolls of each kind */
  WtGridState state;
  gboolean gone;  /* destroyed, fled off the field or surrendered */
  WtId formation; /* (nullable) */
  guint engaged;  /* a bit for each WtGridDirection in which it is engaged (F15) */
  gboolean stakes;
  int volleys_shot;
  WtGridDirection course; /* F14: the way it went in its last turn, or WT_GRID_NOWHERE */
  int shot_in, fought_in; /* the last round in which it shot, and shot or fought; 0 for never */
  WtId source;            /* (nullable): the theater unit that it stands for */
} WtGridUnit;
WT_DECLARE_RECORD (WtGridUnit, wt_grid_unit_record_type)

extern const WtWords wt_grid_state_words;

static inline gboolean
wt_grid_on_field (const WtGridUnit *unit)
{
  return unit->at != WT_NO_SQUARE && !unit->gone;
}

/* F37: its dead, or all of its men if it has routed. */
static inline int
wt_grid_unit_loss (const WtGridUnit *unit)
{
  return unit->full - (unit->state == WT_GRID_ROUTED ? 0 : unit->men);
}

/* For lists of WtGridUnit, which are sorted by number. */
int wt_grid_units_index (const WtList *units, int number); /* -1 if absent */
void wt_grid_units_put (WtList **units, WtGridUnit *unit); /* takes it; adds, or replaces */
