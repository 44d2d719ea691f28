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
/* "Archers (u3)", for where the id is what the reader needs. */
const char *wt_names_unit (WtNames *names, WtId id);
/* "Archers (A3)", by wt_fighter_key(), unless it has a name of its own. */
const char *wt_names_fighter (WtNames *names, const WtBattle *battle, const WtFighter *fighter);
/* Its own name, or else that of @type. */
const char *wt_names_unit_briefly (WtNames *names, WtId id, WtId type);

/* Returns: (transfer full): "A1" for the first attacker, "D1" for the first defender. */
char *wt_fighter_key (const WtBattle *battle, const WtFighter *fighter);
/* Returns: (transfer full): "Spearmen ×3, Archers". */
char *wt_names_units (WtNames *names, const WtIds *ids);
/* Returns: (transfer full): the names of @ids from place @first, joined by commas. */
char *wt_names_list (WtNames *names, const char *(*name) (WtNames *, WtId), const WtIds *ids,
                     guint first);
