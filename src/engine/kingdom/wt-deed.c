#include "wt-deed-private.h"

#include "wt-encounter.h"
#include "wt-fields.h"

#include <glib/gi18n-lib.h>

#define SECOND_ACTIVITY_PENALTY (-5)

const WtWords wt_deed_words = WORDS ("upkeep", "recruit", "deploy", "garrison", "gambit", "outfit",
                                     "recover", "train", "disband", "ease", "pass-gear", "join",
                                     "leave", "travel", "confront", "place", "level", "end");
const WtWords wt_affliction_words =
    WORDS ("lost", "defeated", "damaged", "mired", "shaken", "weary");

#define RECORD WtDeed
static const WtField deed_fields[] = {
  { F_ENUM ("kind", kind, wt_deed_words) },
  { F_TEXT ("faction", faction) },
  { F_TEXT ("army", army) },
  { F_TEXT ("other", other) },
  { F_TEXT ("hex", hex) },
  { F_TEXT ("thing", thing) },
  { F_IDS ("things", things, NOTHING, WT_MAX_ARMIES) },
  { F_TEXT ("skill", skill) },
  { F_NAME },
  { F_INT ("level", level, 0, WT_MAX_LEVEL) },
  { F_BOOL ("forced", forced) },
  { F_BOOL ("unchecked", unchecked) },
  { F_BOOL ("withhold", withhold) },
  { F_LIST ("bonus", bonuses, 50, &wt_bonus_type) },
};
const WtRecordType wt_deed_type = { DESCRIBE ("deed", deed_fields) };
#undef RECORD

typedef enum { BY_NOBODY, BY_KINGDOM, BY_ARMY, BY_ACTIVITY } Doer;

static const struct {
  const char *rule;
  Doer doer;
  WtWeighFunc *weigh; /* (nullable) */
  WtEnactFunc *enact;
} deeds[WT_N_DEEDS] = {
  [WT_DEED_UPKEEP] = { "K20", BY_KINGDOM, wt_weigh_upkeep, wt_enact_upkeep },
  [WT_DEED_RECRUIT] = { "K28", BY_KINGDOM, wt_weigh_recruit, wt_enact_recruit },
  [WT_DEED_DEPLOY] = { "K23", BY_ACTIVITY, wt_weigh_deploy, wt_enact_deploy },
  [WT_DEED_GARRISON] = { "K24", BY_ACTIVITY, wt_weigh_garrison, wt_enact_garrison },
  [WT_DEED_GAMBIT] = { "K25", BY_ACTIVITY, wt_weigh_gambit, wt_enact_gambit },
  [WT_DEED_OUTFIT] = { "K26", BY_ACTIVITY, wt_weigh_outfit, wt_enact_outfit },
  [WT_DEED_RECOVER] = { "K27", BY_ACTIVITY, wt_weigh_recover, wt_enact_recover },
  [WT_DEED_TRAIN] = { "K29", BY_ACTIVITY, wt_weigh_train, wt_enact_train },
  [WT_DEED_DISBAND] = { "K30", BY_ACTIVITY, NULL, wt_enact_disband },
  [WT_DEED_EASE] = { "K86", BY_ARMY, wt_weigh_ease, wt_enact_ease },
  [WT_DEED_PASS_GEAR] = { "K31", BY_ARMY, wt_weigh_pass_gear, wt_enact_pass_gear },
  [WT_DEED_JOIN] = { "K22", BY_ARMY, wt_weigh_join, wt_enact_join },
  [WT_DEED_LEAVE] = { "K22", BY_ARMY, wt_weigh_leave, wt_enact_leave },
  [WT_DEED_TRAVEL] = { "K22", BY_KINGDOM, wt_weigh_travel, wt_enact_travel },
  [WT_DEED_CONFRONT] = { "K22", BY_ARMY, wt_weigh_confront, wt_enact_confront },
  [WT_DEED_PLACE] = { NULL, BY_ARMY, wt_weigh_place, wt_enact_place },
  [WT_DEED_LEVEL] = { "K18", BY_KINGDOM, wt_weigh_level, wt_enact_level },
  [WT_DEED_END_TURN] = { "K19", BY_NOBODY, wt_weigh_end_turn, wt_enact_end_turn },
};

