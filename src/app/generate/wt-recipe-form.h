/* The seed and dials of a new campaign. */
#pragma once

#include <adwaita.h>

#include "wt-generate.h"

/* Begins at a seed drawn by lot. @on_change is called with @data, swapped, until that is disposed.
 * Returns: (transfer floating) */
GtkWidget *wt_recipe_form_new (GCallback on_change, GObject *data);
WtRecipe wt_recipe_form_read (GtkWidget *form);
/* Takes in any number that is still being typed. */
void wt_recipe_form_finish_typing (GtkWidget *form);
