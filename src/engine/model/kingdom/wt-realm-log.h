/* The kinds of log entry of a kingdom turn and its activities. */
#pragma once

#include "wt-log.h"

/* X (NAME, word, rule), each with the fields that it fills. An activity's `roll` is its check,
 * whose degree says how it went; what follows from that has entries of its own. */
#define WT_REALM_LOG(X)                                                                            \
  /* amount (the turn) */                                                                          \
  X (TURN_BEGAN, "turn-began", "K19")                                                              \
  /* faction, amount (Food), limit (RP) */                                                         \
  X (UPKEEP_PAID, "upkeep-paid", "K20")                                                            \
  /* faction, amount (Food), limit (the Consumption) */                                            \
  X (UPKEEP_UNPAID, "upkeep-unpaid", "K20")                                                        \
  /* army */                                                                                       \
  X (DESERTED, "deserted", "K20")                                                                  \
  /* army, thing (its type), hex, roll */                                                          \
  X (RECRUITED, "recruited", "K28")                                                                \
  /* army, from, hex (where it is bound), amount (the cost in hexes), roll */                      \
  X (DEPLOYED, "deployed", "K23")                                                                  \
  /* army, hex, roll */                                                                            \
  X (GARRISONED, "garrisoned", "K24")                                                              \
  /* army, other (whose DC it is), hex, roll (nullable) */                                         \
  X (GAMBIT, "gambit", "K25")                                                                      \
  /* army, thing, amount (RP), roll */                                                             \
  X (OUTFITTED, "outfitted", "K26")                                                                \
  /* army, thing (a WtAffliction's word), roll */                                                  \
  X (RECOVERED, "recovered", "K27")                                                                \
  /* army, thing, roll */                                                                          \
  X (TRAINED, "trained", "K29")                                                                    \
  /* army, thing */                                                                                \
  X (FORGOT, "forgot", "K29")                                                                      \
  /* army */                                                                                       \
  X (DISBANDED, "disbanded", "K30")                                                                \
  /* army, other (who takes it), thing */                                                          \
  X (GEAR_PASSED, "gear-passed", "K31")                                                            \
  /* army */                                                                                       \
  X (EFFICIENT, "efficient", "K86")                                                                \
  /* army, thing (a WtAffliction's word), amount (its value now), limit (before) */                \
  X (CONDITION, "condition", "K81")                                                                \
  /* army, amount (its HP now), limit (before) */                                                  \
  X (HP, "hp", "K10")                                                                              \
  /* army, roll (flat); the rule says what is at stake */                                          \
  X (PERIL, "peril", "K23")                                                                        \
  /* army */                                                                                       \
  X (DESTROYED, "destroyed", "K84")                                                                \
  /* faction, amount (Unrest now), limit (before), roll (nullable) */                              \
  X (UNREST, "unrest", "K7")                                                                       \
  /* faction, thing (a WtRuin's word), amount (now) */                                             \
  X (RUIN, "ruin", "K20")                                                                          \
  /* faction, thing ("fame" or "infamy"), amount (now) */                                          \
  X (FAME, "fame", "K102")                                                                         \
  /* faction, amount (its level) */                                                                \
  X (LEVELLED, "levelled", "K18")                                                                  \
  /* army */                                                                                       \
  X (JOINED_PARTY, "joined-party", "K22")                                                          \
  /* army, hex */                                                                                  \
  X (LEFT_PARTY, "left-party", "K22")                                                              \
  /* faction, hex, amount (the armies with it) */                                                  \
  X (TRAVELLED, "travelled", "K22")                                                                \
  /* faction, hex */                                                                               \
  X (CONFRONTED, "confronted", "K22")                                                              \
  /* hex */                                                                                        \
  X (CALLED_OFF, "called-off", "K25")                                                              \
  /* army, hex */                                                                                  \
  X (PLACED, "placed", NULL)

#define WT_REALM_LOG_ENUMERATOR(name, word, rule) WT_REALM_LOG_##name,
typedef enum {
  WT_REALM_LOG_BEFORE_FIRST = WT_LOG_FIRST (WT_LOG_REALM) - 1,
  WT_REALM_LOG (WT_REALM_LOG_ENUMERATOR)
} WtRealmLogKind;
