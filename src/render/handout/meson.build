handout_sources = files(
  'wt-compose-cards.c',
  'wt-compose-figures.c',
  'wt-compose-tables.c',
  'wt-compositor.c',
  'wt-galley-text.c',
  'wt-galley.c',
  'wt-handout-export.c',
  'wt-handout.c',
  'wt-pages.c',
  'wt-paging.c',
)
