/* Puts a new force on the map, by the GM's word or by Levy, with whatever commander and faction it
 * needs, as one step of undo. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_PLACE_DIALOG (wt_place_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtPlaceDialog, wt_place_dialog, WT, PLACE_DIALOG, WtPanel)

/* Opens on the selected province. */
void wt_place_dialog_present (GtkWindow *parent, WtDocument *document);
/* The same dialog, set to raise the force by Levy (T29). */
void wt_levy_dialog_present (GtkWindow *parent, WtDocument *document);
