/* The folders that autosave writes. Every call is safe on any thread. */
#pragma once

#include "wt-autosave.h"

/* Returns: (transfer full): a folder that is made and locked when its first copy is added. */
WtRecovery *wt_recovery_new (void);

/* Adds a copy of @campaign under @recovery's present name, path and stamp, and thins out the old.
 */
gboolean wt_recovery_add (WtRecovery *recovery, const WtCampaign *campaign, GError **error);
