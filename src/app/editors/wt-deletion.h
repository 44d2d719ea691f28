/* Deleting something from the campaign, with a word first on whatever refers to it. */
#pragma once

#include <gtk/gtk.h>

#include "wt-document.h"

/* @record: a province, faction, commander, force or unit type. */
void wt_delete (GtkWindow *parent, WtDocument *document, const WtNamed *record);

/* Has @window offer to undo the deletion of @name, by its action "win.offer-undo". */
void wt_announce_deletion (GtkWindow *window, const char *name);
