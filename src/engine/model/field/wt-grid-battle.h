/* A field battle: its ground, its armies and its turns. */
#pragma once

#include "wt-campaign.h"

struct WtGridBattle {
  WtRecord record;
  int round;
};
WT_DECLARE_RECORD (WtGridBattle, wt_grid_battle_type)
