field_model_sources = files(
  'wt-grid-battle.c',
)
