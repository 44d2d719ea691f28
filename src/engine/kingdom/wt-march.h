/* K23: the way that a deployed army takes. */
#pragma once

#include "wt-realms.h"

#define WT_MARCH_RANGE 20
#define WT_MAGIC_RANGE 30

/* Whose borders a way crosses. */
typedef enum {
  WT_CROSSING_NONE,
  WT_CROSSING_OWN,   /* DC +5 */
  WT_CROSSING_ENEMY, /* DC +10 */
} WtCrossing;

typedef struct {
  WtIds *route; /* from end to end; NULL where there is no way */
  int cost, range;
  WtCrossing crossing;
  gboolean by_road; /* all the way, which raises the result a degree */
} WtMarch;

/* @skill: Exploration, Boating or Magic. Of the ways within range, it finds the one that gives the
 * best check, and of those the shortest. With none, it gives the shortest that is not much longer.
 * Returns: a march whose route is the caller's. */
WtMarch wt_march_find (const WtCampaign *campaign, WtId faction, WtSkill skill, WtId from, WtId to);

/* Returns: (transfer full): the hexes that can be marched to without crossing a border. */
WtIds *wt_march_easy_reach (const WtCampaign *campaign, WtId faction, WtId from);

/* Returns: whose land @hex is to @faction: its own (NONE), an enemy's, or neither (OWN). */
WtCrossing wt_hex_standing (const WtCampaign *campaign, WtId faction, const WtProvince *hex);
