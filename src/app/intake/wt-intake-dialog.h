/* Reads a sheet of orders, and has the GM review it before anything is changed. */
#pragma once

#include "wt-intake-source.h"
#include "wt-panel.h"

#define WT_TYPE_INTAKE_DIALOG (wt_intake_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtIntakeDialog, wt_intake_dialog, WT, INTAKE_DIALOG, WtPanel)

/* Opens with no sheet. @parent: the main window. Returns: (transfer none): where it takes one. */
WtIntakeSource *wt_intake_dialog_present (GtkWindow *parent, WtDocument *document);
