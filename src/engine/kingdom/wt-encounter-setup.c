#include "wt-encounter-setup.h"

#include "wt-kingdom-private.h"

#include <glib/gi18n-lib.h>

static WtWarSide *
side_new (const WtCampaign *campaign, WtId faction)
{
  WtWarSide *side = wt_record_new (&wt_war_side_type);

  side->faction = faction;
  side->computer = !wt_campaign_is_players (campaign, faction);
  return side;
}

static gboolean
are_friends (const WtCampaign *campaign, WtId a, WtId b)
{
  return wt_factions_friendly (wt_campaign_faction (campaign, a),
                               wt_campaign_faction (campaign, b));
}

static gboolean
has_garrison (const WtCampaign *campaign, WtId hex, WtId faction)
{
  WT_FOREACH (WtArmy, army, campaign->realms->armies)
    if (army->hex == hex && army->garrison != WT_GARRISON_NONE &&
        are_friends (campaign, army->faction, faction))
      return TRUE;
  return FALSE;
}

/* Whoever is garrisoned there holds the fortification; failing that, whoever owns the hex. */
static WtWarCamp
holder_of (const WtEncounter *encounter, const WtCampaign *campaign, const WtProvince *province)
{
  WtId attackers = encounter->sides[WT_WAR_ATTACKERS]->faction;

  if (has_garrison (campaign, province->id, encounter->sides[WT_WAR_DEFENDERS]->faction))
    return WT_WAR_DEFENDERS;
  return has_garrison (campaign, province->id, attackers) ||
                 are_friends (campaign, province->owner, attackers)
             ? WT_WAR_ATTACKERS
             : WT_WAR_DEFENDERS;
}

void
wt_encounter_set_hex (WtEncounter *encounter, const WtCampaign *campaign, WtId hex)
{
  const WtProvince *province = wt_campaign_province (campaign, hex);
  const WtHex *features = wt_hexes_get (campaign->realms->hexes, hex);

  encounter->hex = hex;
  encounter->fort = features->fort;
  encounter->fort_damage = features->fort_damage;
  encounter->holder =
      province && features->fort ? holder_of (encounter, campaign, province) : WT_WAR_DEFENDERS;
  encounter->ground.difficult = province && (province->terrain == WT_TERRAIN_SWAMP ||
                                             province->terrain == WT_TERRAIN_MOUNTAINS);
}

/* A new battle must not share the lines of one that was deleted, nor throw its dice again. */
static gboolean
is_encounter_id (WtId id, gconstpointer data)
{
  const WtRealms *realms = data;

  WT_FOREACH (WtLogEntry, entry, realms->log)
    if (entry->encounter == id)
      return TRUE;
  return wt_list_has_id (id, realms->encounters);
}

WtEncounter *
wt_encounter_new (const WtCampaign *campaign, WtId hex, WtId attackers, WtId defenders)
{
  WtEncounter *encounter = wt_record_new (&wt_encounter_type);
  g_autofree char *stem =
      g_strdup_printf ("battle-%u", wt_list_len (campaign->realms->encounters) + 1);

  encounter->id = wt_id_unique (stem, is_encounter_id, campaign->realms);
  encounter->turn = campaign->realms->turn;
  encounter->sides[WT_WAR_ATTACKERS] = side_new (campaign, attackers);
  encounter->sides[WT_WAR_DEFENDERS] = side_new (campaign, defenders);
  wt_encounter_set_hex (encounter, campaign, hex);
  return encounter;
}

void
wt_encounter_withdraw (WtEncounter *encounter, WtId army)
{
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    WtWarSide *side = wt_record_edit (&encounter->sides[camp]);
    for (guint i = wt_list_len (side->combatants); i-- > 0;) {
      const WtCombatant *combatant = wt_list_get (side->combatants, i);
      if (combatant->army == army)
        wt_list_remove (&side->combatants, i);
      else if (wt_ids_contain (combatant->engaged, army))
        wt_ids_remove (&((WtCombatant *) wt_list_edit (&side->combatants, i))->engaged, army);
    }
  }
}

gboolean
wt_encounter_enlist (WtEncounter *encounter, WtWarCamp camp, WtId army)
{
  if (wt_list_len (encounter->sides[camp]->combatants) >= WT_WAR_MAX_SIDE)
    return FALSE;
  wt_encounter_withdraw (encounter, army);
  WtCombatant *combatant =
      wt_list_add_new (&encounter->sides[camp]->combatants, &wt_combatant_type);
  combatant->army = army;
  return TRUE;
}

static gboolean
is_ready (const WtCampaign *campaign, const WtArmy *army, WtId hex)
{
  if (army->hex != hex || army->lost)
    return FALSE;
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  return profile->hp > 0;
}

