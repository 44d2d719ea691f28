#include "wt-event.h"

#include "wt-fields.h"

#define WORD(name, word, rule) word,
#define RULE(name, word, rule) rule,

static const char *const event_words[] = { WT_EVENT_KINDS (WORD) };
static const char *const reason_words[] = { WT_REASONS (WORD) };
const WtWords wt_event_words = { event_words, G_N_ELEMENTS (event_words) };
const WtWords wt_reason_words = { reason_words, G_N_ELEMENTS (reason_words) };

#define RECORD WtEvent
static const WtField event_fields[] = {
  { F_ENUM ("stage", stage, wt_stage_words), .flags = WT_FIELD_REQUIRED },
  { F_KEY ("rule", rule) },
  { F_ENUM ("kind", kind, wt_event_words), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("reason", reason, wt_reason_words) },
  { F_ID ("commander", commander) },
  { F_INT ("order", order, 0, G_MAXINT) },
  { F_ID ("force", force) },
  { F_ID ("other", other) },
  { F_ID ("faction", faction) },
  { F_ID ("from", from) },
  { F_ID ("province", province) },
  { F_ID ("good", good) },
  { F_IDS ("ids", ids, NOTHING, G_MAXINT) },
  { F_FIGURE ("amount", amount) },
  { F_FIGURE ("limit", limit) },
  { F_FLAGS ("status", status, wt_status_words) },
  { F_IDS ("known-to", known_to, NOTHING, G_MAXINT) },
  { F_CHILD ("battle", battle, &wt_battle_type) },
  { F_CHILD (NULL, ruling, &wt_ruling_types[WT_RULING_ROLL], &wt_ruling_types[WT_RULING_RESULT],
             &wt_ruling_types[WT_RULING_RETREAT]) },
};
const WtRecordType wt_event_type = { DESCRIBE ("event", event_fields) };
#undef RECORD

const char *
wt_event_rule (WtEventKind kind, WtReason reason)
{
  static const char *const of_kind[] = { WT_EVENT_KINDS (RULE) };
  static const char *const of_reason[] = { WT_REASONS (RULE) };
  return of_reason[reason] ? of_reason[reason] : of_kind[kind];
}
