#include "wt-condition-text.h"
#include "wt-encounter-log.h"
#include "wt-labels.h"
#include "wt-log-text.h"
#include "wt-war-labels.h"

#include <glib/gi18n-lib.h>

/* A hand-edited file may give any word. */
static int
word_of (const WtLogEntry *entry, const WtWords *words)
{
  return entry->thing ? wt_words_find (words, entry->thing) : -1;
}

static char *
deed_text (const WtLogEntry *entry, const WtLogNames *names)
{
  const char *army = names->army;
  const char *other = names->other;

  switch (word_of (entry, &wt_war_verb_words)) {
  case WT_WAR_MELEE:
    return g_strdup_printf (_ ("%s Strikes %s."), army, other);
  case WT_WAR_SHOOT:
    return entry->other ? g_strdup_printf (_ ("%s shoots at %s."), army, other)
                        : g_strdup_printf (_ ("%s shoots at the fortification."), army);
  case WT_WAR_ADVANCE:
    return g_strdup_printf (_ ("%s Advances on %s."), army, other);
  case WT_WAR_DISENGAGE:
    return g_strdup_printf (_ ("%s tries to Disengage from %s."), army, other);
  case WT_WAR_GUARD:
    return g_strdup_printf (_ ("%s tries to Guard against %s."), army, other);
  case WT_WAR_RALLY:
    return g_strdup_printf (_ ("%s tries to Rally in the face of %s."), army, other);
  case WT_WAR_RETREAT:
    return g_strdup_printf (_ ("%s Retreats."), army);
  case WT_WAR_ASSAULT:
    return g_strdup_printf (_ ("%s makes an All-Out Assault on %s."), army, other);
  case WT_WAR_MEDICINE:
    return g_strdup_printf (_ ("%s tends the wounded of %s."), army, other);
  case WT_WAR_COVERING_FIRE:
    return g_strdup_printf (_ ("%s lays Covering Fire on %s."), army, other);
  case WT_WAR_STANCE:
    return g_strdup_printf (_ ("%s takes a Defensive Stance against %s."), army, other);
  case WT_WAR_DIRTY_MELEE:
  case WT_WAR_DIRTY_SHOT:
    return g_strdup_printf (_ ("%s tries Dirty Fighting on %s."), army, other);
  case WT_WAR_FEINT:
    return g_strdup_printf (_ ("%s Feints at %s."), army, other);
  case WT_WAR_OUTFLANK:
    return g_strdup_printf (_ ("%s tries to Outflank %s."), army, other);
  case WT_WAR_BOMBARD:
    return g_strdup_printf (_ ("%s makes an Overwhelming Bombardment."), army);
  case WT_WAR_TAUNT:
    return g_strdup_printf (_ ("%s Taunts %s."), army, other);
  case WT_WAR_COUNTERATTACK:
    return g_strdup_printf (_ ("%s Counterattacks as %s starts to maneuver."), army, other);
  case WT_WAR_FALSE_RETREAT:
    return g_strdup_printf (_ ("%s makes a False Retreat before %s."), army, other);
  case WT_WAR_AMBUSH:
    return g_strdup_printf (_ ("%s springs an Ambush on %s."), army, other);
  case WT_WAR_SALVO:
    return g_strdup_printf (_ ("%s hangs back for an Opening Salvo."), army);
  case WT_WAR_DRINK:
    return g_strdup_printf (_ ("%s spends a Healing Potion."), army);
  case WT_WAR_RECKLESS:
    return g_strdup_printf (_ ("%s fights recklessly."), army);
  case WT_WAR_SPLASH:
    return entry->other
               ? g_strdup_printf (_ ("The shot of %s also catches %s."), army, other)
               : g_strdup_printf (_ ("The shot of %s does more harm to the fortification."), army);
  default:
    return g_strdup_printf (_ ("%s acts."), army);
  }
}

static WtWarEffectKind
effect_of (const WtLogEntry *entry)
{
  return MAX (word_of (entry, &wt_war_effect_words), 0);
}

static char *
condition_text (const WtLogEntry *entry, const WtLogNames *names, gboolean worse)
{
  return entry->veiled ? wt_condition_change_text (effect_of (entry), names->army, worse)
                       : wt_condition_value_text (effect_of (entry), names->army, entry->amount);
}

