field_lib = static_library(
  'wt-field',
  files(
  ),
  include_directories: model_include,
  link_with: model_lib,
  dependencies: [glib_dep, m_dep],
)
