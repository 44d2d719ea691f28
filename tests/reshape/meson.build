reshape_test_dep = declare_dependency(
  sources: files('wt-test-picture.c'),
  include_directories: include_directories('.'),
  dependencies: [support_dep, render_dep, geos_dep],
)

foreach name : ['picture', 'reshape']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'wt-test-map.c', dependencies: reshape_test_dep),
    env: test_env,
    suite: 'maps',
    timeout: 180,
  )
endforeach

benchmark('reshape', executable('bench-reshape', 'bench-reshape.c', 'wt-test-map.c', dependencies: reshape_test_dep))
