io_sources += files(
  'wt-grid-event-text.c',
  'wt-grid-labels.c',
  'wt-grid-order-text.c',
  'wt-grid-output.c',
  'wt-grid-state-text.c',
  'wt-grid-working.c',
)
