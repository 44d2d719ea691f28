io_sources += files(
  'wt-table.c',
)
