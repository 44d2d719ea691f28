io_sources += files(
  'wt-borders.c',
  'wt-carve.c',
  'wt-grow.c',
  'wt-merge.c',
  'wt-picture-file.c',
  'wt-pull.c',
  'wt-reshape.c',
  'wt-survey.c',
  'wt-watershed.c',
)
