fuzz_lib = static_library(
  'wt-fuzz',
  'wt-fuzz.c',
  'wt-fuzz-checks.c',
  'wt-fuzz-imports.c',
  'wt-fuzz-pages.c',
  'wt-fuzz-play.c',
  'wt-libfuzzer.c',
  'wt-mutate.c',
  'wt-mutate-json.c',
  'wt-mutate-xml.c',
  dependencies: [render_dep, support_dep, xml_dep],
)

test(
  'corpus',
  executable('test-corpus', 'test-corpus.c', link_with: fuzz_lib, dependencies: render_dep),
  env: test_env,
  suite: 'fuzz',
  timeout: 120,
)

# As tests/fuzz/run configures it.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzzer',
    link_whole: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    dependencies: [render_dep, support_dep],
  )
endif
