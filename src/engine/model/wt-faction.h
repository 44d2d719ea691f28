/* Factions and their commanders. */
#pragma once

#include "wt-list.h"
#include "wt-terms.h"

/* The most of anything that is counted: goods, people, coin. */
#define WT_MAX_AMOUNT 999999999
#define WT_MAX_MORALE 5

typedef struct {
  WtRecord record;
  WtId good;
  int amount;
} WtStock;
WT_DECLARE_RECORD (WtStock, wt_stock_type)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  int colour; /* 0xRRGGBB, or WT_NO_COLOUR */
  WtEmblem emblem;
  WtNotes notes;
  WtIds *allies;
  WtId depot;    /* (nullable) */
  WtList *stock; /* WtStock, by good */
} WtFaction;
WT_DECLARE_RECORD (WtFaction, wt_faction_type)

/* What a scout found (T33): either a force in a province, or a force's supply line. */
typedef struct {
  WtRecord record;
  WtId force, province;
  WtId supply;
} WtLocated;
WT_DECLARE_RECORD (WtLocated, wt_located_type)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  WtId faction;
  int morale;
  WtCulture culture;
  gboolean warlord, wages_war;
  int vanity;
  WtNotes notes;
  WtList *located; /* WtLocated */
} WtCommander;
WT_DECLARE_RECORD (WtCommander, wt_commander_type)

/* Returns: @amount + @change, held between 0 and WT_MAX_AMOUNT. */
static inline int
wt_amount_add (int amount, gint64 change)
{
  return (int) CLAMP (amount + change, 0, WT_MAX_AMOUNT);
}

int wt_faction_stock (const WtFaction *faction, WtId good);
void wt_faction_add_stock (WtFaction *faction, WtId good, int change);
/* T1. FALSE if either is NULL. */
gboolean wt_factions_friendly (const WtFaction *a, const WtFaction *b);
