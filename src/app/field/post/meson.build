field_post_sources = files(
  'wt-briefing-dialog.c',
  'wt-dispatches-layout.c',
  'wt-dispatches-page.c',
  'wt-grid-account.c',
  'wt-grid-replay.c',
  'wt-post-actions.c',
  'wt-reader-picker.c',
  'wt-still.c',
  'wt-typed-line.c',
  'wt-typed-nicknames.c',
  'wt-typed-orders.c',
)
