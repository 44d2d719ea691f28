odds_sources = files(
  'wt-forecast-list.c',
  'wt-forecast-pins.c',
  'wt-forecast-rows.c',
  'wt-formation-odds.c',
  'wt-odds-details.c',
  'wt-odds-view.c',
  'wt-reckoner.c',
)
