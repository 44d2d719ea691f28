/* What must hold of whatever a reader gives back. Each call aborts where it does not. */
#pragma once

#include "wt-test-campaign.h"

/* @text: (nullable) */
void wt_fuzz_check_text (const char *text);

/* Asserts that a reader gave a result or else a message, and that the message can be shown.
 * Returns: whether it @succeeded. */
static inline gboolean
wt_fuzz_accepted (gboolean succeeded, const GError *error)
{
  g_assert_cmpint (succeeded, ==, error == NULL);
  if (error) {
    g_assert_cmpstr (error->message, !=, "");
    wt_fuzz_check_text (error->message);
  }
  return succeeded;
}

/* Returns: (transfer full): the GM's WtView, those of a few players of each kind, and old reports.
 */
WtList *wt_fuzz_views (const WtCampaign *campaign);

/* The GM and the first few players can be shown it, as text, JSON and reports. */
void wt_fuzz_check_views (const WtCampaign *campaign);
/* Its map can be laid out and its handouts drawn. */
void wt_fuzz_check_pages (const WtCampaign *campaign);
/* All but the last of those, before and after a turn of play, and after going back. */
void wt_fuzz_check_play (const WtCampaign *campaign);

/* @name: in the corpus. Returns: (transfer none): a campaign that other input is read against. */
const WtCampaign *wt_fuzz_setting (const char *name);
