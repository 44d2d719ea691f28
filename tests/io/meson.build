foreach name : ['campaign-file', 'cli', 'old-formats'] + (host_machine.system() == 'windows' ? [] : ['saving'])
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, xml_dep]),
    depends: cli,
    env: test_env,
    suite: 'io',
    timeout: 120,
  )
endforeach
