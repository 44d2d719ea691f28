/* K17 and K28: raising an army. */
#include "wt-deed-private.h"

#include "wt-army-names.h"
#include "wt-error.h"
#include "wt-training.h"

#include <glib/gi18n-lib.h>

gboolean
wt_kingdom_may_recruit (const WtCampaign *campaign, const WtKingdom *kingdom, GError **error)
{
  if (kingdom->step == WT_TURN_UPKEEP)
    return wt_refuse (error, "K19", _ ("Upkeep comes before any activity"));
  if (kingdom->step == WT_TURN_ARMIES)
    return wt_refuse (error, "K19", _ ("recruiting comes before the armies’ activities"));
  if (kingdom->recruiting_barred)
    return wt_refuse (error, "K28", _ ("a critical failure has ended this turn’s recruiting"));
  if (wt_list_len (campaign->realms->armies) < WT_MAX_ARMIES)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("a campaign has at most %d armies"),
               WT_MAX_ARMIES);
  return FALSE;
}

static gboolean
may_raise (const WtProspect *prospect, const WtArmyType *type, GError **error)
{
  const WtRealms *realms = prospect->campaign->realms;
  const WtKingdom *kingdom = prospect->kingdom;
  gboolean related = FALSE;

  if (type->level > kingdom->level)
    return wt_refuse (error, "K17", _ ("%s needs level %d, and the kingdom is level %d"),
                      wt_name (type), type->level, kingdom->level);
  if (!type->group)
    return TRUE;
  WT_FOREACH_ID (id, kingdom->relations)
    related |= wt_realms_army_type (realms, id)->group == type->group;
  if (!related)
    return wt_refuse (error, "K16", _ ("the kingdom has no diplomatic relations with %s"),
                      type->group);
  WT_FOREACH (WtArmy, army, realms->armies)
    if (army->faction == kingdom->id &&
        wt_realms_army_type (realms, army->type)->group == type->group)
      return wt_refuse (error, "K16", _ ("%s send only one army, which is %s"), type->group,
                        wt_name (army));
  return TRUE;
}

static void
describe (WtProspect *prospect, const WtArmy *army)
{
  g_autoptr (WtArmy) copy = wt_record_copy (army);

  g_clear_pointer (&prospect->profile, wt_profile_free);
  prospect->profile = wt_profile_new (prospect->campaign, copy);
}

static gboolean
teach (WtProspect *prospect, WtArmy *army, const WtArmyType *type, GError **error)
{
  if (type->group && prospect->deed->things)
    return wt_refuse (error, "K17", _ ("a specialized army comes with its own tactics"));
  WT_FOREACH_ID (id, prospect->deed->things) {
    const WtTactic *tactic = wt_prospect_find_rule (prospect, &wt_tactic_type, id, error);
    if (!tactic || !wt_army_may_learn (prospect->profile, tactic, NULL, error))
      return FALSE;
    wt_ids_append (&army->tactics, id);
    describe (prospect, army);
  }
  return TRUE;
}

/* Returns: (nullable): where the party is, for a specialized army; else the largest settlement. */
static WtId
usual_hex (const WtProspect *prospect, const WtArmyType *type)
{
  const WtHex *largest = NULL;

  if (type->group && prospect->kingdom->party)
    return prospect->kingdom->party;
  WT_FOREACH (WtHex, hex, prospect->campaign->realms->hexes)
    if (hex->settlement > (largest ? largest->settlement : WT_TOWN_NONE) &&
        wt_campaign_province (prospect->campaign, hex->id)->owner == prospect->kingdom->id)
      largest = hex;
  return largest ? largest->id : NULL;
}

static gboolean
may_muster (const WtProspect *prospect, WtId id, const WtArmyType *type, GError **error)
{
  if (!id && !type->group)
    return wt_refuse (error, "K17", _ ("the kingdom has no settlement in which to raise an army"));
  const WtProvince *hex = wt_prospect_find_land (prospect, id, error);
  if (!hex || type->group)
    return hex != NULL;
  return (hex->owner == prospect->kingdom->id &&
          wt_hexes_get (prospect->campaign->realms->hexes, id)->settlement) ||
         wt_refuse (error, "K17", _ ("%s is not one of the kingdom’s settlements"), wt_name (hex));
}

static gboolean
may_name (const WtProspect *prospect, GError **error)
{
  const char *name = prospect->deed->name;

  if (!name || !*name)
    return wt_refuse (error, "K17", _ ("the army needs a name"));
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies)
    if (wt_name (army) == name)
      return wt_refuse (error, "K17", _ ("another army is already called %s"), name);
  return TRUE;
}

gboolean
wt_weigh_recruit (WtProspect *prospect, GError **error)
{
  const WtDeed *deed = prospect->deed;
  const WtArmyType *type = wt_prospect_find_rule (prospect, &wt_army_type_type, deed->thing, error);
  if (!type)
    return FALSE;

  g_autoptr (WtArmy) army = wt_record_new (&wt_army_type);
  army->id = wt_realms_new_army_id (prospect->campaign->realms, deed->name ? deed->name : "");
  army->name = deed->name && *deed->name ? deed->name : wt_army_name_in_english (wt_name (type));
  army->faction = prospect->kingdom->id;
  army->type = type->id;
  army->level = prospect->kingdom->level;
  army->hex = deed->hex ? deed->hex : usual_hex (prospect, type);
  describe (prospect, army);

  WtStance stance = wt_profile_stance (prospect->profile);
  WtMeans means = { type->group ? WT_SKILL_STATECRAFT : WT_SKILL_WARFARE, WT_RANK_UNTRAINED };
  wt_profile_add (prospect->profile, WT_STAT_RECRUITMENT_DC, &stance, &prospect->dc);
  return wt_kingdom_may_recruit (prospect->campaign, prospect->kingdom, error) &&
         may_raise (prospect, type, error) && teach (prospect, army, type, error) &&
         may_muster (prospect, army->hex, type, error) && may_name (prospect, error) &&
         wt_prospect_choose_skill (prospect, &means, 1, error);
}

gboolean
wt_enact_recruit (WtDoing *doing, GError **error)
{
  g_autoptr (WtArmy) army = wt_record_copy (doing->prospect->profile->army);

  wt_play_key (doing->play, "recruit", doing->faction,
               wt_log_count_this_turn (doing->prospect->campaign->realms, WT_REALM_LOG_RECRUITED,
                                       doing->faction, NULL));
  doing->army = army;
  WtLogEntry *entry = wt_doing_roll (doing, WT_REALM_LOG_RECRUITED);
  if (doing->degree >= WT_SUCCESS) {
    wt_doing_grant_efficient (doing);
    wt_list_put (&wt_play_realms (doing->play)->armies, wt_record_ref (army));
    wt_doing_move (doing, army->hex);
  } else {
    entry->army = NULL; /* which leaves the id free for another try */
  }
  doing->army = NULL;
  if (doing->degree == WT_CRITICAL_FAILURE) {
    wt_doing_kingdom (doing)->recruiting_barred = TRUE;
    wt_doing_add_unrest (doing, 1);
  }
  return TRUE;
}
