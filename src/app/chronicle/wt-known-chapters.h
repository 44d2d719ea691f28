/* Every chapter, as one player was told of it. */
#pragma once

#include <gio/gio.h>

#include "wt-view.h"

/* Works them out on another thread, for whoever's @view of @campaign that is. */
void wt_known_chapters_async (const WtCampaign *campaign, const WtView *view,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer data);
/* Returns: (transfer full) (element-type WtChapter): oldest first; NULL if it was cancelled. */
WtList *wt_known_chapters_finish (GAsyncResult *result);
