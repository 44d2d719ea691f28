/* What a war encounter waits for, what can be done about it, and its odds: as plain text and as
 * JSON (docs/kingdom-encounters.md). */
#pragma once

#include "wt-war-odds.h"

#include <jansson.h>

/* Names the fortification as a target. An army with this id comes first. */
#define WT_WAR_FORT_WORD "fortification"

/* Returns: (transfer none): the name of an army or of the fortification; "" for nobody. */
const char *wt_war_name (const WtWar *war, int army);

/* Each returns (transfer full). @task is what wt_war_next() returned. */
/* "Oak Guard has 2 actions left." */
char *wt_war_task_text (const WtWar *war, const WtWarTask *task);
/* Each returns (transfer none) (nullable): what might be overlooked in answering @task, and what a
 * @degree of its roll brings, for a roll that is no action's. */
const char *wt_war_task_caution (const WtWar *war, const WtWarTask *task);
const char *wt_war_task_outcome (const WtWar *war, const WtWarTask *task, WtDegree degree);
/* "Melee Strike: Ash Riders" */
char *wt_war_move_text (const WtWar *war, const WtWarMove *move);
/* For a roll that is yet to be made: "+13 against DC 19", and its chance of each degree. */
char *wt_preview_text (const WtRoll *roll);
char *wt_preview_chances_text (const WtRoll *roll);
/* Returns: FALSE for a roll that has no degrees. */
gboolean wt_preview_odds (const WtRoll *roll, WtDegreeOdds *odds);

/* Each appends to @out. @task: (nullable). @explain: every total is followed by its sum. */
void wt_war_to_text (const WtWar *war, const WtWarTask *task, gboolean explain, GString *out);
void wt_war_odds_to_text (const WtWar *war, const WtWarOdds *odds, GString *out);

/* Each returns (transfer full). */
json_t *wt_war_to_json (const WtWar *war, const WtWarTask *task);
json_t *wt_war_odds_to_json (const WtWarOdds *odds);
