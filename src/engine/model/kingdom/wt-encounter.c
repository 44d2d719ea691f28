#include "wt-encounter.h"

#include "wt-error.h"
#include "wt-fields.h"

#include <glib/gi18n-lib.h>

#define MOST_COUNTED 99999999

#define RECORD WtCombatant
static const WtField combatant_fields[] = {
  { F_NEEDS ("army", army, ARMY) },
  { F_INT ("initiative", initiative, -99999, 99999) },
  { F_FLAGS ("state", state, wt_war_state_words) },
  { F_IDS ("engaged", engaged, ARMY, WT_WAR_MAX_LINKS), .flags = WT_FIELD_SORTED },
  { F_INT ("shots-spent", shots_spent, 0, MOST_COUNTED) },
  { F_INT ("wounds", wounds, 0, MOST_COUNTED) },
  { F_INT ("modifier", modifier, -WT_MAX_MODIFIER, WT_MAX_MODIFIER) },
  { F_INT ("rolls", rolls, 0, MOST_COUNTED) },
};
const WtRecordType wt_combatant_type = { DESCRIBE ("combatant", combatant_fields) };
#undef RECORD

#define RECORD WtFallen
static const WtField fallen_fields[] = {
  { F_KEY ("army", army) },
  { F_NAME },
  { F_NEEDS ("faction", faction, FACTION) },
  { F_ENUM ("class", army_class, wt_army_class_words) },
  { F_INT ("place", place, 0, WT_WAR_MAX_SIDE - 1) },
  { F_INT ("initiative", initiative, -99999, 99999) },
  { F_INT ("wounds", wounds, 0, MOST_COUNTED) },
};
const WtRecordType wt_fallen_type = { DESCRIBE ("fallen", fallen_fields) };
#undef RECORD

#define RECORD WtWarSide
static const WtField side_fields[] = {
  { F_NEEDS ("faction", faction, FACTION) },
  { F_BOOL ("computer", computer) },
  { F_BOOL ("typed-dice", typed_dice) },
  { F_INT ("gambit", gambit, 0, 4) },
  { F_INT ("great-magic", magic, 0, 2) },
  { F_BOOL ("duel", duel) },
  { F_BOOL ("wiped-out", wiped_out) },
  { F_INT ("spoils", spoils, 0, WT_MAX_LEVEL) },
  { F_INT ("rolls", rolls, 0, MOST_COUNTED) },
  { F_LIST ("combatant", combatants, WT_WAR_MAX_SIDE, &wt_combatant_type) },
  { F_LIST ("fallen", fallen, WT_WAR_MAX_SIDE, &wt_fallen_type) },
};
const WtRecordType wt_war_side_type = { DESCRIBE ("war-side", side_fields) };
#undef RECORD

#define RECORD WtWarEffect
static const WtField effect_fields[] = {
  { F_ENUM ("kind", kind, wt_war_effect_words), .flags = WT_FIELD_REQUIRED },
  { F_NEEDS ("army", army, ARMY) },
  { F_INT ("value", value, 0, WT_MAX_CONDITION) },
  { F_REF ("cause", cause, ARMY) },
  { F_ID ("against", against) },
  { F_ENUM ("ends", ends, wt_war_ending_words) },
  { F_REF ("turn-of", turn_of, ARMY) },
};
const WtRecordType wt_war_effect_type = { DESCRIBE ("war-effect", effect_fields) };
#undef RECORD

#define RECORD WtWarStep
static const WtField step_fields[] = {
  { F_ENUM ("kind", kind, wt_war_step_words), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("side", camp, wt_war_camp_words) },
  { F_REF ("army", army, ARMY) },
  { F_ENUM ("action", verb, wt_war_verb_words) },
  { F_REF ("target", target, ARMY) },
  { F_BOOL ("at-fortification", at_fort) },
  { F_REF ("ally", ally, ARMY) },
  { F_IDS ("among", among, ARMY, WT_WAR_MAX_SIDE), .flags = WT_FIELD_SORTED },
  { F_INT ("amount", amount, -1, 3) },
  WT_WAR_RULING_FIELDS,
};
const WtRecordType wt_war_step_type = { DESCRIBE ("war-step", step_fields) };
#undef RECORD

