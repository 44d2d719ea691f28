kingdom_armies_sources = files(
  'wt-army-card.c',
  'wt-sum-view.c',
)
