io_sources += files(
  'wt-army-labels.c',
  'wt-army-sentences.c',
  'wt-encounter-sentences.c',
  'wt-log-text.c',
  'wt-realm-sentences.c',
  'wt-roll-text.c',
)
