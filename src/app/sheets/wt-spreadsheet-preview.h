/* Says what a sheet will add and change, and applies it as one step of undo if the GM agrees. */
#pragma once

#include "wt-spreadsheet-import.h"
#include "wt-window.h"

/* @import: (transfer full) */
void wt_spreadsheet_preview_present (WtWindow *window, WtSpreadsheetImport *import);
/* Reads @text, from wt_table_decode(), and shows that, or else what is wrong with it. */
void wt_spreadsheet_offer (WtWindow *window, const char *text, const char *source);
