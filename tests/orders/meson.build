test(
  'order-reader',
  executable('test-order-reader', 'test-order-reader.c', dependencies: support_dep),
  env: test_env,
  suite: 'io',
)

# It replaces two functions of GLib's, which only an ELF linker allows.
if host_machine.system() == 'linux'
  test(
    'translated',
    executable('test-translated', 'test-translated.c', dependencies: support_dep),
    env: test_env,
    suite: 'io',
  )
endif

benchmark('order-reader', executable('bench-order-reader', 'bench-order-reader.c', dependencies: support_dep))
