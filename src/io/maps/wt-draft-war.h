/* A draft's owners, realms and armies as factions, commanders and forces. */
#pragma once

#include "wt-draft.h"

/* Returns: the built-in unit type most like another tool's @name for one. */
WtId wt_unit_type_like (const char *name, gboolean ship);

/* @campaign: has its provinces, with their borders, in the regions' order. */
void wt_draft_add_war (WtDraft *draft, WtCampaign *campaign);
