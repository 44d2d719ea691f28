#include "wt-grid-event.h"

#include "wt-fields.h"

#define WORD(name, word, rule) word,
#define RULE(name, word, rule) rule,
static const char *const event_words[] = { WT_GRID_EVENT_KINDS (WORD) };
static const char *const event_rules[] = { WT_GRID_EVENT_KINDS (RULE) };
static const char *const reason_words[] = { WT_GRID_REASONS (WORD) };
static const char *const reason_rules[] = { WT_GRID_REASONS (RULE) };

const WtWords wt_grid_event_words = { event_words, G_N_ELEMENTS (event_words) };
const WtWords wt_grid_reason_words = { reason_words, G_N_ELEMENTS (reason_words) };
const WtWords wt_grid_die_words =
    WORDS ("sky", "wind", "wind-way", "initiative", "action", "shock", "flight", "attack",
           "defence", "leaving", "pressing", "casualty", "hit", "multiplier");

#define F_UNIT(word, member) F_INT (word, member, 0, WT_GRID_MAX_NUMBER)

#define RECORD WtGridRoll
#define F_BY(word, cause) F_INT (word, by[WT_GRID_BY_##cause], -100, 100)
static const WtField roll_fields[] = {
  { F_ENUM ("for", use, wt_grid_die_words), .flags = WT_FIELD_REQUIRED },
  { F_UNIT ("unit", unit) },
  { F_INT ("nth", nth, 0, 100000) },
  { F_INT ("face", face, 1, 20), .flags = WT_FIELD_REQUIRED },
  { F_BOOL ("ruled", ruled) },
  { F_INT ("need", need, -100, 100) },
  { F_BY ("battle", BATTLE) },
  { F_BY ("melee", MELEE) },
  { F_BY ("morale", MORALE) },
  { F_BY ("height", HEIGHT) },
  { F_BY ("bank", BANK) },
  { F_BY ("rough", ROUGH) },
  { F_BY ("flanked", FLANKED) },
  { F_BY ("formation", FORMATION) },
  { F_BY ("charge", CHARGE) },
  { F_BY ("against-wall", AGAINST_WALL) },
  { F_BY ("stakes", STAKES) },
  { F_BY ("armour", ARMOUR) },
  { F_BY ("forest", FOREST) },
  { F_BY ("wet", WET) },
  { F_BY ("condition", CONDITION) },
};
const WtRecordType wt_grid_roll_type = { DESCRIBE ("field-die", roll_fields) };
#undef RECORD

#define RECORD WtGridEvent
static const WtField event_fields[] = {
  { F_ENUM ("is", kind, wt_grid_event_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("round", round, 0, WT_GRID_MAX_ROUND) },
  { F_INT ("index", index, 0, WT_GRID_MAX_ORDERS) },
  { F_ENUM ("reason", reason, wt_grid_reason_words) },
  { F_ID ("commander", commander) },
  { F_ID ("side", side) },
  { F_ID ("formation", formation) },
  { F_UNIT ("unit", unit) },
  { F_UNIT ("other", other) },
  { AT ("from", from, WT_FIELD_SQUARE) },
  { AT ("to", to, WT_FIELD_SQUARE) },
  { F_ENUM ("direction", direction, wt_grid_direction_words), .fallback = WT_GRID_NOWHERE },
  { F_ENUM ("state", state, wt_grid_state_words) },
  { F_BOOL ("success", success) },
  { F_FIGURE ("amount", amount) },
  { F_FIGURE ("limit", limit) },
  { F_FIGURE ("loss", loss) },
  { F_FIGURE ("men", men) },
  { F_FIGURE ("other-loss", other_loss) },
  { F_FIGURE ("other-men", other_men) },
  { F_TEXT ("text", text) },
  { F_IDS ("known-to", known_to, NOTHING, WT_GRID_MAX_COMMANDERS) },
  { F_IDS ("other-known-to", other_known_to, NOTHING, WT_GRID_MAX_COMMANDERS) },
  { F_CHILD ("order", order, &wt_grid_order_type) },
  { F_LIST ("die", rolls, 3, &wt_grid_roll_type) },
};
const WtRecordType wt_grid_event_type = { DESCRIBE ("field-event", event_fields) };
#undef RECORD

int
wt_grid_roll_total (const WtGridRoll *roll)
{
  int total = roll->face;
  for (int cause = 0; cause < WT_GRID_N_CAUSES; cause++)
    total += roll->by[cause];
  return roll->use == WT_GRID_DIE_HIT ? MAX (total, 0) : total;
}

const char *
wt_grid_reason_rule (WtGridReason reason)
{
  return reason_rules[reason];
}

const char *
wt_grid_event_rule (const WtGridEvent *event)
{
  if (event_rules[event->kind])
    return event_rules[event->kind];
  return reason_rules[event->reason] ? reason_rules[event->reason] : "F15";
}

const char *
wt_grid_cause_rule (WtGridCause cause)
{
  static const char *const rules[WT_GRID_N_CAUSES] = { "F13", "F16", "F20", "F18", "F18",
                                                       "F18", "F19", "F30", "F30", "F30",
                                                       "F32", "F26", "F26", "F4",  "F39" };
  return rules[cause];
}
