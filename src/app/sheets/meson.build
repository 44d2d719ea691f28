sheets_sources = files(
  'wt-spreadsheet-actions.c',
  'wt-spreadsheet-preview.c',
)
