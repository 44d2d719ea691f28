/* The kinds of log entry that belong to no activity or battle. */
#pragma once

#include "wt-log.h"

/* X (NAME, word, rule), each with the fields that it fills. */
#define WT_ARMY_LOG(X)                                                                             \
  /* note */                                                                                       \
  X (NOTE, "note", NULL)                                                                           \
  /* army, thing (a WtStat's word), roll */                                                        \
  X (CHECKED, "checked", "K1")

#define WT_ARMY_LOG_ENUMERATOR(name, word, rule) WT_ARMY_LOG_##name,
typedef enum { WT_ARMY_LOG (WT_ARMY_LOG_ENUMERATOR) } WtArmyLogKind;
G_STATIC_ASSERT (WT_LOG_FIRST (WT_LOG_ARMY) == 0);
