/* A force's files: as a diagram, and as they are drawn up when nobody has said how. */
#pragma once

#include <gtk/gtk.h>

#include "wt-campaign.h"

/* Holds both. Returns: (transfer floating): a card for each unit, a file to a row. */
GtkWidget *wt_formation_new (const WtCampaign *campaign, const WtList *files);

/* Draws up @units (WtUnit): those that can strike from the back row behind, the toughest in the
 * middle, and those that flank on the wings. Returns: (transfer full): a list of WtFile. */
WtList *wt_formation_arrange (const WtCampaign *campaign, const WtList *units);

/* Returns: (transfer none): its own name, or else its type's. */
const char *wt_unit_name (const WtCampaign *campaign, const WtUnit *unit);
