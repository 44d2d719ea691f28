/* The real window on a kingdom campaign. */
#pragma once

#include "wt-driver.h"
#include "wt-encounter.h"

extern WtDocument *document;

/* Each starts the window and sets `document`: on the sample, on @campaign, or on one in @xml. */
void start_sample (void);
void start_on (const WtCampaign *campaign);
void start_on_xml (const char *xml);

/* Each returns (transfer none) the GM's record, as it now is. */
const WtRealms *realms (void);
const WtArmy *army (const char *id); /* (nullable) */