WtDeed *
wt_deed_new (WtDeedKind kind, WtId army)
{
  WtDeed *deed = wt_record_new (&wt_deed_type);

  deed->kind = kind;
  deed->army = army;
  return deed;
}

const char *
wt_deed_rule (WtDeedKind kind)
{
  return deeds[kind].rule;
}

gboolean
wt_deed_is_activity (WtDeedKind kind)
{
  return deeds[kind].doer == BY_ACTIVITY;
}

gboolean
wt_deed_needs_army (WtDeedKind kind)
{
  return deeds[kind].doer >= BY_ARMY;
}

const WtKingdom *
wt_realms_chief_kingdom (const WtRealms *realms)
{
  WT_FOREACH (WtKingdom, kingdom, realms->kingdoms)
    if (kingdom->players)
      return kingdom;
  return wt_list_get (realms->kingdoms, 0);
}

static gboolean
refuse_kingdomless (const WtFaction *faction, GError **error)
{
  return wt_refuse (error, "K7", _ ("%s has no kingdom"), wt_name (faction));
}

static gboolean
may_act (const WtCampaign *campaign, const WtProfile *profile, WtDeedKind kind, GError **error)
{
  const WtArmy *army = profile->army;
  const WtKingdom *kingdom = wt_campaign_kingdom (campaign, army->faction);

  if (!kingdom && kind != WT_DEED_DISBAND && kind != WT_DEED_GAMBIT)
    return refuse_kingdomless (wt_campaign_faction (campaign, army->faction), error);
  if (kingdom && kingdom->step == WT_TURN_UPKEEP)
    return wt_refuse (error, "K19", _ ("Upkeep comes before any activity"));
  if (!wt_army_is_out_of_battle (campaign->realms, army, "K19", error))
    return FALSE;
  if (army->activities > (army->efficient ? 1 : 0))
    return wt_refuse (error, "K19", _ ("%s has already acted this turn"), wt_name (army));
  if (army->lost && kind != WT_DEED_RECOVER)
    return wt_refuse (error, "K89", _ ("%s is lost, and can only Recover"), wt_name (army));
  if (profile->hp == 0 && kind != WT_DEED_RECOVER && kind != WT_DEED_DISBAND &&
      kind != WT_DEED_DEPLOY)
    return wt_refuse (error, "K83",
                      _ ("%s is defeated, and can only Recover, Disband or Deploy one hex"),
                      wt_name (army));
  if (army->mired >= WT_MAX_CONDITION && kind == WT_DEED_DEPLOY)
    return wt_refuse (error, "K92", _ ("%s is pinned, and cannot Deploy"), wt_name (army));
  return TRUE;
}

gboolean
wt_army_may_act (const WtCampaign *campaign, const WtArmy *army, WtDeedKind kind, GError **error)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  return may_act (campaign, profile, kind, error);
}

static gboolean
find_kingdom (WtProspect *prospect, GError **error)
{
  const WtCampaign *campaign = prospect->campaign;

  if (!prospect->deed->faction) {
    prospect->kingdom = wt_realms_chief_kingdom (campaign->realms);
    return prospect->kingdom || wt_refuse (error, "K7", _ ("no faction has a kingdom"));
  }
  const WtFaction *faction =
      wt_kingdom_find (campaign->factions, &wt_faction_type, prospect->deed->faction, error);
  prospect->kingdom = wt_campaign_kingdom (campaign, prospect->deed->faction);
  return faction && (prospect->kingdom || refuse_kingdomless (faction, error));
}

static gboolean
find_army (WtProspect *prospect, GError **error)
{
  const WtCampaign *campaign = prospect->campaign;
  const WtDeed *deed = prospect->deed;
  const WtArmy *army = wt_kingdom_find (campaign->realms->armies, &wt_army_type, deed->army, error);

  if (!army)
    return FALSE;
  prospect->profile = wt_profile_new (campaign, army);
  prospect->kingdom = wt_campaign_kingdom (campaign, army->faction);
  if (wt_deed_is_activity (deed->kind))
    return may_act (campaign, prospect->profile, deed->kind, error);
  return wt_army_is_out_of_battle (campaign->realms, army, deeds[deed->kind].rule, error);
}

