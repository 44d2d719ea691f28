/* The kinds of log entry of a kingdom turn and its activities. */
#pragma once

#include "wt-log.h"

/* X (NAME, word, rule), each with the fields that it fills. */
#define WT_REALM_LOG(X)                                                                            \
  /* amount (the turn) */                                                                          \
  X (TURN_BEGAN, "turn-began", "K19")

#define WT_REALM_LOG_ENUMERATOR(name, word, rule) WT_REALM_LOG_##name,
typedef enum {
  WT_REALM_LOG_BEFORE_FIRST = WT_LOG_FIRST (WT_LOG_REALM) - 1,
  WT_REALM_LOG (WT_REALM_LOG_ENUMERATOR)
} WtRealmLogKind;
