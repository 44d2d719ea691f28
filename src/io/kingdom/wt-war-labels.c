#include "wt-war-labels.h"

#include <glib/gi18n-lib.h>

#define CONTEXT "war encounter"

static const char *
translate (const char *label)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, CONTEXT, label);
}

const char *
wt_war_verb_label (WtWarVerb verb)
{
  static const char *const labels[WT_N_WAR_VERBS] = {
    [WT_WAR_MELEE] = NC_ ("war encounter", "Melee Strike"),
    [WT_WAR_SHOOT] = NC_ ("war encounter", "Ranged Strike"),
    [WT_WAR_ADVANCE] = NC_ ("war encounter", "Advance"),
    [WT_WAR_DISENGAGE] = NC_ ("war encounter", "Disengage"),
    [WT_WAR_GUARD] = NC_ ("war encounter", "Guard"),
    [WT_WAR_RALLY] = NC_ ("war encounter", "Rally"),
    [WT_WAR_RETREAT] = NC_ ("war encounter", "Retreat"),
    [WT_WAR_ASSAULT] = NC_ ("war encounter", "All-Out Assault"),
    [WT_WAR_MEDICINE] = NC_ ("war encounter", "Battlefield Medicine"),
    [WT_WAR_COVERING_FIRE] = NC_ ("war encounter", "Covering Fire"),
    [WT_WAR_STANCE] = NC_ ("war encounter", "Defensive Stance"),
    [WT_WAR_DIRTY_MELEE] = NC_ ("war encounter", "Dirty Fighting"),
    [WT_WAR_DIRTY_SHOT] = NC_ ("war encounter", "Dirty Fighting, Ranged"),
    [WT_WAR_FEINT] = NC_ ("war encounter", "Feint"),
    [WT_WAR_OUTFLANK] = NC_ ("war encounter", "Outflank"),
    [WT_WAR_BOMBARD] = NC_ ("war encounter", "Overwhelming Bombardment"),
    [WT_WAR_TAUNT] = NC_ ("war encounter", "Taunt"),
    [WT_WAR_END_TURN] = NC_ ("war encounter", "End Turn"),
    [WT_WAR_COUNTERATTACK] = NC_ ("war encounter", "Counterattack"),
    [WT_WAR_FALSE_RETREAT] = NC_ ("war encounter", "False Retreat"),
    [WT_WAR_AMBUSH] = NC_ ("war encounter", "Ambush"),
    [WT_WAR_SALVO] = NC_ ("war encounter", "Opening Salvo"),
    [WT_WAR_DRINK] = NC_ ("war encounter", "Drink a Potion"),
    [WT_WAR_RECKLESS] = NC_ ("war encounter", "Fight Recklessly"),
    [WT_WAR_ENGAGE] = NC_ ("war encounter", "Engage"),
    [WT_WAR_SPLASH] = NC_ ("war encounter", "Deal 1 Damage"),
    [WT_WAR_DUEL_WON] = NC_ ("war encounter", "They Won"),
    [WT_WAR_DUEL_LOST] = NC_ ("war encounter", "They Lost, or the Foe Escaped"),
    [WT_WAR_HEAL] = NC_ ("war encounter", "Restore 1 HP"),
    [WT_WAR_TAKE_SHAKEN] = NC_ ("war encounter", "Shaken"),
    [WT_WAR_TAKE_WEARY] = NC_ ("war encounter", "Weary"),
    [WT_WAR_DECLINE] = NC_ ("war encounter", "Decline"),
    [WT_WAR_ROLL] = NC_ ("war encounter", "Roll"),
    [WT_WAR_START] = NC_ ("war encounter", "Roll Initiative"),
    [WT_WAR_CONTINUE] = NC_ ("war encounter", "Continue"),
    [WT_WAR_AUTO_TURN] = NC_ ("war encounter", "Play This Turn"),
    [WT_WAR_AUTO] = NC_ ("war encounter", "Play to the End"),
    [WT_WAR_STALEMATE] = NC_ ("war encounter", "Call a Stalemate"),
    [WT_WAR_SMITE] = NC_ ("war encounter", "Defeat by Great Magic"),
  };
  return translate (labels[verb]);
}

