/* The button that lists a commander's nicknames. Each can be forgotten, by the action
 * "intake.forget" with its index. */
#pragma once

#include <gtk/gtk.h>

#include "wt-grid-reader.h"

/* Returns: (transfer floating) */
GtkWidget *wt_typed_nicknames_new (void);
/* It is hidden while there are none. */
void wt_typed_nicknames_show (GtkWidget *button, const WtGridReading *reading);
