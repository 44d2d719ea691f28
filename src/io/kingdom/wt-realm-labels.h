/* The words of a kingdom's sheet, map and turn. Each returns (transfer none) plain text, with the
 * capital that a menu would give it. */
#pragma once

#include "wt-realms.h"

const char *wt_skill_label (WtSkill skill);
const char *wt_rank_label (WtRank rank);
const char *wt_ruin_label (WtRuin ruin);
const char *wt_town_label (WtTown town);
const char *wt_work_site_label (WtWorkSite site);
const char *wt_way_label (WtWay way);
const char *wt_turn_step_label (WtTurnStep step);
/* Returns: (nullable): the label of a value of any of those that an editor offers. */
const char *wt_realm_word_label (const WtWords *words, int index);
