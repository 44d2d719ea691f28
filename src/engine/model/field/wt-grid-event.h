/* What happened in a field battle, as data. Sentences are made from it in src/io/field. */
#pragma once

#include "wt-event.h"
#include "wt-grid-order.h"

/* X (NAME, word, rule), each with the fields that it fills. Every event has its `round`, and those
 * of an order have its `index`. A NULL rule is the reason's. */
#define WT_GRID_EVENT_KINDS(X)                                                                     \
  /* rolls (SKY, WIND, and WIND_WAY if it blows); the result is the battle's weather */            \
  X (WEATHER, "weather", "F4")                                                                     \
  /* commander, rolls (INITIATIVE) */                                                              \
  X (INITIATIVE, "initiative", "F9")                                                               \
  /* commander (the recipient), text, amount (the delay), limit (the distance) */                  \
  X (MESSAGE_SENT, "message-sent", "F35")                                                          \
  /* commander (the sender), text, amount (the round in which it was sent) */                      \
  X (MESSAGE_ARRIVED, "message-arrived", "F35")                                                    \
  /* unit, other (the enemy), direction */                                                         \
  X (FACED, "faced", "F11")                                                                        \
  /* commander: he gave no orders */                                                               \
  X (HELD, "held", "F10")                                                                          \
  /* unit (the order's, which may be none of the battle's), order, reason and its figures */       \
  X (REFUSED, "refused", NULL)                                                                     \
  /* A complex action: unit, order, success, formation (to form or to attack in), rolls (ACTION;   \
   * none where it is his personal unit's). What comes of it follows. */                           \
  X (TRIED, "tried", "F13")                                                                        \
  /* unit, from, to, amount (steps), reason (NONE, CHARGE, OLD_COURSE or WITHDREW) */              \
  X (MOVED, "moved", NULL)                                                                         \
  /* unit, to (where it stands), reason (BLOCKED, RIVER or SLOWED): it fell short of its order */  \
  X (HALTED, "halted", "F15")                                                                      \
  /* unit, direction */                                                                            \
  X (TURNED, "turned", "F13")                                                                      \
  /* unit, formation */                                                                            \
  X (FORMED, "formed", "F30")                                                                      \
  /* unit, formation, reason (NONE for at will, UNFORMED_ATTACK, WITHDREW or SPENT) */             \
  X (UNFORMED, "unformed", "F31")                                                                  \
  /* unit */                                                                                       \
  X (STAKED, "staked", "F32")                                                                      \
  /* unit (the attacker), other, rolls (ATTACK, DEFENCE, CASUALTY), amount (the margin, positive   \
   * where the attacker won), loss, men, other_loss, other_men */                                  \
  X (MELEE, "melee", "F16")                                                                        \
  /* unit (the leaver), other, rolls (LEAVING, PRESSING, CASUALTY), amount (the margin, positive   \
   * where the leaver won), loss, men, reason (WITHDREW, BROKE, or CAUGHT for one attacked) */     \
  X (PARTING, "parting", "F22")                                                                    \
  /* unit (the shooter), other, rolls (HIT, MULTIPLIER), reason (CLOSE or FAR), amount (the        \
   * distance), limit (the divisor), other_loss, other_men, men (volleys left, or WT_UNTOLD) */    \
  X (SHOT, "shot", "F26")                                                                          \
  /* unit (a neighbour of the target), loss, men */                                                \
  X (SPATTERED, "spattered", "F26")                                                                \
  /* unit, reason (the trigger), rolls (SHOCK), success, state (what failing means) */             \
  X (SHOCK, "shock", "F20")                                                                        \
  /* unit, state (its new one) */                                                                  \
  X (BROKE, "broke", "F21")                                                                        \
  /* unit, to */                                                                                   \
  X (DESTROYED, "destroyed", "F21")                                                                \
  /* unit */                                                                                       \
  X (SAVED, "saved", "F14")                                                                        \
  /* unit, rolls (FLIGHT), success (it is still only shattered) */                                 \
  X (WAVERED, "wavered", "F24")                                                                    \
  /* unit, from, to, amount (steps) */                                                             \
  X (FLED, "fled", "F24")                                                                          \
  /* unit, from, to (on its home edge) */                                                          \
  X (LEFT_FIELD, "left-field", "F23")                                                              \
  /* unit, to */                                                                                   \
  X (SURRENDERED, "surrendered", "F24")                                                            \
  /* commander, unit (his own) */                                                                  \
  X (FELL, "fell", "F36")                                                                          \
  /* commander: he is now commander-in-chief */                                                    \
  X (SUCCEEDED, "succeeded", "F36")                                                                \
  /* reason (as the battle's `ending`), side (the winner, or NULL), amount and limit (the losses   \
   * of the first side and the second, in tenths of a percent) */                                  \
  X (ENDED, "ended", NULL)

