/* One passage of the rulebook, set as a column of labels and tables. */
#pragma once

#include <gtk/gtk.h>

#include "wt-rule-text.h"

/* Returns: (transfer floating): a view that has only the title so far. */
GtkWidget *wt_passage_view_new (const WtPassage *passage);
/* Adds the text, in which a link activates "rulebook.go" with the rule's id.
 * Returns: FALSE if there was nothing to add. */
gboolean wt_passage_view_fill (GtkWidget *view, const WtPassage *passage);
/* Highlights each match for @sought (nullable). */
void wt_passage_view_mark (GtkWidget *view, const GRegex *sought);
