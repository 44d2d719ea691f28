/* What the window shows while no campaign is open. */
#pragma once

#include <gtk/gtk.h>

/* Returns: (transfer floating) */
GtkWidget *wt_start_page_new (void);
