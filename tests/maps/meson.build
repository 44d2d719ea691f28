maps_test_dep = declare_dependency(
  link_with: static_library(
    'wt-test-maps',
    'wt-test-import.c',
    'wt-test-maps.c',
    dependencies: [support_dep, import_deps],
  ),
  dependencies: [support_dep, import_deps],
)

foreach name : ['formats', 'import', 'lay-out', 'playable', 'sample']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [maps_test_dep, geos_dep]),
    env: test_env,
    suite: 'maps',
  )
endforeach

benchmark('maps', executable('bench-maps', 'bench-maps.c', dependencies: maps_test_dep), timeout: 120)
