
scene_dep = declare_dependency(
  link_with: static_library('wt-scene', 'wt-test-naive.c', 'wt-test-scene.c', dependencies: support_dep),
  dependencies: support_dep,
)
foreach name : [
  'grid-course',
  'grid-files',
  'grid-join',
  'grid-orders',
  'grid-properties',
  'grid-rules',
  'grid-setup',
  'grid-sight',
]
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: scene_dep),
    env: test_env,
    suite: 'field',
    timeout: 180,
  )
endforeach
benchmark('grid', executable('bench-grid', 'bench-grid.c', dependencies: scene_dep), timeout: 180)

test(
  'grid-picture',
  executable('test-grid-picture', 'test-grid-picture.c', dependencies: render_dep),
  env: test_env,
  suite: 'field',
  timeout: 180,
)
