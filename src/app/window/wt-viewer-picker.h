/* "View as": chooses whose view the whole window shows. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_VIEWER_PICKER (wt_viewer_picker_get_type ())
G_DECLARE_FINAL_TYPE (WtViewerPicker, wt_viewer_picker, WT, VIEWER_PICKER, WtPanel)

void wt_viewer_picker_open (WtViewerPicker *self);

/* Returns: (transfer none) (nullable): NULL for the GM. */
const char *wt_viewer_name (WtDocument *document);
