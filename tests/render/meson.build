test(
  'map',
  executable('test-map', 'test-map.c', dependencies: [render_dep, support_dep]),
  env: test_env,
  suite: 'render',
  timeout: 120,
)
