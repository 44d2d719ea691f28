/* Where the GM writes a line of their own in the kingdom's log, and says who is told. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

/* @document must outlive it. Returns: (transfer floating) */
GtkWidget *wt_note_bar_new (WtDocument *document);
