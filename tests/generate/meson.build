test(
  'generate',
  executable('test-generate', 'test-generate.c', dependencies: [support_dep, geos_dep]),
  env: test_env,
  suite: 'maps',
  timeout: 120,
)

benchmark('generate', executable('bench-generate', 'bench-generate.c', dependencies: support_dep), timeout: 120)
