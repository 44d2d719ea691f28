#include "wt-kingdom-output.h"

#include "wt-json.h"
#include "wt-log-text.h"
#include "wt-profile.h"
#include "wt-roll-text.h"

/* @value: (transfer full). Hyphens in @name become underscores. */
static json_t *
put (json_t *object, const char *name, json_t *value)
{
  g_autofree char *key = g_strdelimit (g_strdup (name), "-", '_');
  json_object_set_new (object, key, value);
  return value;
}

static json_t *
text (const char *value)
{
  return value ? json_string (value) : json_null ();
}

/* Returns: (nullable): NULL for a field that is no attribute of a number, a word or ids. */
static json_t *
field_to_json (gconstpointer record, const WtField *field)
{
  switch (field->kind) {
  case WT_FIELD_ID:
  case WT_FIELD_TEXT:
    return text (WT_FIELD_VALUE (const char *, record, field));
  case WT_FIELD_IDS:
    return wt_ids_to_json (WT_FIELD_VALUE (WtIds *, record, field));
  case WT_FIELD_INT:
    return json_integer (WT_FIELD_VALUE (int, record, field));
  case WT_FIELD_BOOL:
    return json_boolean (WT_FIELD_VALUE (gboolean, record, field));
  case WT_FIELD_ENUM:
    return text (field->words->words[WT_FIELD_VALUE (int, record, field)]);
  default:
    return NULL;
  }
}

json_t *
wt_record_to_json (gconstpointer record)
{
  json_t *json = json_object ();

  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    json_t *value = field->flags & WT_FIELD_UNSAVED ? NULL : field_to_json (record, field);
    if (value)
      put (json, field->name, value);
  }
  return json;
}

static json_t *
summands_to_json (const WtList *summands)
{
  json_t *json = json_array ();

  WT_FOREACH (WtSummand, summand, summands)
    json_array_append_new (
        json, json_pack ("{ss si ss sb so}", "label", wt_summand_label (summand), "value",
                         summand->value, "type", wt_bonus_type_words.words[summand->type], "counts",
                         !summand->ignored, "rule", text (wt_summand_rule (summand))));
  return json;
}

json_t *
wt_army_to_json (const WtCampaign *campaign, const WtArmy *army, gboolean explain)
{
  static const struct {
    const char *key;
    WtStat stat;
    WtKnacks needs, barred_by;
  } totals[] = {
    { "scouting", WT_STAT_SCOUTING, 0, 0 },
    { "dc", WT_STAT_RECRUITMENT_DC, 0, 0 },
    { "consumption", WT_STAT_CONSUMPTION, 0, 0 },
    { "ac", WT_STAT_AC, 0, 0 },
    { "maneuver", WT_STAT_MANEUVER, 0, 0 },
    { "morale", WT_STAT_MORALE, 0, 0 },
    { "hp", WT_STAT_MAX_HP, 0, 0 },
    { "rout_threshold", WT_STAT_ROUT_THRESHOLD, 0, WT_KNACK_FEARLESS },
    { "melee", WT_STAT_MELEE, WT_KNACK_MELEE, 0 },
    { "ranged", WT_STAT_RANGED, WT_KNACK_RANGED, 0 },
  };
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  g_autoptr (json_t) sums = json_object ();
  json_t *json = json_pack ("{si}", "level", army->level);

  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++) {
    gboolean has =
        !(totals[i].needs & ~profile->knacks) && !(totals[i].barred_by & profile->knacks);
    g_autoptr (WtList) summands = has ? wt_profile_explain (profile, totals[i].stat, 0) : NULL;
    put (json, totals[i].key, has ? json_integer (wt_summands_total (summands)) : json_null ());
    if (has && explain)
      put (sums, totals[i].key, summands_to_json (summands));
  }
  if (explain)
    json_object_set (json, "sums", sums);
  return json;
}

static json_t *
placed_army_to_json (const WtCampaign *campaign, const WtArmy *army)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  json_t *json = army->veiled ? json_object () : wt_army_to_json (campaign, army, FALSE);

  put (json, "name", text (wt_name (army)));
  put (json, "faction", text (army->faction));
  put (json, "hex", text (army->hex));
  put (json, "class", text (wt_army_class_words.words[profile->army_class]));
  if (!army->veiled) {
    json_object_update_missing_new (json, wt_record_to_json (army));
    put (json, "current_hp", json_integer (profile->hp));
  }
  return json;
}

static json_t *
roll_to_json (const WtRoll *roll)
{
  json_t *json = json_object ();
  gboolean against_dc = roll->kind == WT_ROLL_CHECK || roll->kind == WT_ROLL_FLAT;

  if (!roll->veiled) {
    put (json, "sides", json_integer (roll->sides));
    put (json, "die", json_integer (roll->die));
    put (json, "total", json_integer (roll->die + roll->modifier));
    put (json, "modifiers", summands_to_json (roll->summands));
  }
  if (against_dc && !roll->dc_veiled) {
    put (json, "dc", json_integer (roll->dc));
    put (json, "dc_modifiers", summands_to_json (roll->dc_summands));
  }
  if (against_dc)
    put (json, "degree", text (wt_degree_words.words[roll->degree]));
  return json;
}

json_t *
wt_log_to_json (const WtCampaign *campaign, guint first)
{
  json_t *json = json_array ();
  const WtLogEntry *entry;

  for (guint i = first; (entry = wt_list_get (campaign->realms->log, i)); i++) {
    g_autofree char *sentence = wt_log_text (campaign, entry);
    json_array_append_new (
        json, json_pack ("{si si ss so ss so so so*}", "turn", entry->turn, "round", entry->round,
                         "kind", wt_log_word (entry), "rule", text (entry->rule), "text", sentence,
                         "army", text (entry->army), "other", text (entry->other), "roll",
                         entry->roll ? roll_to_json (entry->roll) : NULL));
  }
  return json;
}

static json_t *
hex_to_json (const WtRealms *realms, const WtProvince *province)
{
  json_t *json = json_pack ("{ss ss so so}", "name", wt_name (province), "terrain",
                            wt_terrain_words.words[province->terrain], "owner",
                            text (province->owner), "borders", wt_ids_to_json (province->borders));

  json_object_update_missing_new (json,
                                  wt_record_to_json (wt_hexes_get (realms->hexes, province->id)));
  json_object_del (json, "province");
  return json;
}

json_t *
wt_realms_to_json (const WtView *view)
{
  const WtCampaign *campaign = view->campaign;
  const WtRealms *realms = campaign->realms;
  json_t *json = json_pack ("{ss so si}", "system", "kingdom", "name", text (campaign->name),
                            "turn", realms->turn);
  json_t *group = put (json, "provinces", json_object ());

  WT_FOREACH (WtProvince, province, campaign->provinces)
    json_object_set_new (group, province->id, hex_to_json (realms, province));
  group = put (json, "factions", json_object ());
  WT_FOREACH (WtFaction, faction, campaign->factions)
    json_object_set_new (group, faction->id, json_pack ("{ss}", "name", wt_name (faction)));
  group = put (json, "kingdoms", json_object ());
  WT_FOREACH (WtKingdom, kingdom, realms->kingdoms) {
    json_t *sheet = wt_record_to_json (kingdom);
    put (sheet, "size", json_integer (wt_kingdom_size (campaign, kingdom)));
    json_object_set_new (group, kingdom->id, sheet);
  }
  group = put (json, "armies", json_object ());
  WT_FOREACH (WtArmy, army, realms->armies)
    json_object_set_new (group, army->id, placed_army_to_json (campaign, army));
  return json;
}