static void
add_modifiers (WtProspect *prospect)
{
  const WtDeed *deed = prospect->deed;
  WtSum *sum = &prospect->modifier;

  wt_kingdom_add_skill (prospect->kingdom, prospect->skill, sum);
  if (wt_deed_is_activity (deed->kind)) {
    WtStance stance = wt_profile_stance (prospect->profile);
    stance.when |= WT_IF_CHECK | (deed->kind == WT_DEED_DEPLOY ? WT_IF_DEPLOY : 0);
    wt_profile_add (prospect->profile, WT_STAT_ACTIVITY, &stance, sum);
    if (prospect->profile->army->activities > 0)
      wt_sum_add (sum, WT_CAUSE_SECOND_ACTIVITY, WT_UNTYPED, SECOND_ACTIVITY_PENALTY);
  }
  if (deed->kind == WT_DEED_DEPLOY && deed->forced)
    wt_sum_add (sum, WT_CAUSE_FORCED_MARCH, WT_CIRCUMSTANCE, 4);
  wt_sum_add_bonuses (sum, deed->bonuses);
}

gboolean
wt_deed_weigh (const WtCampaign *campaign, const WtDeed *deed, WtProspect *prospect, GError **error)
{
  Doer doer = deeds[deed->kind].doer;

  *prospect = (WtProspect){
    .campaign = campaign, .deed = deed, .modifier.explain = TRUE, .dc.explain = TRUE
  };
  if ((doer == BY_KINGDOM && !find_kingdom (prospect, error)) ||
      (wt_deed_needs_army (deed->kind) && !find_army (prospect, error)) ||
      (deeds[deed->kind].weigh && !deeds[deed->kind].weigh (prospect, error))) {
    prospect->rolls = FALSE;
    return FALSE;
  }
  if (prospect->rolls)
    add_modifiers (prospect);
  return TRUE;
}

void
wt_prospect_clear (WtProspect *prospect)
{
  g_clear_pointer (&prospect->profile, wt_profile_free);
  wt_ids_take (&prospect->march.route, NULL);
  wt_sum_clear (&prospect->modifier);
  wt_sum_clear (&prospect->dc);
}

WtDegreeOdds
wt_prospect_odds (const WtProspect *prospect)
{
  return wt_degree_odds (wt_sum_value (&prospect->modifier), wt_sum_value (&prospect->dc),
                         prospect->shift);
}

/* An activity ends the kingdom's Leadership activities, and a second spends being efficient. */
static void
begin_activity (WtDoing *doing)
{
  if (doing->army->activities++ > 0)
    doing->army->efficient = FALSE;
  if (doing->prospect->kingdom)
    wt_doing_kingdom (doing)->step = WT_TURN_ARMIES;
}

gboolean
wt_play_deed (WtPlay *play, gconstpointer action, GError **error)
{
  /* The prospect points into this, which the play's edits then leave alone. */
  g_autoptr (WtCampaign) before = wt_record_copy (play->campaign);
  g_auto (WtProspect) prospect = { 0 };
  const WtDeed *deed = action;

  if (!wt_deed_weigh (before, deed, &prospect, error))
    return FALSE;
  WtDoing doing = { play, &prospect, deed, .rule = deeds[deed->kind].rule };
  if (wt_deed_needs_army (deed->kind))
    doing.army = wt_play_army (play, deed->army, NULL);
  if (doing.army || prospect.kingdom)
    doing.faction = doing.army ? doing.army->faction : prospect.kingdom->id;
  wt_play_key (play, wt_deed_words.words[deed->kind], doing.army ? deed->army : doing.faction,
               doing.army ? doing.army->activities : 0);
  if (doing.army && wt_deed_is_activity (deed->kind))
    begin_activity (&doing);
  return deeds[deed->kind].enact (&doing, error);
}
