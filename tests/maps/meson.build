foreach name : ['import', 'lay-out', 'sample']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, geos_dep]),
    env: test_env,
    suite: 'maps',
  )
endforeach

benchmark('maps', executable('bench-maps', 'bench-maps.c', dependencies: support_dep), timeout: 120)
