# GLib abandons its table of interned strings each time that it outgrows 2,048 more, which a leak
# checker reports. So each test with worlds of its own has a process of its own.
test_map = executable('test-map', 'test-map.c', dependencies: [render_dep, support_dep])
foreach name : ['no-overlap', 'picking', 'digest', 'seams', 'small']
  test('map-' + name, test_map, args: ['-p', '/map/' + name], env: test_env, suite: 'render')
endforeach

test(
  'camera',
  executable('test-camera', 'test-camera.c', dependencies: [app_dep, support_dep]),
  env: test_env,
  suite: 'render',
)

test(
  'map-view',
  find_program('../app/with-display'),
  args: executable('test-map-view', 'test-map-view.c', dependencies: [app_dep, support_dep]),
  env: test_env,
  suite: 'render',
  is_parallel: false,
  timeout: 120,
)

test(
  'battle-picture',
  executable('test-battle-picture', 'test-battle.c', dependencies: [render_dep, support_dep]),
  env: test_env,
  suite: 'render',
  timeout: 120,
)

test_plate = executable('test-plate', 'test-plate.c', dependencies: [render_dep, support_dep])
foreach name : ['room', 'crowd', 'bytes', 'grey', 'grey-picture', 'memory', 'sheets', 'no-blank-row']
  env = name in ['bytes', 'sheets', 'no-blank-row'] ? svg_env : test_env
  test('plate-' + name, test_plate, args: ['-p', '/plate/' + name], env: env, suite: 'render')
endforeach
