intake_sources = files(
  'wt-correct-dialog.c',
  'wt-intake-actions.c',
  'wt-intake-dialog.c',
  'wt-intake-source.c',
  'wt-late-dialog.c',
  'wt-line-row.c',
  'wt-nickname-dialog.c',
  'wt-review-row.c',
  'wt-review.c',
)
