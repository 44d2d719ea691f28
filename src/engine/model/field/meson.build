field_model_sources = files(
  'wt-grid-army.c',
  'wt-grid-battle.c',
  'wt-grid-event.c',
  'wt-grid-geometry.c',
  'wt-grid-ground.c',
  'wt-grid-order.c',
  'wt-grid-rules.c',
  'wt-grid-validate.c',
)
