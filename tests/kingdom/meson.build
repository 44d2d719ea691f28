
war_test_dep = declare_dependency(
  link_with: static_library('wt-test-war', 'wt-test-war.c', dependencies: support_dep),
  include_directories: include_directories('.'),
  dependencies: support_dep,
)
foreach name : ['encounter-properties']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: war_test_dep),
    env: test_env,
    suite: 'kingdom',
    timeout: 180,
  )
endforeach
