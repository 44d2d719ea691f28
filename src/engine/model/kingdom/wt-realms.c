#include "wt-realms.h"

#include "wt-encounter.h"
#include "wt-fields.h"
#include "wt-past-turn.h"

#define RECORD WtRealms
static const WtField realms_fields[] = {
  { F_INT ("turn", turn, 1, WT_MAX_CHAPTER), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_CHILD ("army-rules", rules, &wt_army_rules_type) },
  { F_CHILD ("built-in", built_in, &wt_army_rules_type), .flags = WT_FIELD_UNSAVED },
  { F_SET ("kingdom", kingdoms, 10000, &wt_kingdom_type) },
  { F_SET ("hex", hexes, WT_MAX_PROVINCES, &wt_hex_type) },
  { F_SET ("army", armies, WT_MAX_ARMIES, &wt_army_type) },
  { F_SET ("encounter", encounters, 100000, &wt_encounter_type) },
  { F_LIST (NULL, log, WT_MAX_LOG, &wt_log_entry_types[WT_LOG_ARMY],
            &wt_log_entry_types[WT_LOG_REALM], &wt_log_entry_types[WT_LOG_ENCOUNTER]),
    .wrapper = "log" },
  { F_LIST ("past-turn", past, WT_MAX_CHAPTER, &wt_past_turn_type) },
  { F_BOOL ("unrecorded", unrecorded), .flags = WT_FIELD_UNSAVED },
};
const WtRecordType wt_realms_type = { DESCRIBE ("realms", realms_fields) };
#undef RECORD

const WtArmy *
wt_realms_army (const WtRealms *realms, const char *id)
{
  return wt_list_find (realms->armies, id);
}

/* A new army must not inherit a fallen one's lines, nor what a viewer may know of them. */
static gboolean
is_army_id (WtId id, gconstpointer data)
{
  const WtRealms *realms = data;
  WT_FOREACH (WtLogEntry, entry, realms->log)
    if (entry->army == id || entry->other == id)
      return TRUE;
  return wt_list_has_id (id, realms->armies);
}

WtId
wt_realms_new_army_id (const WtRealms *realms, const char *name)
{
  return wt_id_from_name (name, "army", is_army_id, realms);
}

static const WtList *
listed_in (const WtArmyRules *rules, const WtRecordType *type)
{
  return rules ? *wt_army_rules_list (rules, type) : NULL;
}

gconstpointer
wt_realms_rule (const WtRealms *realms, const WtRecordType *type, const char *id)
{
  gconstpointer own = wt_list_find (listed_in (realms->rules, type), id);
  return own ? own : wt_list_find (listed_in (realms->built_in, type), id);
}

const WtArmyType *
wt_realms_army_type (const WtRealms *realms, const char *id)
{
  return wt_realms_rule (realms, &wt_army_type_type, id);
}

const WtTactic *
wt_realms_tactic (const WtRealms *realms, const char *id)
{
  return wt_realms_rule (realms, &wt_tactic_type, id);
}

const WtGear *
wt_realms_gear (const WtRealms *realms, const char *id)
{
  return wt_realms_rule (realms, &wt_gear_type, id);
}

const WtFortType *
wt_realms_fort_type (const WtRealms *realms, const char *id)
{
  return wt_realms_rule (realms, &wt_fort_type_type, id);
}

WtList *
wt_realms_catalogue (const WtRealms *realms, const WtRecordType *type)
{
  WtList *all = wt_list_ref (listed_in (realms->built_in, type));
  WT_FOREACH (WtRecord, own, listed_in (realms->rules, type))
    wt_list_put (&all, wt_record_ref (own));
  return all;
}

const WtRecordType *
wt_realms_referent (WtRefers refers)
{
  static const WtRecordType *const types[WT_N_REFERS] = {
    [WT_REFERS_ARMY] = &wt_army_type,           [WT_REFERS_ARMY_TYPE] = &wt_army_type_type,
    [WT_REFERS_TACTIC] = &wt_tactic_type,       [WT_REFERS_GEAR] = &wt_gear_type,
    [WT_REFERS_FORT_TYPE] = &wt_fort_type_type,
  };
  return types[refers];
}

WtList *
wt_realms_named_by (const WtRealms *realms, WtRefers refers)
{
  const WtRecordType *type = wt_realms_referent (refers);
  if (!realms || !type)
    return NULL;
  return type == &wt_army_type ? wt_list_ref (realms->armies) : wt_realms_catalogue (realms, type);
}

WtList **
wt_realms_list (WtRealms *realms, const WtRecordType *type)
{
  WT_FOREACH_FIELD (field, &wt_realms_type)
    if (wt_field_holds (field, type))
      return &WT_FIELD_VALUE (WtList *, realms, field);
  if (!realms->rules)
    realms->rules = wt_record_new (&wt_army_rules_type);
  return wt_army_rules_list (wt_record_edit (&realms->rules), type);
}
