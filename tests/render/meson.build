test(
  'map',
  executable('test-map', 'test-map.c', dependencies: [render_dep, support_dep]),
  env: test_env,
  suite: 'render',
  timeout: 120,
)

test(
  'camera',
  executable('test-camera', 'test-camera.c', dependencies: [app_dep, support_dep]),
  env: test_env,
  suite: 'render',
)

test(
  'map-view',
  find_program('../app/with-display'),
  args: executable('test-map-view', 'test-map-view.c', dependencies: [app_dep, support_dep]),
  env: test_env,
  suite: 'render',
  is_parallel: false,
  timeout: 120,
)
