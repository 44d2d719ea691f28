/* A scroller that keeps a log's last line in sight, until the GM scrolls away from it. */
#pragma once

#include <gtk/gtk.h>

/* Returns: (transfer floating) */
GtkWidget *wt_log_scroller_new (GtkWidget *lines, const char *label);
/* Goes back to the end, for lines that are new. */
void wt_log_scroller_follow (GtkWidget *scroller);
