/* Searching the whole manual. */
#pragma once

#include "wt-manual-text.h"

/* Returns: (transfer full) (element-type WtManualPlace): the passages that have every word of
 * @text, best first: a rule with that id, then by title, and those on the page @near before others.
 */
GArray *wt_manual_search (const char *text, const WtManualPage *near);
/* Returns: (transfer full) (nullable): a pattern for any one word of @text (nullable). */
GRegex *wt_manual_search_pattern (const char *text);
