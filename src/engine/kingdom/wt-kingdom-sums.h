/* A kingdom's own figures: its checks (K7, K8) and its Upkeep (K20). */
#pragma once

#include "wt-realms.h"
#include "wt-sum.h"

#define WT_RP_FOR_FOOD 5

/* Adds a skill's modifier, and what Unrest takes from it. */
void wt_kingdom_add_skill (const WtKingdom *kingdom, WtSkill skill, WtSum *sum);
void wt_kingdom_add_control_dc (const WtCampaign *campaign, const WtKingdom *kingdom, WtSum *sum);

typedef struct {
  int armies, total; /* Consumption */
  int food;          /* that is eaten */
  int rp;            /* that would make up the rest */
} WtUpkeep;

WtUpkeep wt_kingdom_upkeep (const WtCampaign *campaign, const WtKingdom *kingdom);
/* Whether an Upkeep that goes unpaid would disband @army. */
gboolean wt_army_would_desert (const WtArmy *army);
