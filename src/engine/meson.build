model_include = include_directories('model')
model_lib = static_library(
  'wt-model',
  files(
    'model/wt-battle.c',
    'model/wt-campaign.c',
    'model/wt-canonical.c',
    'model/wt-check.c',
    'model/wt-delta.c',
    'model/wt-dice.c',
    'model/wt-error.c',
    'model/wt-event.c',
    'model/wt-faction.c',
    'model/wt-force.c',
    'model/wt-id.c',
    'model/wt-list.c',
    'model/wt-order.c',
    'model/wt-province.c',
    'model/wt-record.c',
    'model/wt-rules.c',
    'model/wt-shape.c',
    'model/wt-suggest.c',
    'model/wt-terms.c',
    'model/wt-validate.c',
    'model/wt-view.c',
  ),
  implicit_include_directories: false,
  dependencies: [glib_dep, m_dep],
)

engine_dep = declare_dependency(
  link_with: [model_lib],
  include_directories: [model_include, include_directories('.', 'theater')],
  dependencies: [glib_dep, m_dep],
)
