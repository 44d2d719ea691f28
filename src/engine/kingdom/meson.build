kingdom_lib = static_library(
  'wt-kingdom',
  files(
  ),
  include_directories: model_include,
  link_with: model_lib,
  dependencies: [glib_dep, m_dep],
)
