with_display = find_program('with-display')

app_test_dep = declare_dependency(
  link_with: static_library(
    'wt-driver',
    'wt-driver.c',
    'wt-driver-chooser.c',
    'wt-test-files.c',
    'wt-test-wait.c',
    dependencies: [app_dep.partial_dependency(includes: true, compile_args: true), render_dep, adwaita_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [app_dep, support_dep],
)

test(
  'document',
  executable('test-document', 'test-document.c', dependencies: app_test_dep),
  env: test_env,
  suite: 'app',
)

test(
  'formation-model',
  executable('test-formation-model', 'test-formation-model.c', dependencies: app_test_dep),
  env: test_env,
  suite: 'app',
)

foreach name : ['manual', 'rulebook']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: app_test_dep),
    env: test_env,
    suite: 'app',
  )
endforeach

# Each works the real window, through wt-driver.h.
foreach name : ['battle', 'editors', 'editors-reach', 'draft', 'field', 'field-join', 'formation', 'handouts', 'projector', 'import-dialog', 'intake', 'odds-window', 'orders', 'new-campaign', 'spreadsheets', 'window']
  test(
    name,
    with_display,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: app_test_dep),
    depends: [wartable, cli],
    env: test_env,
    suite: 'app',
    # Two xvfb-runs that start together can take the same display.
    is_parallel: false,
    timeout: 180,
  )
endforeach

test(
  'map-editor',
  with_display,
  args: executable('test-map-editor', 'test-map-editor.c', dependencies: [app_test_dep, reshape_test_dep]),
  env: test_env,
  suite: 'app',
  is_parallel: false,
  timeout: 180,
)

test(
  'monkey',
  with_display,
  args: executable('test-monkey', 'test-monkey.c', 'wt-monkey.c', 'wt-monkey-cage.c', dependencies: app_test_dep),
  env: svg_env,
  suite: 'app',
  is_parallel: false,
  timeout: 180,
)

test_access = executable('test-access', 'test-access.c', 'wt-audit.c', 'wt-look.c', dependencies: app_test_dep)
foreach system : ['start', 'theater', 'kingdom', 'field']
  test(
    'access-' + system,
    with_display,
    args: [test_access, '-p', '/access/' + system],
    env: test_env,
    suite: 'app',
    is_parallel: false,
    timeout: 180,
  )
endforeach
