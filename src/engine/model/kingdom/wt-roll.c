#include "wt-roll.h"

#include "wt-fields.h"

#define F_SUM(word, member) F_INT (word, member, -9999999, 9999999)

#define RECORD WtSummand
static const WtField summand_fields[] = {
  { F_ENUM ("cause", cause, wt_cause_words), .flags = WT_FIELD_REQUIRED },
  { F_SUM ("value", value), .flags = WT_FIELD_ALWAYS },
  { F_ENUM ("type", type, wt_bonus_type_words) },
  { F_BOOL ("ignored", ignored) },
  { F_NAME },
  { F_ID ("rule", rule) },
};
const WtRecordType wt_summand_type = { DESCRIBE ("summand", summand_fields) };
#undef RECORD

#define RECORD WtBonus
static const WtField bonus_fields[] = {
  { F_INT ("value", value, -WT_MAX_MODIFIER, WT_MAX_MODIFIER), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("type", type, wt_bonus_type_words) },
  { F_NAME },
};
const WtRecordType wt_bonus_type = { DESCRIBE ("bonus", bonus_fields) };
#undef RECORD

static const WtWords kind_words = WORDS ("check", "flat", "die", "total");

#define RECORD WtRoll
static const WtField roll_fields[] = {
  { F_ENUM ("kind", kind, kind_words) },
  { F_INT ("sides", sides, 2, 100), .fallback = 20 },
  { F_INT ("die", die, 1, 100), .flags = WT_FIELD_REQUIRED },
  { F_BOOL ("typed", typed) },
  { F_SUM ("modifier", modifier) },
  { F_SUM ("dc", dc) },
  { F_INT ("shift", shift, -9, 9) },
  { F_ENUM ("degree", degree, wt_degree_words), .fallback = WT_SUCCESS },
  { F_LIST ("summand", summands, 10000, &wt_summand_type) },
  { F_LIST ("dc-summand", dc_summands, 10000, &wt_summand_type) },
  { F_BOOL ("veiled", veiled), .flags = WT_FIELD_UNSAVED },
  { F_BOOL ("dc-veiled", dc_veiled), .flags = WT_FIELD_UNSAVED },
};
const WtRecordType wt_roll_type = { DESCRIBE ("dice", roll_fields) };
#undef RECORD
