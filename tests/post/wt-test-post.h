/* What the tests of play by post share. */
#pragma once

#include "wt-grid-reader.h"
#include "wt-grid.h"

/* Each returns (transfer full). */
char *wt_test_post_path (const char *name);
WtCampaign *wt_test_stoneford (void);
/* The field sample, after the computer has played that many turns, or all that there are. */
WtCampaign *wt_test_field_sample (guint64 seed, int n_turns);
WtCampaign *wt_test_act (const WtCampaign *campaign, WtGridActionKind kind, gconstpointer record);
WtGridReading *wt_test_read (const WtCampaign *campaign, const char *text);
/* As the files of lines have it: "3 move forward 2 !; 3 attack 14", "-" for none, or "?". */
char *wt_test_reading_text (const WtGridReading *reading);
