/* Sums and rolls in words. All of it is plain text, never markup. */
#pragma once

#include "wt-roll.h"

/* Each returns (transfer none). */
const char *wt_summand_label (const WtSummand *summand);
const char *wt_summand_rule (const WtSummand *summand); /* (nullable) */

/* Returns: the total of those of @summands that count. */
int wt_summands_total (const WtList *summands);

/* Each returns (transfer full). */
/* "+3", "+0" or "−2" */
char *wt_modifier_text (int value);
/* "22 (By level) + 4 (Fortified) − 2 (Outflanked)"; those that do not count are left out. */
char *wt_summands_text (const WtList *summands);
/* "16 + 13 = 29 against DC 19: Critical success", less whatever a player's view has veiled. */
char *wt_roll_text (const WtRoll *roll);
/* The same, without its degree; NULL where nothing else is known. */
char *wt_roll_figures_text (const WtRoll *roll);