const char *
wt_war_verb_hint (WtWarVerb verb)
{
  static const char *const hints[WT_N_WAR_VERBS] = {
    [WT_WAR_MELEE] = N_ ("1 damage; 2 on a critical success."),
    [WT_WAR_SHOOT] = N_ ("1 damage; 2 on a critical success. Spends a shot."),
    [WT_WAR_ADVANCE] =
        N_ ("Engage the target. If either is distant, a plain success only closes the distance."),
    [WT_WAR_DISENGAGE] =
        N_ ("Roll against each engaged enemy to break free, starting with this one."),
    [WT_WAR_GUARD] =
        N_ ("+2 AC against the target until its own next turn; against all on a critical success."),
    [WT_WAR_RALLY] = N_ ("Shaken −1. A critical success gives −2, and ends a rout."),
    [WT_WAR_RETREAT] = N_ ("Become distant; if already distant, flee the field."),
    [WT_WAR_ASSAULT] = N_ ("2 damage; 3 on a critical success, and 1 even on a failure."),
    [WT_WAR_MEDICINE] =
        N_ ("The ally regains 1 HP; 2 on a critical success. One try for each ally."),
    [WT_WAR_COVERING_FIRE] = N_ ("1 damage even on a failure; 2 on a critical success. A hit stops "
                                 "reactions to Maneuver actions."),
    [WT_WAR_STANCE] =
        N_ ("The ally is no longer outflanked by the target; by anyone on a critical success."),
    [WT_WAR_DIRTY_MELEE] = N_ ("The target is weary 1 for a round; 2 on a critical success."),
    [WT_WAR_DIRTY_SHOT] =
        N_ ("The target is weary 1 for a round; 2 on a critical success. Spends a shot."),
    [WT_WAR_FEINT] = N_ (
        "The target is outflanked for the next melee Strike; all this turn on a critical success."),
    [WT_WAR_OUTFLANK] = N_ ("Engage the target, which is outflanked for a round."),
    [WT_WAR_BOMBARD] = N_ (
        "Damages the fortification even on a failure, and on a hit those inside. Spends 2 shots."),
    [WT_WAR_TAUNT] = N_ ("The target is shaken 1 for a round; 2 on a critical success."),
    [WT_WAR_COUNTERATTACK] = N_ ("1 damage; a critical success also gives shaken +1."),
    [WT_WAR_FALSE_RETREAT] =
        N_ ("The target is outflanked; on a critical success it cannot react either."),
    [WT_WAR_AMBUSH] = N_ ("Start engaged with the target, with +2 to the first Attack on it."),
    [WT_WAR_SALVO] = N_ ("Start distant."),
    [WT_WAR_DRINK] = N_ ("Regain 1 HP."),
    [WT_WAR_RECKLESS] = N_ ("+1 to Strikes and −2 to AC until it is unengaged."),
    [WT_WAR_DUEL_WON] = N_ ("The kingdom’s check is one degree better."),
    [WT_WAR_DUEL_LOST] = N_ ("The kingdom’s check is one degree worse."),
    [WT_WAR_TAKE_SHAKEN] = N_ ("A penalty to Morale checks; at 4 the army is routed."),
    [WT_WAR_TAKE_WEARY] = N_ ("A penalty to AC, Maneuver checks and army activities."),
  };
  return hints[verb] ? _ (hints[verb]) : NULL;
}

const char *
wt_war_camp_label (WtWarCamp camp)
{
  return camp == WT_WAR_ATTACKERS ? C_ ("war encounter", "Attackers")
                                  : C_ ("war encounter", "Defenders");
}

const char *
wt_war_light_label (WtWarLight light)
{
  static const char *const labels[] = { NC_ ("war encounter", "Daylight"),
                                        NC_ ("war encounter", "Dim light"),
                                        NC_ ("war encounter", "Darkness") };
  return translate (labels[light]);
}

const char *
wt_war_weather_label (WtWarWeather weather)
{
  static const char *const labels[] = { NC_ ("war encounter", "Clear"),
                                        NC_ ("war encounter", "Rain"),
                                        NC_ ("war encounter", "Light fog"),
                                        NC_ ("war encounter", "Heavy fog") };
  return translate (labels[weather]);
}

