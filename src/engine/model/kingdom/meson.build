kingdom_model_sources = files(
  'wt-hex.c',
  'wt-kingdom.c',
  'wt-realms.c',
)
