/* What is shown, and what can be sent back, of the lines that a player typed. */
#pragma once

#include <gtk/gtk.h>

#include "wt-grid-reader.h"

/* @row: from wt_line_row_new(). */
void wt_typed_line_fill (GtkWidget *row, const WtGridReading *reading, guint index);
/* Returns: (transfer full): each question and each order that will be skipped, for the player. */
char *wt_typed_lines_queries (const WtGridReading *reading);
