/* Outfit (K26), and passing gear from army to army (K31). */
#include "wt-deed-private.h"

#include "wt-encounter.h"
#include "wt-training.h"

#include <glib/gi18n-lib.h>

/* Battles follow the activities, so their spoils keep through the next turn. */
static int
spoils_level (const WtRealms *realms, WtId faction)
{
  int level = 0;

  WT_FOREACH (WtEncounter, encounter, realms->encounters)
    for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
      if (encounter->phase == WT_WAR_OVER && encounter->turn >= realms->turn - 1 &&
          encounter->sides[camp]->faction == faction)
        level = MAX (level, encounter->sides[camp]->spoils);
  return level;
}

static gboolean
may_loot (const WtProspect *prospect, const WtGear *gear, GError **error)
{
  int level = spoils_level (prospect->campaign->realms, prospect->kingdom->id);

  if (level == 0)
    return wt_refuse (error, "K26",
                      _ ("no enemy was defeated this turn or last, so there are no spoils"));
  return gear->level <= level ||
         wt_refuse (error, "K26", _ ("%s is level %d, and the spoils reach only level %d"),
                    wt_name (gear), gear->level, level);
}

static gboolean
may_pay (WtProspect *prospect, const WtGear *gear, GError **error)
{
  const WtKingdom *kingdom = prospect->kingdom;

  prospect->price = wt_army_gear_price (prospect->profile, gear);
  if (gear->level > kingdom->level)
    return wt_refuse (error, "K26", _ ("%s needs level %d, and the kingdom is level %d"),
                      wt_name (gear), gear->level, kingdom->level);
  if (gear->magical && kingdom->ranks[WT_SKILL_MAGIC] < WT_RANK_EXPERT)
    return wt_refuse (error, "K26", _ ("%s is magical, so the kingdom must be an expert in Magic"),
                      wt_name (gear));
  return prospect->price <= kingdom->rp ||
         wt_refuse (error, "K26", _ ("%s costs %d RP, and the kingdom has %d"), wt_name (gear),
                    prospect->price, kingdom->rp);
}

gboolean
wt_weigh_outfit (WtProspect *prospect, GError **error)
{
  const WtGear *gear =
      wt_prospect_find_rule (prospect, &wt_gear_type, prospect->deed->thing, error);
  if (!gear)
    return FALSE;

  /* What the spoils hold is the GM's to say, so they are taken only when asked for. */
  const WtMeans means[] = { { .skill = WT_SKILL_TRADE },
                            { .skill = gear->magical ? WT_SKILL_MAGIC : WT_SKILL_ENGINEERING },
                            { .skill = WT_SKILL_WARFARE } };
  prospect->skills = WT_BIT (WT_SKILL_WARFARE);
  wt_prospect_add_control_dc (prospect, WT_CROSSING_NONE);
  return wt_prospect_choose_skill (prospect, means, prospect->deed->skill ? 3 : 2, error) &&
         wt_army_may_equip (prospect->profile, gear, error) &&
         (prospect->skill == WT_SKILL_WARFARE ? may_loot (prospect, gear, error)
                                              : may_pay (prospect, gear, error));
}

gboolean
wt_enact_outfit (WtDoing *doing, GError **error)
{
  const WtRealms *realms = doing->prospect->campaign->realms;

  wt_doing_roll (doing, WT_REALM_LOG_OUTFITTED)->amount = doing->prospect->price;
  if (doing->degree != WT_FAILURE)
    wt_doing_kingdom (doing)->rp -= doing->prospect->price;
  if (doing->degree >= WT_SUCCESS)
    wt_army_equip (realms, doing->army, wt_realms_gear (realms, doing->deed->thing));
  wt_doing_grant_efficient (doing);
  return TRUE;
}

static gboolean
may_meet (const WtCampaign *campaign, const WtArmy *giver, const WtArmy *taker, GError **error)
{
  if (giver->id == taker->id ||
      !wt_factions_friendly (wt_campaign_faction (campaign, giver->faction),
                             wt_campaign_faction (campaign, taker->faction)))
    return wt_refuse (error, "K31", _ ("gear passes only to another army of the same side"));
  if (!giver->hex || giver->hex != taker->hex || giver->lost || taker->lost)
    return wt_refuse (error, "K31", _ ("%s and %s are not together in one hex"), wt_name (giver),
                      wt_name (taker));
  return wt_army_is_out_of_battle (campaign->realms, taker, "K31", error);
}

/* A piece that is replaced goes back to the giver, so that passing gear never loses any. */
gboolean
wt_weigh_pass_gear (WtProspect *prospect, GError **error)
{
  const WtCampaign *campaign = prospect->campaign;
  const WtArmy *giver = prospect->profile->army;
  const WtGear *gear =
      wt_prospect_find_rule (prospect, &wt_gear_type, prospect->deed->thing, error);
  const WtArmy *taker =
      gear ? wt_kingdom_find (campaign->realms->armies, &wt_army_type, prospect->deed->other, error)
           : NULL;

  if (!taker || !may_meet (campaign, giver, taker, error))
    return FALSE;
  if (gear->potion ? giver->potions == 0 : !wt_ids_contain (giver->gear, gear->id))
    return wt_refuse (error, "K31", _ ("%s does not have %s"), wt_name (giver), wt_name (gear));

  g_autoptr (WtProfile) profile = wt_profile_new (campaign, taker);
  const WtGear *returned = wt_army_gear_in_slot (profile, gear);
  return wt_army_may_equip (profile, gear, error) &&
         (!returned || wt_army_may_equip (prospect->profile, returned, error));
}

static void
hand_over (WtPlay *play, WtArmy *giver, WtArmy *taker, const WtGear *gear)
{
  WtLogEntry *entry = wt_play_log (play, WT_REALM_LOG_GEAR_PASSED, giver, taker);

  entry->thing = gear->id;
  if (taker->faction != giver->faction)
    wt_ids_add (&entry->witnesses, taker->faction);
  wt_army_unequip (giver, gear);
  wt_army_equip (play->campaign->realms, taker, gear);
}

gboolean
wt_enact_pass_gear (WtDoing *doing, GError **error)
{
  const WtCampaign *before = doing->prospect->campaign;
  const WtGear *gear = wt_realms_gear (before->realms, doing->deed->thing);
  g_autoptr (WtProfile) profile =
      wt_profile_new (before, wt_realms_army (before->realms, doing->deed->other));
  const WtGear *returned = wt_army_gear_in_slot (profile, gear);
  WtArmy *taker = wt_play_army (doing->play, doing->deed->other, NULL);

  hand_over (doing->play, doing->army, taker, gear);
  if (returned)
    hand_over (doing->play, taker, doing->army, returned);
  return TRUE;
}
