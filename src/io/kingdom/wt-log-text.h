/* The kingdom's log as sentences. All of it is plain text, never markup. */
#pragma once

#include "wt-realms.h"

/* Returns: (transfer full): what happened, without its dice: those are wt_roll_text()'s. */
char *wt_log_text (const WtCampaign *campaign, const WtLogEntry *entry);
/* Returns: (transfer full): what to call the encounter with this id, which may be gone. */
char *wt_encounter_heading (const WtCampaign *campaign, WtId id);
/* Whether @entry only marks the start of a round, or of an army's turn, which a layout can show. */
gboolean wt_log_is_marker (const WtLogEntry *entry);

/* The names of what an entry mentions. None is NULL: one that the entry lacks, or that a player's
 * view has taken out, reads "an unknown army" or the like. */
typedef struct {
  const WtCampaign *campaign;
  const char *army, *other, *faction, *other_faction, *hex, *from;
  const char *thing; /* of a tactic, gear, army type or fortification type; else the bare word */
} WtLogNames;

/* One for each WtLogPart, in a file of its own. Each returns (transfer full). */
char *wt_army_sentence (const WtLogEntry *entry, const WtLogNames *names);
char *wt_realm_sentence (const WtLogEntry *entry, const WtLogNames *names);
char *wt_encounter_sentence (const WtLogEntry *entry, const WtLogNames *names);
