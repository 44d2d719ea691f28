/* The kingdom's log: what happened, as data.
 *
 * Its kinds are in three lists, each a header of its own, so that a new kind rebuilds little:
 * wt-army-log.h, wt-realm-log.h and wt-encounter-log.h. To add one, add its line there; the
 * compiler then asks for its sentence in the matching src/io/kingdom/wt-*-sentences.c. */
#pragma once

#include "wt-roll.h"

#define WT_MAX_LOG 1000000

typedef enum {
  WT_LOG_ARMY,
  WT_LOG_REALM,
  WT_LOG_ENCOUNTER,
} WtLogPart;
#define WT_N_LOG_PARTS 3

/* Each part's kinds are numbered from here, so one int names any kind. */
#define WT_LOG_FIRST(part) ((part) << 8)

typedef enum {
  WT_TOLD_INVOLVED, /* `faction` and the `witnesses`; not `other_faction` as such */
  WT_TOLD_ALL,
  WT_TOLD_GM,
} WtTold;

/* What each figure means is written beside each kind. Ids may name what has since gone. */
typedef struct {
  WtRecord record;
  int kind; /* within its part: use wt_log_kind() */
  WtId rule;
  int turn;
  WtId encounter; /* (nullable): the war encounter that it is part of */
  int round;      /* of that encounter, or 0 */
  WtId faction, army;
  WtId other_faction, other;          /* the target, or the second army */
  const char *army_name, *other_name; /* as they were then */
  WtId hex, from;
  WtId thing; /* a tactic, gear, army type or fortification type; or a word, such as a condition */
  int amount, limit;
  const char *note; /* (nullable) */
  WtRoll *roll;     /* (nullable): made by `faction`; a DC is `other_faction`'s, if there is one */
  WtTold told;
  WtIds *witnesses; /* factions */
  /* `amount` and `limit` are `faction`'s secret: in the view of anyone else they are 0, and
   * `veiled` is set. Use it for a figure such as HP left, which its sentence can do without. */
  gboolean private_figures;
  gboolean veiled;
} WtLogEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtLogEntry, wt_record_unref)
extern const WtRecordType wt_log_entry_types[WT_N_LOG_PARTS];

/* @kind: of any part. Returns: (transfer full): an entry that cites the kind's usual rule. */
WtLogEntry *wt_log_entry_new (int kind);

static inline WtLogPart
wt_log_part (const WtLogEntry *entry)
{
  return (WtLogPart) entry->record.type->variant;
}

static inline int
wt_log_kind (const WtLogEntry *entry)
{
  return WT_LOG_FIRST (entry->record.type->variant) + entry->kind;
}

/* Returns: the word that a file and JSON have for its kind. */
const char *wt_log_word (const WtLogEntry *entry);
