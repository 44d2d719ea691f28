/* What happened in a past chapter, phase by phase: any chapter for the GM, and for a player their
 * report of the last. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_ACCOUNT_VIEW (wt_account_view_get_type ())
G_DECLARE_FINAL_TYPE (WtAccountView, wt_account_view, WT, ACCOUNT_VIEW, WtPanel)
