/* Formations kept for reuse: making one from a force's files, and drawing units up by one. */
#pragma once

#include "wt-campaign.h"

/* Returns: (transfer full): @files as a template. It has the id of any in @campaign that has this
 * @name (interned), and so replaces it. */
WtTemplate *wt_template_new (const WtCampaign *campaign, const char *name, const WtList *files);

/* Draws up exactly @units (WtUnit). Each place goes to a unit of its type, else of the same arm,
 * else to any. Empty places close up, and units left over take the two wings in turn.
 * Returns: (transfer full): a list of WtFile. */
WtList *wt_template_apply (const WtTemplate *pattern, const WtCampaign *campaign,
                           const WtList *units);

/* Returns: (transfer full): the WtUnits of @files, from the top. */
WtList *wt_files_units (const WtList *files);