const char *
wt_war_wind_label (WtWarWind wind)
{
  static const char *const labels[] = { NC_ ("war encounter", "Calm"),
                                        NC_ ("war encounter", "Strong wind"),
                                        NC_ ("war encounter", "Windstorm") };
  return translate (labels[wind]);
}

static const char *
effect_label (WtWarEffectKind kind)
{
  static const char *const labels[WT_N_WAR_EFFECTS] = {
    NC_ ("war encounter", "Mired"),      NC_ ("war encounter", "Shaken"),
    NC_ ("war encounter", "Weary"),      NC_ ("war encounter", "Outflanked"),
    NC_ ("war encounter", "Feinted"),    NC_ ("war encounter", "Guarding"),
    NC_ ("war encounter", "Suppressed"), NC_ ("war encounter", "Disordered"),
    NC_ ("war encounter", "Ambushing"),  NC_ ("war encounter", "Assaulting"),
  };
  return translate (labels[kind]);
}

const char *
wt_war_setting_label (WtWarSetting setting)
{
  static const char *const labels[WT_N_WAR_SETTINGS] = {
    NC_ ("war encounter", "Mired"),          NC_ ("war encounter", "Shaken"),
    NC_ ("war encounter", "Weary"),          NC_ ("war encounter", "HP"),
    NC_ ("war encounter", "Shots"),          NC_ ("war encounter", "Potions"),
    NC_ ("war encounter", "Initiative"),     NC_ ("war encounter", "Modifier to Checks"),
    NC_ ("war encounter", "Actions Left"),   NC_ ("war encounter", "Fortification’s HP"),
    NC_ ("war encounter", "Reaction Ready"), NC_ ("war encounter", "Distant"),
    NC_ ("war encounter", "Fortified"),      NC_ ("war encounter", "Concealed"),
    NC_ ("war encounter", "Outflanked"),     NC_ ("war encounter", "Routed"),
    NC_ ("war encounter", "Fled"),           NC_ ("war encounter", "Destroyed"),
    NC_ ("war encounter", "Engaged"),        NC_ ("war encounter", "Timed Effects"),
  };
  return translate (labels[setting]);
}

char *
wt_encounter_stage_text (const WtCampaign *campaign, const WtEncounter *encounter)
{
  WtId winner = wt_encounter_winner (encounter);
  const WtFaction *faction = wt_campaign_faction (campaign, winner);

  if (winner)
    return g_strdup_printf (_ ("Victory for %s"), faction ? wt_name (faction) : winner);
  switch (encounter->phase) {
  case WT_WAR_MUSTERING:
    return g_strdup (_ ("Yet to start"));
  case WT_WAR_OPENING:
    return g_strdup (C_ ("war encounter", "Initiative"));
  case WT_WAR_TURNS:
    return g_strdup_printf (_ ("Round %d"), encounter->round);
  case WT_WAR_ROUTS:
    return g_strdup_printf (_ ("Round %d: rout checks"), encounter->round);
  default:
    return g_strdup (encounter->result == WT_WAR_DRAWN ? _ ("A draw") : _ ("A stalemate"));
  }
}

char *
wt_war_ground_text (const WtWarGround *ground)
{
  const char *parts[5] = { NULL };
  const char **part = parts;

  if (ground->light != WT_WAR_DAYLIGHT)
    *part++ = wt_war_light_label (ground->light);
  if (ground->weather != WT_WAR_CLEAR)
    *part++ = wt_war_weather_label (ground->weather);
  if (ground->wind != WT_WAR_CALM)
    *part++ = wt_war_wind_label (ground->wind);
  if (ground->difficult)
    *part = _ ("Difficult terrain");
  return g_strjoinv (" · ", (char **) parts);
}

char *
wt_war_effect_text (WtWarEffectKind kind, int value)
{
  return value > 0 ? g_strdup_printf (C_ ("a condition and its value", "%s %d"),
                                      effect_label (kind), value)
                   : g_strdup (effect_label (kind));
}
