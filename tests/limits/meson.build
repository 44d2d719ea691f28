refusals = find_program('refusals')

test('refusals', refusals, args: cli, env: test_env, suite: 'limits', timeout: 120)
benchmark('refusals', refusals, args: [cli, '--timed'], timeout: 120)
