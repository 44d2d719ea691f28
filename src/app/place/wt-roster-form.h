/* The campaign's unit types, each with a count.
 *
 * Signals:
 *   "changed" () */
#pragma once

#include <adwaita.h>

#include "wt-campaign.h"

#define WT_TYPE_ROSTER_FORM (wt_roster_form_get_type ())
G_DECLARE_FINAL_TYPE (WtRosterForm, wt_roster_form, WT, ROSTER_FORM, AdwBin)

/* Returns: (transfer floating) */
GtkWidget *wt_roster_form_new (const WtCampaign *campaign);
/* Sets each count to the number of such units in @files. */
void wt_roster_form_count (WtRosterForm *self, const WtList *files);
/* Returns: (transfer full): so many of each WtUnit, with ids that are free in @campaign. */
WtList *wt_roster_form_build (WtRosterForm *self, const WtCampaign *campaign);
/* Shows each type's price, and how many more the city of @province and the stock of @faction can
 * pay for, out of what @left has. With a NULL @province it shows neither. */
void wt_roster_form_show_prices (WtRosterForm *self, const WtCampaign *left, WtId province,
                                 WtId faction, gboolean overspent);
