#include "wt-log-text.h"

#include "wt-encounter-log.h"
#include "wt-encounter.h"

#include <glib/gi18n-lib.h>

/* @record: (nullable): what @id names now. */
static const char *
name_of (gconstpointer record, WtId id, const char *unknown)
{
  if (record)
    return wt_name ((const WtNamed *) record);
  return id ? id : unknown;
}

static const char *
thing_name (const WtRealms *realms, WtId id)
{
  gconstpointer found = NULL;
  WT_FOREACH_FIELD (field, &wt_army_rules_type)
    found = found ? found : wt_realms_rule (realms, field->types[0], id);
  return name_of (found, id, _ ("something unknown"));
}

static const char *
army_name (const char *name, WtId id)
{
  return name ? name : name_of (NULL, id, _ ("an unknown army"));
}

static const char *
faction_name (const WtCampaign *campaign, WtId id)
{
  return name_of (wt_campaign_faction (campaign, id), id, _ ("an unknown faction"));
}

static const char *
hex_name (const WtCampaign *campaign, WtId id)
{
  return name_of (wt_campaign_province (campaign, id), id, _ ("an unknown place"));
}

char *
wt_log_text (const WtCampaign *campaign, const WtLogEntry *entry)
{
  const WtLogNames names = {
    .campaign = campaign,
    .army = army_name (entry->army_name, entry->army),
    .other = army_name (entry->other_name, entry->other),
    .faction = faction_name (campaign, entry->faction),
    .other_faction = faction_name (campaign, entry->other_faction),
    .hex = hex_name (campaign, entry->hex),
    .from = hex_name (campaign, entry->from),
    .thing = thing_name (campaign->realms, entry->thing),
  };

  switch (wt_log_part (entry)) {
  case WT_LOG_REALM:
    return wt_realm_sentence (entry, &names);
  case WT_LOG_ENCOUNTER:
    return wt_encounter_sentence (entry, &names);
  default:
    return wt_army_sentence (entry, &names);
  }
}

char *
wt_encounter_heading (const WtCampaign *campaign, WtId id)
{
  const WtEncounter *encounter = wt_list_find (campaign->realms->encounters, id);

  if (encounter && encounter->name)
    return g_strdup (encounter->name);
  if (encounter && encounter->hex)
    return g_strdup_printf (_ ("The Battle of %s"), hex_name (campaign, encounter->hex));
  return g_strdup (_ ("A War Encounter"));
}

gboolean
wt_log_is_marker (const WtLogEntry *entry)
{
  return wt_log_kind (entry) == WT_ENCOUNTER_LOG_ROUND ||
         wt_log_kind (entry) == WT_ENCOUNTER_LOG_TURN;
}
