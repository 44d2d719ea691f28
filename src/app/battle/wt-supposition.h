/* A what-if battle: what is supposed, and the fight on a scratch copy of the campaign. */
#pragma once

#include "wt-campaign.h"

#define WT_MAX_SUPPOSED_WALLS 500

typedef struct {
  WtId force;
  WtStatus status;
  int hunger;
} WtContender;

typedef struct {
  WtContender sides[2]; /* by WtSide */
  WtId province;
  WtSeason season;
  int walls;
  gboolean ambush;
  guint rerolls;
  WtList *rolls; /* WtRuling: the GM's own dice */
} WtSupposition;

/* Returns: (transfer full) (nullable): a chapter whose one event is the battle; NULL likewise. */
WtChapter *wt_supposition_fight (const WtSupposition *supposed, const WtCampaign *campaign);
