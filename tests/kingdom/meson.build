
war_test_dep = declare_dependency(
  link_with: static_library('wt-test-war', 'wt-test-bout.c', 'wt-test-war.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)
foreach name : ['encounter-basics', 'encounter-conditions', 'encounter-properties', 'encounter-tactics']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: war_test_dep),
    env: test_env,
    suite: 'kingdom',
    timeout: 180,
  )
endforeach

foreach name : ['army-rules', 'checks', 'foundry', 'kingdom-secrecy', 'statistics']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'wt-test-armies.c', dependencies: [render_dep, support_dep]),
    env: test_env,
    suite: 'kingdom',
    timeout: 120,
  )
endforeach

test(
  'armies-page',
  with_display,
  args: executable('test-armies-page', 'test-armies-page.c', dependencies: app_test_dep),
  env: test_env,
  suite: 'kingdom',
  is_parallel: false,
  timeout: 180,
)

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

test(
  'realm-page',
  with_display,
  args: executable('test-realm-page', 'test-realm-page.c', dependencies: [app_test_dep, reshape_test_dep]),
  env: test_env,
  suite: 'kingdom',
  is_parallel: false,
  timeout: 180,
)

benchmark('turn', executable('bench-turn', 'bench-turn.c', dependencies: [render_dep, support_dep]), timeout: 120)

test(
  'encounter-page',
  with_display,
  args: executable('test-encounter-page', 'test-encounter-page.c', dependencies: app_test_dep),
  env: test_env,
  suite: 'kingdom',
  is_parallel: false,
  timeout: 180,
)
