post_lib = static_library('wt-test-post', 'wt-test-post.c', dependencies: io_dep)
post_dep = declare_dependency(link_with: post_lib, include_directories: '.', dependencies: support_dep)

test(
  'grid-reader',
  executable('test-grid-reader', 'test-grid-reader.c', dependencies: post_dep),
  env: test_env,
  suite: 'post',
)
