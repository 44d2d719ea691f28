#include "wt-log.h"

#include "wt-army-log.h"
#include "wt-campaign.h"
#include "wt-encounter-log.h"
#include "wt-fields.h"
#include "wt-realm-log.h"

#define WORD(name, word, rule) word,
static const char *const army_words[] = { WT_ARMY_LOG (WORD) };
static const char *const realm_words[] = { WT_REALM_LOG (WORD) };
static const char *const encounter_words[] = { WT_ENCOUNTER_LOG (WORD) };
static const WtWords kind_words[WT_N_LOG_PARTS] = {
  { army_words, G_N_ELEMENTS (army_words) },
  { realm_words, G_N_ELEMENTS (realm_words) },
  { encounter_words, G_N_ELEMENTS (encounter_words) },
};

#define RULE(name, word, rule) rule,
static const char *const *const rules[WT_N_LOG_PARTS] = {
  (const char *const[]){ WT_ARMY_LOG (RULE) },
  (const char *const[]){ WT_REALM_LOG (RULE) },
  (const char *const[]){ WT_ENCOUNTER_LOG (RULE) },
};

static const WtWords told_words = WORDS ("involved", "all", "gm");

#define RECORD WtLogEntry
/* clang-format off */
#define ENTRY_FIELDS(part) {                                                                       \
  { F_ENUM ("kind", kind, kind_words[part]), .flags = WT_FIELD_REQUIRED },                         \
  { F_ID ("rule", rule) },                                                                         \
  { F_INT ("turn", turn, 1, WT_MAX_CHAPTER), .fallback = 1, .flags = WT_FIELD_ALWAYS },            \
  { F_ID ("encounter", encounter) },                                                               \
  { F_INT ("round", round, 0, 999999) },                                                           \
  { F_ID ("faction", faction) },                                                                   \
  { F_ID ("army", army) },                                                                         \
  { F_TEXT ("army-name", army_name) },                                                             \
  { F_ID ("other-faction", other_faction) },                                                       \
  { F_ID ("other", other) },                                                                       \
  { F_TEXT ("other-name", other_name) },                                                           \
  { F_ID ("hex", hex) },                                                                           \
  { F_ID ("from", from) },                                                                         \
  { F_ID ("thing", thing) },                                                                       \
  { F_FIGURE ("amount", amount) },                                                                 \
  { F_FIGURE ("limit", limit) },                                                                   \
  { F_TEXT ("note", note) },                                                                       \
  { F_ENUM ("told", told, told_words) },                                                           \
  { F_IDS ("witnesses", witnesses, NOTHING, 10000), .flags = WT_FIELD_SORTED },                    \
  { F_BOOL ("private-figures", private_figures) },                                                 \
  { F_BOOL ("veiled", veiled), .flags = WT_FIELD_UNSAVED },                                        \
  { F_CHILD ("dice", roll, &wt_roll_type) },                                                       \
}
/* clang-format on */
static const WtField army_fields[] = ENTRY_FIELDS (WT_LOG_ARMY);
static const WtField realm_fields[] = ENTRY_FIELDS (WT_LOG_REALM);
static const WtField encounter_fields[] = ENTRY_FIELDS (WT_LOG_ENCOUNTER);
const WtRecordType wt_log_entry_types[WT_N_LOG_PARTS] = {
  { DESCRIBE ("army-event", army_fields), .variant = WT_LOG_ARMY },
  { DESCRIBE ("realm-event", realm_fields), .variant = WT_LOG_REALM },
  { DESCRIBE ("war-event", encounter_fields), .variant = WT_LOG_ENCOUNTER },
};
#undef RECORD

WtLogEntry *
wt_log_entry_new (int kind)
{
  int part = kind / WT_LOG_FIRST (1);
  WtLogEntry *entry = wt_record_new (&wt_log_entry_types[part]);
  entry->kind = kind - WT_LOG_FIRST (part);
  entry->rule = wt_id (rules[part][entry->kind]);
  return entry;
}

const char *
wt_log_word (const WtLogEntry *entry)
{
  return kind_words[wt_log_part (entry)].words[entry->kind];
}
