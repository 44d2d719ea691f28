test(
  'sheets',
  executable('test-sheets', 'test-sheets.c', dependencies: support_dep),
  depends: cli,
  env: test_env,
  suite: 'io',
)
