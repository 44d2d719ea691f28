/* Every force, by faction and commander, with a search. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_FORCE_LIST (wt_force_list_get_type ())
G_DECLARE_FINAL_TYPE (WtForceList, wt_force_list, WT, FORCE_LIST, WtPanel)
