test_env = environment(
  {
    'G_TEST_SRCDIR': meson.project_source_root(),
    'G_TEST_BUILDDIR': meson.project_build_root(),
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

subdir('support')
subdir('engine')
subdir('io')
subdir('maps')
subdir('render')
subdir('handout')
subdir('app')
subdir('bench')
