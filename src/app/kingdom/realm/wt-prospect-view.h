/* How a deed would go: what it takes, the chance and outcome of each degree, and the sums. */
#pragma once

#include <gtk/gtk.h>

#include "wt-deed.h"

/* @refusal: (nullable). Returns: (transfer floating) */
GtkWidget *wt_prospect_view_new (const WtProspect *prospect, const GError *refusal);
/* Returns: (transfer floating): a kingdom's Consumption, army by army. */
GtkWidget *wt_upkeep_view_new (const WtCampaign *campaign, const WtKingdom *kingdom);
