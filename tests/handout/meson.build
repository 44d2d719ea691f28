handout_tests = {}
foreach name : ['files', 'pages', 'secrecy', 'text']
  handout_tests += {
    name: executable(
      'test-handout-' + name,
      'test-handout-' + name + '.c',
      'wt-test-handout.c',
      dependencies: [render_dep, support_dep, md4c_dep],
    ),
  }
  test(
    'handout-' + name,
    handout_tests[name],
    args: ['-s', '/secrecy/svg'],
    env: test_env,
    suite: 'handout',
    timeout: 180,
  )
endforeach

# In a process of its own, so that every other test still finds leaks of cairo's objects.
test(
  'handout-secrecy-svg',
  handout_tests['secrecy'],
  args: ['-p', '/secrecy/svg'],
  env: svg_env,
  suite: 'handout',
  timeout: 180,
)
