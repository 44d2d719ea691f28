foreach name : ['files', 'pages', 'secrecy', 'text']
  test(
    'handout-' + name,
    executable(
      'test-handout-' + name,
      'test-handout-' + name + '.c',
      'wt-test-handout.c',
      dependencies: [render_dep, support_dep, md4c_dep],
    ),
    env: test_env,
    suite: 'handout',
    timeout: 180,
  )
endforeach
