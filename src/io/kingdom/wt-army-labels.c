#include "wt-army-labels.h"

#include <glib/gi18n-lib.h>

const char *
wt_degree_label (WtDegree degree)
{
  static const char *const labels[] = {
    NC_ ("degree", "Critical failure"),
    NC_ ("degree", "Failure"),
    NC_ ("degree", "Success"),
    NC_ ("degree", "Critical success"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "degree", labels[degree]);
}

const char *
wt_bonus_type_label (WtBonusType type)
{
  static const char *const labels[] = {
    NC_ ("modifier", "Untyped"),
    NC_ ("modifier", "Circumstance"),
    NC_ ("modifier", "Status"),
    NC_ ("modifier", "Item"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "modifier", labels[type]);
}

const char *
wt_stat_label (WtStat stat)
{
  static const char *const labels[] = {
    NC_ ("statistic", "Scouting"),
    NC_ ("statistic", "AC"),
    NC_ ("statistic", "Maneuver"),
    NC_ ("statistic", "Morale"),
    NC_ ("statistic", "Melee"),
    NC_ ("statistic", "Ranged"),
    NC_ ("statistic", "HP"),
    NC_ ("statistic", "Rout Threshold"),
    NC_ ("statistic", "Shots"),
    NC_ ("statistic", "Consumption"),
    NC_ ("statistic", "Recruitment DC"),
    NC_ ("statistic", "Tactic Slots"),
    NC_ ("statistic", "Activities"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "statistic", labels[stat]);
}

const char *
wt_army_class_label (WtArmyClass army_class)
{
  static const char *const labels[] = {
    NC_ ("army", "Infantry"),
    NC_ ("army", "Cavalry"),
    NC_ ("army", "Skirmisher"),
    NC_ ("army", "Siege"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "army", labels[army_class]);
}

const char *
wt_rarity_label (WtRarity rarity)
{
  static const char *const labels[] = {
    NC_ ("rarity", "Common"),
    NC_ ("rarity", "Uncommon"),
    NC_ ("rarity", "Rare"),
    NC_ ("rarity", "Unique"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "rarity", labels[rarity]);
}

static const char *
garrison_label (WtGarrison garrison)
{
  static const char *const labels[] = {
    NC_ ("garrison", "In the field"),
    NC_ ("garrison", "Fortified this turn"),
    NC_ ("garrison", "Fortified"),
    NC_ ("garrison", "Fortified and well supplied"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "garrison", labels[garrison]);
}

static const char *
exposure_label (WtExposure exposure)
{
  static const char *const labels[] = {
    NC_ ("army", "Seen when near"),
    NC_ ("army", "Hidden"),
    NC_ ("army", "Fully known"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "army", labels[exposure]);
}

const char *
wt_situation_label (int bit)
{
  static const char *const labels[] = {
    NC_ ("situation", "On checks"),
    NC_ ("situation", "On DCs"),
    NC_ ("situation", "For initiative"),
    NC_ ("situation", "For rout checks"),
    NC_ ("situation", "In a Disengage"),
    NC_ ("situation", "To Guard"),
    NC_ ("situation", "To Rally"),
    NC_ ("situation", "To Deploy"),
    NC_ ("situation", "Against area or mental attacks"),
    NC_ ("situation", "In an ambush"),
    NC_ ("situation", "At or below Rout Threshold"),
    NC_ ("situation", "While reckless"),
    NC_ ("situation", "In open country"),
    NC_ ("situation", "With a player character"),
    NC_ ("situation", "While guarding"),
    NC_ ("situation", "While concealed"),
    NC_ ("situation", "While fortified"),
    NC_ ("situation", "While outflanked"),
    NC_ ("situation", "While routed"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "situation", labels[bit]);
}

static const char *
knack_label (int bit)
{
  static const char *const labels[] = {
    NC_ ("knack", "Melee Strike"),      NC_ ("knack", "Ranged Strike"),
    NC_ ("knack", "No gear"),           NC_ ("knack", "Siege engine"),
    NC_ ("knack", "May start engaged"), NC_ ("knack", "Darkvision"),
    NC_ ("knack", "Low-light vision"),  NC_ ("knack", "Explosive shot"),
    NC_ ("knack", "Flaming shot"),      NC_ ("knack", "Keeps up the pressure"),
    NC_ ("knack", "May start distant"), NC_ ("knack", "May be reckless"),
    NC_ ("knack", "Steadfast"),         NC_ ("knack", "Fearless"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "knack", labels[bit]);
}

static const char *
grant_label (int bit)
{
  static const char *const labels[] = {
    NC_ ("war action", "All-Out Assault"),
    NC_ ("war action", "Battlefield Medicine"),
    NC_ ("war action", "Counterattack"),
    NC_ ("war action", "Covering Fire"),
    NC_ ("war action", "Defensive Stance"),
    NC_ ("war action", "Dirty Fighting"),
    NC_ ("war action", "False Retreat"),
    NC_ ("war action", "Feint"),
    NC_ ("war action", "Outflank"),
    NC_ ("war action", "Overwhelming Bombardment"),
    NC_ ("war action", "Taunt"),
  };
  return g_dpgettext2 (GETTEXT_PACKAGE, "war action", labels[bit]);
}

const char *
wt_cause_label (WtCause cause)
{
  switch (cause) {
  case WT_CAUSE_LEVEL:
    return C_ ("in a sum", "By level");
  case WT_CAUSE_BASE:
    return C_ ("in a sum", "By type");
  case WT_CAUSE_DC_BASE:
    return C_ ("in a sum", "Base of a DC");
  case WT_CAUSE_HALF_HP:
    return C_ ("in a sum", "Half its HP");
  case WT_CAUSE_QUARTER_HP:
    return C_ ("in a sum", "A quarter of its HP");
  case WT_CAUSE_SHOTS:
    return C_ ("in a sum", "Ammunition");
  case WT_CAUSE_LEAST:
    return C_ ("in a sum", "Raised to its minimum");
  case WT_CAUSE_FEATURE:
    return C_ ("in a sum", "Special ability");
  case WT_CAUSE_GM:
    return C_ ("in a sum", "GM’s modifier");
  case WT_CAUSE_MULTIPLE_ATTACK:
    return C_ ("in a sum", "Multiple attack penalty");
  case WT_CAUSE_SKILL:
    return C_ ("in a sum", "Kingdom skill");
  case WT_CAUSE_UNREST:
    return C_ ("in a sum", "Unrest");
  case WT_CAUSE_CONTROL_DC:
    return C_ ("in a sum", "Control DC");
  case WT_CAUSE_SIZE:
    return C_ ("in a sum", "Size of the kingdom");
  case WT_CAUSE_NO_RULER:
    return C_ ("in a sum", "No ruler");
  case WT_CAUSE_ABROAD:
    return C_ ("in a sum", "Outside the kingdom");
  case WT_CAUSE_ENEMY_LAND:
    return C_ ("in a sum", "In an enemy’s land");
  case WT_CAUSE_FORCED_MARCH:
    return C_ ("in a sum", "Forced march");
  case WT_CAUSE_GARRISON:
    return C_ ("in a sum", "Garrison");
  case WT_CAUSE_GAMBIT:
    return C_ ("in a sum", "Offensive Gambit");
  case WT_CAUSE_DEFEATED:
    return C_ ("in a sum", "Defeated");
  case WT_CAUSE_DISTANT:
    return C_ ("in a sum", "Distant");
  case WT_CAUSE_GUARD:
    return C_ ("in a sum", "Guard");
  case WT_CAUSE_ASSAULT:
    return C_ ("in a sum", "All-Out Assault");
  case WT_CAUSE_MEDICINE:
    return C_ ("in a sum", "Battlefield Medicine");
  case WT_CAUSE_CONCEALED:
    return C_ ("in a sum", "Concealed");
  case WT_CAUSE_TARGET_CONCEALED:
    return C_ ("in a sum", "Target concealed");
  case WT_CAUSE_SECOND_ACTIVITY:
    return C_ ("in a sum", "Second activity");
  case WT_CAUSE_FORTIFIED:
    return C_ ("in a sum", "Fortified");
  case WT_CAUSE_MIRED:
    return C_ ("in a sum", "Mired");
  case WT_CAUSE_OUTFLANKED:
    return C_ ("in a sum", "Outflanked");
  case WT_CAUSE_ROUTED:
    return C_ ("in a sum", "Routed");
  case WT_CAUSE_SHAKEN:
    return C_ ("in a sum", "Shaken");
  case WT_CAUSE_WEARY:
    return C_ ("in a sum", "Weary");
  case WT_CAUSE_DARKNESS:
    return C_ ("in a sum", "Darkness");
  case WT_CAUSE_HEAVY_FOG:
    return C_ ("in a sum", "Heavy fog");
  case WT_CAUSE_DIM_LIGHT:
    return C_ ("in a sum", "Dim light");
  case WT_CAUSE_FOG_OR_RAIN:
    return C_ ("in a sum", "Fog or rain");
  case WT_CAUSE_DIFFICULT_TERRAIN:
    return C_ ("in a sum", "Difficult terrain");
  case WT_CAUSE_WIND:
    return C_ ("in a sum", "Wind");
  case WT_CAUSE_FORTIFICATION:
    return C_ ("in a sum", "Fortification");
  case WT_CAUSE_HEROES:
    return C_ ("in a sum", "Player characters");
  case WT_CAUSE_GREAT_MAGIC:
    return C_ ("in a sum", "Great magic");
  }
  g_assert_not_reached ();
}

const char *
wt_army_word_label (const WtWords *words, int index)
{
  if (words == &wt_bonus_type_words)
    return wt_bonus_type_label (index);
  if (words == &wt_stat_words)
    return wt_stat_label (index);
  if (words == &wt_army_class_words)
    return wt_army_class_label (index);
  if (words == &wt_rarity_words)
    return wt_rarity_label (index);
  if (words == &wt_garrison_words)
    return garrison_label (index);
  if (words == &wt_exposure_words)
    return exposure_label (index);
  if (words == &wt_situation_words)
    return wt_situation_label (index);
  if (words == &wt_knack_words)
    return knack_label (index);
  if (words == &wt_grant_words)
    return grant_label (index);
  g_assert (words == &wt_high_save_words);
  return wt_stat_label (index == WT_HIGH_MORALE ? WT_STAT_MORALE : WT_STAT_MANEUVER);
}

WtArm
wt_army_class_arm (WtArmyClass army_class)
{
  static const WtArm arms[WT_N_ARMY_CLASSES] = {
    WT_ARM_FOOT,
    WT_ARM_HORSE,
    WT_ARM_SKIRMISHER,
    WT_ARM_GUN,
  };
  return arms[army_class];
}
