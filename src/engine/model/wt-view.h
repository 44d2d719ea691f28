/* What is drawn and reported: the campaign as one viewer knows it. */
#pragma once

#include "wt-campaign.h"

/* A supply line (T26). */
typedef struct {
  WtRecord record;
  WtId force;
  WtId faction;
  WtIds *route; /* provinces, the depot first */
  WtId cut_at;  /* (nullable): where a Raid cut it in the last chapter; it may have moved since */
} WtSupplyLine;
WT_DECLARE_RECORD (WtSupplyLine, wt_supply_line_type)

/* Where a player last saw a force that they see no longer. */
typedef struct {
  WtRecord record;
  WtId force;
  const char *name; /* (nullable) */
  WtId faction;     /* NULL for a rogue */
  WtId province;
  int size;
  int age; /* in chapters, from 1 */
} WtSighting;
WT_DECLARE_RECORD (WtSighting, wt_sighting_type)

/* An order of the coming chapter, as it would go if nobody fought. */
typedef struct {
  WtRecord record;
  WtId commander;
  int index; /* in the commander's list, from 0 */
  WtOrder *order;
  int phase;     /* WT_NO_PHASE past the last slot */
  gboolean free; /* T31 */
  WtId from;     /* (nullable): where earlier orders leave its force */
  WtId toward;   /* (nullable): the province that it aims at, or where its target then stands */
  WtIds *route;  /* a march's provinces, from @from as far as Movement goes; else NULL */
  int cost, movement; /* of a march's whole route, or 0; and what it has to spend */
  WtList *goods_sent, *goods_returned; /* WtStock: a Reorganize's Military Supply */
  WtEvent *refusal;                    /* (nullable): why it will be refused */
} WtPlanned;
WT_DECLARE_RECORD (WtPlanned, wt_planned_type)

typedef struct {
  WtRecord record;
  WtId commander, faction; /* whose view it is: both NULL for the GM, the first for a faction */
  WtCampaign *campaign;    /* for a player, only what they know, and no history */
  WtList *lines;           /* WtSupplyLine, by force */
  WtList *sightings;       /* WtSighting, by force */
  WtChapter *report;       /* (nullable): what the viewer knows of the last chapter */
} WtView;
WT_DECLARE_RECORD (WtView, wt_view_type)