/* Returns: (nullable): the faction of the first army there that is, or is not, a friend. */
static WtId
find_faction (const WtCampaign *campaign, WtId hex, WtId faction, gboolean friendly)
{
  WT_FOREACH (WtArmy, army, campaign->realms->armies)
    if (is_ready (campaign, army, hex) &&
        are_friends (campaign, army->faction, faction) == friendly)
      return army->faction;
  return NULL;
}

/* A friend to both sides stays out, unless the side is its own. */
static gboolean
sides_with (const WtCampaign *campaign, const WtEncounter *encounter, WtId faction, WtWarCamp camp)
{
  WtId own = encounter->sides[camp]->faction;
  WtId enemy = encounter->sides[wt_war_other_camp (camp)]->faction;
  return faction == own ||
         (are_friends (campaign, faction, own) && !are_friends (campaign, faction, enemy));
}

/* The players lead any side that has an army of theirs, or the computer would play it, and their
 * kingdom would have neither its XP nor its roll (K102, K104). */
static gboolean
take_in (WtEncounter *encounter, const WtCampaign *campaign, WtWarCamp camp, const WtArmy *army)
{
  if (!wt_encounter_enlist (encounter, camp, army->id))
    return FALSE;

  WtWarSide *side = wt_record_edit (&encounter->sides[camp]);
  if (wt_campaign_is_players (campaign, army->faction) &&
      !wt_campaign_is_players (campaign, side->faction)) {
    side->faction = army->faction;
    side->computer = FALSE;
  }
  return TRUE;
}

static gboolean
enlist_all (WtEncounter *encounter, const WtCampaign *campaign, GError **error)
{
  /* Sides are taken by the factions that began it, whoever comes to lead them. */
  g_autoptr (WtEncounter) begun = wt_record_copy (encounter);

  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    if (!is_ready (campaign, army, encounter->hex) || wt_encounter_find (encounter, army->id, NULL))
      continue;
    for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
      if (sides_with (campaign, begun, army->faction, camp) &&
          !take_in (encounter, campaign, camp, army))
        return wt_refuse (error, NULL,
                          _ ("a side has too many armies in that hex; the limit is %d"),
                          WT_WAR_MAX_SIDE);
  }
  return TRUE;
}

WtEncounter *
wt_encounter_new_in_hex (const WtCampaign *campaign, WtId hex, WtId faction, GError **error)
{
  WtId enemy = find_faction (campaign, hex, faction, FALSE);

  if (!hex || !find_faction (campaign, hex, faction, TRUE)) {
    wt_refuse (error, "K25", _ ("the attackers have no army in that hex that can fight"));
    return NULL;
  }
  if (!enemy) {
    wt_refuse (error, "K25", _ ("there is no enemy army in that hex that can fight"));
    return NULL;
  }
  g_autoptr (WtEncounter) encounter = wt_encounter_new (campaign, hex, faction, enemy);
  return enlist_all (encounter, campaign, error) ? g_steal_pointer (&encounter) : NULL;
}

/* @camp: (out): the side of @faction. */
static WtId
find_waiting (const WtCampaign *campaign, WtId hex, WtId faction, WtWarCamp *camp)
{
  WT_FOREACH (WtEncounter, encounter, campaign->realms->encounters)
    for (WtWarCamp side = 0; side < WT_N_WAR_CAMPS; side++)
      if (encounter->hex == hex && encounter->phase == WT_WAR_MUSTERING &&
          sides_with (campaign, encounter, faction, side)) {
        *camp = side;
        return encounter->id;
      }
  return NULL;
}

WtEncounter *
wt_play_order_encounter (WtPlay *play, WtId hex, WtId faction, int own, int enemy, GError **error)
{
  WtWarCamp camp = WT_WAR_ATTACKERS;
  WtId id = find_waiting (play->campaign, hex, faction, &camp);

  if (!id) {
    WtEncounter *fresh = wt_encounter_new_in_hex (play->campaign, hex, faction, error);
    if (!fresh)
      return NULL;
    id = fresh->id;
    wt_list_put (&wt_play_realms (play)->encounters, fresh);
  }
  WtEncounter *encounter = wt_list_edit_id (&wt_play_realms (play)->encounters, id);
  WtWarSide *ours = wt_record_edit (&encounter->sides[camp]);
  WtWarSide *theirs = wt_record_edit (&encounter->sides[wt_war_other_camp (camp)]);

  ours->gambit = MAX (ours->gambit, own);
  theirs->gambit = MAX (theirs->gambit, enemy);
  return enlist_all (encounter, play->campaign, error) ? encounter : NULL;
}

void
wt_play_reinforce (WtPlay *play, const WtArmy *army)
{
  WtWarCamp camp = WT_WAR_ATTACKERS;
  WtId id = find_waiting (play->campaign, army->hex, army->faction, &camp);

  if (!id || !is_ready (play->campaign, army, army->hex))
    return;
  WtEncounter *encounter = wt_list_edit_id (&wt_play_realms (play)->encounters, id);
  if (!wt_encounter_find (encounter, army->id, NULL))
    take_in (encounter, play->campaign, camp, army);
}
