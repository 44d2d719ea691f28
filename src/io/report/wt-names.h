/* The names of one chapter, with those of the forces that it made and lost. An id with no name,
 * or that names nothing, stands for itself. Not for use from two threads at once. */
#pragma once

#include "wt-campaign.h"

typedef struct WtNames WtNames;

/* @before: the campaign with the chapter's orders. @after: (nullable). Holds both. */
WtNames *wt_names_new (const WtCampaign *before, const WtCampaign *after);
void wt_names_free (WtNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtNames, wt_names_free)

/* Each returns (transfer none), and takes a NULL id. */
const WtCampaign *wt_names_campaign (const WtNames *names);
const char *wt_names_province (WtNames *names, WtId id);
const char *wt_names_faction (WtNames *names, WtId id);
const char *wt_names_commander (WtNames *names, WtId id);
const char *wt_names_force (WtNames *names, WtId id);
const char *wt_names_unit_type (WtNames *names, WtId id);
/* NULL for a rogue, and where a player does not know it. */
const WtFaction *wt_names_faction_of (WtNames *names, WtId force);
/* "Archers (u3)". @type: (nullable): where it is known better than the campaign knows it. */
const char *wt_names_unit_as (WtNames *names, WtId id, WtId type);
const char *wt_names_unit (WtNames *names, WtId id);
/* Its own name, or else that of @type. */
const char *wt_names_unit_briefly (WtNames *names, WtId id, WtId type);

/* Returns: (transfer full): the names of @ids from place @first, joined by commas. */
char *wt_names_list (WtNames *names, const char *(*name) (WtNames *, WtId), const WtIds *ids,
                     guint first);
