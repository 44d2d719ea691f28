post_lib = static_library('wt-test-post', 'wt-test-post.c', dependencies: io_dep)
post_dep = declare_dependency(link_with: post_lib, include_directories: '.', dependencies: support_dep)

test(
  'grid-reader',
  executable('test-grid-reader', 'test-grid-reader.c', dependencies: post_dep),
  env: test_env,
  suite: 'post',
)

test(
  'dispatch',
  executable('test-dispatch', 'test-dispatch.c', dependencies: post_dep),
  depends: cli,
  env: test_env,
  suite: 'post',
  timeout: 180,
)

dispatch_secrecy = executable('test-dispatch-secrecy', 'test-dispatch-secrecy.c', dependencies: [post_dep, render_dep])
test('dispatch-secrecy', dispatch_secrecy, args: ['-s', '/secrecy/svg'], env: test_env, suite: 'post', timeout: 180)
test('dispatch-secrecy-svg', dispatch_secrecy, args: ['-p', '/secrecy/svg'], env: svg_env, suite: 'post', timeout: 180)

test(
  'post-window',
  with_display,
  args: executable('test-post-window', 'test-post-window.c', dependencies: [app_test_dep, post_dep]),
  env: test_env,
  suite: 'app',
  is_parallel: false,
  timeout: 180,
)

benchmark('post', executable('bench-post', 'bench-post.c', dependencies: render_dep), timeout: 180)
