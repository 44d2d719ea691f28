/* Finding a rule in the manual by its id. */
#pragma once

#include "wt-manual-text.h"
#include "wt-terms.h"

/* Returns: (transfer none) (nullable): that system's rulebook. */
const WtManualPage *wt_rule_text_page (WtSystem system);
/* Returns: (transfer none) (element-type WtPassage) (nullable): its passages. */
const GPtrArray *wt_rule_text_get (WtSystem system);
/* Returns: the system whose rulebook an @id (nullable) would be in. */
WtSystem wt_rule_text_system (const char *id);
/* Returns: the index in that rulebook of the passage with this @id (nullable), or -1. */
int wt_rule_text_find (const char *id);
/* As wt_manual_find(), but @address may also be a rule's id alone. */
WtManualPlace wt_rule_text_follow (const WtManualPage *from, const char *address);
