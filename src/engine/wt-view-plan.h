/* The rehearsal of a theater's orders, as one viewer may see it. */
#pragma once

#include "wt-view.h"

/* Returns: (transfer full) (nullable): a WtPlanned for each order in @view. */
WtList *wt_view_plan (const WtView *view);
