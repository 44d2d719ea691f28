/* What an imported war needs before its first chapter can be played. */
#pragma once

#include "wt-draft.h"

/* Gives each faction with land a depot and rations. @campaign: settled. */
void wt_draft_add_depots (WtDraft *draft, WtCampaign *campaign);
/* Lets the beaten retreat to unowned land, if there is any. */
void wt_draft_add_refuge (WtDraft *draft, WtCampaign *campaign);
