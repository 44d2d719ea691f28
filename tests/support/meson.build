support_lib = static_library(
  'wt-support',
  'wt-bench.c',
  'wt-test-campaign.c',
  'wt-test-crowd.c',
  'wt-test-duel.c',
  'wt-test-folder.c',
  'wt-test-secrets.c',
  'wt-test-world.c',
  dependencies: [io_dep, m_dep],
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: [io_dep, m_dep],
)