/* X (NAME, word, rule) */
#define WT_GRID_REASONS(X)                                                                         \
  X (NONE, "none", NULL)                                                                           \
  /* Why an order is refused. */                                                                   \
  X (INCOMPLETE, "incomplete", "F10") /* it lacks its square, heading, target or text */           \
  X (NOT_HIS, "not-his", "F6")        /* no such unit of his is on the field */                    \
  X (BROKEN, "broken", "F23")                                                                      \
  X (JUST_SAVED, "just-saved", "F14")                                                              \
  X (HOLDING, "holding", "F10") /* an earlier order failed, and said to hold */                    \
  X (BASIC_USED, "basic-used", "F12")                                                              \
  X (TRIED_ALREADY, "tried-already", "F14")                                                        \
  X (NO_ACTIONS, "no-actions", "F13") /* limit: how many he has */                                 \
  X (ENGAGED, "engaged", "F15")                                                                    \
  X (NOT_ENGAGED, "not-engaged", "F22")                                                            \
  X (NOT_STRAIGHT, "not-straight", "F15") /* from, to */                                           \
  X (OFF_FIELD, "off-field", "F15")                                                                \
  X (TOO_FAR, "too-far", "F14")     /* amount: the distance, limit: the Move left */               \
  X (BLOCKED, "blocked", "F15")     /* by a unit, impassable ground or the edge */                 \
  X (NO_CHANGE, "no-change", "F10") /* it already stands, faces or is formed so */                 \
  X (NO_TARGET, "no-target", "F33") /* no such enemy is in the commander's sight */                \
  X (NOT_FACING, "not-facing", "F12")                                                              \
  X (NO_WAY_OUT, "no-way-out", "F22")                                                              \
  X (NO_WEAPON, "no-weapon", "F32")                                                                \
  X (NO_VOLLEYS, "no-volleys", "F25")                                                              \
  X (WET_POWDER, "wet-powder", "F25")                                                              \
  X (RELOADING, "reloading", "F29")                                                                \
  X (OUT_OF_RANGE, "out-of-range", "F25") /* amount: the distance, limit: the range that way */    \
  X (OUT_OF_ARC, "out-of-arc", "F27")                                                              \
  X (OUT_OF_SIGHT, "out-of-sight", "F27") /* of the shooter itself */                              \
  X (TARGET_ENGAGED, "target-engaged", "F27")                                                      \
  X (LINE_BLOCKED, "line-blocked", "F28")                                                          \
  X (UNTRAINED, "untrained", "F32") /* it lacks the trait for that formation, or for stakes */     \
  X (NOT_SHATTERED, "not-shattered", "F13")                                                        \
  X (FALLEN, "fallen", "F36")                                                                      \
  X (NO_RECIPIENT, "no-recipient", "F35") /* no other commander of his side has that id */         \
  X (NOT_CHIEF, "not-chief", "F38")                                                                \
  /* How a unit moved, why it halted, and why it lost its formation or left a melee. */            \
  X (CHARGE, "charge", "F15")                                                                      \
  X (OLD_COURSE, "old-course", "F14")                                                              \
  X (WITHDREW, "withdrew", "F22")                                                                  \
  X (RIVER, "river", "F15")                                                                        \
  X (SLOWED, "slowed", "F18")                                                                      \
  X (UNFORMED_ATTACK, "unformed-attack", "F31")                                                    \
  X (SPENT, "spent", "F31")                                                                        \
  X (BROKE, "broke", "F22")                                                                        \
  X (CAUGHT, "caught", "F24")                                                                      \
  /* The range of a shot. */                                                                       \
  X (CLOSE, "close", NULL)                                                                         \
  X (FAR, "far", NULL)                                                                             \
  /* The triggers of a shock, in the table's order. */                                             \
  X (BEATEN, "beaten", "F20")                                                                      \
  X (MAULED, "mauled", "F20")                                                                      \
  X (DOWN_TO_50, "down-to-50", "F20")                                                              \
  X (DOWN_TO_30, "down-to-30", "F20")                                                              \
  X (DOWN_TO_15, "down-to-15", "F20")                                                              \
  /* How a battle ended. */                                                                        \
  X (DECISIVE, "decisive", "F37")                                                                  \
  X (COLLAPSE, "collapse", "F38")                                                                  \
  X (QUIET, "quiet", "F38")                                                                        \
  X (ROUND_LIMIT, "round-limit", "F38")                                                            \
  X (CONCEDED, "conceded", "F38")                                                                  \
  X (DECLINED, "declined", "F3") /* a side retreated before deployment */                          \
  X (RULED, "ruled", "GM")

