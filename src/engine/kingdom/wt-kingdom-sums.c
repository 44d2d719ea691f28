#include "wt-kingdom-sums.h"

#include "wt-profile.h"

void
wt_kingdom_add_skill (const WtKingdom *kingdom, WtSkill skill, WtSum *sum)
{
  wt_sum_add (sum, WT_CAUSE_SKILL, WT_UNTYPED, kingdom->modifiers[skill]);
  wt_sum_add (sum, WT_CAUSE_UNREST, WT_STATUS, wt_kingdom_unrest_penalty (kingdom));
}

void
wt_kingdom_add_control_dc (const WtCampaign *campaign, const WtKingdom *kingdom, WtSum *sum)
{
  static const int early[] = { 14, 15, 16, 18 };
  int level = kingdom->level;
  int size = wt_kingdom_size (campaign, kingdom);

  wt_sum_add (sum, WT_CAUSE_CONTROL_DC, WT_UNTYPED,
              level <= (int) G_N_ELEMENTS (early) ? early[level - 1] : wt_level_row (level)->dc);
  wt_sum_add (sum, WT_CAUSE_SIZE, WT_UNTYPED,
              (size >= 10) + (size >= 25) + (size >= 50) + (size >= 100));
  wt_sum_add (sum, WT_CAUSE_NO_RULER, WT_UNTYPED, kingdom->no_ruler ? 2 : 0);
}

WtUpkeep
wt_kingdom_upkeep (const WtCampaign *campaign, const WtKingdom *kingdom)
{
  WtUpkeep upkeep = { 0 };

  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    g_autoptr (WtProfile) profile =
        army->faction == kingdom->id ? wt_profile_new (campaign, army) : NULL;
    if (profile)
      wt_kingdom_figure_add (&upkeep.armies, wt_profile_value (profile, WT_STAT_CONSUMPTION, 0));
  }
  upkeep.total = kingdom->consumption + upkeep.armies;
  upkeep.food = MIN (upkeep.total, kingdom->food);
  upkeep.rp = WT_RP_FOR_FOOD * (upkeep.total - upkeep.food);
  return upkeep;
}

gboolean
wt_army_would_desert (const WtArmy *army)
{
  return MAX (army->shaken, army->weary) + 1 >= WT_MAX_CONDITION;
}
