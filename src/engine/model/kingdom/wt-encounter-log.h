/* The kinds of log entry of a war encounter and its aftermath. */
#pragma once

#include "wt-log.h"

/* X (NAME, word, rule), each with the fields that it fills. */
#define WT_ENCOUNTER_LOG(X)                                                                        \
  /* hex */                                                                                        \
  X (BEGAN, "began", "K58")

#define WT_ENCOUNTER_LOG_ENUMERATOR(name, word, rule) WT_ENCOUNTER_LOG_##name,
typedef enum {
  WT_ENCOUNTER_LOG_BEFORE_FIRST = WT_LOG_FIRST (WT_LOG_ENCOUNTER) - 1,
  WT_ENCOUNTER_LOG (WT_ENCOUNTER_LOG_ENUMERATOR)
} WtEncounterLogKind;
