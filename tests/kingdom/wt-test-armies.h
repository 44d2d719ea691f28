/* Small kingdom campaigns for the tests of armies. Each call returns (transfer full). */
#pragma once

#include "wt-command.h"
#include "wt-profile.h"
#include "wt-test-crowd.h"

/* Factions "us" and "them"; hexes "town", which has one, and "moor"; and @realms inside <realms>,
 * from line 2 on. */
char *wt_test_realms_xml (const char *realms);
WtCampaign *wt_test_realms (const char *realms);
/* The profile of an army of "us" with these XML @attributes. */
WtProfile *wt_test_profile (const char *attributes);
/* Fails the test if the command is refused. */
WtCampaign *wt_test_command (const WtCampaign *campaign, WtCommand command);

/* Returns: @stat in exactly this @stance. */
int wt_test_stat (const WtProfile *profile, WtStat stat, WtStance stance);
