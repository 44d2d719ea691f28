/* One passage of the rulebook, set as a column of labels and tables. */
#pragma once

#include <gtk/gtk.h>

#include "wt-rule-text.h"

/* A link in it activates "rulebook.go" with the rule's id. Returns: (transfer floating) */
GtkWidget *wt_passage_view_new (const WtPassage *passage);
/* Highlights each match for @sought (nullable). */
void wt_passage_view_mark (GtkWidget *view, const GRegex *sought);
