io_sources += files(
  'wt-spreadsheet-cells.c',
  'wt-spreadsheet-import.c',
  'wt-spreadsheet.c',
  'wt-table.c',
)
