/* A kingdom campaign's Chronicle: the log by turn and by encounter, with a search. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_LOG_PAGE (wt_log_page_get_type ())
G_DECLARE_FINAL_TYPE (WtLogPage, wt_log_page, WT, LOG_PAGE, WtPanel)
