#include "wt-encounter-setup.h"

#include "wt-profile.h"

#include <glib/gi18n-lib.h>

static WtWarSide *
side_new (const WtCampaign *campaign, WtId faction)
{
  const WtKingdom *kingdom = wt_campaign_kingdom (campaign, faction);
  WtWarSide *side = wt_record_new (&wt_war_side_type);

  side->faction = faction;
  side->computer = !kingdom || !kingdom->players;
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

WtEncounter *
wt_encounter_new (const WtCampaign *campaign, WtId hex, WtId attackers, WtId defenders)
{
  WtEncounter *encounter = wt_record_new (&wt_encounter_type);
  g_autofree char *stem =
      g_strdup_printf ("battle-%u", wt_list_len (campaign->realms->encounters) + 1);

  encounter->id = wt_id_unique (stem, wt_list_has_id, campaign->realms->encounters);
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

/* An army that is a friend to both sides stays out, unless the side is its own faction's. */
static gboolean
sides_with (const WtCampaign *campaign, const WtEncounter *encounter, const WtArmy *army,
            WtWarCamp camp)
{
  WtId own = encounter->sides[camp]->faction;
  WtId enemy = encounter->sides[wt_war_other_camp (camp)]->faction;
  return army->faction == own || (are_friends (campaign, army->faction, own) &&
                                  !are_friends (campaign, army->faction, enemy));
}

static gboolean
enlist_all (WtEncounter *encounter, const WtCampaign *campaign, GError **error)
{
  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    if (!is_ready (campaign, army, encounter->hex) || wt_encounter_find (encounter, army->id, NULL))
      continue;
    for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
      if (sides_with (campaign, encounter, army, camp) &&
          !wt_encounter_enlist (encounter, camp, army->id))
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
          encounter->sides[side]->faction == faction) {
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
