/* All that a kingdom campaign holds besides its map and factions.
 *
 * WT_COMMAND_PUT and WT_COMMAND_REMOVE take any record that a field of WtRealms holds, and any of a
 * WtArmyRules, which goes among the campaign's own. A field made with F_REF or F_NEEDS (ARMY,
 * ARMY_TYPE, TACTIC, GEAR, FORT_TYPE, PROVINCE, FACTION) is checked with its file line, and is
 * cleared when what it names is removed. Other checks go in wt-realms-check.c. */
#pragma once

#include "wt-army.h"
#include "wt-campaign.h"
#include "wt-hex.h"
#include "wt-kingdom.h"
#include "wt-log.h"

/* A kingdom campaign always has one: see wt_campaign_add_realms(). */
struct WtRealms {
  WtRecord record;
  int turn;              /* K19 */
  WtArmyRules *rules;    /* (nullable): the campaign's own */
  WtArmyRules *built_in; /* what those add to */
  WtList *kingdoms;      /* WtKingdom, by faction */
  WtList *hexes;         /* WtHex, by province */
  WtList *armies;        /* WtArmy, by id */
  WtList *encounters;    /* WtEncounter, by id: see wt-encounter.h */
  WtList *log;           /* WtLogEntry, oldest first */
  WtList *past;          /* WtPastTurn, oldest first: see wt-past-turn.h */
  gboolean unrecorded;   /* in a report's view alone: nothing of its turn is known but the log */
};
WT_DECLARE_RECORD (WtRealms, wt_realms_type)

/* Each returns (transfer none) (nullable), and takes a NULL id. */
const WtArmy *wt_realms_army (const WtRealms *realms, const char *id);
const WtArmyType *wt_realms_army_type (const WtRealms *realms, const char *id);
const WtTactic *wt_realms_tactic (const WtRealms *realms, const char *id);
const WtGear *wt_realms_gear (const WtRealms *realms, const char *id);
const WtFortType *wt_realms_fort_type (const WtRealms *realms, const char *id);
/* The same, for any @type that a WtArmyRules holds. */
gconstpointer wt_realms_rule (const WtRealms *realms, const WtRecordType *type, const char *id);

/* Returns: an id that reads like @name, and that no army has or has had in the log. */
WtId wt_realms_new_army_id (const WtRealms *realms, const char *name);

/* @type: one that a WtArmyRules holds.
 * Returns: (transfer full): every such record, built in or the campaign's own, by id. */
WtList *wt_realms_catalogue (const WtRealms *realms, const WtRecordType *type);

/* Returns: (nullable): the type of record that a field which @refers so names, if it is one of the
 * kingdom system's. */
const WtRecordType *wt_realms_referent (WtRefers refers);
/* Returns: (transfer full): all that such a field may name; NULL with no @realms. */
WtList *wt_realms_named_by (const WtRealms *realms, WtRefers refers);

/* Returns: the address of the list that holds records of @type, in @realms or its own rules. */
WtList **wt_realms_list (WtRealms *realms, const WtRecordType *type);
