
war_test_dep = declare_dependency(
  link_with: static_library('wt-test-war', 'wt-test-bout.c', 'wt-test-war.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)
foreach name : ['computer', 'encounter-basics', 'encounter-conditions', 'encounter-properties', 'encounter-tactics']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: war_test_dep),
    env: test_env,
    suite: 'kingdom',
    timeout: 180,
  )
endforeach

foreach name : ['army-rules', 'checks', 'foundry', 'kingdom-secrecy', 'past-turns', 'sentences', 'statistics']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'wt-test-armies.c', dependencies: [render_dep, support_dep]),
    env: test_env,
    suite: 'kingdom',
    timeout: 120,
  )
endforeach

foreach name : ['activities', 'hex-map', 'turn', 'turn-properties']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      name in ['activities', 'turn'] ? 'wt-test-turn.c' : [],
      dependencies: [render_dep, support_dep],
    ),
    env: test_env,
    suite: 'kingdom',
    timeout: 120,
  )
endforeach

benchmark('turn', executable('bench-turn', 'bench-turn.c', dependencies: [render_dep, support_dep]), timeout: 120)

realm_window_dep = declare_dependency(
  link_with: static_library('wt-test-realm-window', 'wt-test-realm-window.c', dependencies: app_test_dep),
  dependencies: [app_test_dep, reshape_test_dep],
)
foreach name : ['armies-page', 'encounter-page', 'realm-page']
  test(
    name,
    with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: realm_window_dep),
    env: test_env,
    suite: 'kingdom',
    is_parallel: false,
    timeout: 180,
  )
endforeach

benchmark(
  'army-search',
  with_display,
  args: executable('bench-army-search', 'bench-army-search.c', dependencies: realm_window_dep),
  timeout: 180,
)
