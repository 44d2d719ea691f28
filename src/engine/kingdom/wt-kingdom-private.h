/* What the armies, the turn and the war encounter share, and nothing outside them needs. */
#pragma once

#include "wt-play.h"
#include "wt-profile.h"

/* The flat checks that damage brings. */
#define WT_SURVIVAL_DC 16 /* K83 */
#define WT_NERVE_DC 11    /* K94 */

/* Returns: (transfer none) (nullable): the record of @records with this @id (nullable), or else
 * sets an error that suggests one. @type says what it is. */
gconstpointer wt_kingdom_find (const WtList *records, const WtRecordType *type, WtId id,
                               GError **error);

/* Returns: how many entries of @kind this turn has about @faction, and @army (nullable: any). */
int wt_log_count_this_turn (const WtRealms *realms, int kind, WtId faction, WtId army);

gboolean wt_profile_has_tactic (const WtProfile *profile, WtId id);

/* K25. Puts @army in a battle that has yet to start in its hex, if it is fit and has a side. */
void wt_play_reinforce (WtPlay *play, const WtArmy *army);
