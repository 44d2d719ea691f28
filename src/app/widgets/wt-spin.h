/* A spin button that is followed as it is typed in. */
#pragma once

#include <gtk/gtk.h>

/* Returns: the number in its text, brought within its range: the value lags behind the text. */
int wt_spin_get_typed (GtkWidget *spin);
/* Calls @changed after the event that changed its text, if it is still on screen.
 *
 * A spin button tidies its text as the focus leaves it, and GTK hangs if the widget that the focus
 * is going to is removed meanwhile. So a handler that replaces widgets must be connected by this.
 */
void wt_spin_follow (GtkWidget *spin, GSourceOnceFunc changed, gpointer data);
/* Has Enter in it press its window's default button. */
void wt_spin_activates_default (GtkWidget *spin);
