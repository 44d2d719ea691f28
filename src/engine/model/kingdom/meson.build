kingdom_model_sources = files(
  'wt-army-names.c',
  'wt-army-rules.c',
  'wt-army.c',
  'wt-encounter.c',
  'wt-hex.c',
  'wt-kingdom-terms.c',
  'wt-kingdom.c',
  'wt-log.c',
  'wt-realms-check.c',
  'wt-realms.c',
  'wt-roll.c',
  'wt-war-terms.c',
)
