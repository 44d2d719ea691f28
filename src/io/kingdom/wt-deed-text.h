/* Deeds and their prospects in words. All of it is plain text, never markup. */
#pragma once

#include "wt-deed.h"

/* Each returns (transfer none), with the capital that a menu would give it. */
const char *wt_deed_label (WtDeedKind kind);
const char *wt_affliction_label (WtAffliction affliction);
/* What a degree would bring, for a @prospect that rolls. */
const char *wt_prospect_outcome (const WtProspect *prospect, WtDegree degree);

/* Each returns (transfer full). */
/* "Exploration +16 against DC 25", for a @prospect that rolls. */
char *wt_prospect_check_text (const WtProspect *prospect);
/* (nullable): what it takes: the way, the price or the Upkeep. */
char *wt_prospect_terms_text (const WtProspect *prospect);
/* "Harrow Ford (G7)", or "G7" */
char *wt_hex_title (const WtProvince *hex);
/* Its terrain, and all that is built in it, with dots between. */
char *wt_hex_features_text (const WtCampaign *campaign, const WtProvince *province);
/* What an army has yet to do this turn. */
char *wt_army_duty_text (const WtArmy *army);
