/* What the files that build a player's view share (T32). */
#pragma once

#include "wt-memory.h"

/* Returns: (transfer full): one of the viewer's forces, less the GM's marks on it. */
WtForce *wt_view_own_force (const WtForce *truth);

/* Returns: (transfer full): what the viewer learned in @chapter. Its `before` holds only their
 * orders and the names that its events use. view->campaign must be built already. */
WtChapter *wt_view_report (const WtView *view, const WtChapter *chapter);