#define RECORD WtEncounter
static const WtField encounter_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_REF ("hex", hex, PROVINCE) },
  { F_INT ("turn", turn, 1, WT_MAX_CHAPTER), .fallback = 1 },
  { F_ENUM ("light", ground.light, wt_war_light_words) },
  { F_ENUM ("weather", ground.weather, wt_war_weather_words) },
  { F_ENUM ("wind", ground.wind, wt_war_wind_words) },
  { F_BOOL ("difficult-terrain", ground.difficult) },
  { F_REF ("fortification", fort, FORT_TYPE) },
  { F_INT ("fortification-damage", fort_damage, 0, MOST_COUNTED) },
  { F_ENUM ("held-by", holder, wt_war_camp_words), .fallback = WT_WAR_DEFENDERS },
  { F_ENUM ("phase", phase, wt_war_phase_words) },
  { F_ENUM ("result", result, wt_war_result_words) },
  { F_INT ("round", round, 0, WT_WAR_MAX_ROUND) },
  { F_INT ("quiet-rounds", quiet, 0, WT_WAR_QUIET_ROUNDS) },
  { F_REF ("acting", acting, ARMY) },
  { F_INT ("actions", actions, 0, WT_WAR_ACTIONS) },
  { F_INT ("attacks", attacks, 0, WT_WAR_ACTIONS) },
  { F_REF ("focus", focus, ARMY) },
  { F_BOOL ("scattered", scattered) },
  { F_CHILD ("attackers", sides[WT_WAR_ATTACKERS], &wt_war_side_type), .flags = WT_FIELD_REQUIRED },
  { F_CHILD ("defenders", sides[WT_WAR_DEFENDERS], &wt_war_side_type), .flags = WT_FIELD_REQUIRED },
  { F_LIST ("effect", effects, WT_WAR_MAX_EFFECTS, &wt_war_effect_type) },
  { F_LIST ("step", steps, WT_WAR_MAX_STEPS, &wt_war_step_type) },
};
const WtRecordType wt_encounter_type = { DESCRIBE ("encounter", encounter_fields), .keyed = TRUE };
#undef RECORD

const WtCombatant *
wt_encounter_find (const WtEncounter *encounter, WtId army, WtWarCamp *camp)
{
  for (WtWarCamp side = 0; side < WT_N_WAR_CAMPS; side++) {
    WT_FOREACH (WtCombatant, combatant, encounter->sides[side]->combatants) {
      if (combatant->army != army)
        continue;
      if (camp)
        *camp = side;
      return combatant;
    }
  }
  return NULL;
}

gboolean
wt_encounter_engaged (const WtEncounter *encounter, WtId a, WtId b)
{
  const WtCombatant *first = wt_encounter_find (encounter, a, NULL);
  const WtCombatant *second = wt_encounter_find (encounter, b, NULL);
  return first && second &&
         (wt_ids_contain (first->engaged, b) || wt_ids_contain (second->engaged, a));
}

WtId
wt_encounter_winner (const WtEncounter *encounter)
{
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    if (encounter->result == wt_war_victory_of (camp))
      return encounter->sides[camp]->faction;
  return NULL;
}

static gboolean
is_under_way (const WtEncounter *encounter)
{
  return encounter->phase != WT_WAR_MUSTERING && encounter->phase != WT_WAR_OVER;
}

const WtEncounter *
wt_realms_pending_encounter (const WtRealms *realms)
{
  const WtEncounter *waiting = NULL;

  WT_FOREACH (WtEncounter, encounter, realms->encounters) {
    if (is_under_way (encounter))
      return encounter;
    if (!waiting && encounter->phase == WT_WAR_MUSTERING)
      waiting = encounter;
  }
  return waiting;
}

const WtEncounter *
wt_realms_latest_encounter (const WtRealms *realms)
{
  const WtLogEntry *last = wt_list_get (realms->log, wt_list_len (realms->log) - 1);
  return last ? wt_list_find (realms->encounters, last->encounter) : NULL;
}

