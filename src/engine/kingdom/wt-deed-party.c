/* K22: armies that travel with the player characters. And the GM's own hand. */
#include "wt-deed-private.h"

#include "wt-encounter-setup.h"

#include <glib/gi18n-lib.h>

static gboolean
may_travel (const WtProfile *profile, GError **error)
{
  const WtArmy *army = profile->army;

  if (army->lost)
    return wt_refuse (error, "K89", _ ("%s is lost, and can only Recover"), wt_name (army));
  if (profile->hp == 0)
    return wt_refuse (error, "K83", _ ("%s is defeated, and cannot keep up"), wt_name (army));
  return army->mired < WT_MAX_CONDITION ||
         wt_refuse (error, "K92", _ ("%s is pinned, and cannot keep up"), wt_name (army));
}

gboolean
wt_weigh_join (WtProspect *prospect, GError **error)
{
  const WtArmy *army = prospect->profile->army;

  if (army->with_party)
    return wt_refuse (error, "K22", _ ("%s is already with the party"), wt_name (army));
  if (!prospect->kingdom || !army->hex || prospect->kingdom->party != army->hex)
    return wt_refuse (error, "K22", _ ("the party must be in the same hex to fetch %s"),
                      wt_name (army));
  return may_travel (prospect->profile, error);
}

gboolean
wt_enact_join (WtDoing *doing, GError **error)
{
  doing->army->with_party = TRUE;
  wt_doing_log (doing, WT_REALM_LOG_JOINED_PARTY);
  return TRUE;
}

gboolean
wt_weigh_leave (WtProspect *prospect, GError **error)
{
  const WtArmy *army = prospect->profile->army;
  return army->with_party ||
         wt_refuse (error, "K22", _ ("%s is not with the party"), wt_name (army));
}

gboolean
wt_enact_leave (WtDoing *doing, GError **error)
{
  doing->army->with_party = FALSE;
  wt_doing_log (doing, WT_REALM_LOG_LEFT_PARTY);
  return TRUE;
}

static gboolean
follows (const WtProspect *prospect, const WtArmy *army)
{
  return army->with_party && army->faction == prospect->kingdom->id;
}

gboolean
wt_weigh_travel (WtProspect *prospect, GError **error)
{
  const WtCampaign *campaign = prospect->campaign;
  const WtProvince *to =
      wt_kingdom_find (campaign->provinces, &wt_province_type, prospect->deed->hex, error);

  if (!to)
    return FALSE;
  if (to->id == prospect->kingdom->party)
    return wt_refuse (error, "K22", _ ("the party is already in %s"), wt_name (to));
  WT_FOREACH (WtArmy, army, campaign->realms->armies)
    if (follows (prospect, army) &&
        !(wt_army_is_out_of_battle (campaign->realms, army, "K22", error) &&
          wt_prospect_find_land (prospect, to->id, error)))
      return FALSE;
  return TRUE;
}

/* One that can no longer keep up is left where it is. */
gboolean
wt_enact_travel (WtDoing *doing, GError **error)
{
  const WtProspect *prospect = doing->prospect;
  WtLogEntry *entry = wt_doing_log (doing, WT_REALM_LOG_TRAVELLED);

  entry->hex = wt_doing_kingdom (doing)->party = doing->deed->hex;
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies) {
    if (!follows (prospect, army))
      continue;
    g_autoptr (WtProfile) profile = wt_profile_new (prospect->campaign, army);
    doing->army = wt_play_army (doing->play, army->id, NULL);
    if (may_travel (profile, NULL)) {
      wt_doing_move (doing, doing->deed->hex);
      entry->amount++;
    } else {
      wt_enact_leave (doing, NULL);
    }
  }
  return TRUE;
}

gboolean
wt_weigh_confront (WtProspect *prospect, GError **error)
{
  const WtRealms *realms = prospect->campaign->realms;
  const WtArmy *army = prospect->profile->army;
  gboolean escorted = FALSE;
  g_autoptr (WtEncounter) battle =
      wt_encounter_new_in_hex (prospect->campaign, army->hex, army->faction, error);

  if (!battle)
    return FALSE;
  WT_FOREACH (WtArmy, other, realms->armies) {
    if (!wt_encounter_find (battle, other->id, NULL))
      continue;
    if (!wt_army_is_out_of_battle (realms, other, "K22", error))
      return FALSE;
    escorted |= other->with_party;
  }
  return escorted || wt_refuse (error, "K22",
                                _ ("no army here travels with the party; an Offensive Gambit "
                                   "starts any other battle"));
}

gboolean
wt_enact_confront (WtDoing *doing, GError **error)
{
  wt_doing_log (doing, WT_REALM_LOG_CONFRONTED);
  return wt_play_order_encounter (doing->play, doing->army->hex, doing->faction, 0, 0, error) !=
         NULL;
}

gboolean
wt_weigh_place (WtProspect *prospect, GError **error)
{
  const WtArmy *army = prospect->profile->army;
  const WtProvince *to = wt_kingdom_find (prospect->campaign->provinces, &wt_province_type,
                                          prospect->deed->hex, error);

  return to && (to->id != army->hex ||
                wt_refuse (error, NULL, _ ("%s is already in %s"), wt_name (army), wt_name (to)));
}

gboolean
wt_enact_place (WtDoing *doing, GError **error)
{
  doing->army->with_party = FALSE;
  wt_doing_move (doing, doing->deed->hex);
  wt_doing_log (doing, WT_REALM_LOG_PLACED);
  return TRUE;
}