static char *
effect_text (const WtLogEntry *entry, const WtLogNames *names)
{
  switch (effect_of (entry)) {
  case WT_WAR_EFFECT_OUTFLANKED:
    return entry->other ? g_strdup_printf (_ ("%s is outflanked by %s."), names->army, names->other)
                        : g_strdup_printf (_ ("%s is outflanked."), names->army);
  case WT_WAR_EFFECT_FEINTED:
    return g_strdup_printf (_ ("%s is outflanked for the next melee Strike of %s."), names->army,
                            names->other);
  case WT_WAR_EFFECT_GUARDED:
    return entry->other
               ? g_strdup_printf (_ ("%s has +2 AC against %s."), names->army, names->other)
               : g_strdup_printf (_ ("%s has +2 AC against all."), names->army);
  case WT_WAR_EFFECT_SUPPRESSED:
    return g_strdup_printf (_ ("%s cannot react to Maneuver actions."), names->army);
  case WT_WAR_EFFECT_DISORDERED:
    return g_strdup_printf (_ ("%s cannot react."), names->army);
  case WT_WAR_EFFECT_AMBUSHING:
    return g_strdup_printf (_ ("%s has +2 to its first Attack on %s."), names->army, names->other);
  case WT_WAR_EFFECT_ASSAULTING:
    return g_strdup_printf (_ ("%s has +1 if it next attacks another army."), names->army);
  default:
    return wt_condition_brief_text (effect_of (entry), names->army, entry->amount);
  }
}

static char *
expiry_text (const WtLogEntry *entry, const WtLogNames *names)
{
  const char *army = names->army;

  switch (effect_of (entry)) {
  case WT_WAR_EFFECT_OUTFLANKED:
    return entry->other
               ? g_strdup_printf (_ ("%s is no longer outflanked by %s."), army, names->other)
               : g_strdup_printf (_ ("%s is no longer outflanked."), army);
  case WT_WAR_EFFECT_FEINTED:
    return g_strdup_printf (_ ("%s is no longer taken in by the Feint."), army);
  case WT_WAR_EFFECT_GUARDED:
    return g_strdup_printf (_ ("%s lowers its Guard."), army);
  case WT_WAR_EFFECT_SUPPRESSED:
    return g_strdup_printf (_ ("%s is no longer held down by Covering Fire."), army);
  case WT_WAR_EFFECT_DISORDERED:
    return g_strdup_printf (_ ("%s is no longer disordered by the False Retreat."), army);
  case WT_WAR_EFFECT_AMBUSHING:
  case WT_WAR_EFFECT_ASSAULTING:
    return g_strdup_printf (_ ("%s no longer has a bonus to its next Attack."), army);
  default:
    return wt_condition_expiry_text (effect_of (entry), army);
  }
}

static char *
override_text (const WtLogEntry *entry, const WtLogNames *names)
{
  WtWarSetting setting = MAX (word_of (entry, &wt_war_setting_words), 0);
  const char *label = wt_war_setting_label (setting);

  if (setting == WT_WAR_SET_FORT_HP)
    return g_strdup_printf (_ ("The GM sets the fortification’s HP to %d."), entry->amount);
  if (setting == WT_WAR_SET_ENGAGED)
    return entry->amount
               ? g_strdup_printf (_ ("The GM engages %s with %s."), names->army, names->other)
               : g_strdup_printf (_ ("The GM parts %s from %s."), names->army, names->other);
  if (setting < WT_WAR_SET_REACTION)
    return g_strdup_printf (_ ("The GM sets “%s” of %s to %d."), label, names->army, entry->amount);
  return entry->amount ? g_strdup_printf (_ ("The GM turns “%s” on for %s."), label, names->army)
                       : g_strdup_printf (_ ("The GM turns “%s” off for %s."), label, names->army);
}

static char *
stalemate_text (int rounds)
{
  if (rounds == 0)
    return g_strdup (_ ("The GM calls a stalemate."));
  return g_strdup_printf (WT_PLURAL ("After %d round without a wound, it is a stalemate.",
                                     "After %d rounds without a wound, it is a stalemate.", rounds),
                          rounds);
}

