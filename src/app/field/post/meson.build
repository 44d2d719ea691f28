field_post_sources = files(
  'wt-grid-account.c',
)
