test_env = environment(
  {
    'G_TEST_SRCDIR': meson.project_source_root(),
    'G_TEST_BUILDDIR': meson.project_build_root(),
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    # A folder with no modules, so that none of the desktop's is loaded.
    'GIO_MODULE_DIR': meson.current_source_dir() / 'cases',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
  },
)

# For tests that write SVG, where cairo itself leaks.
svg_env = test_env
svg_env.set('LSAN_OPTIONS', 'suppressions=' + meson.current_source_dir() / 'lsan-svg.supp')

subdir('support')
subdir('engine')
subdir('io')
subdir('maps')
subdir('generate')
subdir('render')
subdir('handout')
subdir('orders')
subdir('reshape')
subdir('sheets')
subdir('app')
subdir('field')
subdir('post')
subdir('kingdom')
subdir('languages')
subdir('fuzz')
subdir('limits')
subdir('bench')
