io_sources += files(
  'wt-army-labels.c',
  'wt-army-sentences.c',
  'wt-encounter-sentences.c',
  'wt-kingdom-json.c',
  'wt-kingdom-text.c',
  'wt-log-text.c',
  'wt-realm-labels.c',
  'wt-realm-sentences.c',
  'wt-roll-text.c',
  'wt-stat-block.c',
)
