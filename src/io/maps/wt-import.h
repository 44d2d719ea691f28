/* Bringing in a map from another tool (docs/import.md). */
#pragma once

#include "wt-campaign.h"

#define WT_MAX_IMPORT_MIB 100

/* Reads the map at @path, whose format is told from its content. Safe on any thread.
 * @notes: (element-type utf8): gains a sentence, to be freed with g_free(), for each thing that
 * was guessed or left out.
 * Returns: (transfer full): a settled campaign, or NULL with an error that names the file. */
WtCampaign *wt_import (const char *path, GPtrArray *notes, GError **error);
