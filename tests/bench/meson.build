benchmark(
  'frame',
  with_display,
  args: [
    executable('bench-frame', 'bench-frame.c', dependencies: [app_dep, support_dep]),
    files('../../data/samples/theater.wartable'),
  ],
  timeout: 180,
)

benchmark(
  'start',
  with_display,
  # GTK sets up OpenGL on a desktop whichever renderer it uses, so both sides do so here.
  args: ['env', 'GDK_DEBUG=', executable('bench-start', 'bench-start.c', dependencies: [app_dep, support_dep])],
  timeout: 180,
)

benchmark(
  'engine',
  executable('bench-engine', 'bench-engine.c', dependencies: support_dep),
  args: cli,
  timeout: 180,
)

benchmark(
  'formation',
  with_display,
  args: executable('bench-formation', 'bench-formation.c', dependencies: [app_dep, support_dep]),
  timeout: 180,
)

benchmark(
  'editors',
  with_display,
  args: executable('bench-editors', 'bench-editors.c', dependencies: app_test_dep),
  timeout: 180,
)

benchmark(
  'odds',
  executable('bench-odds', 'bench-odds.c', dependencies: support_dep),
  args: files('../../data/samples/theater.wartable'),
  timeout: 180,
)

benchmark(
  'handout',
  executable('bench-handout', 'bench-handout.c', dependencies: [render_dep, support_dep]),
  args: files('../../data/samples/theater.wartable'),
  timeout: 180,
)

benchmark(
  'orders',
  with_display,
  args: executable('bench-orders', 'bench-orders.c', dependencies: app_test_dep),
  timeout: 180,
)

benchmark('encounter', executable('bench-encounter', 'bench-encounter.c', dependencies: war_test_dep), timeout: 180)

benchmark(
  'armies',
  executable('bench-armies', 'bench-armies.c', dependencies: support_dep),
  env: test_env,
  timeout: 300,
)
