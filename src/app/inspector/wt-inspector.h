/* All about what is selected, or about the campaign while nothing is. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_INSPECTOR (wt_inspector_get_type ())
G_DECLARE_FINAL_TYPE (WtInspector, wt_inspector, WT, INSPECTOR, WtPanel)
