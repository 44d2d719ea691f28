/* Campaigns and views for the tests of handouts. Each call returns (transfer full). */
#pragma once

#include "wt-handout.h"
#include "wt-test-crowd.h"
#include "wt-theater.h"

#define WT_TEST_AWKWARD_NAME "<b>&\"Æ [url]x[/url] *x* ../x %s שלום"

/* The sample, after its first chapter. */
WtCampaign *wt_test_sample_after (void);
/* A chapter with a battle, in which everything has @name. Its commanders are "a" and "b". */
WtCampaign *wt_test_all_named (const char *name);
/* A list of the one view. */
WtList *wt_test_views (const WtCampaign *campaign, const char *viewer);
