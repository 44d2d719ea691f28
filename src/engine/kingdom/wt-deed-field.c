/* The activities that depend on the map: Deploy, Garrison and Offensive Gambit. */
#include "wt-deed-private.h"

#include "wt-encounter-setup.h"

#include <glib/gi18n-lib.h>

#define BAN_TURNS 4 /* K24 */

static const WtMeans conveyances[] = {
  { WT_SKILL_EXPLORATION, WT_RANK_UNTRAINED },
  { WT_SKILL_BOATING, WT_RANK_UNTRAINED },
  { WT_SKILL_MAGIC, WT_RANK_MASTER },
};

static WtMarch
march_by (const WtProspect *prospect, WtSkill skill)
{
  const WtArmy *army = prospect->profile->army;
  return wt_march_find (prospect->campaign, army->faction, skill, army->hex, prospect->deed->hex);
}

static gboolean
is_within_range (WtMarch march)
{
  return march.route && march.cost <= march.range;
}

/* With no skill named, an army marches; boats and then magic take it where it cannot. */
static void
find_way (WtProspect *prospect)
{
  gboolean free_choice = !prospect->deed->skill && !prospect->deed->forced;

  if (!prospect->deed->skill)
    prospect->skill = WT_SKILL_EXPLORATION;
  prospect->march = march_by (prospect, prospect->skill);
  for (gsize i = 1;
       free_choice && !is_within_range (prospect->march) && i < G_N_ELEMENTS (conveyances); i++) {
    if (prospect->kingdom->ranks[conveyances[i].skill] < conveyances[i].rank)
      continue;
    WtMarch other = march_by (prospect, conveyances[i].skill);
    wt_ids_unref (is_within_range (other) ? prospect->march.route : other.route);
    if (is_within_range (other)) {
      prospect->march = other;
      prospect->skill = conveyances[i].skill;
    }
  }
}

gboolean
wt_weigh_deploy (WtProspect *prospect, GError **error)
{
  const WtArmy *army = prospect->profile->army;
  const WtMarch *march = &prospect->march;

  if (!wt_prospect_choose_skill (prospect, conveyances, G_N_ELEMENTS (conveyances), error) ||
      !wt_army_is_on_map (army, "K23", error))
    return FALSE;
  const WtProvince *to = wt_prospect_find_land (prospect, prospect->deed->hex, error);
  if (!to)
    return FALSE;
  if (to->id == army->hex)
    return wt_refuse (error, "K23", _ ("%s is already in %s"), wt_name (army), wt_name (to));

  find_way (prospect);
  if (prospect->deed->forced && prospect->skill != WT_SKILL_EXPLORATION)
    return wt_refuse (error, "K23", _ ("only an army that goes on foot can force its march"));
  if (!march->route)
    return wt_refuse (error, "K23",
                      prospect->skill == WT_SKILL_BOATING
                          ? _ ("no connected water leads to %s within %d hexes")
                          : _ ("there is no way to %s within %d hexes"),
                      wt_name (to), march->range);
  if (prospect->profile->hp == 0 && !wt_ids_contain (to->borders, army->hex))
    return wt_refuse (error, "K83", _ ("%s is defeated, and can go only one hex"), wt_name (army));
  if (march->cost > march->range)
    return wt_refuse (error, "K23", _ ("the way to %s counts as %d hexes, and the limit is %d"),
                      wt_name (to), march->cost, march->range);
  prospect->shift = march->by_road;
  wt_prospect_add_control_dc (prospect, march->crossing);
  return TRUE;
}

/* K89: the last dry hex of the first half of the way. */
static WtId
midway (const WtProspect *prospect)
{
  const WtIds *route = prospect->march.route;
  guint at = (route->len - 1) / 2;

  while (at > 0 &&
         wt_campaign_province (prospect->campaign, route->ids[at])->terrain == WT_TERRAIN_WATER)
    at--;
  return route->ids[at];
}

gboolean
wt_enact_deploy (WtDoing *doing, GError **error)
{
  WtArmy *army = doing->army;
  WtLogEntry *entry = wt_doing_roll (doing, WT_REALM_LOG_DEPLOYED);
  gboolean failed = doing->degree <= WT_FAILURE;

  entry->from = army->hex;
  entry->hex = doing->deed->hex;
  entry->amount = doing->prospect->march.cost;
  army->lost = doing->degree == WT_CRITICAL_FAILURE;
  army->with_party = FALSE;
  wt_doing_move (doing, army->lost ? midway (doing->prospect) : doing->deed->hex);
  wt_doing_grant_efficient (doing);
  wt_doing_add_condition (doing, WT_AFFLICTION_WEARY,
                          (doing->degree == WT_FAILURE) + (doing->deed->forced ? 1 + failed : 0));
  if (army->lost)
    wt_doing_roll_unrest (doing);
  if (failed)
    wt_doing_risk_hp (doing, army->lost ? 11 : 6);
  return TRUE;
}

