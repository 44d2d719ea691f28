/* How forces, provinces, commanders and factions are named, described and found in lists. */
#pragma once

#include "wt-document.h"
#include "wt-prose.h"

/* Returns: (transfer none) (nullable): NULL where @campaign has no such thing. */
const char *wt_subject_name (WtSubject subject, const WtCampaign *campaign);
/* Returns: (transfer full) (nullable): a few words to go under its name. */
char *wt_subject_detail (WtSubject subject, const WtCampaign *campaign);
/* Returns: (transfer none) (nullable): the faction itself, a province's owner, and so on. */
const WtFaction *wt_subject_faction (WtSubject subject, const WtCampaign *campaign);

/* Its statuses with those that follow from the rest of it. Only for a force that is wholly known.
 */
WtStatus wt_force_shown_status (const WtCampaign *campaign, const WtForce *force);

/* Returns: (transfer none): its name, or words that stand for one. */
const char *wt_campaign_title (const WtCampaign *campaign);
/* Returns: (transfer full): "Chapter 3 · Autumn" */
char *wt_chapter_title (const WtCampaign *campaign);
/* The chapter that the moment shown is in, though the map of its result is of the next. */
char *wt_moment_title (WtDocument *document);
/* Returns: (transfer full) (nullable): how old a player's news of it is; NULL if they see it now.
 */
char *wt_province_age_text (const WtProvince *province);
/* Returns: (transfer full): "4 units" */
char *wt_units_text (int count);
/* Returns: (transfer full): "Strength 4 · Fortitude 10" */
char *wt_figures_text (int strength, int fortitude);

/* Returns: (transfer full): @text without case or accents, as a search compares it. */
char *wt_search_fold (const char *text);
/* @folded: from wt_search_fold(). Returns: where it is in @text (nullable), or -1. */
int wt_search_find (const char *text, const char *folded);
