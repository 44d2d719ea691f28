test(
  'order-reader',
  executable('test-order-reader', 'test-order-reader.c', dependencies: support_dep),
  env: test_env,
  suite: 'io',
)

benchmark('order-reader', executable('bench-order-reader', 'bench-order-reader.c', dependencies: support_dep))
