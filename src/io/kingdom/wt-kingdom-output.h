/* A kingdom campaign as plain text and as JSON (docs/command-line.md). */
#pragma once

#include "wt-realms.h"
#include "wt-view.h"

#include <jansson.h>

/* Each appends to @out. @explain: every total is followed by its sum. */
void wt_army_to_text (const WtCampaign *campaign, const WtArmy *army, gboolean explain,
                      GString *out);
/* The entries of the log from place @first on, with their dice. */
void wt_log_to_text (const WtCampaign *campaign, guint first, gboolean explain, GString *out);
void wt_realms_to_text (const WtView *view, GString *out);

/* Each returns (transfer full). */
/* Its statistics alone; with @explain, also their "sums". */
json_t *wt_army_to_json (const WtCampaign *campaign, const WtArmy *army, gboolean explain);
json_t *wt_log_to_json (const WtCampaign *campaign, guint first);
json_t *wt_realms_to_json (const WtView *view);
/* Every attribute of @record that a file saves, by the same name with underscores. */
json_t *wt_record_to_json (gconstpointer record);
