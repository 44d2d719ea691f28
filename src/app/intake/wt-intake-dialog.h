/* Reads a sheet of orders, and has the GM review it before anything is changed. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_INTAKE_DIALOG (wt_intake_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtIntakeDialog, wt_intake_dialog, WT, INTAKE_DIALOG, WtPanel)

/* Opens with no sheet, and offers to paste one or to choose a file. @parent: the main window.
 * Returns: (transfer none) */
WtIntakeDialog *wt_intake_dialog_present (GtkWindow *parent, WtDocument *document);

/* Gives a dialog that has no sheet the clipboard's, or shows there why it cannot be read. */
void wt_intake_dialog_paste (WtIntakeDialog *self);
/* @dropped: a GFile or a string, from the target of wt_intake_drop_target_new(). */
void wt_intake_dialog_read_dropped (WtIntakeDialog *self, const GValue *dropped);

/* Returns: (transfer full): a target for a file or text, which calls @on_drop with @data, swapped.
 */
GtkEventController *wt_intake_drop_target_new (GCallback on_drop, gpointer data);
