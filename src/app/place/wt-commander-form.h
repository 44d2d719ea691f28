/* Chooses who leads a new force: a commander, nobody, or a new commander, perhaps of a new
 * faction. It changes nothing itself.
 *
 * Signals:
 *   "changed" () */
#pragma once

#include <adwaita.h>

#include "wt-document.h"

#define WT_TYPE_COMMANDER_FORM (wt_commander_form_get_type ())
G_DECLARE_FINAL_TYPE (WtCommanderForm, wt_commander_form, WT, COMMANDER_FORM, AdwBin)

/* It begins with the commander of what is selected. Returns: (transfer floating) */
GtkWidget *wt_commander_form_new (WtDocument *document);
/* Gives the @commander, NULL for a rogue, and appends to @records whoever must be created.
 * Returns: (nullable): a sentence that says what is missing. */
const char *wt_commander_form_build (WtCommanderForm *self, WtId *commander, WtList **records);
/* Turns to a commander of @faction, unless the GM has chosen or begun to name another. */
void wt_commander_form_suggest (WtCommanderForm *self, WtId faction);
