kingdom_model_sources = files(
  'wt-realms.c',
)
