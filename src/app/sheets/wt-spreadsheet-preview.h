/* Says what a sheet will add and change, and applies it as one step of undo if the GM agrees. */
#pragma once

#include "wt-spreadsheet-import.h"
#include "wt-window.h"

/* @import: (transfer full) */
void wt_spreadsheet_preview_present (WtWindow *window, WtSpreadsheetImport *import);
