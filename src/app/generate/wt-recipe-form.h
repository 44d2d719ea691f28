/* The seed and dials of a new campaign. */
#pragma once

#include <adwaita.h>

#include "wt-generate.h"
#include "wt-picture-hexes.h"

/* Begins at a seed drawn by lot. @on_change is called with @data, swapped, until that is disposed.
 * Returns: (transfer floating) */
GtkWidget *wt_recipe_form_new (gboolean kingdom, GCallback on_change, GObject *data);
WtRecipe wt_recipe_form_read (GtkWidget *form);
/* Likewise, for hexes that are laid over a picture. Its recipe has only a seed and a level. */
GtkWidget *wt_fit_form_new (GCallback on_change, GObject *data);
WtHexFit wt_fit_form_read (GtkWidget *form);
/* Takes in any number that is still being typed. */
void wt_recipe_form_finish_typing (GtkWidget *form);