static void
drop_strangers (WtWarSide *side, const WtRealms *realms)
{
  for (guint i = wt_list_len (side->combatants); i-- > 0;)
    if (!wt_realms_army (realms, ((const WtCombatant *) wt_list_get (side->combatants, i))->army))
      wt_list_remove (&side->combatants, i);
}

void
wt_realms_keep_battles_of (WtRealms *realms, int turn)
{
  g_autoptr (WtList) all = g_steal_pointer (&realms->encounters);

  WT_FOREACH (WtEncounter, encounter, all) {
    if (encounter->turn != turn || encounter->phase != WT_WAR_OVER)
      continue;
    WtEncounter *kept = wt_record_copy (encounter);
    for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
      drop_strangers (wt_record_edit (&kept->sides[camp]), realms);
    wt_list_append (&realms->encounters, kept);
  }
}

gboolean
wt_realms_has_fought (const WtRealms *realms, WtId army)
{
  WT_FOREACH (WtEncounter, encounter, realms->encounters)
    if (encounter->turn == realms->turn && encounter->phase != WT_WAR_MUSTERING &&
        wt_encounter_find (encounter, army, NULL))
      return TRUE;
  return FALSE;
}

gboolean
wt_realms_is_fighting (const WtRealms *realms, WtId army)
{
  WT_FOREACH (WtEncounter, encounter, realms->encounters)
    if (is_under_way (encounter) && wt_encounter_find (encounter, army, NULL))
      return TRUE;
  return FALSE;
}

static gboolean
check_links (const WtEncounter *encounter, const WtCombatant *combatant, WtWarCamp camp,
             GError **error)
{
  int links = 0;

  WT_FOREACH_ID (id, combatant->engaged) {
    WtWarCamp other = camp;
    if (wt_encounter_find (encounter, id, &other) && other != camp)
      continue;
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("'%s' is engaged with '%s', which is not on the other side; correct 'engaged'"),
                 combatant->army, id);
    return FALSE;
  }
  WT_FOREACH (WtCombatant, enemy, encounter->sides[wt_war_other_camp (camp)]->combatants)
    links += wt_ids_contain (combatant->engaged, enemy->army) ||
             wt_ids_contain (enemy->engaged, combatant->army);
  if (links <= WT_WAR_MAX_LINKS)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
               _ ("'%s' is engaged with too many armies; the limit is %d"), combatant->army,
               WT_WAR_MAX_LINKS);
  return FALSE;
}

static gboolean
check_combatant (const WtEncounter *encounter, const WtCombatant *combatant, WtWarCamp camp,
                 GError **error)
{
  if (wt_encounter_find (encounter, combatant->army, NULL) == combatant)
    return check_links (encounter, combatant, camp, error);
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
               _ ("army '%s' is in this encounter twice; remove one <combatant>"), combatant->army);
  return FALSE;
}

static gboolean
check_encounter (const WtEncounter *encounter, gconstpointer *culprit, GError **error)
{
  *culprit = encounter;
  if (encounter->sides[WT_WAR_ATTACKERS]->faction == encounter->sides[WT_WAR_DEFENDERS]->faction) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("both sides of an encounter have the same faction; change one"));
    return FALSE;
  }
  if ((encounter->result == WT_WAR_UNDECIDED) != (encounter->phase < WT_WAR_AFTERMATH)) {
    g_set_error_literal (
        error, WT_ERROR, WT_ERROR_INVALID,
        _ ("an encounter has a 'result' just when its 'phase' is aftermath or over"));
    return FALSE;
  }
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    WT_FOREACH (WtCombatant, combatant, encounter->sides[camp]->combatants) {
      *culprit = combatant;
      if (!check_combatant (encounter, combatant, camp, error))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
wt_encounters_check (const WtCampaign *campaign, gconstpointer *culprit, GError **error)
{
  WT_FOREACH (WtEncounter, encounter, campaign->realms->encounters)
    if (!check_encounter (encounter, culprit, error))
      return FALSE;
  return TRUE;
}