#define WT_GRID_EVENT_ENUM(name, word, rule) WT_GRID_EVENT_##name,
#define WT_GRID_REASON_ENUM(name, word, rule) WT_GRID_REASON_##name,
typedef enum { WT_GRID_EVENT_KINDS (WT_GRID_EVENT_ENUM) } WtGridEventKind;
typedef enum { WT_GRID_REASONS (WT_GRID_REASON_ENUM) } WtGridReason;

/* What a die is rolled for. */
typedef enum {
  WT_GRID_DIE_SKY, /* d20s */
  WT_GRID_DIE_WIND,
  WT_GRID_DIE_WIND_WAY,
  WT_GRID_DIE_INITIATIVE,
  WT_GRID_DIE_ACTION,
  WT_GRID_DIE_SHOCK,
  WT_GRID_DIE_FLIGHT,
  WT_GRID_DIE_ATTACK, /* d10s */
  WT_GRID_DIE_DEFENCE,
  WT_GRID_DIE_LEAVING,
  WT_GRID_DIE_PRESSING,
  WT_GRID_DIE_CASUALTY,
  WT_GRID_DIE_HIT,
  WT_GRID_DIE_MULTIPLIER,
} WtGridDieUse;
#define WT_GRID_N_DIE_USES (WT_GRID_DIE_MULTIPLIER + 1)

static inline int
wt_grid_die_sides (WtGridDieUse use)
{
  return use < WT_GRID_DIE_ATTACK ? 20 : 10;
}

/* What is added to a die. */
typedef enum {
  WT_GRID_BY_BATTLE,       /* F9, F13 */
  WT_GRID_BY_MELEE,        /* F16 */
  WT_GRID_BY_MORALE,       /* F13, F20, F24 */
  WT_GRID_BY_HEIGHT,       /* F18 */
  WT_GRID_BY_BANK,         /* F18 */
  WT_GRID_BY_ROUGH,        /* F18: foot in forest or wetland, against mounted */
  WT_GRID_BY_FLANKED,      /* F19 */
  WT_GRID_BY_FORMATION,    /* F30 */
  WT_GRID_BY_CHARGE,       /* F30 */
  WT_GRID_BY_AGAINST_WALL, /* F30 */
  WT_GRID_BY_STAKES,       /* F32 */
  WT_GRID_BY_ARMOUR,       /* F26 */
  WT_GRID_BY_FOREST,       /* F26 */
  WT_GRID_BY_WET,          /* F4 */
  WT_GRID_BY_CONDITION,    /* F39 */
  WT_GRID_N_CAUSES,
} WtGridCause;

/* One die. `use`, `unit` and `nth` are its occasion within the turn, so other orders leave it as it
 * fell. One in a battle's `dice` is the GM's own for that occasion, and needs only its `face`. */
typedef struct {
  WtRecord record;
  WtGridDieUse use;
  int unit; /* whose it is: for C and M the attacker's, shooter's or leaver's; else 0 */
  int nth;  /* from 0, among that unit's dice for that use in the turn */
  int face;
  gboolean ruled;           /* the GM gave it */
  int need;                 /* the least total that succeeds, or 0 where it is no test */
  int by[WT_GRID_N_CAUSES]; /* the modifiers; most are 0 */
} WtGridRoll;
WT_DECLARE_RECORD (WtGridRoll, wt_grid_roll_type)

/* Returns: the face and its modifiers. A Hit below 0 counts as 0 (F27). */
int wt_grid_roll_total (const WtGridRoll *roll);

/* In a view, an event that touches none of the viewer's units has no rolls. `unit` or `other` is 0
 * where he did not see it, and a figure that he may not know is WT_UNTOLD, or WT_NO_SQUARE. */
typedef struct {
  WtRecord record;
  WtGridEventKind kind;
  int round;
  int index; /* its order's place in the turn's list, from 1; else 0 */
  WtGridReason reason;
  WtId commander, side, formation;
  int unit, other; /* numbers, or 0 */
  WtSquare from, to;
  WtGridDirection direction;
  WtGridState state;
  gboolean success;
  int amount, limit;
  int loss, men, other_loss, other_men; /* lost, and left */
  const char *text;
  WtIds *known_to;       /* the commanders who saw `unit`, or who learn of an event with none */
  WtIds *other_known_to; /* those who saw `other`; a view has neither list */
  WtGridOrder *order;    /* (nullable) */
  WtList *rolls;         /* WtGridRoll, as drawn */
} WtGridEvent;
WT_DECLARE_RECORD (WtGridEvent, wt_grid_event_type)

extern const WtWords wt_grid_event_words, wt_grid_reason_words, wt_grid_die_words;

/* Each returns a rule's id: "F16". */
const char *wt_grid_event_rule (const WtGridEvent *event);
const char *wt_grid_reason_rule (WtGridReason reason); /* (nullable) */
const char *wt_grid_cause_rule (WtGridCause cause);
