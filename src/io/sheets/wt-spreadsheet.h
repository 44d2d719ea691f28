/* A campaign's lists as spreadsheets (docs/spreadsheets.md). */
#pragma once

#include "wt-campaign.h"

typedef enum {
  WT_SPREADSHEET_ORDERS, /* blank, for the players; the others are for the GM */
  WT_SPREADSHEET_FORCES,
  WT_SPREADSHEET_ROSTER,
  WT_SPREADSHEET_COMMANDERS,
} WtSpreadsheet;
extern const WtWords wt_spreadsheet_words;

/* Returns: (transfer full): CSV in UTF-8. */
GString *wt_spreadsheet_export (const WtCampaign *campaign, WtSpreadsheet sheet);
gboolean wt_spreadsheet_save (const WtCampaign *campaign, WtSpreadsheet sheet, const char *path,
                              GError **error);

/* Returns: (transfer full): the text of one field's cell. */
char *wt_spreadsheet_cell (const WtField *field, gconstpointer record);