char *
wt_encounter_sentence (const WtLogEntry *entry, const WtLogNames *names)
{
  const char *army = names->army;

  switch ((WtEncounterLogKind) wt_log_kind (entry)) {
  case WT_ENCOUNTER_LOG_BEGAN:
    return entry->hex ? g_strdup_printf (_ ("%s gives battle to %s at %s."), names->faction,
                                         names->other_faction, names->hex)
                      : g_strdup_printf (_ ("%s gives battle to %s."), names->faction,
                                         names->other_faction);
  case WT_ENCOUNTER_LOG_INITIATIVE:
    return g_strdup_printf (_ ("%s rolls initiative."), army);
  case WT_ENCOUNTER_LOG_CROWDED_OUT:
    return g_strdup_printf (
        _ ("The fortification has no room for %s, which is no longer fortified."), army);
  case WT_ENCOUNTER_LOG_ROUND:
    return g_strdup_printf (_ ("Round %d begins."), entry->round);
  case WT_ENCOUNTER_LOG_TURN:
    return g_strdup_printf (_ ("It is the turn of %s."), army);
  case WT_ENCOUNTER_LOG_ACTED:
    return deed_text (entry, names);
  case WT_ENCOUNTER_LOG_FLAME:
    return g_strdup_printf (_ ("%s tries to avoid the Flaming Shot of %s."), army, names->other);
  case WT_ENCOUNTER_LOG_ROUT_CHECK:
    return g_strdup_printf (_ ("%s makes a rout check against %s."), army, names->other);
  case WT_ENCOUNTER_LOG_NERVE:
    return g_strdup_printf (_ ("%s, hit while shaken, tries to keep its nerve."), army);
  case WT_ENCOUNTER_LOG_SURVIVAL:
    return g_strdup_printf (_ ("%s, hit while defeated, tries to hold together."), army);
  case WT_ENCOUNTER_LOG_DAMAGED:
    return g_strdup_printf (_ ("%s takes %d damage."), army, entry->amount);
  case WT_ENCOUNTER_LOG_HEALED:
    return g_strdup_printf (_ ("%s regains %d HP."), army, entry->amount);
  case WT_ENCOUNTER_LOG_DEFEATED:
    return g_strdup_printf (_ ("%s is defeated."), army);
  case WT_ENCOUNTER_LOG_DESTROYED:
    return g_strdup_printf (_ ("%s is destroyed."), army);
  case WT_ENCOUNTER_LOG_ROUTED:
    return g_strdup_printf (_ ("%s is routed."), army);
  case WT_ENCOUNTER_LOG_RALLIED:
    return g_strdup_printf (_ ("%s is no longer routed."), army);
  case WT_ENCOUNTER_LOG_RESOLUTE:
    return g_strdup_printf (_ ("%s will make no more rout checks."), army);
  case WT_ENCOUNTER_LOG_FLED:
    return g_strdup_printf (_ ("%s flees the field."), army);
  case WT_ENCOUNTER_LOG_DISTANT:
    return g_strdup_printf (_ ("%s is distant."), army);
  case WT_ENCOUNTER_LOG_NEAR:
    return g_strdup_printf (_ ("%s is no longer distant."), army);
  case WT_ENCOUNTER_LOG_UNFORTIFIED:
    return g_strdup_printf (_ ("%s is no longer fortified."), army);
  case WT_ENCOUNTER_LOG_SMITTEN:
    return g_strdup_printf (_ ("Great magic defeats %s outright."), army);
  case WT_ENCOUNTER_LOG_ENGAGED:
    return g_strdup_printf (_ ("%s engages %s."), army, names->other);
  case WT_ENCOUNTER_LOG_BARRED:
    return g_strdup_printf (
        _ ("%s cannot engage %s: one of them is fortified, or already faces four."), army,
        names->other);
  case WT_ENCOUNTER_LOG_DISENGAGED:
    return g_strdup_printf (_ ("%s is free of %s."), army, names->other);
  case WT_ENCOUNTER_LOG_WORSENED:
    return condition_text (entry, names, TRUE);
  case WT_ENCOUNTER_LOG_EASED:
    return condition_text (entry, names, FALSE);
  case WT_ENCOUNTER_LOG_AFFECTED:
    return effect_text (entry, names);
  case WT_ENCOUNTER_LOG_UNAFFECTED:
    return expiry_text (entry, names);
  case WT_ENCOUNTER_LOG_FORT_DAMAGED:
    return g_strdup_printf (_ ("The fortification takes %d damage, and has %d HP left."),
                            entry->amount, entry->limit);
  case WT_ENCOUNTER_LOG_FORT_FELL:
    return g_strdup (_ ("The fortification falls."));
  case WT_ENCOUNTER_LOG_OVERRIDDEN:
    return override_text (entry, names);
  case WT_ENCOUNTER_LOG_RULED:
    return g_strdup (_ ("The GM gave that roll its result."));
  case WT_ENCOUNTER_LOG_WON:
    return g_strdup_printf (_ ("%s wins the battle against %s."), names->faction,
                            names->other_faction);
  case WT_ENCOUNTER_LOG_DRAWN:
    return g_strdup (_ ("Both sides are out of the fight: it is a draw."));
  case WT_ENCOUNTER_LOG_STALEMATE:
    return stalemate_text (entry->amount);
  case WT_ENCOUNTER_LOG_XP:
    return g_strdup_printf (_ ("%s gains %d XP for %s."), names->faction, entry->amount,
                            names->other);
  case WT_ENCOUNTER_LOG_DUEL:
    return entry->amount > 0
               ? g_strdup_printf (_ ("The heroes of %s beat their foe."), names->faction)
               : g_strdup_printf (_ ("The heroes of %s fail to beat their foe."), names->faction);
  case WT_ENCOUNTER_LOG_VICTORY_CHECK:
    return g_strdup_printf (_ ("%s rolls Warfare for its victory."), names->faction);
  case WT_ENCOUNTER_LOG_LOSS_CHECK:
    return g_strdup_printf (_ ("%s rolls Defense for its loss."), names->faction);
  case WT_ENCOUNTER_LOG_UNREST:
    return g_strdup_printf (_ ("%s gains %d Unrest."), names->faction, entry->amount);
  case WT_ENCOUNTER_LOG_TRIUMPH:
    return g_strdup_printf (
        _ ("As the next turn starts, %s will gain 1 Fame or Infamy and lose 1 Unrest."),
        names->faction);
  case WT_ENCOUNTER_LOG_BEFORE_FIRST:
    break;
  }
  g_assert_not_reached ();
}
