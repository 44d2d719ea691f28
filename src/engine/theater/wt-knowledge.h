/* What the files that build a player's view share (T32). */
#pragma once

#include "wt-memory.h"

/* Returns: (transfer full): one of the viewer's forces, less the GM's marks on it. */
WtForce *wt_view_own_force (const WtForce *truth);

/* Puts WT_UNKNOWN_FORCE in the orders of @known for each force that neither it nor @later has, and
 * that none of them lays out: an id is made from a name, and would give that away. */
void wt_view_mask_orders (WtCampaign *known, const WtCampaign *later);

/* Returns: (transfer full): what the viewer learned in @chapter. Its `before` holds only their
 * orders and the names that its events use. view->campaign must be built already. */
WtChapter *wt_view_report (const WtView *view, const WtChapter *chapter);
