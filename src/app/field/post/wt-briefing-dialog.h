/* F3: where the GM writes, and keeps, what each side is told of the field. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_BRIEFING_DIALOG (wt_briefing_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WtBriefingDialog, wt_briefing_dialog, WT, BRIEFING_DIALOG, WtPanel)

/* @side: (nullable): the one to begin with. */
void wt_briefing_dialog_present (GtkWindow *parent, WtDocument *document, WtId side);
