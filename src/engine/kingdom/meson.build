kingdom_lib = static_library(
  'wt-kingdom',
  files(
    'wt-army-actions.c',
    'wt-encounter-setup.c',
    'wt-kingdom-actions.c',
    'wt-kingdom-view.c',
    'wt-play.c',
    'wt-profile.c',
    'wt-roller.c',
    'wt-sum.c',
    'wt-training.c',
  ),
  include_directories: model_include,
  link_with: model_lib,
  dependencies: [glib_dep, m_dep],
)
