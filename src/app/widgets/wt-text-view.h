/* The GtkTextView to use in a scrolled window. GTK's own may lay its text out as it is drawn, and
 * so resize a scrollbar that is about to be drawn; this one tells the scrollbar after the frame. */
#pragma once

#include <gtk/gtk.h>

#define WT_TYPE_TEXT_VIEW (wt_text_view_get_type ())
G_DECLARE_FINAL_TYPE (WtTextView, wt_text_view, WT, TEXT_VIEW, GtkTextView)

/* Replaces its text, and shows that from the top. */
void wt_text_view_show (GtkWidget *view, const char *text);
