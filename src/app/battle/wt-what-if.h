/* A window in which the GM tries any two forces against each other. It changes nothing. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

/* It knows only what the view holds. */
void wt_what_if_present (GtkWindow *parent, WtDocument *document);
