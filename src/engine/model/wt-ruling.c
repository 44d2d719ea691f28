#include "wt-ruling.h"

#include "wt-fields.h"

#define RECORD WtRuling
#define STAGE F_ENUM ("stage", stage, wt_stage_words), .flags = WT_FIELD_REQUIRED
static const WtField roll_fields[] = {
  { STAGE },
  { F_KEY ("attacker", attacker) },
  { F_KEY ("defender", defender) },
  { F_INT ("round", round, 0, 99999999), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("side", side, wt_fighting_side_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("total", total, 2, 12), .flags = WT_FIELD_REQUIRED },
  { F_TEXT ("note", note) },
};
static const WtField result_fields[] = {
  { STAGE },
  { F_KEY ("attacker", attacker) },
  { F_KEY ("defender", defender) },
  { F_ENUM ("is", result, wt_result_words), .flags = WT_FIELD_REQUIRED },
  { F_BOOL ("on-field", on_field) },
  { F_IDS ("destroyed", destroyed, NOTHING, 100000), .flags = WT_FIELD_SORTED },
  { F_IDS ("fled", fled, NOTHING, 100000), .flags = WT_FIELD_SORTED },
  { F_TEXT ("note", note) },
};
static const WtField retreat_fields[] = {
  { STAGE },
  { F_KEY ("force", force) },
  { F_NEEDS ("from", from, PROVINCE) },
  { F_REF ("to", to, PROVINCE) },
  { F_TEXT ("note", note) },
};
const WtRecordType wt_ruling_types[WT_N_RULING_KINDS] = {
  { DESCRIBE ("roll", roll_fields), .variant = WT_RULING_ROLL },
  { DESCRIBE ("result", result_fields), .variant = WT_RULING_RESULT },
  { DESCRIBE ("retreat", retreat_fields), .variant = WT_RULING_RETREAT },
};
#undef RECORD

const WtRuling *
wt_rulings_find (const WtList *rulings, const WtRuling *occasion)
{
  WT_FOREACH (WtRuling, ruling, rulings)
    if (ruling->record.type == occasion->record.type && ruling->stage == occasion->stage &&
        ruling->attacker == occasion->attacker && ruling->defender == occasion->defender &&
        ruling->round == occasion->round && ruling->side == occasion->side &&
        ruling->force == occasion->force && ruling->from == occasion->from)
      return ruling;
  return NULL;
}
