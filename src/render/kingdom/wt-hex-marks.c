#include "wt-hex-marks.h"

#include "wt-army-labels.h"
#include "wt-profile.h"

#include <glib/gi18n-lib.h>

WtToken
wt_army_token (const WtCampaign *campaign, const WtArmy *army, WtLivery livery)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);

  return (WtToken){
    .livery = livery,
    .size = army->veiled ? WT_SIZE_UNKNOWN : profile->hp,
    .arm = wt_army_class_arm (profile->army_class),
    .status = (army->garrison ? WT_BADGE_FORTIFIED : 0) | (army->shaken ? WT_BADGE_SHAKEN : 0) |
              (army->weary ? WT_BADGE_WEARY : 0) | (army->mired ? WT_BADGE_MIRED : 0),
    .veiled = army->lost || army->exposure == WT_EXPOSURE_HIDDEN,
  };
}

WtIcon
wt_town_icon (WtTown town)
{
  if (town == WT_TOWN_VILLAGE)
    return WT_ICON_VILLAGE;
  return town == WT_TOWN_TOWN ? WT_ICON_TOWN : WT_ICON_CITY;
}

WtIcon
wt_work_site_icon (WtWorkSite site)
{
  if (site == WT_WORK_SITE_MINE)
    return WT_ICON_RESOURCE;
  return site == WT_WORK_SITE_QUARRY ? WT_ICON_QUARRY : WT_ICON_LUMBER_CAMP;
}

WtIcon
wt_fort_icon (WtId fort)
{
  static const struct {
    const char *id;
    WtIcon icon;
  } icons[] = {
    { "castle", WT_ICON_CASTLE },    { "tower", WT_ICON_TOWER },       { "trench", WT_ICON_TRENCH },
    { "stone-wall", WT_ICON_WALLS }, { "wooden-wall", WT_ICON_WORKS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (icons); i++)
    if (g_str_equal (icons[i].id, fort))
      return icons[i].icon;
  return WT_ICON_KEEP;
}

const char *
wt_army_arm_label (WtArm arm)
{
  for (WtArmyClass army_class = 0; army_class < WT_N_ARMY_CLASSES; army_class++)
    if (wt_army_class_arm (army_class) == arm)
      return wt_army_class_label (army_class);
  return NULL;
}

const char *
wt_army_badge_label (WtStatus badge)
{
  switch (badge) {
  case WT_BADGE_FORTIFIED:
    return wt_cause_label (WT_CAUSE_FORTIFIED);
  case WT_BADGE_SHAKEN:
    return wt_cause_label (WT_CAUSE_SHAKEN);
  case WT_BADGE_WEARY:
    return wt_cause_label (WT_CAUSE_WEARY);
  case WT_BADGE_MIRED:
    return wt_cause_label (WT_CAUSE_MIRED);
  default:
    return NULL;
  }
}

const char *
wt_hex_icon_label (WtIcon icon)
{
  static const char *const labels[WT_N_ICONS] = {
    [WT_ICON_CITY] = N_ ("City"),
    [WT_ICON_TOWN] = N_ ("Town"),
    [WT_ICON_VILLAGE] = N_ ("Village"),
    [WT_ICON_RESOURCE] = N_ ("Mine"),
    [WT_ICON_LUMBER_CAMP] = N_ ("Lumber camp"),
    [WT_ICON_QUARRY] = N_ ("Quarry"),
    [WT_ICON_REFUGE] = N_ ("Refuge"),
    [WT_ICON_TRENCH] = N_ ("Trench"),
    [WT_ICON_WORKS] = N_ ("Wooden wall"),
    [WT_ICON_WALLS] = N_ ("Stone wall"),
    [WT_ICON_TOWER] = N_ ("Tower"),
    [WT_ICON_KEEP] = N_ ("Keep"),
    [WT_ICON_CASTLE] = N_ ("Castle"),
    [WT_ICON_PARTY] = N_ ("The party"),
    [WT_ICON_BATTLE] = N_ ("A battle to be fought"),
  };
  return labels[icon] ? _ (labels[icon]) : NULL;
}
