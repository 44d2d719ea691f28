/* All about what is selected, or about the campaign while nothing is. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_INSPECTOR (wt_inspector_get_type ())
G_DECLARE_FINAL_TYPE (WtInspector, wt_inspector, WT, INSPECTOR, WtPanel)

/* Says that the sheet already shows the change just made. A name is committed as the pointer goes
 * down on another control, and rebuilding that control would lose the click. */
void wt_inspector_keep_sheet (WtInspector *self);
