make_campaign = executable('make-campaign', 'make-campaign.c', dependencies: support_dep)

bench_frame = executable('bench-frame', 'bench-frame.c', dependencies: [app_dep, support_dep])
frame_xvfb = find_program('xvfb-run', required: false)
if frame_xvfb.found()
  benchmark(
    'frame',
    frame_xvfb,
    args: ['-a', '-s', '-screen 0 1600x1000x24', bench_frame, files('../../data/samples/theater.wartable')],
    env: {'GSK_RENDERER': 'cairo', 'GTK_A11Y': 'none'},
    timeout: 180,
  )
endif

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
