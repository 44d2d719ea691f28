/* The simple Reorganizes (T20): merging forces that stand together, and splitting off units.
 *
 * Signals:
 *   "changed" () */
#pragma once

#include <adwaita.h>

#include "wt-campaign.h"

#define WT_TYPE_REORGANIZE_FORM (wt_reorganize_form_get_type ())
G_DECLARE_FINAL_TYPE (WtReorganizeForm, wt_reorganize_form, WT, REORGANIZE_FORM, AdwBin)

/* For @force, which is among @forces (from wt_forces_as_ordered()). Holds what it needs.
 * Returns: (transfer floating) */
GtkWidget *wt_reorganize_form_new (const WtCampaign *campaign, const WtList *forces, WtId force);
/* Returns: (transfer full) (nullable): NULL, with a sentence in @missing, until it is complete. */
WtOrder *wt_reorganize_form_build (WtReorganizeForm *self, const char **missing);
