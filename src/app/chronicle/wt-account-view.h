/* The account beside the map: of the chapter that the timeline is in, or else of the latest. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ACCOUNT_VIEW (wt_account_view_get_type ())
G_DECLARE_FINAL_TYPE (WtAccountView, wt_account_view, WT, ACCOUNT_VIEW, WtPanel)
