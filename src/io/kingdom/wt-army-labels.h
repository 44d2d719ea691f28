/* The kingdom system's vocabulary in the GM's language. Each returns (transfer none) plain text,
 * with the capital that a menu would give it. */
#pragma once

#include "wt-army.h"
#include "wt-terms.h"

const char *wt_degree_label (WtDegree degree);
const char *wt_bonus_type_label (WtBonusType type);
const char *wt_stat_label (WtStat stat);
const char *wt_army_class_label (WtArmyClass army_class);
const char *wt_rarity_label (WtRarity rarity);
const char *wt_cause_label (WtCause cause);
/* Each is for one bit, given by its number. */
const char *wt_situation_label (int bit);
/* Any of those, for the value or bit of @words with this @index. */
const char *wt_army_word_label (const WtWords *words, int index);

/* The picture that stands for a class. */
WtArm wt_army_class_arm (WtArmyClass army_class);
