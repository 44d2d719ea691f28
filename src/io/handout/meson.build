io_sources += files(
  'wt-report-account.c',
  'wt-report-battles.c',
  'wt-report-field-rules.c',
  'wt-report-field.c',
  'wt-report-files.c',
  'wt-report-forces.c',
  'wt-report-kingdom.c',
  'wt-report-text.c',
  'wt-report-watch.c',
  'wt-report.c',
)