gboolean
wt_weigh_garrison (WtProspect *prospect, GError **error)
{
  const WtCampaign *campaign = prospect->campaign;
  const WtArmy *army = prospect->profile->army;
  const WtHex *hex = wt_hexes_get (campaign->realms->hexes, army->hex);
  const WtProvince *province = wt_campaign_province (campaign, army->hex);
  const WtGarrisonBan *ban = wt_list_find (army->bans, army->hex);
  WtMeans means[3];
  guint len = 0;

  if (!wt_army_is_on_map (army, "K24", error))
    return FALSE;
  if (hex->refuge)
    means[len++] = (WtMeans){ .skill = WT_SKILL_DEFENSE };
  if (hex->settlement)
    means[len++] = (WtMeans){ .skill = WT_SKILL_POLITICS };
  if (hex->work_site)
    means[len++] = (WtMeans){ .skill = WT_SKILL_ENGINEERING };
  if (len == 0)
    return wt_refuse (error, "K24", _ ("%s has no Refuge, settlement or Work Site"),
                      wt_name (province));
  if (ban && ban->until >= campaign->realms->turn)
    return wt_refuse (error, "K24", _ ("%s cannot garrison in %s until turn %d"), wt_name (army),
                      wt_name (province), ban->until + 1);
  wt_prospect_add_control_dc (prospect, wt_hex_standing (campaign, army->faction, province));
  return wt_prospect_choose_skill (prospect, means, len, error);
}

/* An army that tries for better quarters keeps those that it has. */
gboolean
wt_enact_garrison (WtDoing *doing, GError **error)
{
  static const WtGarrison results[WT_N_DEGREES] = { WT_GARRISON_NONE, WT_GARRISON_BRIEF,
                                                    WT_GARRISON_HELD, WT_GARRISON_THRIFTY };
  WtArmy *army = doing->army;

  wt_doing_roll (doing, WT_REALM_LOG_GARRISONED);
  army->garrison = MAX (army->garrison, results[doing->degree]);
  if (doing->degree != WT_CRITICAL_FAILURE) {
    army->with_party = FALSE;
    return TRUE;
  }
  WtGarrisonBan *ban = wt_record_new (&wt_garrison_ban_type);
  ban->hex = army->hex;
  ban->until = doing->play->campaign->realms->turn + BAN_TURNS;
  wt_list_put (&army->bans, ban);
  wt_doing_add_unrest (doing, 1);
  return TRUE;
}

static void
find_sharpest_foe (WtProspect *prospect, const WtWarSide *enemies)
{
  WT_FOREACH (WtCombatant, combatant, enemies->combatants) {
    const WtArmy *foe = wt_realms_army (prospect->campaign->realms, combatant->army);
    g_autoptr (WtProfile) profile = wt_profile_new (prospect->campaign, foe);
    if (prospect->foe &&
        wt_profile_value (profile, WT_STAT_SCOUTING, WT_IF_DC) <= wt_sum_value (&prospect->dc))
      continue;
    WtStance stance = wt_profile_stance (profile);
    stance.when |= WT_IF_DC;
    wt_sum_clear (&prospect->dc);
    prospect->dc = (WtSum){ .explain = TRUE };
    prospect->foe = foe;
    wt_profile_add (profile, WT_STAT_SCOUTING, &stance, &prospect->dc);
  }
}

gboolean
wt_weigh_gambit (WtProspect *prospect, GError **error)
{
  static const WtMeans means[] = { { .skill = WT_SKILL_WARFARE }, { .skill = WT_SKILL_INTRIGUE } };
  const WtArmy *army = prospect->profile->army;
  WtId target = prospect->deed->other;
  WtWarCamp camp = WT_WAR_ATTACKERS;

  if (!wt_army_is_on_map (army, "K25", error))
    return FALSE;
  g_autoptr (WtEncounter) battle =
      wt_encounter_new_in_hex (prospect->campaign, army->hex, army->faction, error);
  if (!battle)
    return FALSE;
  WT_FOREACH (WtCombatant, foe, battle->sides[WT_WAR_DEFENDERS]->combatants)
    if (!wt_army_is_out_of_battle (prospect->campaign->realms,
                                   wt_realms_army (prospect->campaign->realms, foe->army), "K25",
                                   error))
      return FALSE;
  if (target && !(wt_encounter_find (battle, target, &camp) && camp == WT_WAR_DEFENDERS))
    return wt_refuse (error, "K25", _ ("the army to be shaken must be an enemy in this hex"));
  find_sharpest_foe (prospect, battle->sides[WT_WAR_DEFENDERS]);
  return prospect->deed->unchecked || !prospect->kingdom ||
         wt_prospect_choose_skill (prospect, means, G_N_ELEMENTS (means), error);
}

gboolean
wt_enact_gambit (WtDoing *doing, GError **error)
{
  const WtArmy *foe = doing->prospect->foe;
  WtId hex = doing->army->hex;

  doing->degree = WT_FAILURE;
  if (doing->prospect->rolls) {
    WtLogEntry *entry = wt_doing_roll (doing, WT_REALM_LOG_GAMBIT);
    entry->other_faction = foe->faction;
    /* Whoever reads the log may not know of an army in ambush. */
    entry->other = foe->exposure == WT_EXPOSURE_HIDDEN ? NULL : foe->id;
  } else {
    wt_doing_log (doing, WT_REALM_LOG_GAMBIT);
  }
  if (doing->degree == WT_CRITICAL_SUCCESS) {
    WtDoing shock = *doing;
    shock.army =
        wt_play_army (doing->play, doing->deed->other ? doing->deed->other : foe->id, NULL);
    shock.faction = shock.army->faction;
    wt_doing_add_condition (&shock, WT_AFFLICTION_SHAKEN, shock.army->shaken == 0);
  }
  return wt_play_order_encounter (doing->play, hex, doing->faction,
                                  doing->degree >= WT_SUCCESS ? 2 : 0,
                                  doing->degree == WT_CRITICAL_FAILURE ? 4 : 0, error) != NULL;
}
