/* The dialogs that add factions and commanders, and that add and edit what stands in a province. */
#pragma once

#include "wt-form.h"

/* Each opens over the window of @near, and selects what it adds. */
void wt_add_faction (GtkWidget *near, WtDocument *document);
/* The campaign must have a faction. */
void wt_add_commander (GtkWidget *near, WtDocument *document);

/* Returns: (transfer full): a faction with no id, which has for its own the colour and emblem that
 * one more would be lent. So adding it changes nobody else's. */
WtFaction *wt_faction_new_among (const WtCampaign *campaign);

/* A WtIdTaken on a campaign. A viewer is named by an id alone, so no commander shares one with a
 * faction. */
gboolean wt_viewer_id_is_taken (WtId id, gconstpointer campaign);
#define WT_USUAL_MORALE 3

/* Has @row, of the GM's sheet for the selected province, open @place: a settlement, command post,
 * charnel field or point of interest. */
void wt_place_row_bind (GtkWidget *row, WtDocument *document, gconstpointer place);
/* Returns: (transfer floating): a picker that adds a place to the selected province. */
GtkWidget *wt_place_adder_new (WtDocument *document);
