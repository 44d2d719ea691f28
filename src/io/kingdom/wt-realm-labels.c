#include "wt-realm-labels.h"

#include <glib/gi18n-lib.h>

const char *
wt_rank_label (WtRank rank)
{
  static const char *const labels[WT_N_RANKS] = {
    N_ ("Untrained"), N_ ("Trained"), N_ ("Expert"), N_ ("Master"), N_ ("Legendary"),
  };
  return _ (labels[rank]);
}

const char *
wt_skill_label (WtSkill skill)
{
  static const char *const labels[WT_N_SKILLS] = {
    N_ ("Arts"),       N_ ("Boating"),  N_ ("Defense"), N_ ("Engineering"), N_ ("Exploration"),
    N_ ("Folklore"),   N_ ("Intrigue"), N_ ("Magic"),   N_ ("Politics"),    N_ ("Scholarship"),
    N_ ("Statecraft"), N_ ("Trade"),    N_ ("Warfare"), N_ ("Wilderness"),
  };
  return _ (labels[skill]);
}

const char *
wt_ruin_label (WtRuin ruin)
{
  static const char *const labels[WT_N_RUINS] = {
    N_ ("Corruption"),
    N_ ("Crime"),
    N_ ("Decay"),
    N_ ("Strife"),
  };
  return _ (labels[ruin]);
}

const char *
wt_town_label (WtTown town)
{
  static const char *const labels[WT_N_TOWNS] = {
    N_ ("None"), N_ ("Village"), N_ ("Town"), N_ ("City"), N_ ("Metropolis"),
  };
  return _ (labels[town]);
}

const char *
wt_work_site_label (WtWorkSite site)
{
  static const char *const labels[WT_N_WORK_SITES] = {
    N_ ("None"),
    N_ ("Lumber Camp"),
    N_ ("Mine"),
    N_ ("Quarry"),
  };
  return _ (labels[site]);
}

const char *
wt_way_label (WtWay way)
{
  static const char *const labels[WT_N_WAYS] = { N_ ("Road"), N_ ("River"), N_ ("Bridge") };
  return _ (labels[way]);
}

const char *
wt_turn_step_label (WtTurnStep step)
{
  static const char *const labels[WT_N_TURN_STEPS] = { N_ ("Upkeep"), N_ ("Recruiting"),
                                                       N_ ("Army Activities") };
  return _ (labels[step]);
}

const char *
wt_realm_word_label (const WtWords *words, int index)
{
  if (words == &wt_rank_words)
    return wt_rank_label (index);
  if (words == &wt_town_words)
    return wt_town_label (index);
  if (words == &wt_work_site_words)
    return wt_work_site_label (index);
  return words == &wt_turn_step_words ? wt_turn_step_label (index) : NULL;
}
