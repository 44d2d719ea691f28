/* What the parts of the computer's play share. A value of 1 is about one HP of an unhurt army,
 * scaled by that army's might. */
#pragma once

#include "wt-war-private.h"

typedef struct {
  float of[WT_N_DEGREES];
} WtWarChances;

static inline float
wt_war_passing (const WtWarChances *chances)
{
  return chances->of[WT_SUCCESS] + chances->of[WT_CRITICAL_SUCCESS];
}

static inline gboolean
wt_war_can_hurt (const WtWarArmy *army)
{
  return wt_war_has_knack (army, WT_KNACK_MELEE) || wt_war_shots (army) > 0;
}

/* The last HP of an army are worth the most, since they take its Strikes out of the battle. */
static inline float
wt_war_worth_of_hp (const WtWarArmy *army)
{
  float worth = army->might * (0.5F + 2 / (float) MAX (army->hp, 1));

  if (wt_war_is (army, WT_WAR_IS_ROUTED))
    return worth * 0.15F;
  return wt_war_can_hurt (army) ? worth : worth * 0.5F;
}

const WtWarChances *wt_war_chances (const WtWar *war, int army, WtWarVerb verb, int target);
/* Each returns one of @among, or WT_WAR_NOBODY: against which @verb has the best chance, and which
 * it would most like to be engaged with. */
int wt_war_easiest (const WtWar *war, int army, WtWarVerb verb, WtWarSet among);
int wt_war_choose_prey (const WtWar *war, int army, WtWarSet among);
WtWarMove wt_war_choose_action (const WtWar *war, int army);
