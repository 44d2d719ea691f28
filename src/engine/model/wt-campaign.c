#include "wt-campaign.h"

#include "wt-delta.h"
#include "wt-fields.h"
#include "wt-grid-battle.h"
#include "wt-realms.h"

#define RECORD WtCampaign
static const WtField campaign_fields[] = {
  { F_INT ("format", format, 1, WT_FORMAT), .fallback = WT_FORMAT, .flags = WT_FIELD_ALWAYS },
  { F_ENUM ("system", system, wt_system_words), .flags = WT_FIELD_ALWAYS },
  { F_NAME },
  { AT ("seed", seed, WT_FIELD_SEED), .flags = WT_FIELD_ALWAYS },
  { F_INT ("chapter", chapter, 1, WT_MAX_CHAPTER), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_ENUM ("season", season, wt_season_words), .flags = WT_FIELD_ALWAYS },
  { F_BOOL ("draft", draft) },
  { F_IDS ("ticked", ticked, NOTHING, 100000), .flags = WT_FIELD_SORTED },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { F_CHILD ("rules", rules, &wt_rules_type) },
  { F_CHILD ("built-in", built_in, &wt_rules_type), .flags = WT_FIELD_UNSAVED },
  { F_SET ("province", provinces, WT_MAX_PROVINCES, &wt_province_type), .wrapper = "map" },
  { F_SET ("faction", factions, 10000, &wt_faction_type) },
  { F_SET ("commander", commanders, 20000, &wt_commander_type) },
  { F_SET ("force", forces, WT_MAX_FORCES, &wt_force_type) },
  { F_SET ("orders", orders, 20000, &wt_orders_type) },
  { F_SET (NULL, downtime, 100000, &wt_downtime_types[WT_DOWNTIME_SCOUT],
           &wt_downtime_types[WT_DOWNTIME_LABOR], &wt_downtime_types[WT_DOWNTIME_CEREMONY]),
    .wrapper = "downtime" },
  { F_SET (NULL, rulings, 10000, &wt_ruling_types[WT_RULING_ROLL],
           &wt_ruling_types[WT_RULING_RESULT], &wt_ruling_types[WT_RULING_RETREAT]),
    .wrapper = "rulings" },
  { F_SET ("template", templates, 10000, &wt_template_type) },
  { F_SET ("story", stories, 100000, &wt_story_type) },
  { F_SET ("nicknames", nicknames, 20000, &wt_nicknames_type) },
  { F_CHILD ("realms", realms, &wt_realms_type) },
  { F_CHILD ("field-battle", field, &wt_grid_battle_type) },
  { F_LIST ("gone", gone, 100, &wt_gone_type) },
  { F_LIST ("chapter", history, WT_MAX_CHAPTER, &wt_chapter_type), .wrapper = "history" },
  { F_CHILD ("picture", picture, &wt_picture_type) },
};
const WtRecordType wt_campaign_type = { DESCRIBE ("campaign", campaign_fields) };
#undef RECORD

#define RECORD WtMoment
static const WtField moment_fields[] = {
  { F_ENUM ("stage", stage, wt_stage_words), .flags = WT_FIELD_REQUIRED },
  { F_CHILD ("state", state, &wt_campaign_type), .flags = WT_FIELD_REQUIRED },
};
const WtRecordType wt_moment_type = { DESCRIBE ("moment", moment_fields) };
#undef RECORD

#define RECORD WtChapter
static const WtField chapter_fields[] = {
  { F_CHILD ("before", before, &wt_campaign_type), .flags = WT_FIELD_REQUIRED },
  { F_LIST ("event", events, G_MAXINT, &wt_event_type), .wrapper = "events" },
  { F_LIST ("moment", moments, WT_N_STAGES, &wt_moment_type) },
  { F_CHILD ("after", after, &wt_campaign_type), .flags = WT_FIELD_REQUIRED },
};
const WtRecordType wt_chapter_type = { DESCRIBE ("chapter", chapter_fields) };
#undef RECORD

WtCampaign *
wt_campaign_new (const WtRules *built_in)
{
  WtCampaign *campaign = wt_record_new (&wt_campaign_type);
  campaign->rules = wt_record_new (&wt_rules_type);
  campaign->built_in = wt_record_ref (built_in);
  return campaign;
}

const WtProvince *
wt_campaign_province (const WtCampaign *campaign, const char *id)
{
  return wt_list_find (campaign->provinces, id);
}

const WtFaction *
wt_campaign_faction (const WtCampaign *campaign, const char *id)
{
  return wt_list_find (campaign->factions, id);
}

const WtCommander *
wt_campaign_commander (const WtCampaign *campaign, const char *id)
{
  return wt_list_find (campaign->commanders, id);
}

const WtForce *
wt_campaign_force (const WtCampaign *campaign, const char *id)
{
  return wt_list_find (campaign->forces, id);
}

const WtUnitType *
wt_campaign_unit_type (const WtCampaign *campaign, const char *id)
{
  const WtUnitType *own = wt_list_find (campaign->rules->unit_types, id);
  return own ? own : wt_list_find (campaign->built_in->unit_types, id);
}

const WtList *
wt_campaign_orders (const WtCampaign *campaign, const char *commander)
{
  const WtOrders *orders = wt_list_find (campaign->orders, commander);
  return orders ? orders->list : NULL;
}

const WtChapter *
wt_campaign_last_chapter (const WtCampaign *campaign)
{
  guint len = wt_list_len (campaign->history);
  return len > 0 ? wt_list_get (campaign->history, len - 1) : NULL;
}

const WtFaction *
wt_campaign_faction_of (const WtCampaign *campaign, const WtForce *force)
{
  const WtCommander *commander = wt_campaign_commander (campaign, force->commander);
  return wt_campaign_faction (campaign, commander ? commander->faction : force->seen_faction);
}

WtList *
wt_campaign_roster (const WtCampaign *campaign)
{
  WtList *roster = wt_list_ref (campaign->built_in->unit_types);
  WT_FOREACH (WtUnitType, type, campaign->rules->unit_types)
    wt_list_put (&roster, wt_record_ref (type));
  return roster;
}

WtIds *
wt_campaign_new_unit_ids (const WtCampaign *campaign, guint count)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  WT_FOREACH (WtForce, force, campaign->forces)
    WT_FOREACH_UNIT (unit, force->files)
      g_hash_table_add (taken, (gpointer) unit->id);

  WtIds *ids = NULL;
  for (guint n = g_hash_table_size (taken) + 1; wt_ids_len (ids) < count; n++) {
    g_autofree char *id = g_strdup_printf ("u%u", n);
    if (!g_hash_table_contains (taken, id))
      wt_ids_append (&ids, wt_id (id));
  }
  return ids;
}
