/* One entry of the kingdom's log: its rule, its sentence, and its dice, which open into their sum.
 */
#pragma once

#include <gtk/gtk.h>

#include "wt-realms.h"

/* Returns: (transfer floating) */
GtkWidget *wt_log_line_new (const WtCampaign *campaign, const WtLogEntry *entry);
