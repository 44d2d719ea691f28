/* Importing a map: its progress, then a preview with the format's choices and the notes. */
#pragma once

#include <adwaita.h>

#include "wt-campaign.h"

/* Calls @accept with @parent and the new campaign (transfer none), unless the GM cancels. */
void wt_import_dialog_present (GtkWindow *parent, const char *path,
                               void (*accept) (GtkWindow *parent, const WtCampaign *campaign));
