/* One passage of the manual, set as a column of labels, tables and pictures. */
#pragma once

#include <gtk/gtk.h>

#include "wt-manual-text.h"

/* Returns: (transfer floating): a view that has only the title so far. */
GtkWidget *wt_passage_view_new (WtManualPlace place);
/* Adds the text, in which a link activates "manual.follow" with its address.
 * Returns: FALSE if there was nothing to add. */
gboolean wt_passage_view_fill (GtkWidget *view, WtManualPlace place);
/* Highlights each match for @sought (nullable). */
void wt_passage_view_mark (GtkWidget *view, const GRegex *sought);
