/* New Campaign: the generator's dials, beside the map that they make. */
#pragma once

#include <adwaita.h>

#include "wt-campaign.h"

/* Calls @accept with @parent and the new campaign (transfer none), unless the GM cancels. */
void wt_generate_dialog_present (GtkWindow *parent,
                                 void (*accept) (GtkWindow *parent, const WtCampaign *campaign));
