/* What an action of the kingdom system works with: the next campaign, its dice and its log. */
#pragma once

#include "wt-realms.h"
#include "wt-roller.h"

typedef struct {
  WtCampaign *campaign; /* the action's own copy; thrown away if the action fails */
  /* Keyed by the seed and the turn. Narrow it with wt_play_key() before rolling. */
  WtRoller roller;
  /* Each entry that is logged from here on is given these. */
  WtId encounter;
  int round;
  const WtIds *witnesses; /* (transfer none) */
} WtPlay;

/* Plays @action. Returns: FALSE with @error set, as wt_refuse() does. */
typedef gboolean (*WtPlayFunc) (WtPlay *play, gconstpointer action, GError **error);

/* Sets a WT_ERROR_REFUSED that reads "reason (K12)". @rule: (nullable). Returns: FALSE */
gboolean wt_refuse (GError **error, const char *rule, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Each returns (transfer none) an unshared record, good until the next wt_play_remove(). */
WtRealms *wt_play_realms (WtPlay *play);
/* NULL with @error (optional) set, suggesting another id, if there is none. */
WtArmy *wt_play_army (WtPlay *play, const char *id, GError **error);

/* Removes an army for good, and clears whatever names it. */
void wt_play_remove (WtPlay *play, WtId army);

/* Starts the dice of an occasion of this turn, such as ("deploy", army, 0). What was rolled for any
 * other makes no difference to them. @subject: (nullable). @repeat: tells like occasions apart. */
void wt_play_key (WtPlay *play, const char *occasion, const char *subject, int repeat);

/* Logs an entry of @kind (see wt-log.h), with the ids, names and factions of @army and @other, both
 * (nullable), and @army's hex. Returns: (transfer none): it, to be filled in. */
WtLogEntry *wt_play_log (WtPlay *play, int kind, const WtArmy *army, const WtArmy *other);
