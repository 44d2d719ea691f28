/* A kingdom turn, and a deed before it is rolled, as plain text and as JSON. */
#pragma once

#include "wt-deed.h"

#include <jansson.h>

/* Each appends to @out. */
void wt_turn_to_text (const WtCampaign *campaign, GString *out);
void wt_prospect_to_text (const WtProspect *prospect, GString *out);

/* Each returns (transfer full). */
json_t *wt_turn_to_json (const WtCampaign *campaign);
json_t *wt_prospect_to_json (const WtProspect *prospect);
