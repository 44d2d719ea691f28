foreach name : ['commands', 'dice', 'odds', 'properties', 'roster', 'router']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, xml_dep]),
    env: test_env,
    suite: 'engine',
    timeout: 120,
  )
endforeach
