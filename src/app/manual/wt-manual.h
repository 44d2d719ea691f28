/* The manual, rulebooks and all, in a window of its own. */
#pragma once

#include <gtk/gtk.h>

#include "wt-manual-text.h"

/* Shows @place, or the contents if that is nowhere, over @parent: in the manual's window if that is
 * already there. */
void wt_manual_present (GtkWindow *parent, WtManualPlace place);
/* Shows the page about what @window has in sight. */
void wt_manual_present_for (GtkWindow *window);
