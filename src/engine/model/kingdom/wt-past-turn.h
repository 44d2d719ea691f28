/* How things stood as a kingdom turn ended, for that turn's reports.
 *
 * The first is whole, and each after it holds only what differs from the one before. So editing
 * the present never rewrites the past, short of deleting something that the past names. */
#pragma once

#include "wt-realms.h"

/* What can change of a province. Its shape and neighbours are left to the present. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name; /* (nullable) */
  WtTerrain terrain;
  WtId owner; /* (nullable) */
  WtNotes notes;
} WtLand;
WT_DECLARE_RECORD (WtLand, wt_land_type)

typedef enum {
  WT_PAST_FACTIONS, /* WtFaction */
  WT_PAST_LANDS,    /* WtLand */
  WT_PAST_KINGDOMS, /* WtKingdom */
  WT_PAST_HEXES,    /* WtHex */
  WT_PAST_ARMIES,   /* WtArmy */
  WT_N_PAST_LISTS,
} WtPastList;

typedef struct {
  WtRecord record;
  int turn;
  WtNotes notes;                    /* the campaign's */
  WtArmyRules *rules;               /* (nullable): the campaign's own, where they had changed */
  WtList *changed[WT_N_PAST_LISTS]; /* each by id */
  WtIds *gone[WT_N_PAST_LISTS];
} WtPastTurn;
WT_DECLARE_RECORD (WtPastTurn, wt_past_turn_type)
