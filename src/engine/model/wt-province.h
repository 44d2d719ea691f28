/* A province and what stands in it. */
#pragma once

#include "wt-list.h"
#include "wt-shape.h"
#include "wt-terms.h"

typedef struct {
  WtRecord record;
  WtSettlementKind kind;
  const char *name;
  /* A city */
  int population, buildings, treasury, requisition;
  WtCulture culture;
  gboolean gottreich;
  int defense; /* Military Defense from forces dismissed in the last chapter (T21) */
  /* A village */
  WtId produces;
  gboolean damaged;
  /* A resource site */
  int quality;
} WtSettlement;
WT_DECLARE_RECORD (WtSettlement, wt_settlement_type)

/* A command post (T13). */
typedef struct {
  WtRecord record;
  const char *name;
  int edges, strength, fortitude;
  gboolean feeds;
} WtPost;
WT_DECLARE_RECORD (WtPost, wt_post_type)

/* The Mortal Vanity that a commander earned on a charnel field. */
typedef struct {
  WtRecord record;
  WtId commander;
  int amount;
} WtSin;
WT_DECLARE_RECORD (WtSin, wt_sin_type)

typedef struct {
  WtRecord record;
  int dead;
  int since; /* the chapter of its first battle */
  gboolean looted;
  WtList *sins; /* WtSin, by commander */
} WtCharnel;
WT_DECLARE_RECORD (WtCharnel, wt_charnel_type)

/* A point of interest, which only a scout finds (T33). */
typedef struct {
  WtRecord record;
  const char *name;
} WtInterest;
WT_DECLARE_RECORD (WtInterest, wt_interest_type)

/* Where the GM has put a province's name: in thousandths of the way across and down its bounds. */
typedef struct {
  WtRecord record;
  int x, y;
} WtLabel;
WT_DECLARE_RECORD (WtLabel, wt_label_type)
#define WT_LABEL_SCALE 1000
#define WT_LABEL_FURTHEST 100000

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  WtTerrain terrain;
  WtId owner;     /* (nullable) */
  WtIds *borders; /* sorted; each neighbour names this province too */
  WtIds *pinned;  /* provinces that it borders, or does not, whatever becomes of their shapes */
  int walls, works;
  WtNotes notes;
  WtShape *shape;      /* (nullable) */
  WtLabel *label;      /* (nullable) */
  WtList *settlements; /* WtSettlement */
  WtPost *post;        /* (nullable) */
  WtCharnel *charnel;  /* (nullable) */
  WtList *interests;   /* WtInterest */

  /* In a player's view alone. */
  int age;            /* how many chapters ago its owner, walls and settlements were as shown */
  gboolean unwatched; /* the viewer knows it only as it was when the campaign began */
} WtProvince;
WT_DECLARE_RECORD (WtProvince, wt_province_type)

WtPoint wt_label_point (const WtLabel *label, WtBox bounds);

/* Returns: the index among its settlements of the province's most populous city, or -1. */
int wt_province_city (const WtProvince *province);
