/* The roster or the commanders, from a spreadsheet. Its headings tell which. */
#pragma once

#include "wt-command.h"
#include "wt-spreadsheet.h"

#define WT_SPREADSHEET_MAX_ROWS 20000

/* What a sheet would do to a campaign. It removes nothing. */
typedef struct {
  WtSpreadsheet sheet;
  WtList *known;   /* WtNamed, by id: the campaign's records of this kind */
  WtList *records; /* WtNamed: those that are new or differ, in the sheet's order */
  guint added, changed, unchanged;
  GPtrArray *unread; /* char *: the headings that name no field */
} WtSpreadsheetImport;

/* Whether @text, as below, has the headings of a roster or of commanders. */
gboolean wt_spreadsheet_recognise (const char *text);
/* @text: from wt_table_decode() or wt_table_read_text(). @source: its name.
 * Returns: (transfer full), or NULL with an error that reads "SOURCE:LINE: what is wrong". */
WtSpreadsheetImport *wt_spreadsheet_import (const WtCampaign *campaign, const char *text,
                                            const char *source, GError **error);
void wt_spreadsheet_import_free (WtSpreadsheetImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtSpreadsheetImport, wt_spreadsheet_import_free)

static inline WtCommand
wt_spreadsheet_import_command (const WtSpreadsheetImport *import)
{
  return (WtCommand){ .kind = WT_COMMAND_PUT, .more = import->records };
}

static inline gboolean
wt_spreadsheet_import_adds (const WtSpreadsheetImport *import, const WtNamed *record)
{
  return !wt_list_find (import->known, record->id);
}

/* Each returns (transfer full) plain text. */
/* The fields of one of the import's records that are new, or differ. */
char *wt_spreadsheet_import_describe (const WtSpreadsheetImport *import, const WtNamed *record);
/* The counts, and any columns that were not read, on a line each. */
char *wt_spreadsheet_import_summary (const WtSpreadsheetImport *import);
